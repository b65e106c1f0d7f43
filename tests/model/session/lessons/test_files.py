from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from model import DataError
from model.data.reading import Choice, read_tables
from model.session import comparing, editing, lessons, opening, timeline
from model.session.document import Document, Origin
from model.session.lesson import Lesson
from model.session.lessons.facts import filled
from model.session.lessons.keys import PAGE

TWO_PAGES = 'title = "T"\n[[pages]]\ntitle = "A"\ntext = "a"\n[[pages]]\ntitle = "B"\n'
DATA = '[data.d]\npredictors = [{ name = "a" }]\noutcome = { name = "y" }\n'
OLD_VIEWS = ("cost", "data", "step", "own", "sigmoid", "landscape", "races", "results", "weights", "whatif")


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "hand.toml").write_text(text, encoding=encoding)
        lesson = lessons.read(tmp_path / "hand.toml")
        lessons.rehearse(lesson, opening.sample())
        return lesson

    return read


@pytest.fixture
def marks(tmp_path):
    random = np.random.default_rng(0)
    rows = [f"Kim {at},{random.normal(60, 9)!r},{'AB'[at % 2]},{['fail', 'pass'][at % 3 > 0]}" for at in range(40)]
    (path := tmp_path / "marks.csv").write_text("\n".join(['Name,"Maths ""1""",Set,Result', *rows]))
    document = Document.read(read_tables(path), Choice(features=(2, 3), label=4, reference=(("Set", "B"),)))
    return lessons.settled(opening.opened(document, Origin(path.name, path)))


@pytest.mark.parametrize("view", OLD_VIEWS)
def test_a_lesson_for_the_last_release_still_opens(read, view):
    keys = "add = [[92.0, 92.0, 0]]\nalpha = 0.5\nrace = [{ method = 'gd' }, { method = 'tnc' }]\nstep = 'end'\n"
    keys += "shows_more = true\nis_editing = true\nis_racing = false\nas_gap = true\nplane = [1, 2]\nthreshold = 0.4\n"
    lesson = read(f"{TWO_PAGES}{keys}view = '{view}'\ntext = '{{{{α}}}} = {{alpha}}, {{rows}} rows'", "utf-8-sig")
    state = lessons.at_page(opening.sample(), lesson, 1)
    assert lessons.words_of(state.lesson, state).text == "{α} = 0.5, 101 rows"
    assert state.display.shows_more and state.display.is_editing and state.threshold == 0.4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("alpah = 1", "Page 2: alpah: There is no such key. Did you mean “alpha”"),
        ("alpha = 'big'", "Page 2: alpha: Expected: a number"),
        ("alpha = nan", "Page 2: alpha: "),
        ("alpha = -1", "Page 2: alpha: The learning rate"),
        ("degree = 99", "Page 2: degree: "),
        ("play = 1", "Page 2: play: Expected: true, false"),
        ("view = 'pie'", 'Page 2: view: Expected: "cost"'),
        ("race = [{ methd = 'gd' }]", "Page 2: race: methd: "),
        ("race = [{ start = [1] }]", "Page 2: race: θ needs 3"),
        ("reveal = { stp = 1 }", "Page 2: reveal: stp: "),
        ("reveal = { theta = [1] }", "Page 2: theta: θ needs 3"),
        ("plane = [0, 7]", "Page 2: plane: "),
        ("add = [[1, 0]]", "Page 2: add: Give one value for each"),
        ("add = [[1, 2, 3]]", "Page 2: add: Every label"),
        ("person = ['x', 1]", "Page 2: person: “x” is not a number"),
        ("features = ['Height']", "Page 2: features: .*Height"),
        ("axes = ['Height']", "Page 2: axes: .*Height"),
        ("interactions = [['a', 'b']]", "Page 2: interactions: "),
        ("data = 'absent'", "Page 2: data: "),
        ("guess = 'cots'", "Page 2: guess: .*Did you mean “cost”"),
        ("answer = '{rows.__class__}'", "Page 2: answer: No live number"),
        ("answer = '{rows[0]}'", "Page 2: answer: No live number"),
        ("answer = '{rows:>999999999}'", "Page 2: answer: No live number"),
        (f"question = '{'x' * 2001}'", "Page 2: question: .*2,000"),
        ("alpha = ", "not valid TOML.*line 8"),
        ("x = " + "[" * 5000, "not valid TOML"),
        (DATA + "rows = '1,x'", "data.d: rows: "),
        (DATA + "rows = '1,2'", "data.d: rows: Every label"),
        (DATA, "data.d: The key “rows” is missing"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_names_its_page_and_key(read, line, message):
    with pytest.raises(DataError, match=message):
        read(f"{TWO_PAGES}text = 'b'\n{line}\n")


@pytest.mark.parametrize("key", [key for key in PAGE if key not in ("title", "text")])
def test_no_value_of_any_key_does_worse_than_a_message(read, key):
    values = (
        "0",
        "-1",
        "1e300",
        "9" * 30,
        "true",
        "''",
        "'x'",
        "[]",
        "[0, 0]",
        "['x']",
        "[[]]",
        "[[1, 'x', {}]]",
        "{}",
        "[{}]",
    )
    for value in (*values, "2020-01-01", "[{ degree = 9 }]", "[{ features = ['Admitted'] }]", "[['Exam 1', 'Exam 1']]"):
        try:
            read(f"{TWO_PAGES}text = 'b'\n{key} = {value}\n")
        except DataError as error:
            assert str(error).startswith(f"Page 2: {key}: "), value


def test_a_file_that_is_newer_too_large_or_incomplete_is_refused(read):
    for text, message in (
        ("version = 2\nnew = 1", "newer Logit Lab"),
        ("#" * (11 << 20), "10 MB"),
        (TWO_PAGES, "Page 2: The key “text” is missing"),
        ("title = 'T'", "“pages” is missing"),
    ):
        with pytest.raises(DataError, match=message):
            read(text)
    with pytest.raises(DataError, match="UTF-8"):
        read("title = '课程'", "gbk")


def test_braces_that_name_nothing_are_text():
    assert filled("y ∈ {0, 1}, {x} and {", opening.sample()) == "y ∈ {0, 1}, {x} and {"


def test_a_screen_comes_back_as_it_was_with_its_data_and_without_names(marks, tmp_path):
    racing = timeline.at_step(timeline.racing_rates(timeline.with_settings(timeline.starting_badly(marks), lam=2.0)), 7)
    screens = [
        racing.with_what_if(threshold=0.3, typed=("55", "B"), pinned=((50.0, 1.0),)).with_display(
            axes=(0,), as_gap=True
        ),
        timeline.with_own_theta(marks, marks.fit.hypothesis).with_display(page="assess", term=2),
        timeline.showing_best(comparing.keeping(timeline.with_settings(opening.sample("tutoring"), lam=1.0))),
        editing.with_point_added(opening.sample(), (50.0, 50.0), True),
    ]
    lesson = Lesson('A "title"\n')
    for index, screen in enumerate(screens := list(map(lessons.settled, screens))):
        lesson = lessons.with_screen(lesson, index, screen)
    lessons.write(lesson, path := tmp_path / "a.lesson")
    assert "Kim" not in path.read_text(encoding="utf-8")
    again = lessons.read(path)
    assert again.title == lesson.title and list(again.data) == ["marks", "Admissions (simulated)"]
    for index, before in enumerate(screens):
        after = lessons.settled(lessons.at_page(opening.sample("ring"), again, index))
        assert np.array_equal(after.dataset.scores, before.dataset.scores)
        assert (after.dataset.variables, after.dataset.outcome) == (before.dataset.variables, before.dataset.outcome)
        assert (after.settings, after.what_if, after.study.kept) == (before.settings, before.what_if, before.study.kept)
        assert {lane.spec for lane in after.runs.lanes} == {
            before.runs.spec,
            *(lane.spec for lane in before.runs.lanes),
        }
        assert after.hypothesis.theta == approx(before.hypothesis.theta)
        assert after.display == replace(before.display, selected=None, frame=after.display.frame)


def test_without_its_data_a_lesson_needs_the_students_own_file(marks, tmp_path):
    lessons.write(lessons.without_data(lessons.with_screen(Lesson("T"), 0, marks)), path := tmp_path / "a.lesson")
    assert "rows" not in path.read_text(encoding="utf-8")
    with pytest.raises(DataError, match="Open the data file first"):
        lessons.rehearse(lessons.read(path), opening.sample())
    assert lessons.at_page(marks, lessons.read(path), 0).dataset is marks.dataset


@pytest.mark.parametrize("key", lessons.built_in())
def test_a_copy_of_each_lesson_can_be_saved_and_read_again(key, tmp_path):
    lessons.write(lessons.own_copy(lessons.built_in()[key]), tmp_path / "a.lesson")
    assert lessons.read(tmp_path / "a.lesson").pages == lessons.built_in()[key].pages
