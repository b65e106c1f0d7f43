"""Inside the optimiser, what-if in depth, and the results."""

import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider
from pytest import approx
from scipy.special import expit
from sklearn.metrics import confusion_matrix, roc_auc_score

from gui.views.plot_panels import SigmoidPanel
from gui.views.races_panel import RacesPanel
from gui.views.results_panels import ResultsPanel, WeightsPanel
from model.session import working


def test_views_of_many_rows_repeat_no_pass_and_stay_true(user, write_data, make_data, monkeypatch):
    many = make_data(2, 70_000)
    user.open(write_data(rows=many))
    user.choose("restart", "stepForward", "view:landscape")
    monkeypatch.delattr(user.state.problem.objective.__class__, "map")
    user.choose("view:step", "stepForward", "view:own", "view:results")
    X, theta = np.column_stack([np.ones(len(many)), many.scores]), user.state.hypothesis.theta
    assert working.file_gradient(user.state) == approx((expit(X @ theta) - many.labels) @ X / len(many))
    assert f"AUC {roc_auc_score(many.labels, X @ theta):.3f}" in user.reads("measures")


def test_the_copied_step_adds_up(user):
    user.type("alpha", "0.5")
    user.choose("view:step", "stepForward", "stepForward", "copyWorking")
    heading, _, *rows = QApplication.clipboard().text().splitlines()
    before, gradient, move, after = np.array([row.split("\t")[1:] for row in rows[:3]], dtype=float).T
    assert heading == "Step 1 → 2"
    assert (move, after) == (approx(-0.5 * gradient, rel=1e-5), approx(before + move, rel=1e-5))


def test_dragging_the_boundary_and_starting_there(user):
    user.choose("showBest")
    ends = user.canvas.plot.boundary.get_xydata()
    user.drag(ends.mean(axis=0), (75, 75))
    assert user.state.hypothesis.probability((75, 75)) == approx(0.5, abs=0.03)
    ends = user.canvas.plot.boundary.get_xydata()
    user.drag(ends[0] * 0.9 + ends[1] * 0.1, (50, 70))
    assert [user.state.hypothesis.probability(point) for point in (ends[1], (50, 70))] == approx([0.5, 0.5], abs=0.03)
    cost = user.reads("cost")
    user.choose("startHere")
    assert user.reads("step", "cost") == ("0", cost)
    user.choose("badGuess")
    assert user.state.accuracy < 0.5
    user.choose("toEnd")
    assert user.reads("status").startswith("Converged")


def test_the_sigmoid_follows_the_cursor_only_while_shown(user, monkeypatch):
    user.choose("view:sigmoid", "stepForward")
    plot, dataset = user.side_canvas.plot, user.state.dataset
    theta = user.state.hypothesis.theta
    assert plot.students[True].get_xdata() == approx(dataset.scores[dataset.labels] @ theta[1:] + theta[0])
    user.choose("view:cost")
    monkeypatch.setattr(SigmoidPanel, "draw", lambda *_: pytest.fail("a hidden view drew"))
    user.choose("stepForward")
    assert user.reads("step") == "2"


def test_the_landscape(user):
    user.choose("view:landscape")
    user.click_plot((3, 1), canvas=user.side_canvas)
    assert user.state.run.weights[0, :2] == approx((3, 1), abs=0.05) and user.services.player.is_playing
    user.choose("restart", "surface")
    canvas, angles = user.side_canvas, list(user.services.surface_angles)
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=canvas.rect().center())
    QTest.mouseMove(canvas, canvas.rect().center() + QPoint(40, 10))
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
    user.wait()
    assert user.services.surface_angles != angles


def test_races(user):
    user.choose("raceMethods", "toEnd", "asGap", "byEvaluations")
    table = user.visible(RacesPanel)[0].table
    assert [table.cells.cell(row, 6) for row in range(table.cells.rows)] == ["converged"] * 7
    user.key(Qt.Key.Key_N)
    assert (user.state.settings.method, table.currentIndex().row()) == ("tnc", 1)
    user.choose("previousRun", "previousRun")
    assert user.state.settings.method == "lbfgs"
    assert len({curve.line.get_color() for curve in user.side_canvas.plot.curves.values()}) == 7
    user.click("raceRates")
    statuses = [lane.run.status for lane in user.state.lanes]
    assert (statuses[0], statuses[2], statuses[4]) == ("unfinished", "converged", "oscillating")


@pytest.mark.parametrize(
    ("sample", "settings", "status"),
    [
        ("admissions", {"alpha": 100.0}, "Oscillating"),
        ("admissions", {"alpha": 0.001, "scale": False}, "Crawling"),
        ("admissions", {"steps": 1000}, "Unfinished"),
        ("admissions", {"alpha": 1e9}, "Diverged"),
        ("admissions", {"method": "tnc", "scale": False, "degree": 6, "lam": 1.0}, "Stalled"),
        ("separable", {}, "Separable"),
    ],
)
def test_one_click_remedies(user, sample, settings, status):
    user.choose(f"sample:{sample}")
    user.services.controller.change_settings(**settings)
    user.choose("toEnd")
    assert user.reads("status").startswith(status) and "nan" not in " ".join(user.reads("cost", "equation"))
    user.click("remedy")
    user.choose("toEnd")
    assert user.reads("status").startswith("Converged")


def test_a_bouncing_run_is_never_called_falling(user):
    user.type("alpha", "1000")
    user.services.controller.update(cursor=100)
    for _ in range(10):
        user.click("stepForward")
        assert "overshoot" in user.reads("status") or "overshot" in user.reads("status")


def test_the_boundary_follows_degree_and_lambda(user):
    user.choose("sample:ring", "more")
    user.find(QSlider, "degree").setValue(6)
    user.wait()
    loose = user.state.accuracy
    user.type("lam", "1")
    points = user.canvas.plot.boundary.get_xydata()
    assert np.abs(user.state.fit.hypothesis.z(points[~np.isnan(points[:, 0])])).max() < 0.05
    assert user.state.accuracy < loose and "22 more terms" in user.reads("equation")


def test_the_star(user):
    user.click_plot((80, 80))
    assert user.state.applicant == approx((80, 80), abs=0.2)
    assert [state.decision.admit for state in user.drag((80, 80), (70, 70), (40, 40))] == [True, False]
    user.type("score1", "40")
    user.key(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert user.state.applicant[0] == 41
    user.type("score2", user.reads("needed").removesuffix(".").split()[-1])
    assert user.reads("verdict") == "Admit" and "close call" in user.reads("certainty")
    limits = user.canvas.plot.axes.get_xlim()
    user.type("score1", "1e6")
    assert "Extrapolation" in user.reads("certainty") and user.canvas.plot.axes.get_xlim() == limits


def test_pins_and_lists(user, tmp_path, statsmodels_fit):
    user.choose("pin")
    user.type("score1", "20")
    user.click("pin")
    assert user.state.decided.admitted.tolist() == [True, False]
    QApplication.clipboard().setText("Name\tExam 1\tExam 2\n=cmd\t60,5\t70\nBo\t30\t30\n")
    user.choose("pasteList")
    user.services.exports.decisions(tmp_path / "out.csv")
    user.wait()
    _, first, _ = csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert first[:2] == ["'=cmd", "60,5"]
    assert float(first[3]) == approx(statsmodels_fit(user.state.dataset).predict([[1, 60.5, 70]])[0])


def test_the_threshold_moves_everything_together(user, statsmodels_fit):
    user.choose("view:results", "showBest")
    dataset, peer = user.state.dataset, statsmodels_fit(user.state.dataset)
    user.find(QSlider, "threshold").setValue(90)
    user.wait()
    (panel,) = user.visible(ResultsPanel)
    matrix = confusion_matrix(dataset.labels, peer.predict() >= 0.9)
    assert all(int(cell.text()) == matrix[int(actual), int(said)] for (actual, said), cell in panel.cells.items())
    assert user.reads("verdict", "accuracy") == ("Not admitted", f"{matrix.trace()}%")
    assert panel.canvas.plot.point.get_xydata()[0] == approx(matrix[:, 1] / matrix.sum(axis=1))
    assert peer.predict(np.column_stack([np.ones(2), user.canvas.plot.boundary.get_xydata()])) == approx(0.9)
    QTest.mouseClick(panel.cells[True, False], Qt.MouseButton.LeftButton)
    user.wait()
    assert len(user.canvas.plot.lit.get_xydata()) == matrix[1, 0]
    user.key(Qt.Key.Key_4, Qt.KeyboardModifier.ControlModifier)
    assert len(user.canvas.plot.lit.get_xydata()) == matrix[0, 0]
    assert [key for key, cell in panel.cells.items() if cell.isChecked()] == [(False, False)]
    user.choose("holdout")
    assert sum(len(user.canvas.plot.points[side, True].get_xydata()) for side in (True, False)) == 30
    assert user.reads("testAccuracy").startswith("Test: ")


def test_the_weights(user, statsmodels_fit):
    user.click("view:weights")
    peer, cells = statsmodels_fit(user.state.dataset), user.visible(WeightsPanel)[0].table.cells
    assert [float(cells.cell(row, 2)) for row in (0, 1, 3)] == approx(
        [peer.params[1], peer.bse[1], np.exp(peer.params[1])], rel=2e-3
    )
    assert f"{peer.prsquared:.3f}" in user.reads("goodness")
