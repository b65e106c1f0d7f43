"""Inside the optimiser: the formulas, the sigmoid, the landscape and the races."""

import numpy as np
import pytest
from matplotlib.mathtext import MathTextParser
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QToolButton, QWidget
from pytest import approx
from scipy.special import expit

from gui.pages.learn.closer_plots import SigmoidTab
from gui.pages.learn.formulas import FormulasTab, Sheet
from gui.pages.learn.races import RacesTab
from model.design.blocks import Blocks
from model.fitting.optimisers import METHODS, Method
from model.fitting.optimisers.descent import gradient_descent


def numbers(user, formula):
    text = " ".join(user.visible(Sheet)[0].numbers[formula]).replace("−", "-")
    return [float(part) for part in text.translate(str.maketrans("=(),", "    ")).split()]


@pytest.mark.parametrize("in_file_units", [False, True])
def test_the_formulas_hold_this_steps_numbers(user, in_file_units):
    user.services.controller.change_settings(method="newton", lam=5)
    user.find(QComboBox, "units").setCurrentIndex(in_file_units)
    user.choose("restart", "stepForward")
    data, run = user.state.dataset, user.state.runs.run
    scaled = np.c_[np.ones(100), (data.scores - data.scores.mean(axis=0)) / data.scores.std(axis=0)]
    X = np.c_[np.ones(100), data.scores] if in_file_units else scaled
    to_scaled = np.linalg.lstsq(scaled, X)[0]
    theta, following = np.linalg.solve(to_scaled, run.weights[1:3].T).T
    h, ridge = expit(X @ theta), 5 / 100 * to_scaled[1:].T @ to_scaled[1:]
    assert numbers(user, "cost") == approx(
        [theta @ ridge @ theta / 2 - np.log(np.where(data.labels, h, 1 - h)).mean()], abs=1e-4
    )
    assert numbers(user, "gradient") == approx(X.T @ (h - data.labels) / 100 + ridge @ theta, rel=6e-3)
    assert numbers(user, "hessian") == approx((X.T * h * (1 - h) @ X / 100 + ridge).ravel(), rel=6e-3)
    assert numbers(user, "next") == approx(following, rel=6e-3)
    assert "λ/(2m)" in user.visible(Sheet)[0].accessibleName()


def test_the_copied_step_adds_up_in_either_notation(user):
    user.type("alpha", "0.5")
    user.choose("stepForward", "notation", "copyText")
    text = QApplication.clipboard().text()
    rows = [line.split("\t") for line in text.splitlines() if "\t" in line][1:]
    before, gradient, move, after = np.array([row[1:] for row in rows], dtype=float).T
    assert [row[0] for row in rows] == ["b", "w₁  Exam 1", "w₂  Exam 2"] and "f = σ(w₁ x₁ + w₂ x₂ + b)" in text
    assert (move, after) == (approx(-0.5 * gradient, rel=1e-5), approx(before + move, rel=1e-5))
    assert "\\" not in text
    user.choose("copyLatex")
    lines = QApplication.clipboard().text().splitlines()[1:-1]
    assert len(lines) == 5 and f"{gradient[1]:.6g}" in lines[3]
    for line in lines:
        assert MathTextParser("path").parse(f"${line.removesuffix(chr(92) * 2).replace('&', '')}$").width > 0


def test_stepping_makes_no_pass_over_the_rows_even_in_a_reopened_run(
    user, write_data, make_data, tmp_path, monkeypatch
):
    user.open(write_data(rows=(many := make_data(rows=20_000))))
    user.choose("method:lbfgs", "tab:landscape")
    user.pick("saveAs", tmp_path / "work.logit")
    user.open(tmp_path / "work.logit")
    user.choose("restart")
    monkeypatch.setattr(Blocks, "__iter__", None)
    user.choose("stepForward", "tab:formulas", "stepForward")
    z = np.c_[np.ones(len(many)), many.scores] @ user.state.hypothesis.theta
    assert numbers(user, "gradient")[0] == approx(np.mean(expit(z) - many.labels), rel=6e-3)
    assert float(user.reads("accuracy")[:-1]) == approx(100 * np.mean((z >= 0) == many.labels), abs=0.051)


def test_the_sigmoid_follows_the_cursor_only_while_shown(user, monkeypatch):
    user.choose("tab:sigmoid", "stepForward")
    plot, dataset = user.side_canvas.plot, user.state.dataset
    theta = user.state.hypothesis.theta
    assert plot.students[True].points[:, 0] == approx(dataset.scores[dataset.labels] @ theta[1:] + theta[0])
    assert all(0 <= height <= 1 for side in plot.students.values() for height in side.points[:, 1])
    user.services.controller.change_settings(lam=10)
    assert "λ’s penalty" in user.reads("sigmoidCaption")
    user.choose("stepForward", "stepForward", "tab:formulas")
    monkeypatch.setattr(SigmoidTab, "draw", lambda *_: pytest.fail("a hidden view drew"))
    user.choose("stepForward")
    assert user.reads("step") == "2"


def test_the_landscape(user):
    user.choose("tab:landscape", "enlarged:tabs")
    user.click_plot((1, 2), canvas=user.side_canvas)
    assert user.state.runs.run.weights[0, :2] == approx((1, 2), abs=0.05) and user.services.player.is_playing
    user.choose("restart", "surface")
    canvas, angles = user.side_canvas, user.state.display.angles
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=canvas.rect().center())
    QTest.mouseMove(canvas, canvas.rect().center() + QPoint(40, 10))
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
    user.wait()
    assert user.state.display.angles != angles


def test_races(user):
    user.choose("raceMethods", "toEnd", "asGap", "byEvaluations")
    table = user.visible(RacesTab)[0].table
    assert [table.cells.cell(row, 6) for row in range(table.cells.rows)] == ["converged"] * 7
    user.key(Qt.Key.Key_N)
    assert (user.state.settings.method, table.currentIndex().row()) == ("tnc", 1)
    user.choose("previousRun", "previousRun")
    assert user.state.settings.method == "lbfgs"
    assert len({curve.line.colour for curve in user.find(QWidget, "costPlot").plot.curves.values()}) == 7
    user.click("raceRates")
    statuses = [lane.run.status for lane in user.state.runs.lanes]
    assert (statuses[0], statuses[2], statuses[4]) == ("unfinished", "converged", "oscillating")


def test_the_cost_axis_follows_a_wild_run_only_while_it_is_alone(user):
    user.services.controller.change_settings(scale=False, alpha=1.0)
    user.choose("stepForward")
    plot = user.find(QWidget, "costPlot").plot
    assert plot.axes.get_ylim()[1] > 100
    user.start("together")
    user.services.player.pause()
    user.wait()
    assert plot.axes.get_ylim()[1] < 3


def test_an_optimiser_is_added_by_listing_it(launch, monkeypatch):
    for key in ("eighth", "ninth"):
        monkeypatch.setitem(METHODS, key, Method("Another", gradient_descent, alpha=2.0))
    user = launch()
    user.choose("method:ninth", "toEnd", "copyText", "raceMethods", "toEnd")
    assert user.reads("status").startswith("Converged") and "α = 2" in QApplication.clipboard().text()


@pytest.mark.parametrize("card", ["data", "cost", "tabs"])
def test_a_card_is_enlarged_and_put_back(user, card):
    button = user.find(QToolButton, f"enlarge:{card}")
    owner = next(
        each for each in user.visible(QWidget) if each.property("role") == "card" and each.isAncestorOf(button)
    )
    size = owner.size()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    user.wait()
    assert owner.width() > 950 and owner.height() > 450
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    user.wait()
    assert owner.size() == size


@pytest.mark.parametrize(
    ("sample", "settings", "status"),
    [
        ("admissions", {"alpha": 100.0}, "Oscillating"),
        ("admissions", {"alpha": 0.001, "scale": False}, "Crawling"),
        ("admissions", {"steps": 1500}, "Unfinished"),
        ("admissions", {"alpha": 1e9}, "Diverged"),
        ("admissions", {"method": "tnc", "scale": False, "degree": 6, "lam": 1.0}, "Stalled"),
        ("separable", {}, "Separable"),
    ],
)
def test_one_click_remedies(user, sample, settings, status):
    user.choose(f"sample:{sample}")
    user.services.controller.change_settings(**settings)
    user.choose("toEnd")
    assert user.reads("status").startswith(status) and "nan" not in " ".join(user.reads("cost", "remark"))
    user.click("remedy")
    user.choose("toEnd")
    assert user.reads("status").startswith("Converged")


def test_a_bouncing_run_is_never_called_falling(user):
    user.type("alpha", "1000")
    user.services.controller.set(user.state.with_runs(cursor=100))
    for _ in range(10):
        user.click("stepForward")
        assert "overshoot" in user.reads("status") or "overshot" in user.reads("status")


def test_the_formulas_do_not_chase_their_scroll_bar(user):
    """If the bar made them small enough to need none, Qt would take it away and put it back until the stack ran out."""
    user.choose("projector")
    (tab,) = user.visible(FormulasTab)
    heights = set()
    for height in range(140, 420, 2):
        tab.setFixedSize(330, height)
        user.breathe()
        heights.add(tab.sheet.sizeHint().height())
    assert len(heights) == 1


def test_enlarging_a_card_gives_no_control_the_focus(user):
    user.choose("more", "raceMethods", "tab:landscape")
    user.canvas.setFocus()
    user.choose("enlarged:tabs")
    user.key(Qt.Key.Key_End)
    assert (user.state.model.degree, len(user.state.runs.lanes)) == (1, 7) and user.window.hasFocus()
