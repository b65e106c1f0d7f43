"""What the app writes: saved work, tables and the script."""

import ast
import csv
import errno
import json
import os
import subprocess
import sys
import time
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from model import DataError, Dataset, Settings, best_fit, load, train
from model.common.progress import unwatched
from model.dataset import Names
from model.evaluation import Confusion
from model.export.script import write_script
from model.export.tables import Sheet, data_sheet, history_sheet, write_csv
from model.session import opening, storage


@pytest.fixture(scope="module")
def version_1(root):
    return root / "tests" / "fixtures" / "version1.logit"


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        document = json.loads(old.read("session.json"))
        change(document)
        for name in old.namelist():
            new.writestr(name, json.dumps(document) if name == "session.json" else old.read(name))
    return target


def test_a_version_1_file_opens_whole(version_1):
    state = storage.restore(version_1)
    assert (len(state.dataset), state.dataset.names.scores, state.dataset.row_name(0)) == (
        41,
        ("数学", "Physics"),
        "Student 1",
    )
    assert state.dataset.scores[-1].tolist() == [90, 90]
    assert [(lane.settings.method, lane.run.status) for lane in state.lanes] == [
        ("gd", "unfinished"),
        ("tnc", "converged"),
    ]
    assert (state.cursor, state.threshold, state.typed, state.pinned) == (3, 0.4, ("50,5", "70"), ((45, 85),))
    assert (state.origin.set_aside, state.applicants.cells.tolist()) == (
        [(42, 0, "Result", "")],
        [["Late", "60", "61", ""]],
    )
    assert state.run.cost == approx(best_fit(state.dataset, state.settings).cost)


def test_saving_again_loses_nothing(version_1, tmp_path):
    storage.save(storage.restore(version_1), tmp_path / "again.logit")
    with zipfile.ZipFile(version_1) as old, zipfile.ZipFile(tmp_path / "again.logit") as new:
        assert {name: old.read(name) for name in old.namelist()} == {name: new.read(name) for name in new.namelist()}


def test_newer_and_damaged_files_are_refused(version_1, tmp_path):
    with pytest.raises(DataError, match="newer"):
        storage.restore(rewritten(version_1, tmp_path / "new.logit", lambda document: document.update(version=2)))
    (tmp_path / "cut.logit").write_bytes(version_1.read_bytes()[:-40])
    with pytest.raises(DataError, match="damaged"):
        storage.restore(tmp_path / "cut.logit")


@settings(max_examples=150)
@given(st.data(), st.sampled_from([None, -1, 1e400, "x", [], [1, "a"], {}, True, 10**30]))
def test_any_wrong_field_is_refused_or_harmless(version_1, tmp_path_factory, data, value):
    def spoil(document):
        owner = data.draw(
            st.sampled_from([document, document["settings"], document["lanes"][0], document["applicants"]])
        )
        owner[data.draw(st.sampled_from(sorted(owner)))] = value

    try:
        state = storage.restore(rewritten(version_1, tmp_path_factory.getbasetemp() / "spoilt.logit", spoil))
    except DataError:
        return
    assert np.isfinite(best_fit(state.dataset, state.settings).cost) and state.step <= state.last_step


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "work.logit").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(DataError, match="No space"):
        storage.save(opening.sample(), path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_kill_while_saving_leaves_a_whole_file(root, tmp_path):
    program = """
import itertools, pathlib, sys, numpy
from model import Dataset
from model.session import opening, state, storage
for rows in itertools.cycle([200_000, 300_000]):
    dataset = Dataset(numpy.ones((rows, 2)), numpy.ones(rows))
    storage.save(opening.opened(dataset, state.Origin("x")), pathlib.Path(sys.argv[1]))
    print(flush=True)
"""
    for delay in (0.002, 0.007, 0.013, 0.02):
        with subprocess.Popen(
            [sys.executable, "-c", program, tmp_path / "work.logit"], cwd=root, stdout=subprocess.PIPE
        ) as saver:
            saver.stdout.readline()
            time.sleep(delay)
            saver.kill()
        assert len(storage.restore(tmp_path / "work.logit").dataset) in (200_000, 300_000)


def test_exported_data_and_history_read_back(data, tmp_path):
    named = Dataset(
        data.scores,
        data.labels,
        Names(("a,b", 'c"d'), "Pet", "= cat", "= dog"),
        np.array([f"=n{at}" for at in range(200)], dtype=object),
    )
    write_csv(tmp_path / "data.csv", data_sheet(named))
    again = load(tmp_path / "data.csv")
    assert (again.scores.tolist(), again.labels.tolist()) == (data.scores.tolist(), data.labels.tolist())
    assert (again.names.scores, again.names.group(True), again.row_name(0)) == (named.names.scores, "Pet = dog", "'=n0")
    run = train(data)
    write_csv(tmp_path / "history.csv", history_sheet(run))
    history = pd.read_csv(tmp_path / "history.csv")
    assert history["cost"].tolist() == approx(run.costs) and history.iloc[-1, -3:].tolist() == approx(run.theta)


@given(st.lists(st.tuples(st.text('a数 ,"\r\n\t=@'), st.floats(allow_infinity=False)), min_size=1))
def test_any_cells_read_back_and_none_is_a_formula(tmp_path_factory, rows):
    texts, numbers = zip(*rows, strict=True)
    columns, path = [np.array(texts, dtype=object), np.array(numbers)], tmp_path_factory.getbasetemp() / "cells.csv"
    write_csv(path, Sheet(["=a", "b"], len(rows), lambda part: [column[part] for column in columns]))
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *written = csv.reader(file)
    assert header == ["'=a", "b"] and [text.removeprefix("'") for text, _ in written] == list(texts)
    assert not any(text.lstrip().startswith(("=", "@")) for text, _ in written)
    np.testing.assert_array_equal([float(number or "nan") for _, number in written], numbers)


@pytest.mark.parametrize("choices", [{}, {"degree": 3, "lam": 1.0, "holdout": 0.3}, {"scale": False, "lam": 5.0}])
def test_the_script_reproduces_the_fit(data, tmp_path, choices):
    names = ('a"""\nraise SystemExit(3)#', "it's \\ {x} 数学")
    fit = best_fit(Dataset(data.scores, data.labels, Names(names)), Settings(**choices))
    write_script(tmp_path / "fit.py", fit, 0.4, unwatched)
    output = subprocess.run([sys.executable, "fit.py"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    printed = {key: ast.literal_eval(value) for key, value in (line.split(": ", 1) for line in output.splitlines())}
    assert printed == {
        "scores": names,
        "theta": approx(fit.theta, rel=1e-5),
        "cost": approx(fit.cost, abs=1e-12),
        "correct": Confusion.on(fit.hypothesis, fit.problem.training, 0.4).correct,
    }


def test_a_file_that_is_open_in_excel_says_to_close_it(data, tmp_path, monkeypatch):
    def in_use(*_paths):
        raise PermissionError(errno.EACCES, "Access is denied")

    (path := tmp_path / "data.csv").write_text("old")
    if sys.platform != "win32":  # only there does an open file refuse to be replaced
        monkeypatch.setattr(type(path), "replace", in_use)
    with path.open(), pytest.raises(DataError, match=r"Excel.*close it there"):
        write_csv(path, data_sheet(data))
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_write_clears_away_only_its_own_kind_of_stale_draft(data, tmp_path):
    stale, live, foreign = (tmp_path / name for name in (".0123456789ab.part", ".ba9876543210.part", ".film.part"))
    for path in (stale, live, foreign):
        path.write_text("rows")
    for path in (stale, foreign):
        os.utime(path, (time.time() - 86400,) * 2)
    write_csv(tmp_path / "data.csv", data_sheet(data))
    assert set(tmp_path.iterdir()) == {live, foreign, tmp_path / "data.csv"}
