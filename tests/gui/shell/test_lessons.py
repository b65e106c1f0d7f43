"""Presenting and writing lessons in the real window. What they claim is tested in tests/model/session/lessons."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QScrollArea, QToolButton, QWidget

from model.session import lessons

NEXT, BACK = Qt.Key.Key_PageDown, Qt.Key.Key_PageUp


def is_shown(user, name):
    return user.find(QWidget, name).isVisible()


def push(user, name):
    user.find(QToolButton, name).click()
    user.wait()


def write(user, key, text):
    user.find(QPlainTextEdit, f"page:{key}").setPlainText(text)


def test_a_clicker_presents_the_whole_course_and_every_word_fits_the_projector(user):
    user.choose("projector")
    home, seen = user.state, []
    user.window.showNormal()
    user.window.resize(1024, 768)
    user.window.activateWindow()
    user.choose("lesson:exercise")
    while place := user.state.lesson:
        where = place.lesson.key, place.page, place.is_revealed
        if not place.is_finished:
            assert user.services.player.is_playing == bool(lessons.current_page(place).get("play")), where
            seen.append(where)
        user.services.player.pause()
        words = user.find(QLabel, "lessonAnswer" if place.is_revealed and not place.is_finished else "lessonText")
        assert words.visibleRegion().boundingRect() == words.rect() and words.font().pixelSize() >= 20, where
        assert not user.window.findChildren(QScrollArea)[0].verticalScrollBar().isVisible(), where
        if user.state.display.page == "learn":
            assert user.canvas.width() * user.canvas.height() > 0.5 * 1024 * 768, where
        user.key(NEXT)
    pages = [(key, at, page) for key, lesson in lessons.built_in().items() for at, page in enumerate(lesson.pages)]
    assert seen == [(key, at, shown) for key, at, page in pages for shown in (False, True)[: 1 + lessons.asks(page)]]
    assert user.state.work == home.work


def test_the_class_draws_its_line_before_the_best_fit_is_shown(user):
    user.choose("lesson:exercise", "next")
    assert not user.canvas.plot.best.points.size and not is_shown(user, "lessonAnswer")
    user.drag((40, 80), (50, 60), (62, 40))
    cost = user.reads("cost")
    user.click("reveal")
    assert user.canvas.plot.best.points.size and user.reads("cost") == cost
    assert f"at a cost of {cost}; the dashed best fit costs {user.state.fit.cost:.4f}" in user.reads("lessonAnswer")
    user.key(BACK)
    assert not user.canvas.plot.best.points.size


def test_a_guess_is_set_beside_the_number(user):
    user.choose("lesson:threshold")
    user.type("lessonGuess", "60%")
    QTest.keyClick(user.find(QWidget, "lessonGuess"), Qt.Key.Key_Return)
    assert user.reads("lessonAnswer").startswith("You guessed 60%. Refusing everyone scores 91.7%")
    user.choose("showAnswers", "lesson:confounder")
    assert is_shown(user, "lessonAnswer")


def test_the_words_stay_true_when_the_controls_leave_the_page(user):
    user.choose("lesson:learning-rate", "toEnd")
    said = user.reads("lessonText")
    assert not is_shown(user, "lessonChanges")
    user.type("alpha", "10")
    assert user.reads("lessonText") == said and user.reads("lessonChanges").startswith("You changed α.")
    user.click("putBack")
    assert user.state.settings.alpha == 0.01 and not is_shown(user, "lessonChanges")


def test_the_last_page_is_followed_by_a_word(user):
    user.choose("lesson:outliers", *["next"] * 4)
    assert "last page" in user.reads("lessonText") and "coefficient table" in user.reads("lessonQuestion")
    user.key(BACK)
    assert user.reads("lessonTitle") == "One outlier"


def test_the_first_lesson_is_about_the_users_file_and_loses_nothing(launch, write_data):
    user = launch(write_data(header="Maths,Art,Result\n", words=("fail", "pass")))
    user.choose("addPoint", "stepForward", "stepForward")
    work = user.state
    user.choose("lesson:exercise")
    assert f"201 rows, each with two scores, Maths and Art, and an outcome. {work.dataset.positives} of" in user.reads(
        "lessonText"
    )
    user.choose("lesson:threshold")
    user.window.close()
    user.answer("Cancel")
    assert user.state is work and user.window.isVisible()


def test_a_teacher_writes_a_lesson_and_a_student_opens_it(launch, write_data, tmp_path):
    teacher = launch(write_data(header="Maths,Art,Result\n"))
    teacher.choose("showBest", "addScreen")
    write(teacher, "text", "<b>{rowz}</b>")
    assert "Did you mean “rows”" in teacher.reads("draftRemark")
    write(teacher, "text", "<b>{rows}</b>")
    teacher.choose("sample:hours")
    push(teacher, "addPage")
    write(teacher, "text", "Hours")
    for name in ("pageUp", "deletePage", "undeletePage"):
        push(teacher, name)
    teacher.window.close()
    teacher.answer("Cancel")
    teacher.window.commands["saveLesson"] = teacher.window.addAction("")
    teacher.window.commands["saveLesson"].triggered.connect(teacher.find(QToolButton, "saveLesson").click)
    teacher.pick("saveLesson", tmp_path / "week 1")
    assert not teacher.services.author.is_unsaved
    (tmp_path / "class.csv").unlink()

    student = launch(tmp_path / "week 1.lesson")
    assert student.reads("lessonText", "lessonName") == ("Hours", "1/2 · week 1")
    student.choose("next")
    assert student.reads("lessonText") == "<b>200</b>" and student.state.dataset.variables[0].name == "Maths"
    assert student.find(QLabel, "lessonText").textFormat() == Qt.TextFormat.PlainText


def test_a_lesson_that_a_crash_interrupted_is_offered_back(launch, qtbot, tmp_path):
    teacher = launch()
    teacher.choose("addScreen")
    write(teacher, "text", "Half a {thought}")
    qtbot.waitUntil(lambda: any((tmp_path / "home").glob("draft-*.lesson")))
    (draft,) = (tmp_path / "home").glob("draft-*.lesson")
    content = draft.read_bytes()
    teacher.remove()
    assert not draft.exists()
    draft.write_bytes(content)
    later = launch()
    later.press("Restore it")
    assert later.find(QPlainTextEdit, "page:text").toPlainText() == "Half a {thought}"
    assert later.services.author.is_unsaved


def test_a_mistake_in_a_file_is_shown_in_place(user, tmp_path):
    (tmp_path / "mine.toml").write_text('title = "T"\n[[pages]]\ntitle = "A"\ntext = ""\nplane = [0, 9]')
    user.open(tmp_path / "mine.toml")
    assert "“mine.toml” was not opened. Page 1: plane:" in user.notices and user.state.lesson is None


@pytest.mark.parametrize("command", ["handout", "handoutWithAnswers"])
def test_a_handout_has_the_pictures_and_questions(user, tmp_path, command):
    user.choose("lesson:outliers")
    user.pick(command, tmp_path / "paper.html")
    paper = (tmp_path / "paper.html").read_text(encoding="utf-8")
    assert "Where will descent stop?" in paper and paper.count("<img") >= 5
    assert ("Doubling θ" in paper) == (command == "handoutWithAnswers")
