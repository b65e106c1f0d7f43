"""Spoilt copies of the project's own files give a result or a clear refusal, under caps on memory and time.

For the long run: `python scripts/test.py -k spoilt_files --fuzz 20000`.
"""

import re
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlwt
from scipy.io import savemat

from model import DataError, load
from model.data.reading import Choice, read_list, read_tables
from model.session import comparing, lessons, opening, person, storage, timeline
from model.session.document import Document, Origin
from model.session.lesson import Lesson
from tests.model import fuzzing, mutations


def write_tables(root, folder):
    frame = pd.read_csv(root / "data" / "tutoring.csv", comment="#").head(60)
    codes = frame.assign(**{name: pd.factorize(frame[name])[0] for name in frame.columns[1:]}).astype(float)
    labels = {name: dict(enumerate(frame[name].unique())) for name in frame.columns[1:]}
    frame.to_excel(folder / "marks.xlsx", index=False, engine="xlsxwriter")
    frame.to_excel(folder / "marks.ods", index=False, engine="odf")
    sheet = (book := xlwt.Workbook()).add_sheet("Marks")
    for (row, column), cell in np.ndenumerate(np.vstack([frame.columns, frame])):
        sheet.write(row, column, cell)
    book.save(folder / "marks.xls")
    pyreadstat.write_sav(codes, folder / "labelled.sav", variable_value_labels=labels, row_compress=True)
    about = {"variable_value_labels": {"Tutored": {"No": "Alone"}, "Class": {"Evening": "Late"}}, "note": "Simulated"}
    about |= {"missing_ranges": {"Midterm": [{"lo": 0, "hi": 9}], "Class": ["?"]}, "column_labels": {"Midterm": "Mark"}}
    pyreadstat.write_sav(frame, folder / "words.sav", **about)
    pyreadstat.write_dta(codes.astype(int), folder / "labelled.dta", variable_value_labels=labels)
    frame.to_stata(folder / "words.dta", write_index=False)
    savemat(folder / "marks.mat", {"X": codes.to_numpy()[:, :-1], "y": codes.to_numpy()[:, -1:]})
    savemat(folder / "packed.mat", {"data": codes.to_numpy()}, do_compression=True)
    np.save(folder / "marks.npy", codes.to_numpy())
    kinds = {"Midterm": "numeric"} | {name: "{" + ",".join(words.values()) + "}" for name, words in labels.items()}
    header = "@relation marks\n" + "".join(f"@attribute {name} {kind}\n" for name, kind in kinds.items()) + "@data\n"
    (folder / "marks.arff").write_bytes(
        (header + frame.to_csv(index=False, header=False, lineterminator="\n")).encode()
    )


def write_work(folder):
    state = comparing.keeping(person.pinned(opening.sample("tutoring")))
    state = comparing.keeping(timeline.with_settings(state, steps=20, lam=0.5, holdout=0.2))
    people = read_list("Name,Midterm,Tutored,Class\nAnn,48,Yes,Evening\nBo,,No,Morning\n", state.dataset)
    state = lessons.settled(timeline.racing(state.with_what_if(people=people), [{"method": "gd"}, {"method": "tnc"}]))
    storage.save(state, folder / "work.logit")
    own = replace(state, origin=replace(state.origin, sample=""))
    lessons.write(lessons.with_screen(Lesson("Tutoring"), 0, own), folder / "saved.lesson")


@pytest.fixture(scope="module")
def originals(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    for pattern in ("data/*.csv", "resources/lessons/*.toml", "tests/fixtures/*.logit"):
        for path in root.glob(pattern):
            shutil.copy(path, folder)
    write_tables(root, folder)
    write_work(folder)
    for path in (folder / name for name in ("marks.xlsx", "marks.ods", "work.logit")):
        clock = re.compile(rb'(?<="seconds": 0\.)\d+|(?<=>)\d{4}-\d\d-\d\dT[\d:]+')  # it would move every mutation
        members = mutations.unpacked(path.read_bytes())
        path.write_bytes(mutations.packed({name: clock.sub(b"1", content) for name, content in members.items()}))
    return folder


def test_the_files_can_be_used_before_they_are_spoilt(originals):
    written = [path for path in originals.glob("*.*") if path.suffix not in (".csv", ".toml")]
    for path in written:
        fuzzing.KINDS[path.suffix][0](path)
    assert {path.suffix for path in written} | {".csv", ".toml"} == set(fuzzing.KINDS)


@pytest.mark.parametrize(
    ("name", "at", "byte"),
    [("labelled.sav", at, byte) for at, byte in [(180, 127), (212, 8), (226, 1), (352, 0)]]
    + [("words.sav", 368, 255), ("marks.mat", 145, 8), ("marks.mat", 176, 0)],
)
def test_damage_that_would_crash_a_library_is_refused(originals, tmp_path, name, at, byte):
    content = bytearray((originals / name).read_bytes())
    content[at] = byte
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DataError, match=r"can't decode|does not hold real numbers"):
        read_tables(tmp_path / name)


def test_an_xls_cell_outside_the_sheet_is_refused_before_memory_is_set_aside(tmp_path):
    sheet = (book := xlwt.Workbook()).add_sheet("Marks")
    for column, name in enumerate("abc"):
        sheet.write(0, column, name)
    book.save(path := tmp_path / "far.xls")
    path.write_bytes(path.read_bytes().replace(b"\xfd\0\x0a\0\0\0\1\0", b"\xfd\0\x0a\0\0\0\1\1"))
    with pytest.raises(DataError, match="damaged"):
        read_tables(path)


def test_odd_tables_that_the_fuzz_found(tmp_path):
    (path := tmp_path / "odd.csv").write_text(
        "Exam 1,Exam 2,Admitted\n" + "30,A,0\n60,B,1\n60,A,0\n90,A,1\n40,B,0\n" * 9
    )
    assert opening.opened(Document.read(read_tables(path), Choice()), Origin("")).what_if.typed == ("60", "A")
    path.write_text("# a note\t1\t2")
    with pytest.raises(DataError):
        load(path)


def test_spoilt_files_give_a_result_or_a_refusal(root, originals, request):
    first, count = request.config.getoption("--fuzz-from"), request.config.getoption("--fuzz")
    command = [sys.executable, "-m", "tests.model.fuzzing", originals, str(first), str(count)]
    child = subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace", timeout=300 + count)
    cases = child.stdout.splitlines()
    assert [case for case in cases if not case.endswith((" used", " refused"))] == [], child.stderr
    assert (child.returncode, len(cases)) == (0, count), child.stderr


@pytest.mark.parametrize("claim", ["links", "small links", "stream"])
def test_an_xls_that_claims_more_than_it_holds_is_refused(originals, tmp_path, claim):
    content = bytearray((originals / "marks.xls").read_bytes())
    at = {"links": 44, "small links": 64, "stream": content.find("Workbook".encode("utf-16-le")) + 120}[claim]
    content[at : at + 4] = (2**31).to_bytes(4, "little")
    (tmp_path / "boast.xls").write_bytes(content)
    with pytest.raises(DataError, match="damaged"):
        read_tables(tmp_path / "boast.xls")
