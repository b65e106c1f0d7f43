"""Saved work, handouts, the projector, Chinese and access."""

import json
import os
import platform
import plistlib
import re
import shlex
import subprocess
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from string import Formatter

import numpy as np
import pytest
from matplotlib import font_manager
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSlider,
    QTableView,
    QWidget,
)

from gui.plots.style import font_families
from gui.services import desktop_entry
from gui.shell.self_test import self_test
from gui.shell.window import Window
from model.common.language import tr
from model.session import editing
from model.session.display import PAGES, TABS
from scripts.translations import source_strings

READOUTS = ("step", "cost", "accuracy", "status", "verdict", "probability", "remark")
VIEWS = [*(f"tab:{tab}" for tab in TABS), *(f"{page}Page" for page in PAGES)]


def pixels_of(user):
    images = [canvas.grab().toImage() for canvas in (user.canvas, user.side_canvas)]
    return np.concatenate([np.frombuffer(image.constBits(), np.uint8) for image in images]).astype(int)


def test_saved_work_reopens_to_the_same_screen(launch, tmp_path):
    user = launch()
    user.choose(
        "addPoint", "edit", "holdout", "stepForward", "stepForward", "runTnc", "toEnd", "stepBack", "pin", "tab:sigmoid"
    )
    user.services.saving.save_to(tmp_path / "work.logit")
    user.wait()
    readouts, plots = user.reads(*READOUTS), pixels_of(user)
    user.choose("sample:ring")
    user.open(tmp_path / "work.logit")
    assert user.reads(*READOUTS) == readouts
    assert np.abs(pixels_of(user) - plots).max() <= 4  # a stamped layer is rounded once more


def test_unsaved_edits_are_asked_about_and_discarded_ones_stay_gone(launch):
    user = launch()
    user.choose("addPoint", "sample:ring")
    user.answer("Cancel")
    assert len(user.state.dataset) == 101
    user.remove()
    again = launch()
    assert (len(again.state.dataset), again.services.notices.by_topic) == (100, {})


def test_pictures_are_complete(user, tmp_path):
    user.choose("runTnc", "toEnd")
    user.services.exports.plot("data", tmp_path / "plot.png")
    user.services.exports.animation(tmp_path / "run.gif")
    user.wait()
    pixels = np.asarray(Image.open(tmp_path / "plot.png").convert("RGB")).astype(int)
    inside = pixels[200:-200, 200:-200]
    warmth = inside[..., 0] - inside[..., 2]
    assert np.mean(warmth > 20) > 0.1 and np.mean(warmth < -20) > 0.1  # both shadings
    assert np.mean((inside == (15, 23, 42)).all(axis=2).sum(axis=1) > 7) > 0.7  # a thick boundary
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == user.state.runs.run.steps + 1


def test_a_cancelled_gif_leaves_the_old_file(user, tmp_path):
    (tmp_path / "run.gif").write_text("old")
    user.services.exports.animation(tmp_path / "run.gif")
    user.choose("stop")
    assert (tmp_path / "run.gif").read_text() == "old" and "was stopped" in user.reads("notice")


def test_projector_mode(user):
    usual = user.find(QLabel, "cost").height(), user.canvas.plot.boundary.width
    user.key(Qt.Key.Key_F5)
    assert user.window.isFullScreen() and not user.find(QLineEdit, "alpha").isVisible()
    assert user.find(QLabel, "cost").height() > 1.3 * usual[0] and user.canvas.plot.boundary.width > 1.3 * usual[1]
    user.window.activateWindow()
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
        user.key(key)
    assert user.reads("step") == "1"
    user.key(Qt.Key.Key_Escape)
    assert not user.window.isFullScreen()


def test_dark_reaches_the_plots(user):
    user.choose("theme:dark")
    assert user.canvas.grab().toImage().pixelColor(2, 2).lightness() < 60


def test_every_string_is_translated_and_compiled(user, root):
    def fields(text):
        return sorted(part[1:3] for part in Formatter().parse(text) if part[1])

    catalogue = ElementTree.parse(root / "resources" / "translations" / "zh_CN.ts")
    finished = {
        each.findtext("source"): each.findtext("translation")
        for each in catalogue.iter("message")
        if not each.find("translation").get("type")
    }
    assert finished.keys() == source_strings()
    user.choose("language:zh_CN")
    for source, translation in finished.items():
        assert translation and tr(source) == translation and fields(source) == fields(translation)
        assert translation != source or source in ("Adam", "L-BFGS-B", "TNC")


def test_no_english_is_left_on_a_chinese_screen(user):
    user.choose("language:zh_CN", "more", "pin", "edit", *VIEWS)
    texts = [each.text() for kind in (QLabel, QAbstractButton) for each in user.window.findChildren(kind)]
    texts += [action.toolTip().split("  (")[0] for action in user.window.commands.values()]
    allowed = {"Logit", "Lab", "Python", "English", "Adam", "Fadden", "Sci", "log", "Excel", "Word", "Num", "Octave"}
    allowed |= {"Exam", "Admitted"}  # the Data page shows the file's own header
    assert {word for text in texts for word in re.findall("[A-Z]?[a-z]{2,}", text)} - allowed == set()
    assert user.services.preferences.get("language") == "zh_CN"


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_view_fits_1024_by_700_and_is_accessible(user, language):
    user.choose(f"language:{language}", "more")
    for view in VIEWS:
        user.choose(view)
        for area in user.visible(QScrollArea):
            assert area.horizontalScrollBar().maximum() == 0, view
        assert user.visible(QScrollArea)[0].verticalScrollBar().maximum() == 0
        for control in user.visible(QWidget):
            if control.objectName() == "qt_tableview_cornerbutton" and not control.isEnabled():
                continue  # Qt's filler between a table's two headers
            if isinstance(control, QAbstractButton | QComboBox | QLineEdit | QSlider | QTableView):
                assert control.accessibleName() and control.focusPolicy() & Qt.FocusPolicy.TabFocus, control
                assert control.toolTip() or isinstance(control, QTableView), control.accessibleName()
    assert user.window.size().toTuple() == (1024, 700)


def test_shortcuts_are_distinct_in_menus_and_listed(user):
    actions = user.window.commands.values()
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) and all(keys)
    assert all(any(isinstance(owner, QMenu) for owner in action.associatedObjects()) for action in actions)
    user.choose("shortcuts")
    assert user.visible(QTableView)[0].model().rowCount() == sum(bool(action.shortcuts()) for action in actions)
    user.press("Close")


def test_a_focused_button_keeps_the_space_bar(user):
    user.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    user.key(Qt.Key.Key_Tab)
    user.key(Qt.Key.Key_Space)
    assert not user.state.settings.scale and not user.services.player.is_playing


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would change the real application menu")
def test_the_application_menu(user, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    entry = tmp_path / "share" / "applications" / "logit-lab.desktop"
    user.choose("desktopEntry")
    values = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert shlex.split(values["Exec"]) == [*desktop_entry.launch_command(), "%f"] and Path(values["Icon"]).exists()
    user.choose("desktopEntry")
    assert not entry.exists()


def test_a_file_handed_over_by_the_desktop_opens(root, write_data, tmp_path):
    program = """
import os, sys, main
from PySide6.QtGui import QFileOpenEvent
from gui.shell import app as launcher
app, file, os.environ["LOGIT_LAB_HOME"] = launcher.Application([]), sys.argv.pop(), sys.argv.pop()
def run():
    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]
    window.windowTitleChanged.connect(lambda title: (print(title.split()[0], flush=True), os._exit(0)))
    app.sendEvent(app, QFileOpenEvent(file))
    return launcher.QApplication.exec()
app.exec = run
main.main()
"""
    command = [sys.executable, "-c", program, tmp_path / "home", write_data()]
    assert subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120).stdout.strip() == "class.csv"


@pytest.mark.parametrize(("script", "letter"), [("SimplifiedChinese", "录"), ("Thai", "ก"), ("Devanagari", "क")])
def test_other_scripts_have_real_glyphs_on_screen_and_in_exports(user, script, letter):
    if not QFontDatabase.families(getattr(QFontDatabase.WritingSystem, script)):
        pytest.skip(f"this system has no {script} font")
    assert any(
        font_manager.get_font(font_manager.findfont(name)).get_char_index(ord(letter)) for name in font_families()
    )
    pictures = []
    for name in (letter, chr(ord(letter) + 1)):  # as boxes, they would look the same
        user.services.controller.apply(editing.with_names, [name, "b", "y"])
        pictures.append(user.canvas.grab().toImage())
    assert pictures[0] != pictures[1]


def test_the_self_test_passes_and_can_fail(launch, capsys, monkeypatch):
    assert self_test() == 0
    monkeypatch.setattr("gui.shell.self_test.PROBABILITY_AT_45_85", "1.0%")
    monkeypatch.setattr("gui.shell.self_test.SelfTest.pictures", lambda _: None)
    assert self_test() == 1 and "FAILED  decision" in capsys.readouterr().out


@pytest.fixture
def saved(launch, write_data, tmp_path):
    """A user who has opened a table, pinned an applicant and saved."""
    user = launch(write_data())
    user.choose("pin")
    user.services.saving.save_to(tmp_path / "work.logit")
    user.wait()
    return user


def test_discarding_edits_at_quit_comes_back_to_the_saved_work(saved, launch, tmp_path):
    saved.choose("addPoint")
    saved.remove()
    user = launch()
    assert (len(user.state.dataset), len(user.state.what_if.pinned)) == (200, 1)
    user.services.exports.data(tmp_path / "class.csv")
    user.wait()
    assert "never changed" in user.reads("notice")


def test_a_lesson_saved_over_the_users_file_leaves_their_work_unsaved(saved, tmp_path):
    saved.choose("lesson:threshold")
    saved.services.saving.save_to(tmp_path / "work.logit")
    saved.wait()
    saved.choose("leaveLesson")
    assert saved.state.has_unsaved_work


def test_closing_waits_for_an_export(user, tmp_path):
    user.services.exports.animation(tmp_path / "run.gif")
    user.window.close()
    assert user.window.isVisible()
    while user.window.isVisible():
        user.wait()
    assert (tmp_path / "run.gif").exists()


def test_no_shortcut_types_into_a_hidden_field(user):
    user.choose("projector")
    user.window.activateWindow()
    user.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    user.key(Qt.Key.Key_7)
    assert user.state.runs.spec.alpha == 1 and QApplication.focusWidget().isVisible()


def test_the_projector_leaves_a_full_window_full(user):
    user.window.showFullScreen()
    for _ in range(2):
        user.choose("projector")
        assert user.window.isFullScreen()


def test_the_window_opens_within_the_screen(launch, tmp_path):
    window = Window(folder=tmp_path)
    assert window.height() + 30 <= window.screen().availableSize().height()
    window.close()
    window.deleteLater()


@pytest.mark.parametrize("factor", ["1.25", "1.5"])
def test_fractional_scaling_leaves_no_black_line(root, tmp_path, factor):
    program = """
import os, pathlib, sys, numpy
from gui.shell.app import prepare
from gui.shell.window import Window
from gui.plots.canvas import Canvas
app, window = prepare(), Window(folder=pathlib.Path(sys.argv[1]))
window.show()
for width in (1101, 1102, 1103):
    window.resize(width, width - 380)
    for _ in range(2):
        window.commands["stepForward"].trigger()
        app.processEvents()
    for canvas in window.findChildren(Canvas):
        image = canvas.grab().toImage()
        pixels = numpy.array(image.constBits()).reshape(image.height(), -1, 4)[..., :3]
        print(max((pixels.max(axis=2) < 20).mean(axis=axis).max() for axis in (0, 1)), flush=True)
os._exit(0)
"""
    command, environment = [sys.executable, "-c", program, tmp_path], os.environ | {"QT_SCALE_FACTOR": factor}
    ended = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, timeout=120, check=True)
    assert max(map(float, ended.stdout.split())) < 0.3


def test_an_exported_plot_has_a_title_and_races_exports_the_races(user, tmp_path):
    user.choose("raceMethods", "toEnd", "asGap", "tab:formulas")
    user.pick("export:races", tmp_path / "races.svg")
    picture = (tmp_path / "races.svg").read_text(encoding="utf-8")
    assert all(words in picture for words in ("Races · Admissions", "Gap (log scale)", "Newton", "Adam, α = 0.1"))
    width, height = map(float, re.search(r'viewBox="0 0 (\S+) (\S+)"', picture).groups())
    x, y = map(float, re.search(r"<!-- Newton -->\s*<g[^>]*translate\((\S+) (\S+)\)", picture).groups())
    assert 0 < x < width and 0 < y < height


def test_version_1_files_show_the_readouts_that_they_showed(launch, root):
    folder = root / "tests" / "fixtures"
    for name, readouts in json.loads((folder / "screens.json").read_text(encoding="utf-8")).items():
        user = launch(folder / name)
        assert user.reads(*readouts) == tuple(readouts.values()) and user.title == name


def test_no_shortcut_is_one_that_systems_take_or_keyboards_lack(user):
    for name, action in user.window.commands.items():
        keys = [key.toString() for key in action.shortcuts()]
        assert not any(re.fullmatch(r"Ctrl\+(Alt\+.*|Shift\+([0-9F]|Space)|\.|Space)", key) for key in keys), name
        assert keys not in (["Del"], ["Ins"]), name


def test_the_macos_launcher_names_its_architecture(tmp_path):
    desktop_entry._add_on_macos(tmp_path / "Launcher.app")
    about = plistlib.loads((tmp_path / "Launcher.app" / "Contents" / "Info.plist").read_bytes())
    assert about["LSArchitecturePriority"] == [platform.machine()]
