"""A file is read as it was last time, and nothing of it outlives it."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView

from model.session import roles


def test_a_file_is_read_as_before_until_its_columns_change(launch, write_data):
    user = launch(write_data(header="Size,Age,Pet\n", words=("cat", "dog")))
    user.click("continue")
    user.remove()
    user = launch()
    assert (user.title, user.state.display.page) == ("class.csv", "learn")
    user.choose("sample:ring")
    user.open(write_data(header="Size,Age,Pet\n", words=("cat", "dog"), extra="50,50,cat\n"))
    assert (user.title, user.state.display.page) == ("class.csv", "learn")
    user.open(write_data(header="Age,Size,Pet\n", words=("cat", "dog")))
    assert user.state.document.question and user.state.display.page == "data"


def test_a_choice_that_no_longer_suits_the_rows_is_dropped(launch, write_data):
    launch(write_data(header="a,b,y\n", words=("fail", "pass"))).remove()
    write_data(header="a,b,y\n", words=("no", "yes"))
    user = launch()
    assert (user.title, user.notices) == ("class.csv", "")


@pytest.mark.parametrize("other", ["sample:ring", "lesson:threshold"])
def test_a_list_that_is_still_loading_stays_with_its_data(user, tmp_path, other):
    (tmp_path / "list.csv").write_text("Name,Exam 1,Exam 2\n" + "Ann,45,85\n" * 100_000)
    user.pick("openList", tmp_path / "list.csv", wait=False)
    user.choose(other)
    assert not user.window.commands["clearList"].isEnabled()


@pytest.mark.parametrize("other", ["new", "sample:ring", "lesson:threshold"])
def test_no_banner_outlives_its_file(user, write_data, qtbot, other):
    user.open(write_data(extra="50,,1\n"))
    user.type("alpha", "-1")
    qtbot.waitUntil(lambda: "above 0" in user.notices, timeout=20_000)
    assert "set aside" in user.notices
    user.choose(other)
    user.choose("learnPage")
    assert user.notices == "" and user.find(QLineEdit, "alpha").text() != "-1"


def test_qt_knows_the_file_named_at_launch(root):
    """On macOS, it is what keeps Qt from handing that file over a second time. A name need not be valid text."""
    program = "from gui.shell.app import prepare; print(ascii(prepare().arguments()[1]))"
    name = "marks 1.csv" if sys.platform == "win32" else "成绩 1.csv"  # there, Qt's unused copy is in the code page
    command = [sys.executable, "-c", program, name, "caf\udce9.csv"]
    printed = subprocess.run(command, cwd=root, capture_output=True, timeout=60)
    assert printed.stdout.decode().strip() == ascii(name)


def test_a_load_can_be_cancelled(user, tmp_path):
    (path := tmp_path / "big.csv").write_text("Ann,1.5,2.5,no\nBo,2.5,1.5,yes\nCy,3.5,3.5,no\n" * 400_000)
    before = user.state.dataset
    user.services.documents.open(path, patience=0)
    user.choose("stop")
    assert user.state.dataset is before


def test_hidden_names_stay_hidden_through_lessons_and_other_files(user, write_data):
    user.choose("lesson:exercise", "hideNames")
    for command in ("next", "next", "leaveLesson", "sample:ring", "projector", "projector"):
        user.choose(command)
        assert user.window.commands["hideNames"].isChecked(), command


def test_a_cleared_list_of_recent_files_leaves_the_top_bar_too(user, write_data):
    user.open(write_data())
    user.choose("sample:ring")
    source = user.find(QComboBox, "source")
    assert source.findText("class.csv") > 0
    user.services.preferences.forget_recent()
    assert source.findText("class.csv") == -1


def test_a_list_is_saved_after_the_column_that_sorted_it_has_gone(user, tmp_path):
    (tmp_path / "list.csv").write_text("Exam 1,Exam 2\n45,85\n60,60\n")
    user.pick("openList", tmp_path / "list.csv")
    user.find(QTableView, "list").horizontalHeader().sectionClicked.emit(2)
    user.choose("assessPage")
    user.services.documents.choose(roles.with_role(user.state.document, 1, roles.Role.UNUSED))
    user.wait()
    user.pick("exportDecisions", tmp_path / "out.csv")
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 3
