"""What is kept between launches: unsaved work after a crash, and otherwise no rows at all."""

import shutil
import subprocess
import sys

import pytest

KILLED = """
import os, pathlib, sys, time
from PySide6.QtWidgets import QApplication
from gui.shell.window import Window
app, (home, file, command) = QApplication([]), sys.argv[1:]
window = Window(pathlib.Path(file), pathlib.Path(home))
window.commands[command].trigger()
while not list(pathlib.Path(home).glob("unsaved-*.logit")):
    app.processEvents()
    time.sleep(0.01)
os._exit(9)
"""


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def kept(home):
    return [path.name for path in home.iterdir() if path.suffix not in (".ini", ".lock")]


@pytest.mark.parametrize("command", ["addPoint", "pin"])
def test_work_is_offered_back_after_a_kill(launch, root, home, tmp_path, command):
    user = launch()
    user.pick("saveAs", work := tmp_path / "work.logit")
    user.remove()
    before = work.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED, home, work, command], cwd=root, timeout=60).returncode == 9
    (home / ".0123456789ab.part").write_text("half a write")
    user = launch()
    user.choose("sample:ring", "hideNames")
    user.press("Restore them")
    assert user.window.commands["hideNames"].isChecked()
    assert (user.title, user.notices, work.read_bytes()) == ("work.logit •", "", before)
    assert launch().notices == ""  # a second window leaves a living one's work alone
    user.pick("saveAs", tmp_path / "again.logit")
    assert kept(home) == [] and (tmp_path / "again.logit").read_bytes() != before


@pytest.mark.parametrize("ending", ["save", "discard", "undo", "quit"])
def test_rows_are_kept_only_while_they_are_unsaved(launch, write_data, home, tmp_path, qtbot, ending):
    user = launch(write_data())
    user.choose("addPoint")
    qtbot.waitUntil(lambda: any(home.glob("unsaved-*.logit")), timeout=20_000)
    if ending == "save":
        user.pick("save", tmp_path / "work.logit")
    elif ending == "undo":
        user.choose("undo")
    else:
        user.choose("quit" if ending == "quit" else "sample:ring")
        user.answer("Discard")
    assert kept(home) == []


def test_a_clean_quit_keeps_the_path_and_no_rows(launch, home, tmp_path, data):
    rows = [f"Zelda {at},{a},{b},{int(data.labels[at])}\n" for at, (a, b) in enumerate(data.scores)]
    (path := tmp_path / "class.csv").write_text("Name,Maths,Art,Passed\n" + "".join(rows))
    launch(path).remove()
    assert kept(home) == [] and b"Zelda" not in (home / "settings.ini").read_bytes()
    user = launch()
    assert user.title == "class.csv"
    user.remove()
    path.unlink()
    user = launch()
    assert user.title.startswith("Admissions") and user.notices == ""


def test_one_files_rows_never_reopen_under_anothers_path(launch, home, tmp_path, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    user = launch()
    for folder, sample in (("B", "ring"), ("A", "overlap")):
        (tmp_path / folder).mkdir()
        user.choose(f"sample:{sample}")
        user.pick("saveAs", tmp_path / folder / "marks.logit")
    user.remove()
    user = launch(tmp_path / "B" / "marks.logit")
    user.choose("showBest")
    cost = user.reads("cost")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        user.remove()
    user = launch()
    user.choose("showBest")
    assert (user.title, user.reads("cost")) == ("marks.logit", cost)


@pytest.mark.parametrize("button", ["Restore them", "Discard them", None])
def test_the_copy_that_version_1_kept_is_offered_once(launch, root, home, button):
    home.mkdir()
    shutil.copy(root / "tests" / "fixtures" / "version1.logit", home / "last.logit")
    user = launch()
    assert user.title.startswith("Admissions") and "earlier Logit Lab" in user.notices
    if button:
        user.press(button)
        assert user.title.endswith("•") == (button == "Restore them") and not (home / "last.logit").exists()
    user.remove()
    assert kept(home) == [] and launch().notices == ""
