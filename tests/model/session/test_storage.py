"""The .logit file: version 1 opens whole, version 2 loses nothing, and damage is refused."""

import errno
import json
import os
import subprocess
import sys
import time
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from model import DataError, best_fit, train
from model.session import comparing, editing, opening, roles, storage
from model.session.candidates import Comparison
from model.session.document import Document
from model.session.unused import unused_columns, without_unused

FIXTURES = ["version1.logit", "v1-race.logit", "v1-curved.logit", "version2.logit"]


@pytest.fixture(scope="module")
def fixtures(root):
    return root / "tests" / "fixtures"


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(source, target, change):
    members = contents(source)
    change(session := json.loads(members["session.json"]))
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in (members | {"session.json": json.dumps(session)}).items():
            archive.writestr(name, content)
    return target


@pytest.mark.parametrize("name", FIXTURES[:3])
def test_version_1_opens_whole_and_stays_so_when_saved_again(fixtures, tmp_path, name):
    members, first = contents(fixtures / name), storage.restore(fixtures / name)
    old = json.loads(members["session.json"])
    storage.save(first, tmp_path / "again.logit")
    for state in (first, storage.restore(tmp_path / "again.logit")):
        dataset, what_if = state.dataset, state.what_if
        assert (dataset.scores.tobytes(), dataset.labels.tobytes()) == (members["scores.f8"], members["labels.u1"])
        names = [variable.name for variable in dataset.variables], *vars(dataset.outcome).values()
        assert names == tuple(old["names"].values())
        assert (None if dataset.row_names is None else dataset.row_names.tolist()) == old["row_names"]
        assert list(map(list, state.document.set_aside)) == old["set_aside"]
        assert (what_if.threshold, list(what_if.typed), state.runs.cursor) == (
            old["threshold"],
            old["typed"],
            old["cursor"],
        )
        assert list(map(list, what_if.pinned)) == old["pinned"]
        for people, saved in ((what_if.people, old["applicants"]), (state.document.undecided, old["undecided"])):
            assert (people and (people.cells.tolist(), people.scores.tobytes())) == (
                saved and (saved["cells"], members[saved["scores"]])
            )
        for lane, saved in zip(state.runs.lanes, old["lanes"], strict=True):
            run = lane.run
            path = np.column_stack([run.costs, run.test_costs, run.evaluations, run.weights])
            assert (path.tobytes(), run.status) == (members[saved["run"]["path"]], saved["run"]["status"])
            assert (lane.spec.method, lane.colour) == (saved["settings"]["method"], saved["colour"])
        assert state.runs.run.costs[:3] == approx(train(dataset, state.settings).costs[:3])
        again = Document.read(state.document.sheets, state.document.choice).dataset
        assert (again.scores.tolist(), again.labels.tolist()) == (dataset.scores.tolist(), dataset.labels.tolist())


def test_version_2_opens_whole(fixtures):
    state = storage.restore(fixtures / "version2.logit")
    dataset, what_if = state.dataset, state.what_if
    assert [(each.name, each.levels, each.reference) for each in dataset.variables] == [
        ("数学", (), 0),
        ("Set", ("A", "B", "C"), 1),
    ]
    assert (len(dataset), dataset.row_names[0], state.document.table.cell(0, 4)) == (60, "Student 1", "007")
    assert (state.model.interactions, state.model.lam, state.display.tab) == ((("数学", "Set"),), 0.5, "races")
    assert [(lane.spec.method, lane.run.status) for lane in state.runs.lanes] == [
        ("gd", "unfinished"),
        ("tnc", "converged"),
    ]
    assert state.runs.run.cost == approx(best_fit(dataset, state.settings).cost)
    assert (what_if.threshold, what_if.typed, what_if.pinned) == (0.4, ("50,5", "C"), ((50.5, 2),))
    assert [line for line, *_ in state.document.set_aside] == [62, 63]
    assert what_if.people.cells.tolist() == [["Late", "60", "A", "", "007"]]


@pytest.mark.parametrize("name", FIXTURES)
def test_saving_again_changes_nothing(fixtures, tmp_path, name):
    storage.save(storage.restore(fixtures / name), tmp_path / "once.logit")
    storage.save(storage.restore(tmp_path / "once.logit"), tmp_path / "twice.logit")
    assert contents(tmp_path / "once.logit") == contents(tmp_path / "twice.logit")


@pytest.mark.parametrize("make", [opening.blank, lambda: opening.sample("breast_cancer_ten")])
def test_work_that_has_no_fit_is_saved_as_it_stands(tmp_path, make):
    state = make()
    storage.save(replace(state, model=replace(state.model, degree=8)), tmp_path / "work.logit")
    again = storage.restore(tmp_path / "work.logit")
    assert (again.dataset.variables, again.model.degree) == (state.dataset.variables, 8)


def test_newer_damaged_and_swollen_files_are_refused(fixtures, tmp_path):
    source = fixtures / "version2.logit"
    rewritten(source, tmp_path / "newer", lambda session: session.update(version=3))
    (tmp_path / "damaged").write_bytes(source.read_bytes()[:-40])
    with zipfile.ZipFile(tmp_path / "unpacks", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("session.json", b"[" + b"[]," * 5_000_000 + b"[]]")
    for cause in ("newer", "damaged", "unpacks"):
        with pytest.raises(DataError, match=cause):
            storage.restore(tmp_path / cause)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda session: session["data"]["table"].update(decimal="x"),
        lambda session: session["display"].update(term=-1),
        lambda session: session["display"].update(units={"数学": 0}),
        lambda session: session["runs"]["lanes"][0]["run"].update(spread=[1e-320, 1.0]),
    ],
)
def test_values_that_the_window_could_not_show_are_refused(fixtures, tmp_path, spoil):
    with pytest.raises(DataError, match="damaged"):
        storage.restore(rewritten(fixtures / "version2.logit", tmp_path / "spoilt.logit", spoil))


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


@settings(max_examples=500)
@given(
    st.sampled_from(FIXTURES[::3]),
    st.integers(0, 9999),
    st.sampled_from([None, -1, 0, 2, 1e400, 0.5, "x", "scores.f8", [], [1, "a"], {}, True, 10**30]),
)
def test_any_wrong_field_is_refused_or_harmless(fixtures, tmp_path_factory, name, at, value):
    def spoil(session):
        owner, key = (found := list(places(session)))[at % len(found)]
        owner[key] = value

    try:
        state = storage.restore(rewritten(fixtures / name, tmp_path_factory.getbasetemp() / "spoilt.logit", spoil))
        state = replace(state, fit=best_fit(state.dataset, state.settings))
    except DataError:
        return
    assert np.isfinite(state.cost) and state.runs.step <= state.runs.last_step and len(state.held) == 2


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
from model.session import document, opening, storage
tables = [document.Document.of(Dataset(numpy.ones((rows, 2)), numpy.ones(rows))) for rows in (20_000, 30_000)]
for state in itertools.cycle([opening.opened(each, document.Origin("x")) for each in tables]):
    storage.save(state, pathlib.Path(sys.argv[1]))
    print(flush=True)
"""
    for delay in (0.001, 0.003, 0.007):
        with subprocess.Popen(
            [sys.executable, "-c", program, tmp_path / "work.logit"], cwd=root, stdout=subprocess.PIPE
        ) as saver:
            saver.stdout.readline()
            time.sleep(delay)
            saver.kill()
        assert len(storage.restore(tmp_path / "work.logit").dataset) in (20_000, 30_000)


def test_a_kept_models_columns_are_not_left_out_as_unused(tmp_path):
    state = comparing.keeping(opening.sample("tutoring"))
    fewer = Document.read(state.document.sheets, roles.with_role(state.document, 2, roles.Role.UNUSED))
    state = editing.with_document(state, fewer)
    assert unused_columns(comparing.forgetting(state)) == [2]
    storage.save(without_unused(state), tmp_path / "work.logit")
    again = storage.restore(tmp_path / "work.logit")
    found = Comparison.of(again.document, again.study.kept, 0.0)
    assert (len(found.scores), found.failures, found.lost) == (1, {}, 0)
