"""No work is lost without a question, and no file is replaced without one."""

import os
import threading

import pytest
from PySide6.QtWidgets import QFileDialog, QSlider


@pytest.fixture
def work(tmp_path):
    return tmp_path / "work.logit"


@pytest.fixture
def saved(user, work):
    user.pick("saveAs", work)
    assert user.title == "work.logit"
    return user


@pytest.fixture
def slow_disk(monkeypatch):
    """`slow_disk()` holds up the next write, and returns what lets it go on."""
    gate, fsync = threading.Event(), os.fsync

    def held(file):
        monkeypatch.setattr(os, "fsync", fsync)
        gate.wait(60)
        fsync(file)

    def hold():
        monkeypatch.setattr(os, "fsync", held)
        return gate.set

    yield hold
    gate.set()


def open_a_list(user, folder):
    (folder / "list.csv").write_text("Exam 1,Exam 2\n45,85\n")
    user.pick("openList", folder / "list.csv")


def move_the_threshold(user, _folder):
    user.choose("assessPage")
    user.find(QSlider, "threshold").setValue(30)


CHANGES = {
    "pin": lambda user, _: user.choose("pin"),
    "list": open_a_list,
    "threshold": move_the_threshold,
    "settings": lambda user, _: user.type("alpha", "0.3"),
    "runs": lambda user, _: user.choose("raceMethods"),
    "scores": lambda user, _: user.type("score1", "61"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_every_kind_of_saved_work_is_asked_about(saved, tmp_path, change):
    CHANGES[change](saved, tmp_path)
    saved.choose("sample:ring")
    assert saved.title == "work.logit •" and saved.is_asked
    saved.answer("Save")
    assert saved.title.startswith("Ring")


@pytest.mark.parametrize("is_sample", [True, False])
def test_playing_with_a_sample_or_a_table_never_asks(launch, write_data, tmp_path, is_sample):
    user = launch(None if is_sample else write_data())
    for change in CHANGES.values():
        change(user, tmp_path)
    user.choose("sample:ring")
    assert user.title.startswith("Ring")


def test_looking_and_computing_are_not_changes(user, work):
    user.choose("addPoint", "edit")
    user.start("raceMethods")
    user.pick("saveAs", work)
    for _ in ("as saved", "as reopened"):
        user.choose("stepForward", "toEnd", "showBest", "restart", "tab:sigmoid", "more")
        assert user.title == "work.logit"
        user.open(work)


def test_a_second_window_asks_before_it_undoes_the_first(saved, launch, work):
    second = launch(work)
    saved.choose("addPoint", "save")
    first = work.read_bytes()
    second.choose("pin", "save")
    assert work.read_bytes() == first and "has changed it" in second.notices and second.title == "work.logit •"
    second.press("Replace it")
    assert work.read_bytes() != first and (second.title, second.notices) == ("work.logit", "")
    second.choose("addPoint", "save")
    assert (second.title, second.notices) == ("work.logit", "")


def test_closing_waits_for_an_answer_about_a_changed_file(saved, work):
    saved.choose("addPoint")
    work.write_text("saved by a newer version")
    saved.choose("quit")
    saved.answer("Save")
    assert saved.window.isVisible() and work.read_text() == "saved by a newer version"


def test_saves_reach_the_disk_in_order(saved, launch, work, slow_disk):
    saved.choose("addPoint")
    release = slow_disk()
    for command in ("save", "addPoint", "save"):
        saved.start(command)
    release()
    saved.wait()
    assert (saved.title, saved.notices) == ("work.logit", "")
    assert len(launch(work).state.dataset) == 102


def test_save_follows_a_save_as_that_is_still_under_way(saved, work, tmp_path, slow_disk):
    before, release = work.read_bytes(), slow_disk()
    saved.pick("saveAs", tmp_path / "copy.logit", wait=False)
    for command in ("addPoint", "save"):
        saved.start(command)
    release()
    saved.wait()
    assert saved.title == "copy.logit" and work.read_bytes() == before


def test_a_stopped_save_says_so(saved, slow_disk):
    release = slow_disk()
    for command in ("save", "pin", "save", "stop", "stop"):  # the first save is past stopping
        saved.start(command)
    release()
    saved.wait()
    assert "was stopped" in saved.notices and saved.title == "work.logit •"


@pytest.mark.parametrize("name", ["marks", "Class 3.1"])
def test_a_name_without_its_suffix_replaces_nothing_unasked(user, tmp_path, name):
    (path := tmp_path / f"{name}.logit").write_text("old")
    user.pick("saveAs", tmp_path / name, "No")
    assert path.read_text() == "old"
    user.pick("saveAs", tmp_path / name, "Yes")
    assert user.title == path.name and path.read_bytes() != b"old"


def test_a_system_dialog_that_names_no_filter_and_checks_no_suffix(user, tmp_path, monkeypatch):
    """As GNOME's does."""
    answers = iter([1, 0])

    def run(dialog):
        dialog.filterSelected.emit("")
        return next(answers)

    def selected(dialog):
        return [str(tmp_path / "marks") + f".{dialog.defaultSuffix()}".rstrip(".")]

    monkeypatch.setattr(QFileDialog, "exec", run)
    monkeypatch.setattr(QFileDialog, "selectedFiles", selected)
    monkeypatch.setattr(QFileDialog, "selectedNameFilter", lambda _: "")
    (tmp_path / "marks.logit").write_text("old")
    user.pick("saveAs", "No")
    assert (tmp_path / "marks.logit").read_text() == "old"


def test_the_chosen_term_its_unit_and_the_lever_come_back(saved, launch, work):
    saved.choose("assessPage")
    saved.services.controller.show(term=2, lever="Exam 2")
    assert saved.title == "work.logit"
    saved.type("unit", "10")
    assert saved.title == "work.logit •" and "each 10 more of Exam 2" in saved.reads("meaning")
    saved.choose("save")
    again = launch(work)
    assert (again.reads("meaning"), again.state.display.lever) == (saved.reads("meaning"), "Exam 2")


def test_a_lists_unused_columns_can_be_left_out_too(user, tmp_path):
    (tmp_path / "list.csv").write_text("Student ID,Name,Exam 1,Exam 2\n004100,Ann,45,85\n004101,Bo,60,60\n")
    user.pick("openList", tmp_path / "list.csv")
    user.pick("saveAs", tmp_path / "work.logit", "No")
    user.open(tmp_path / "work.logit")
    assert user.state.what_if.people.cells.tolist() == [["", "Ann", "45", "85"], ["", "Bo", "60", "60"]]
