"""Editing and storing tables, other programs' formats, lists, and the cost of odd files."""

import json
import re
import struct
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import savemat

from model.common.errors import DataError
from model.common.progress import Cancelled
from model.data.dataset import Dataset
from model.data.reading import (
    Choice,
    ChoiceNeededError,
    Table,
    explain,
    interpret,
    load,
    read_list,
    read_tables,
    rescored,
)
from model.data.reading.cells import Cells
from model.data.variable import Variable

X = np.random.default_rng(2).uniform(30, 99, (24, 2)).round(2)
Y = np.arange(24) % 3 == 0
FRAME = pd.DataFrame({"Maths": X[:, 0], "Physics": X[:, 1], "Passed": Y * 1})
MARKS = load(FRAME)
BODY = FRAME.to_csv(index=False, header=False)


def reopened(table):
    about, members = table.to_members()
    return Table.from_members(json.loads(json.dumps(about)), members.__getitem__)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        for row in rows:
            (book[name] if name in book else book.create_sheet(name)).append(row)
        for cell in (cell for row in book[name] for cell in row if isinstance(cell.value, float) and cell.value < 2):
            cell.number_format = "0.0%"
    book.save(path)
    return path


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, change(content))
    return path


def test_edits_read_back_exactly_whatever_the_decimal_mark():
    (table,) = read_tables("a;b;y\n" + "1.250;2,5;0\n12.500;3,5;1\n" * 3)
    table = table.with_cells(0, {0: 1.234, 1: "1.234"}).with_row({0: 0.1 + 0.2, 1: 7.0, 2: "1"}).without_row(2)
    dataset = interpret([reopened(table.with_header(["c", "d", "e"]))], Choice()).settled()
    assert dataset.scores[[0, 1, -1]].tolist() == [[1.234, 1.234], [12500, 3.5], [0.1 + 0.2, 7]]
    assert (table.cell(0, 0), table.lines.tolist(), dataset.outcome.name) == ("1.234", [2, 3, 5, 6, 7, 8], "e")


def test_a_blank_sheet_is_a_data_set_at_every_step():
    table, choice = Table.of(["a", "b", "y"], [[], [], []]), Choice((1, 2), label=3, positive=("1",), negative=("0",))
    for rows, (label, problem) in enumerate([("0", "no rows yet"), ("1", "only one class"), ("1", "None")]):
        reading = interpret([reopened(table)], choice)
        assert len(reading.dataset) == rows and problem in str(reading.problem)
        table, choice = table.with_row({0: rows + 0.5, 1: 9.0 - rows, 2: label}), reading.choice


def test_the_header_can_be_moved_after_reopening():
    table = reopened(read_tables("Spring\nA,B,C\n\nMaths,Physics,Passed\n" + BODY)[0])
    moved = interpret([table], Choice(header=2))
    assert (table.header_line, moved.table.header, moved.table.cell(0, 0)) == (4, ("A", "B", "C"), "Maths")
    assert len(interpret([reopened(moved.table)], Choice(header=5)).table) == 23
    assert len(interpret([table], Choice(header=0)).table) == 27


def test_leaving_columns_out_forgets_their_cells_and_changes_no_result():
    rows = "".join(f"Secret {at},{line}\n" for at, line in enumerate(BODY.split()))
    first = interpret(
        read_tables(f"Secret list\nName,a,b,y\n{rows}Average,60,60,1\n#Secret,50,50,0\nX,5,5,1,0\n"), Choice()
    )
    about, members = first.table.only([1, 2, 3]).to_members()
    assert "Secret" not in str((about, members))
    assert interpret([reopened(first.table.only([1, 2, 3]))], first.choice).settled().scores.tolist() == X.tolist()


@pytest.mark.parametrize(
    "damage",
    [
        {"width": 9},
        {"header": []},
        {"above": [[[]]]},
        {"decimal": 3},
        {"table/column1.txt": b"\xff\0"},
        {"table/lines.bin": bytes(99)},
    ],
)
def test_a_damaged_stored_table_is_refused(damage):
    about, members = read_tables(FRAME)[0].to_members()
    with pytest.raises((ValueError, TypeError)):
        Table.from_members(about | damage, (members | damage).__getitem__)


@pytest.mark.parametrize("suffix", ["sav", "dta", "mat", "npy", "arff"])
def test_other_programs_files(tmp_path, suffix):
    path = tmp_path / f"marks.{suffix}"
    arff = "% marks\n@relation r\n@attribute a real\n@attribute b real\n@attribute y {0,1}\n@data\n" + BODY + "?,1,0\n"
    {
        "sav": lambda: pyreadstat.write_sav(FRAME, path),
        "dta": lambda: FRAME.astype("float32").to_stata(path),
        "mat": lambda: savemat(path, {"X": X.T, "y": Y * 1, "Xval": X[:3]}),
        "npy": lambda: np.save(path, FRAME.to_numpy()),
        "arff": lambda: path.write_text(arff),
    }[suffix]()
    assert (load(path).scores.tolist(), load(path).labels.tolist()) == (X.tolist(), Y.tolist())
    path.write_bytes(path.read_bytes()[:40] + b"\0")
    with pytest.raises(DataError, match="cannot be read"):
        load(path)


def test_nothing_is_unpickled(tmp_path):
    np.save(tmp_path / "objects.npy", FRAME.to_numpy(object), allow_pickle=True)
    with pytest.raises(DataError, match="cannot be read"):
        load(tmp_path / "objects.npy")


def test_value_labels_and_declared_missing_codes(tmp_path):
    frame = pd.DataFrame({"age": [999, *X[1:, 0]], "dose": [1, 2, 3, 9] * 6, "mood": [1, 3, 5] * 8, "cured": 2 - Y})
    labels = {
        "dose": {1: "low", 2: "medium", 3: "high", 9: "refused"},
        "mood": {1: "sad", 5: "glad"},
        "cured": {1: "Yes", 2: "No"},
    }
    pyreadstat.write_sav(
        frame,
        path := tmp_path / "trial.sav",
        variable_value_labels=labels,
        missing_ranges={"age": [{"lo": 900, "hi": 999}], "dose": [9]},
    )
    reading = interpret([reopened(read_tables(path)[0])], Choice((1, 2, 3), reference=((2, "2"),)))
    assert [(each.levels, each.reference) for each in reading.settled().variables] == [
        ((), 0),
        (("low", "medium", "high"), 1),
        ((), 0),
    ]
    assert (len(reading.set_aside), reading.dataset.outcome.positive) == (7, "= Yes")
    assert load(path, [1], "cured", positive=2).outcome.positive == "= No"


def test_a_data_frame_with_gaps_categories_and_named_rows():
    frame = FRAME.assign(Group=pd.Categorical([3, 1] * 12), Passed=pd.array([None, *Y[1:]], "boolean"))
    dataset = load(frame.set_axis([f"Pupil {at}" for at in range(24)]), ["Maths", "Group"], "Passed")
    assert (dataset.scores[:, 0].tolist(), dataset.variables[1].levels) == (X[1:, 0].tolist(), ("1", "3"))
    assert dataset.row_names[0] == "Pupil 1"


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Экзамен ђЃ"), ("big5", "國文"), ("shift_jis", "表計算"), ("cp1253", "Βαθμός"), ("euc_kr", "국어")],
)
def test_any_code_page_gives_its_numbers_and_if_named_its_words(tmp_path, encoding, name):
    (path := tmp_path / "marks.csv").write_text(f"{name}1,{name},y\n{BODY}", encoding)
    assert load(path).scores.tolist() == X.tolist()
    assert load(path, encoding=encoding).variables[1].name == name
    for wrong in ("utf-8", "nonsense", "hex"):
        with pytest.raises(DataError, match=wrong):
            load(path, encoding=wrong)


def test_error_cells_are_named_and_an_overstated_size_does_no_harm(tmp_path):
    path = workbook(
        tmp_path / "marks.xlsx", Marks=[["a", "b", "y"], *FRAME.to_numpy(object).tolist(), [50, 50, "#DIV/0!"]]
    )
    reading = interpret(read_tables(rewritten(path, lambda xml: xml.replace(b"A1:C26", b"A1:XFD1048576"))), Choice())
    assert reading.settled().scores.tolist() == X.tolist()
    assert "error #DIV/0!" in explain(reading.set_aside[0])


def test_a_percentage_means_the_same_in_the_data_in_a_list_and_when_typed(tmp_path):
    rows = [[a / 70, b, int(y)] for (a, b), y in zip(X, Y, strict=True)]
    shares = load(workbook(tmp_path / "data.xlsx", Data=[list(FRAME), *rows]))
    assert [each.value_of("55%") for each in shares.variables] == [0.55, 55]
    for source in ("Maths,Physics\n55%,60", workbook(tmp_path / "list.xlsx", List=[["Maths", "Physics"], [0.55, 60]])):
        assert read_list(source, shares).scores.tolist() == [[0.55, 60]]
        assert rescored(read_list(source, shares), MARKS).scores.tolist() == [[55, 60]]
        assert read_list(source, MARKS).cells.tolist() == [["55%", "60"]]
    with pytest.raises(ChoiceNeededError, match="fractions"):
        read_list("Maths,Physics\n0.55,0.6", MARKS)


@pytest.mark.parametrize(
    ("source", "topic"),
    [
        (None, "sheet"),
        ("Art,Music\n50,60", "features"),
        ("Maths 2023,Physics\n50,60", "features"),
        ("1,234\t60", "decimal"),
    ],
)
def test_a_list_asks_what_it_cannot_know(tmp_path, source, topic):
    rows = [["Maths", "Physics"], [50, 60]]
    source = source or workbook(tmp_path / "list.xlsx", Last=rows, Notes=[["Read me"]], This=rows)
    with pytest.raises(ChoiceNeededError) as asked:
        read_list(source, MARKS)
    assert asked.value.topic == topic
    assert {read_list(source, MARKS, answer).scores[0, 1] for _, answer in asked.value.answers} == {60}


def test_an_ods_sheet_s_percentages_are_shares(tmp_path):
    FRAME.assign(Maths=X[:, 0] / 50).to_excel(path := tmp_path / "marks.ods", index=False, engine="odf")
    first_cells = re.compile(rb'(<table:table-row><table:table-cell [^>]*)"float"')
    rewritten(path, lambda xml: first_cells.sub(rb'\1"percentage"', xml))
    assert [each.percent for each in load(path).variables] == [0.01, 1]


def test_lists_of_one_predictor_and_of_words():
    hours, sex = Variable("Hours"), Variable("Sex", ("female", "male"))
    for source in ("4,5\n12", "Hours\n4,5\n12", "Name;Hours\nAnn;4,5\nBo;12", "Ann 4.5\nBo 12"):
        assert read_list(source, Dataset([1, 20], [0, 1], [hours])).scores.tolist() == [[4.5], [12]]
    for source in ("Male\nfemale", "Sex\nmale\nfemale", "Name,Sex\nBo,male\nAnn,FEMALE"):
        assert read_list(source, Dataset([0, 1], [0, 1], [sex])).scores.tolist() == [[1], [0]]
    people = read_list("Sex,Hours\nother,3\nmale,4", Dataset([[1, 0], [20, 1]], [0, 1], [hours, sex]))
    assert np.array_equal(people.scores, [[3, np.nan], [4, 1]], equal_nan=True)


def test_a_list_follows_the_predictors():
    changed = Dataset(X, Y, [Variable("Physics"), Variable("Age")])
    for source in ("Maths,Physics\n50,60", "50,60"):
        people = rescored(read_list(source, MARKS), changed)
        assert people.columns == (1, None) and np.array_equal(people.scores, [[60, np.nan]], equal_nan=True)
        assert rescored(people, MARKS.select(["Physics"])).scores.tolist() == [[60]]


def test_cells_pass_through_a_long_file_as_written_and_reading_can_be_cancelled():
    def cancel(done):
        if done > 0.5:
            raise Cancelled

    source = "Code,a,b,y\n" + "".join(f"7,{line}\n" for line in BODY.split()) * 2000 + "007,1.50,2,\n"
    assert interpret(read_tables(source), Choice()).undecided.cells.tolist() == [["007", "1.50", "2", ""]]
    with pytest.raises(Cancelled):
        read_tables(source, progress=cancel)
    with pytest.raises(Cancelled):
        interpret(read_tables(source), Choice(), cancel)


def odd_file(folder, kind):
    path, rows = folder / f"odd.{kind.split()[0]}", [list(FRAME), *FRAME.to_numpy(object).tolist()]
    if kind.startswith("csv"):
        cell = {"csv spaces": "A" + " " * 32_000 + "b", "csv digits": "7" * 100_000 + "x"}[kind]
        path.write_text(f"{cell},Physics,Passed\n{BODY}{cell},50,1\n")
    elif kind == "xls shared":
        sheet, text = (book := xlwt.Workbook()).add_sheet("Marks"), "x" * 32_000
        for at in range(60_000):
            sheet.write(at // 10, at % 10, text)
        book.save(path)
    elif kind.startswith("xls "):
        book, far = xlwt.Workbook(), {"xls truth": True, "xls formula": xlwt.Formula("1+1"), "xls far": "note"}[kind]
        for at in range(6):
            (sheet := book.add_sheet(str(at))).write(0, 0, 1)
            sheet.write(0xFEDC, 255 if kind == "xls far" else 5, far)
        book.save(path)
        path.write_bytes(path.read_bytes().replace(b"\0\xdc\xfe\5\0", b"\0\xdc\xfe\0\7"))  # to column 1,793
    elif kind == "xlsx far":
        rewritten(
            workbook(path, Marks=rows),
            lambda xml: xml.replace(
                b"</sheetData>", b'<row r="1000000"><c r="AX1000000"><v>1</v></c></row></sheetData>'
            ),
        )
    elif kind == "xlsx shared":
        many = b'<row><c t="s"><v>0</v></c></row>' * 200_000
        rewritten(workbook(path, Marks=rows), lambda xml: xml.replace(b"</sheetData>", many + b"</sheetData>"))
        with zipfile.ZipFile(path) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, xml in (members | {"xl/sharedStrings.xml": f"<sst><si><t>{'x' * 32_000}</t></si></sst>"}).items():
                archive.writestr(name, xml)
    else:
        FRAME.to_excel(path, index=False, engine="odf")
        times, gap = (b"1000000", b"16000") if kind == "ods far" else (b"200000", b"1")
        far = (
            b'<table:table-row table:number-rows-repeated="%s"><table:table-cell table:number-columns-repeated="%s"/>'
            % (times, gap)
        )
        far += (
            b'<table:table-cell office:value-type="string"><text:p>%s</text:p></table:table-cell></table:table-row>'
            % (b"x" * 32_000)
        )
        rewritten(path, lambda xml: xml.replace(b"</table:table>", far + b"</table:table>"))
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces these caps")
@pytest.mark.parametrize(
    ("kind", "result"),
    [
        *((kind, "24 rows") for kind in ("csv spaces", "csv digits")),
        *((kind, "reaches out") for kind in ("xlsx far", "ods far", "xls far")),
        *((kind, "damaged") for kind in ("xls truth", "xls formula")),
        *((kind, "unpacks to more") for kind in ("xlsx shared", "ods shared", "xls shared")),
    ],
)
def test_odd_files_are_read_or_refused_under_a_cap_on_memory(root, tmp_path, kind, result):
    program = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (1500 << 20,) * 2)
from model.data.reading import load
print(len(load({str(odd_file(tmp_path, kind))!r})), "rows")
"""
    ended = subprocess.run(
        [sys.executable, "-c", program], cwd=root, env={"OPENBLAS_NUM_THREADS": "1"}, capture_output=True, text=True
    )
    assert result in (ended.stdout + ended.stderr).splitlines()[-1]


def test_a_small_file_needs_no_heavy_library(root):
    program = "import sys; from model.data.reading import load; load('data/admissions.csv'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()
    assert not {"pandas", "scipy", "pyreadstat", "python_calamine"} & set(modules)


@given(
    st.lists(
        st.text("0123456789.-", max_size=19) | st.decimals(-999, 999, places=2).map(str) | st.sampled_from(["1e5", "x"])
    )
)
def test_numbers_read_in_bulk_are_the_very_floats_that_python_reads(texts):
    def read(text):
        try:
            return float(text)
        except ValueError:
            return np.nan

    texts = ["0.5", *(text for text in texts if text.count(".") < 2 or ".." in text)]  # 1.234.567 has thousands
    assert np.array_equal(Cells.of(texts).numbers()[0], [read(text) for text in texts], equal_nan=True)


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        (b"", None),
        (b'<row r="1000000"><c r="AX1000000" s="0"/></row>', None),
        (b'<row r="1000000"><c r="AX1000000"><v>1</v></c></row>', "reaches out"),
        (b"<row r='1000000'>" + b"<c/>" * 49 + b"<c><v>1</v></c></row>", "reaches out"),
    ],
)
def test_the_whole_of_a_long_sheet_counts_towards_the_limits(tmp_path, monkeypatch, ending, result):
    monkeypatch.setattr("model.data.reading.survey.PIECE", 1500)
    rows = [[a / 70, b, int(y)] for (a, b), y in zip(X, Y, strict=True)]
    path = workbook(tmp_path / "long.xlsx", Data=[list(FRAME), *rows])
    rewritten(path, lambda xml: xml.replace(b"</sheetData>", ending + b"</sheetData>"))
    if result:
        with pytest.raises(DataError, match=result):
            load(path)
    else:
        assert (len(load(path)), [each.percent for each in load(path).variables]) == (24, [0.01, 1])


def test_an_xls_of_many_words_and_one_long_note_opens(tmp_path):
    sheet = (book := xlwt.Workbook()).add_sheet("Marks")
    for at, row in enumerate(
        [["a", "Passed", "n" * 32_000], *([at % 90, ("no", "yes")[at % 2]] for at in range(9000))]
    ):
        for column, cell in enumerate(row):
            sheet.write(at, column, cell)
    book.save(tmp_path / "marks.xls")
    assert len(load(tmp_path / "marks.xls", [1], 2)) == 9000


def test_an_xls_small_enough_to_lie_in_small_sectors_opens_unless_they_loop(tmp_path):
    sheet = (book := xlwt.Workbook()).add_sheet("Marks")
    for at, cell in enumerate(["a", "y", 1.5, 0, 2.5, 1]):
        sheet.write(at // 2, at % 2, cell)
    stream, end, free = book.get_biff_data().ljust(2048, b"\0"), 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, child, start):
        return struct.pack(
            "<64sHBB3I36xIQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, child, start, 2048
        )

    def written(last_link):
        head = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
            "<16x5H6x10I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, 2, 1, end, 0, 0
        )
        links, small_links = (
            struct.pack("<7I", end - 1, end, end, 4, 5, 6, end),
            struct.pack("<32I", *range(1, 32), last_link),
        )
        entries = (entry("Root Entry", 5, 1, 3) + entry("Workbook", 2, free, 0)).ljust(512, b"\0")
        (path := tmp_path / "small.xls").write_bytes(
            b"".join(part.ljust(512, b"\xff") for part in (head, links, entries, small_links, stream))
        )
        return path

    assert load(written(end)).scores.tolist() == [[1.5], [2.5]]
    with pytest.raises(DataError, match="damaged"):
        load(written(0))


def test_a_number_too_large_to_count_on_from_is_read():
    assert interpret(read_tables("a,y\n1,0\n2,1\n3,0\n12345678901234567,1\n"), Choice()).dataset.high > 1e16
