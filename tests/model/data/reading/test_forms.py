"""Files as people save or type them."""

import csv
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from model.common.errors import DataError
from model.common.numbers import parse_typed
from model.common.pasted import parse_typed_list
from model.data.dataset import Dataset
from model.data.reading import (
    Choice,
    ChoiceNeededError,
    explain_with_line,
    interpret,
    layout,
    load,
    read_list,
    read_tables,
)
from model.data.reading.limits import MAX_BYTES
from model.data.variable import Outcome, Variable

RANDOM = np.random.default_rng(3)
SCORES = RANDOM.uniform(30, 99, (30, 2)).round(1)
EXAMS = [Variable("Exam 1"), Variable("Exam 2")]
DATA = Dataset(SCORES, SCORES.sum(axis=1) + RANDOM.normal(0, 15, 30) > 125, EXAMS, Outcome("Admitted"))
ROWS = [(first, second, int(label)) for (first, second), label in zip(DATA.scores.tolist(), DATA.labels, strict=True)]
FRAME = pd.DataFrame(ROWS, columns=["Maths", "Physics", "Passed"])
WIDE = str.maketrans("0123456789,.", "０１２３４５６７８９，．")


def lines(pattern, words=(0, 1)):
    return "".join(
        pattern.format(a=a, b=b, y=words[y], n=n, name=f"Ann{'e' * (n % 3)} {chr(64 + n)}x") + "\n"
        for n, (a, b, y) in enumerate(ROWS, 1)
    )


def savetxt(**options):
    text = io.StringIO()
    np.savetxt(text, ROWS, **options)
    return text.getvalue()


PLAIN, NAMED = lines("{a},{b},{y}"), "Name,Maths,Physics,Passed\n" + lines("{name},{a},{b},{y}")
MEANS = "{:.3f},{:.3f}".format(*DATA.scores.mean(axis=0))


def read(source, **choices):
    return interpret(read_tables(source), Choice(**choices))


@pytest.fixture
def write(tmp_path):
    def write(content, encoding="utf-8"):
        path = tmp_path / "scores.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


def names_in(dataset):
    return [*(each.name for each in dataset.variables), dataset.outcome.name]


def assert_clean(dataset):
    assert dataset.scores.tolist() == DATA.scores.tolist()
    assert dataset.labels.tolist() == DATA.labels.tolist()


FORMS = {
    "plain": PLAIN,
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "doubled line ends": PLAIN.replace("\n", "\r\r\n"),
    "decimal commas and semicolons": lines("{a};{b};{y}").replace(".", ","),
    "decimal commas and spaces": lines("{a} {b} {y}").replace(".", ","),
    "decimal commas in quotes": lines('"{a}","{b}",{y}').replace(".", ","),
    "mixed decimal marks": lines("{a};{b};{y}").replace(".", ",", 17),
    "aligned": "Exam 1 Exam 2 Admitted\n" + lines("{a:6} {b:6} {y}"),
    "aligned with names": "Name        Exam 1   Exam 2   Admitted\n" + lines("{name:12}{a:6}   {b:6}   {y}"),
    "full width": PLAIN.translate(WIDE),
    "some full-width commas": PLAIN.replace(",", "，", 7),
    "percent signs": lines("{a}%,{b} %,{y}"),
    "exponents": savetxt(),
    "numpy header": savetxt(header="a,b,y", delimiter=","),
    "octave": "# Created by Octave 8.4.0\n# name: data\n# type: matrix\n# rows: 30\n# columns: 3\n"
    + lines(" {a} {b} {y}")
    + "\n\n",
    "R write.csv": '"","a","b","y"\n' + lines('"{n}",{a},{b},{y}', ("FALSE", "TRUE")),
    "R write.table": '"a" "b" "y"\n' + lines('"{n}" {a} {b} {y}'),
    "pandas": FRAME.to_csv(),
    "pandas without names": pd.DataFrame(ROWS).to_csv(),
    "pandas without names or index": pd.DataFrame(ROWS).to_csv(index=False),
    "markdown": "| a | b | y |\n|---|---|---|\n" + lines("| {a} | {b} | {y} |"),
    "years as names": "2023,2024,Passed\n" + lines("{a},{b},{y}", ("no", "yes")),
    "titles": "Results, class 3\n\nYear,2024\n" + NAMED + "\nSigned by the head\n",
    "comments between": PLAIN.replace("\n", "\n# 1,2,1\n\n", 3),
    "two blocks": NAMED.replace("Anne Dx", "\nClass B\nName,Maths,Physics,Passed\nAnne Dx"),
    "empty columns": lines(",{a},,{b},{y},,"),
    "pandas after filtering": FRAME.set_index(np.arange(30) * 3 + 5).to_csv(),
    "a score called an index": "ID,Body mass index,Row time,y\n" + lines("{n},{a},{b},{y}"),
    "a remark of average": "Name,a,b,y,Remark\n" + lines("{name},{a},{b},{y},good").replace("good", "average", 1),
    "a numbered summary": "No,Name,a,b,y\n" + lines("{n},{name},{a},{b},{y}") + "31,Average,60,60,1\n",
    "a header of two rows": ",Exam,Exam,\n" + NAMED.replace("Maths,Physics", "1,2"),
    "points possible": NAMED.replace("Passed\n", "Passed\nPoints possible,100,100,1\n"),
    "a fraction among percentages": lines("{a}%,{b},{y}") + "0.45,50,1\n",
    **{
        f"a key in the header, form {at}": f"a\tb\t{name}\n" + lines("{a}\t{b}\t{y}", (2, 1))
        for at, name in enumerate(
            ["R (1=pass 2=fail)", "结果（1=及格，2=不及格）", "R (pass=1; fail=2)", "R (1-yes, 2-no)"]
        )
    },
    "names of one word or two": "Name Mid Final Pass\n" + lines("{name} {a} {b} {y}").replace("Anne ", ""),
    "marks over their maximum": lines("{a}/100,{b} / 100,{y}"),
    "outcome first": lines("{y},{a},{b}"),
    "IDs": "Student ID,a,b,y\n" + lines("2024{y}{n}7,{a},{b},{y}"),
    "hash IDs": lines("#{n},{a},{b},{y}"),
    "row numbers without a header": lines("{n},{a},{b},{y}"),
    "gender beside the outcome": "Sex,a,b,Passed\n"
    + "".join(f"{n % 2},{a},{b},{y}\n" for n, (a, b, y) in enumerate(ROWS)),
    "summary rows": NAMED + f"Average,{MEANS},0.6\nMax,{DATA.high[0]},{DATA.high[1]},1\nMedian,60,60,1\n",
    "unnamed mean": PLAIN + f"{MEANS},1\n",
    "a student called Max": NAMED.replace("Anne Dx", "Max"),
    "line break in a name": NAMED.replace("Anne Dx", '"Anne\nDx"'),
    "inch mark in a name": NAMED.replace("Anne Dx", 'Anne 5" Dx'),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(write, form):
    assert_clean(load(write(FORMS[form])))


@pytest.mark.parametrize(
    "words",
    [
        (-1, 1),
        ("No", "YES"),
        ("false", "True"),
        ("Fail", "pass"),
        ("rejected", "Admitted"),
        ("Not admitted", "admitted"),
        ("否", "是"),
        ("不录取", "录取"),
        ("未通过", "通过"),
        ("nein", "ja"),
        ("nicht bestanden", "bestanden"),
        ("F", "P"),
        ("F", "T"),
    ],
)
def test_words_are_never_backwards(write, words):
    dataset = load(write("a,b,Result\n" + lines("{a},{b},{y}", words)))
    assert_clean(dataset)
    assert dataset.outcome.group(True) == f"Result = {words[1]}"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8-sig", "语文,数学,录取"),
        ("utf-16", "语文,数学,录取"),
        ("utf-16-le", "Maths,Physics,Passed"),
        ("utf-16-be", "语文,数学,录取"),
        ("utf-8", "Экзамен,Балл,Имя"),
        ("gbk", "语文,数学,录取"),
        ("cp1252", "Prüfung,Français,Réussi"),
    ],
)
def test_encodings(write, encoding, names):
    dataset = load(write(f"{names}\n{PLAIN}", encoding))
    assert names_in(dataset) == names.split(",")


def test_utf_8_with_many_accents_is_not_taken_for_gbk(write):
    rows = (f"{dose}.5,{group},{dose % 2}" for group in ("Day", "Ruë Bîré-Leçtédâ") for dose in range(4))
    dataset = load(write("\n".join(["Dose,Group,Passed", *rows])))
    assert dataset.variables[1].levels == ("Day", "Ruë Bîré-Leçtédâ")


def test_a_header_alone_is_named_whatever_is_chosen(write):
    with pytest.raises(DataError, match="header but no rows"):
        load(write("Dose,Passed,Sat\n"), label="Passed", out_of="Sat")


def test_names(write):
    assert names_in(load(write(PLAIN))) == names_in(DATA)
    assert load(write(NAMED)).row_names[0] == "Anne Ax"
    assert names_in(load(write(FORMS["aligned"]))) == names_in(DATA)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (",50,1", "“Exam 1” is missing"),
        ("50,NaN,1", "“Exam 2” is missing"),
        ("50,inf,1", "“inf”, which is not a usable number"),
        ("5O,50,1", "“5O”"),
        ("50,50,05", "“05”, which is none of its usual values"),
        ("1,2,NA", "“Admitted” is missing"),
        ("50,50", "“Admitted” is missing"),
        ("50,5,1,0", "more cells"),
        ("50;50;1", "not a usable number"),
    ],
)
@pytest.mark.parametrize("at", [0, 12, 30])
def test_a_bad_row_is_set_aside_with_its_line(write, row, reason, at):
    rows = PLAIN.splitlines()
    reading = read(write("\n".join([*rows[:at], row, *rows[at:]])))
    assert_clean(reading.dataset)
    (explained,) = map(explain_with_line, reading.set_aside)
    assert explained.startswith(f"Line {at + 1}:") and reason in explained


def test_no_student_vanishes_unlisted(write):
    reading = read(write("Bo,sick,ill,no\n" + lines("{name},{a},{b},{y}", ("no", "yes")) + "#B12,50,60,no\n"))
    assert_clean(reading.dataset)
    assert [line for line, *_ in reading.set_aside] == [1, 32]


def test_lines_are_right_across_batches_and_multi_line_cells(write, monkeypatch):
    monkeypatch.setattr(layout, "HEAD_ROWS", 7)
    monkeypatch.setattr("model.data.reading.text.BATCH_ROWS", 4)
    reading = read(write(NAMED.replace(" ", "\n").replace("\nAnn", '\n"Ann').replace("x,", 'x",') + "Bo,1,?,0\n"))
    assert_clean(reading.dataset)
    assert [line for line, *_ in reading.set_aside] == [62]


@pytest.mark.parametrize("bad", ["", "50,5,1,0", "50,abc,1", "50,50"])
def test_a_large_file_reads_like_a_small_one(write, bad):
    reading = read(write(f"a,b,y\n{PLAIN * 4000}{bad}\n{PLAIN * 4000}"))
    assert np.array_equal(reading.dataset.scores, np.tile(DATA.scores, (8000, 1)))
    assert [line for line, *_ in reading.set_aside] == [120_002] * bool(bad)


def test_a_large_file_with_names_and_words(write):
    rows = lines("{name},{a},{b},{y}", ("否", "是")) * 2000
    reading = read(write(f"\ufeff姓名,a,b,y\n{rows}#Bo,1,2,是\nCy,3,4,\n{rows}"))
    assert np.array_equal(reading.dataset.labels, np.tile(DATA.labels, 4000))
    assert (reading.dataset.row_names[0], reading.undecided.cells.tolist()) == ("Anne Ax", [["Cy", "3", "4", ""]])
    assert [line for line, *_ in reading.set_aside] == [60_002, 60_003]


@pytest.mark.parametrize("odd", ['"Bo, B"', '"Bo\nB"'])
def test_a_large_file_with_quotes(write, odd):
    rows = lines('"{name}", {a}, {b}, "{y}"', ("no", "yes")) * 2000
    reading = read(write(f'Name,a,b,y\n{rows}{odd},1,2,"yes"\n{rows}Cy,3,,no'))
    assert reading.dataset.labels.tolist() == [*DATA.labels] * 2000 + [True] + [*DATA.labels] * 2000
    assert reading.dataset.row_names[60_000] == odd.strip('"')
    assert [line for line, *_ in reading.set_aside] == [120_003 + odd.count("\n")]


def test_thousands_are_read_where_the_file_shows_them_and_asked_about_where_not(write):
    salaries = [(round(a * 1000) + 7, b, y) for a, b, y in ROWS]
    expected = [salary for salary, *_ in salaries]
    english = "".join(f'"{a:,}",{b},{y}\n' for a, b, y in salaries)
    german = "".join(f"{a:,};{b};{y}\n" for a, b, y in salaries).translate(str.maketrans(",.", ".,"))
    for text in (english, german):
        assert load(write(text)).scores[:, 0].tolist() == expected
    doubtful = write("".join(f"{a:,}\t{b:.0f}\t{y}\n" for a, b, y in salaries))
    with pytest.raises(ChoiceNeededError, match="could mean"):
        load(doubtful)
    assert load(doubtful, decimal=".").scores[:, 0].tolist() == expected


@pytest.mark.parametrize(
    ("text", "topic", "answer"),
    [
        (lines("{a},{b},{y}", ("cat", "dog")), "positive", {"positive": "DOG"}),
        (lines("{a},{b},{y}", ("M", "F")), "positive", {"positive": "F"}),
        (lines("{a},{b},{y}", ("Pass", "Distinction")), "positive", {"positive": "distinction"}),
        (
            "a,b,Smoker,Outcome\n" + lines("{a},{b},{y}", ("yes,0 left", "no,1 stayed")),
            "label",
            {"features": (1, 2), "label": 4, "positive": "1 stayed"},
        ),
        (PLAIN.replace(",0\n", ",2\n", 5), "positive", {"positive": 1}),
        (lines("{a},{b},{y}{n:02}"), "at_least", {"at_least": 100}),
        (lines("{a},{b},{y}", (2, 1)), "positive", {"positive": 1}),
        ("a,b,Tutor,y\n" + lines("{a},{b},{y}", ("Li,0", "Wu,1")), "features", {"features": (1, 2)}),
    ],
)
def test_what_is_ambiguous_is_asked(write, text, topic, answer):
    with pytest.raises(ChoiceNeededError) as asked:
        load(write(text))
    assert asked.value.topic == topic
    assert_clean(load(write(text), **answer))
    assert len(read(text).dataset) == len(DATA)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        ("a,b,y\n", "a header but no rows"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "not a text file"),
        ("<!DOCTYPE html><html>1,2,0", "web page"),
        (b"PK\x03\x04broken", "damaged"),
        ("Dear all,\nsee you soon.", "No table"),
        (lines("{a},{b}"), "no outcome"),
        (lines("{a},{b},1"), "only one class"),
        (lines("{a},{b},yes"), "only one class"),
        (lines("{a},50,{y}"), "constant"),
        (lines("{a},{b},{y}", ("", "x")), "blank is never counted"),
        (NAMED + "Name,Physics,Maths,Passed\nBo,50,60,1\n", "Line 32 repeats the header in another order"),
        ("a,b,y\n" + PLAIN.replace(".", ","), "Line 2 has more cells"),
        (NAMED + '"Bo,50,60,1', "Line 32 opens a quotation mark"),
        (NAMED.replace("Anne Dx", '"Anne Dx'), "Line 5 opens a quotation mark"),
        (NAMED.replace("Anne Dx", '"Anne Dx').replace("Anne Gx", '"Anne Gx'), "Line 5 opens a quotation mark"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "ignore").decode().replace("\0", ""),
)
def test_unusable_files_get_the_cause(write, content, cause):
    with pytest.raises(DataError, match=cause):
        load(write(content))


def test_limits(write, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with (
        zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a", "w") as member,
    ):
        for _ in range(201):
            member.write(bytes(1 << 20))
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "sprawl.xlsx")
    for name, cause in (("huge.csv", "larger than 500 MB"), ("bomb.xlsx", "unpacks"), ("sprawl.xlsx", "row 1,048,576")):
        with pytest.raises(DataError, match=cause):
            load(tmp_path / name)
    with pytest.raises(DataError, match="5,000,000 rows"):
        load(write("1,2,0\n2,1,1\n" * 2_600_000))


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_workbooks(tmp_path, kind):
    path = tmp_path / f"book.{kind}"
    frame = pd.concat([FRAME, pd.DataFrame([(50, 50, None)], columns=FRAME.columns)])
    if kind == "xls":
        book = xlwt.Workbook()
        sheet = book.add_sheet("Marks")
        for row, cells in enumerate([FRAME.columns, *ROWS, (50, 50)]):
            for column, cell in enumerate(cells):
                sheet.write(row + 2, column + 1, cell)
        book.save(str(path))
    else:
        with pd.ExcelWriter(path) as writer:
            pd.DataFrame(["Read me"]).to_excel(writer, sheet_name="Notes")
            frame.to_excel(writer, sheet_name="Marks", startrow=2, startcol=1, index=False)
    reading = read(path)
    assert_clean(reading.dataset)
    assert (reading.choice.features, [line for line, *_ in reading.set_aside], len(reading.undecided)) == (
        (2, 3),
        [34],
        1,
    )


def test_two_usable_sheets_are_a_question(tmp_path):
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as writer:
        FRAME[:20].to_excel(writer, sheet_name="Spring")
        FRAME.to_excel(writer, sheet_name="Autumn")
    with pytest.raises(ChoiceNeededError, match="Spring, Autumn"):
        load(path)
    assert_clean(load(path, sheet="autumn"))


def test_lists_match_columns_by_name_and_keep_their_cells():
    people = read_list("ID,Exam 2,Exam 1,Age\n007,85,45,18\n008,?,50,19\n", DATA, Choice())
    assert people.cells.tolist() == [["007", "85", "45", "18"], ["008", "?", "50", "19"]]
    assert people.scores[0].tolist() == [45, 85] and np.isnan(people.scores[1, 1])
    assert read_list("45,5\t85", DATA, Choice()).scores.tolist() == [[45.5, 85]]
    alike = read_list("exam 2 score,Exam1 score\n90,30", DATA, Choice())
    assert alike.scores.tolist() == [[30, 90]]
    with pytest.raises(DataError, match="columns named"):
        read_list("Exam 2,Other\n1,2\n3,5", DATA, Choice())


def test_a_short_list_keeps_its_header_above_a_typo_and_loses_its_fence():
    data = Dataset([[40, 0], [60, 1]], [0, 1], [Variable("Midterm"), Variable("Tutored", ("No", "Yes"))])
    people = read_list("```\nName,Tutored,Midterm\nAnn,Yes,about 48\nBo,No,71\nDi,Yes,62\n```\n", data)
    assert people.header == ("Name", "Tutored", "Midterm")
    np.testing.assert_array_equal(people.scores, [[np.nan, 1], [71, 0], [62, 1]])


def test_a_long_list_keeps_its_cells_as_written_and_reports_progress(write):
    shares = []
    people = read_list(write("45.50,85.00\n" * 200_000 + "1,2,late\n"), DATA, Choice(), shares.append)
    assert people.cells[[0, -1]].tolist() == [["45.50", "85.00", ""], ["1", "2", "late"]]
    assert len(shares) > 10


def test_typed_numbers():
    assert [parse_typed(text) for text in ("45.5", "45,5", " ４５。５ ", "1e-3", "−2")] == [45.5, 45.5, 45.5, 0.001, -2]
    assert {parse_typed_list(text) for text in ("(−24, 0.2, 0.2)", "-24,0.2,0.2", "-24; 0,2; 0,2", "[-24 .2 .2]")} == {
        (-24, 0.2, 0.2)
    }
    for text in ("", "nan", "inf", "1e999", "1_0", "1,2,3"):
        with pytest.raises(DataError):
            parse_typed(text)


@settings(max_examples=150)
@given(st.data())
def test_random_tables_in_random_forms(tmp_path_factory, data):
    def pick(*options):
        return data.draw(st.sampled_from(options))

    random = np.random.default_rng(data.draw(st.integers(0, 1000)))
    rows = pick(12, 40, 150)
    numbers, mark = pick(1, 2, 4), pick(".", ",")
    scores = (random.normal(pick(0, 60), 15, (rows, numbers)) * pick(1, 0.1, 1000)).round(pick(1, 2, 4))
    labels, levels = np.arange(rows) % 3 == 0, pick((), (), ("east", "North West", "south, far"))
    words = pick(("0", "1"), ("-1", "1"), ("no", "Yes"), ("否", "是"))
    columns = [[f"Mark{at}", *(str(each).replace(".", mark) for each in scores[:, at])] for at in range(numbers)]
    if levels:
        scores = np.column_stack([scores, np.arange(rows) // 2 % 3])
        columns.append(["Region", *(levels[int(at)] for at in scores[:, -1])])
    columns.insert(place := pick(0, 1, len(columns)), ["Result", *(words[int(y)] for y in labels)])
    features = [at + 1 for at in range(len(columns)) if at != place] if levels else None
    text, ending = io.StringIO(), pick("\n", "\r\n", "\r")
    text.write(
        pick("", "Results of the spring sitting for class B", "# as they were given out in class") + ending * pick(1, 2)
    )
    writer = csv.writer(
        text, delimiter=pick(*",;\t| "), lineterminator=ending, quoting=pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    )
    writer.writerows(list(zip(*columns, strict=True))[pick(0, 1) :])
    path = tmp_path_factory.getbasetemp() / "random.csv"
    path.write_bytes(text.getvalue().encode(pick("utf-8", "utf-8-sig", "utf-16", "gbk")))
    dataset = load(path, features)
    assert (dataset.scores.tolist(), dataset.labels.tolist()) == (scores.tolist(), labels.tolist())


def workbook_bytes():
    FRAME.to_excel(content := io.BytesIO())
    return content.getvalue()


@settings(max_examples=400)
@given(
    st.sampled_from([*(text.encode() for text in FORMS.values()), NAMED.encode("utf-16"), workbook_bytes()]),
    st.lists(
        st.tuples(
            st.floats(0, 1),
            st.integers(0, 200),
            st.binary(max_size=6) | st.sampled_from([b'"', b"\n", b",", b"\0", b"\r"]),
        ),
        min_size=1,
        max_size=5,
    ),
)
def test_damaged_bytes_give_a_data_set_or_a_plain_error(tmp_path_factory, content, damage):
    for place, length, junk in damage:
        at = int(place**2 * len(content))
        content = content[:at] + junk + content[at + length :]
    path = tmp_path_factory.getbasetemp() / "damaged.csv"
    path.write_bytes(content)
    try:
        assert isinstance(load(path), Dataset)
    except DataError as error:
        assert str(error)
