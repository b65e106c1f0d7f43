"""Load, step or run TNC, watch, decide."""

import subprocess
import sys

import numpy as np
import openpyxl
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtCore import QLocale, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QPushButton, QSlider, QWidget
from pytest import approx

from gui.services.unexpected_errors import ErrorHook
from model.session import pace


def test_the_course_in_the_window(launch, reference):
    user = launch(reference / "ex2data1.txt")
    assert "ex2data1.txt" in user.window.windowTitle()
    assert user.reads("step", "cost", "accuracy", "verdict", "probability") == ("0", "0.6931", "–", "Admit", "77.6%")
    user.click("stepForward")
    assert user.reads("step", "cost") == ("1", "0.5594")
    user.services.player.set_speed(4.0)
    user.click("runTnc")
    user.wait(for_playback=True)
    assert user.reads("cost", "accuracy") == ("0.2035", "89%")
    line = user.canvas.plot.boundary.points
    assert np.polyval(np.polyfit(*line.T, 1), [30, 100]) == approx([94.179, 22.525], abs=1e-3)
    assert len(user.canvas.plot.rings.points) == 11
    user.choose("enlarged:tabs")
    assert user.reads("equation").endswith("p = σ(−25.161 + 0.20623·Exam 1 + 0.20147·Exam 2)")
    user.find(QComboBox, "units").setCurrentText("File’s units")
    user.type("theta", "-24, 0.2, 0.2")
    assert user.reads("cost") == "0.2183"
    user.choose("copyText")
    assert "(0.042903, 2.56623, 2.6468)" in QApplication.clipboard().text()


def test_steps_follow_the_textbook_loop(user):
    data = user.state.dataset
    X = np.column_stack([np.ones(100), (data.scores - data.scores.mean(axis=0)) / data.scores.std(axis=0)])
    theta, pictures = np.zeros(3), []
    for step in range(1, 4):
        theta -= X.T @ (1 / (1 + np.exp(-X @ theta)) - data.labels) / 100
        h = 1 / (1 + np.exp(-X @ theta))
        user.click("stepForward")
        cost = -np.mean(np.log(np.where(data.labels, h, 1 - h)))
        assert user.reads("step", "cost", "accuracy") == (
            str(step),
            f"{cost:.4f}",
            f"{np.mean((h >= 0.5) == data.labels):.0%}",
        )
        pictures.append(user.canvas.grab().toImage())
    user.click("stepBack")
    assert user.canvas.grab().toImage() == pictures[1] != pictures[2]
    user.click("restart")
    assert user.reads("step", "cost") == ("0", "0.6931")


def test_play_pause_scrub_and_both_curves(user, qtbot):
    user.key(Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: user.state.runs.step > 1)
    user.click("play")
    assert not user.services.player.is_playing and user.window.commands["play"].text() == "Play"
    timeline = user.find(QSlider, "timeline")
    QTest.mouseClick(timeline, Qt.MouseButton.LeftButton, pos=QPoint(timeline.width() - 2, 10))
    assert user.reads("status").startswith("Converged")
    user.click("runTnc")
    user.key(Qt.Key.Key_End)
    descent, tnc = (curve.line.points for curve in user.find(QWidget, "costPlot").plot.curves.values())
    assert descent[-1, 1] == approx(tnc[-1, 1]) and descent[-1, 0] > tnc[-1, 0]


@pytest.mark.parametrize(("last", "has_rate", "most"), [(10_000, True, 10), (5_000_000, True, 10), (17, False, 3.1)])
def test_playback_is_short_and_slowest_at_first(last, has_rate, most):
    positions = [0.0]
    while positions[-1] < last:
        positions.append(pace.advanced(positions[-1], last, 0.05, has_rate))
    assert most * 0.8 < len(positions) * 0.05 <= most + 0.05
    assert (np.diff(positions[:-1], 2) > 0).all()


@pytest.mark.parametrize("locale", ["en_US", "de_DE"])
def test_what_if_as_it_is_typed(launch, statsmodels_fit, locale, request):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.c()))
    QLocale.setDefault(QLocale(locale))
    user = launch()
    expected = f"{statsmodels_fit(user.state.dataset).predict([[1, 35.5, 85]])[0]:.1%}"
    for text in ("35.5", "35,5", "35.5%"):
        user.type("score1", text)
        assert user.reads("verdict", "probability") == ("Not admitted", expected)
    for text, why in (("", "Type a number"), ("4x", "not a number"), ("nan", "not a number"), ("650", "Check Exam 1")):
        user.type("score1", text)
        assert user.reads("verdict", "probability", "chanceOf") == ("", "", "")
        assert user.reads("remark").startswith("Exam 1 needed for 50%") == (not text)
        assert why in user.reads("certainty") and not user.canvas.plot.person.points.size


def test_step_0_shows_nothing_that_looks_like_a_result(user):
    assert user.reads("accuracy") == "–" and "Step" not in user.reads("remark")
    assert not user.canvas.plot.rings.points.size and not user.canvas.plot.shading.get_visible()
    user.click("stepForward")
    assert user.reads("accuracy").endswith("%") and user.reads("remark").endswith("chance of being admitted.")


def test_a_chance_says_what_it_is_the_chance_of(user):
    user.choose("sample:hours")
    user.type("score1", "4")
    assert user.reads("verdict", "chanceOf") == ("Result = Pass? No", "chance of Result = Pass")
    user.type("score1", "20")
    assert user.reads("probability") == "> 99.9%" and "close call" not in user.reads("certainty")
    user.choose("sample:separable", "showBest")
    assert "Best fit" not in user.reads("certainty") and user.reads("status").startswith("Separable")


def test_a_percentage_is_typed_as_the_workbook_shows_it(user, data, tmp_path, statsmodels_fit):
    book = openpyxl.Workbook()
    book.active.append(["Maths", "Art", "Passed"])
    for (first, second), label in zip(data.scores.tolist(), data.labels.tolist(), strict=True):
        book.active.append([first / 100, second, int(label)])
        book.active.cell(book.active.max_row, 1).number_format = "0%"
    book.save(tmp_path / "marks.xlsx")
    user.open(tmp_path / "marks.xlsx")
    user.type("score1", "55%")
    user.type("score2", "60%")
    assert user.reads("probability") == f"{statsmodels_fit(data).predict([[1, 55, 60]])[0]:.1%}"


def test_each_predictor_has_an_input_and_enter_moves_on(user, root):
    frame = pd.read_csv(root / "data" / "tutoring.csv", skiprows=1).assign(y=lambda rows: (rows.Result == "Pass") * 1)
    peer = smf.logit("y ~ Midterm * Tutored + Class", frame).fit(disp=0)
    user.choose("sample:tutoring", "score1Focus")
    QTest.keyClicks(QApplication.focusWidget(), "48")
    user.key(Qt.Key.Key_Return)
    assert QApplication.focusWidget().objectName() == "score2"
    for key in (Qt.Key.Key_Y, Qt.Key.Key_Return, Qt.Key.Key_E):
        user.key(key)
    person = pd.DataFrame({"Midterm": [48], "Tutored": ["Yes"], "Class": ["Evening"]})
    assert user.reads("probability") == f"{peer.predict(person)[0]:.1%}"


def test_a_step_can_be_typed(user):
    QTest.mouseClick(user.find(QLabel, "step"), Qt.MouseButton.LeftButton)
    QTest.keyClicks(QApplication.focusWidget(), "1,000")
    user.key(Qt.Key.Key_Return)
    assert user.reads("step", "cost") == ("1000", f"{user.state.runs.run.costs[1000]:.4f}")


def test_learning_rate_field(user, qtbot):
    user.type("alpha", "1e-3")
    assert user.state.settings.alpha == 0.001 and user.find(QLineEdit, "alpha").text() == "1e-3"
    user.type("alpha", "-1")
    qtbot.waitUntil(lambda: "alpha" in user.services.notices.by_topic)
    assert "above 0" in user.reads("notice")
    user.type("alpha", "0,5")
    assert (user.state.settings.alpha, len(user.state.runs.lanes), user.services.notices.by_topic) == (0.5, 1, {})


def test_drop_recent_and_a_bad_file(user, write_data, tmp_path):
    path, dropped = write_data(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    user.window.dropEvent(
        QDropEvent(
            QPointF(9, 9), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        )
    )
    user.wait()
    assert (len(user.state.dataset), user.services.preferences.recent) == (200, [path])
    user.click("stepForward")
    before = user.state
    (tmp_path / "bad.csv").write_text("")
    user.open(tmp_path / "bad.csv")
    assert "bad.csv" in user.reads("notice") and "empty" in user.reads("notice") and user.state is before


def test_an_unexpected_error_is_shown_and_logged(user, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", ErrorHook(user.services.notices, tmp_path))
        patch.setattr(user.services.player, "pause", lambda: 1 / 0)
        user.click("stepForward")
    assert "ZeroDivisionError" in user.reads("notice") and "Traceback" in (tmp_path / "errors.log").read_text()
    user.click("stepForward")
    assert user.reads("step") == "1"


def test_a_long_run_is_watched_stopped_continued_and_dropped(user, qtbot):
    change = user.services.controller.change_settings
    change(alpha=1e-6, steps=5_000_000)
    user.services.player.play()
    qtbot.waitUntil(lambda: bool(user.state.runs.step > 2 and user.services.jobs.conspicuous("learn")), timeout=20_000)
    qtbot.waitUntil(lambda: any(each.text() == "Cancel" for each in user.visible(QPushButton)))
    user.start("dataPage")
    assert user.services.jobs.conspicuous("data") is None  # no other page waits for the run
    user.start("learnPage")
    qtbot.waitUntil(lambda: any(each.text() == "Cancel" for each in user.visible(QPushButton)))
    user.press("Cancel")
    user.choose("toEnd")
    assert user.reads("status").startswith("Stopped")
    user.window.commands["remedy"].trigger()
    assert not user.state.runs.lane.is_complete
    user.choose("sample:ring")
    assert (len(user.state.dataset), len(user.state.runs.lanes), user.state.runs.run.spec.steps) == (140, 1, 10_000)


def test_a_small_file_needs_neither_pandas_nor_scipy_and_closing_in_a_run_is_clean(root, tmp_path, write_data):
    program = """
import os, sys, main
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
os.environ["LOGIT_LAB_HOME"] = sys.argv.pop()
def close_in_a_run():
    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]
    print(sorted({"pandas", "scipy"} & set(sys.modules)))
    window.services.controller.change_settings(alpha=1e-6, steps=5_000_000)
    window.services.player.play()
    QTimer.singleShot(100, window.close)
app = QApplication([])
QTimer.singleShot(0, close_in_a_run)
sys.exit(main.main())
"""
    ended = subprocess.run(
        [sys.executable, "-c", program, write_data(), tmp_path], cwd=root, capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout.strip()) == (0, "[]") and "Error" not in ended.stderr
