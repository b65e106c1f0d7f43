"""The data plot, for every kind of model, and all that the mouse can do on it."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QSlider,
    QTableView,
    QToolTip,
)
from pytest import approx
from scipy.special import expit

from gui.pages.learn.data_card import SETTLING_MS
from model import load


def test_dragging_the_boundary_and_starting_there(user):
    user.choose("showBest")
    ends = user.canvas.plot.boundary.points
    user.drag(ends.mean(axis=0), (60, 75))
    assert user.state.hypothesis.probability((60, 75)) == approx(0.5, abs=0.03)
    ends = user.canvas.plot.boundary.points
    user.drag(ends[0] * 0.9 + ends[1] * 0.1, (40, 60))
    assert [user.state.hypothesis.probability(point) for point in (ends[1], (40, 60))] == approx([0.5, 0.5], abs=0.03)
    cost = user.reads("cost")
    user.choose("startHere")
    assert user.reads("step", "cost") == ("0", cost)
    user.choose("badGuess")
    assert user.state.accuracy < 0.5
    user.choose("toEnd")
    assert user.reads("status").startswith("Converged")


def test_drawing_a_line_where_there_is_none(user):
    user.click("draw")
    user.drag((30, 90), (50, 60), (70, 40))
    model = user.state.hypothesis
    assert [model.probability(point) for point in ((30, 90), (70, 40))] == approx([0.5, 0.5], abs=0.03)
    assert user.state.accuracy > 0.7 and "Your θ" in user.reads("status") and not user.state.display.is_drawing


def test_earlier_boundaries_leave_a_trail_and_the_shading_turns_at_the_threshold(user):
    user.services.controller.ask(threshold=0.8)
    user.choose("toEnd")
    plot = user.canvas.plot
    opacities = [int(line.colour[-2:], 16) for line in plot.trail if line.points.size]
    assert len(opacities) > 4 and (np.diff(opacities) < 0).all()
    picture, point = user.canvas.grab().toImage(), plot.boundary.points[np.argmin(plot.boundary.points[:, 1])]
    left, right = (picture.pixelColor(user.spot(point + np.array([by, 3]))) for by in (-4, 4))
    assert left.red() > left.blue() and right.red() < right.blue()
    assert any("Chance of being admitted" in text.get_text() for text in user.canvas.figure.texts)


def test_one_predictor_has_an_s_curve_that_can_be_drawn_and_dragged(user, statsmodels_fit):
    user.choose("sample:hours", "toEnd")
    plot, (intercept, slope) = user.canvas.plot, statsmodels_fit(user.state.dataset).params
    assert plot.boundary.points[:, 1] == approx(expit(intercept + slope * plot.boundary.points[:, 0]), abs=1e-5)
    assert plot.crossing.points[0] == approx((-intercept / slope, 0.5), abs=1e-4)
    user.click_plot((10, 0.3))
    assert user.state.person == approx((10,), abs=0.05)
    user.drag((-intercept / slope, 0.5), (7, 0.5), (8, 0.5))
    assert user.state.hypothesis.theta == approx((-8 * slope, slope), rel=0.02)
    user.click("draw")
    user.drag((2, 0.1), (5, 0.5), (9, 0.8))
    assert [user.state.hypothesis.probability([hours]) for hours in (2, 9)] == approx([0.1, 0.8], abs=0.01)
    user.choose("edit")
    user.click_plot((0.5, 0.9))
    assert (user.state.dataset.scores[-1, 0], user.state.dataset.labels[-1]) == (approx(0.5, abs=0.05), True)


def test_many_predictors_are_a_slice_whose_rings_come_from_the_whole_model(user, statsmodels_fit):
    user.choose("sample:breast_cancer_ten", "showBest")
    user.find(QComboBox, "across").setCurrentText("Mean area")
    user.find(QComboBox, "up").setCurrentText("Mean texture")
    user.type("score8", "0.06")
    dataset, plot = user.state.dataset, user.canvas.plot
    peer, rows = statsmodels_fit(dataset), np.tile(user.state.person, (2, 1))
    rows[:, [3, 1]] = plot.boundary.points
    assert peer.predict(np.c_[np.ones(2), rows]) == approx(0.5, abs=1e-5)
    assert plot.rings.points.tolist() == dataset.scores[(peer.predict() >= 0.5) != dataset.labels][:, [3, 1]].tolist()
    assert "Mean concave points = 0.06" in user.reads("held") and "Mean area" not in user.reads("held")


def test_levels_are_places_on_an_axis(user):
    user.choose("sample:tutoring", "showBest")
    user.find(QComboBox, "up").setCurrentText("Class")
    user.wait()
    assert {
        "Afternoon",
        "Evening",
        "Morning",
    } <= set(user.written)
    user.click_plot((90, 1.2))
    assert (user.find(QLineEdit, "score1").text(), user.find(QComboBox, "score3").currentText()) == ("90", "Evening")
    for name, text in (("across", "Class"), ("up", "The chance")):
        user.find(QComboBox, name).setCurrentText(text)
    user.wait()
    chances = [
        user.state.fit.hypothesis.probability((90, "No", level)) for level in ("Afternoon", "Evening", "Morning")
    ]
    assert np.unique(user.canvas.plot.boundary.points[:, 1]) == approx(sorted(chances))


def test_the_boundary_follows_degree_and_lambda(user):
    user.choose("sample:ring", "more")
    user.find(QSlider, "degree").setValue(6)
    user.wait()
    loose = user.state.accuracy
    user.type("lam", "1")
    points = user.canvas.plot.boundary.points
    assert np.abs(user.state.fit.hypothesis.z(points[~np.isnan(points[:, 0])])).max() < 0.05
    assert user.state.accuracy < loose


def test_the_star(user):
    user.click_plot((80, 80))
    assert user.state.person == approx((80, 80), abs=0.2)
    assert [state.decision.is_positive for state in user.drag((80, 80), (70, 70), (40, 40))] == [True, False]
    user.type("score1", "40")
    user.key(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert user.state.person[0] == 41
    user.type("score2", user.reads("remark").removesuffix(".").split()[-1])
    assert user.reads("verdict") == "Admit" and "close call" in user.reads("certainty")


def test_the_axes_reach_a_typed_value_but_hold_still_under_a_drag(user, qtbot):
    plot = user.canvas.plot
    limits = plot.axes.get_xlim()
    user.type("score1", "120")
    assert "Extrapolation" in user.reads("certainty")
    qtbot.waitUntil(lambda: plot.axes.get_xlim()[1] > 120)
    assert plot.person.points.tolist() == [[120, 85]] and plot.axes.get_xlim()[0] == limits[0]
    QTest.mousePress(user.canvas, Qt.MouseButton.LeftButton, pos=user.spot((120, 85)))
    QTest.mouseMove(user.canvas, user.spot((60, 85)))
    qtbot.wait(SETTLING_MS + 100)
    assert user.state.person[0] < 61 and plot.axes.get_xlim()[1] > 120
    QTest.mouseRelease(user.canvas, Qt.MouseButton.LeftButton, pos=user.spot((60, 85)))
    qtbot.waitUntil(lambda: plot.axes.get_xlim() == limits)


def test_a_first_look_at_the_titanic(user, reference):
    user.window.resize(1264, 752)
    user.open(reference / "textbook" / "titanic.csv")
    user.click("continue")
    assert not isinstance(user.window.focusWidget(), QAbstractButton)  # which would take Space
    assert [user.find(QComboBox, name).currentText() for name in ("across", "up")] == ["Age", "Sex"]
    assert len(user.canvas.plot.best.points) and user.reads("held").startswith("Drawn for")
    assert not user.find(QComboBox, "score7").visibleRegion().isEmpty()
    user.find(QComboBox, "up").setCurrentText("SibSp")
    assert "misses this slice" in user.reads("held") and "The verdict changes if" in user.reads("remark")
    user.choose("assessPage")
    table = user.find(QTableView, "comparison")
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()))


def test_users_words_stay_text_and_the_projector_hides_names(user, data):
    pairs = enumerate(zip(data.scores, data.labels, strict=True))
    rows = "".join(f"<i>Ann {at}\t{a}\t{b}\t{'yes' if y else 'no'}\n" for at, ((a, b), y) in pairs)
    QApplication.clipboard().setText("Name\tUS$ 50% of US$\t<b>R&D 数学\t_ok\n" + rows)
    user.choose("paste", "stepForward")
    drawn = set(user.written)
    assert {"US$ 50% of US$", "<b>R&D 数学", "_ok = yes", "_ok = no"} <= drawn
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}

    def tip():
        for point in ((65, 99), data.scores[0]):
            QTest.mouseMove(user.canvas, user.spot(point))
        return QToolTip.text()

    assert "&lt;i&gt;Ann 0" in tip() and f"_ok = yes: {user.state.hypothesis.probability(data.scores[0]):.1%}" in tip()
    user.choose("projector")
    assert "Ann" not in tip() and "Row 2" in tip()
    user.choose("hideNames")
    assert "Ann 0" in tip()
    QToolTip.hideText()


def test_renaming_keeps_the_runs_and_the_interactions(user):
    user.choose("sample:tutoring", "stepForward", "runTnc", "toEnd", "pin")
    before, shown = user.state, user.reads("step", "cost", "probability")
    user.choose("rename")
    user.visible(QDialog)[0].findChildren(QLineEdit)[0].setText("Maths")
    user.press("OK")
    assert (user.reads("step", "cost", "probability"), user.state.runs.lanes) == (shown, before.runs.lanes)
    assert "Maths" in user.written and user.state.model.interactions == (("Maths", "Tutored"),)
    user.choose("undo")
    assert (user.state.model, user.state.runs.lanes, user.state.what_if) == (
        before.model,
        before.runs.lanes,
        before.what_if,
    )


def test_edits_with_undo_and_redo(launch, write_data, statsmodels_fit, tmp_path):
    path = write_data()
    source, user = path.read_bytes(), launch(path)
    original = user.state.dataset
    user.choose("edit")
    row = int(np.argmax(original.scores.sum(axis=1)))
    for state in user.drag(original.scores[row], (60, 60), (35, 35)):
        assert state.hypothesis.theta == approx(statsmodels_fit(state.dataset).params)
    assert user.state.dataset.scores[row] == approx((35, 35), abs=0.3) and len(user.state.undo) == 1
    QTest.mouseDClick(user.canvas, Qt.MouseButton.LeftButton, pos=user.spot((35, 35)))
    assert user.state.dataset.labels[row] != original.labels[row]
    user.click_plot((35, 35), Qt.MouseButton.RightButton)
    assert len(user.state.dataset) == 199
    edited, document = user.state.dataset, user.state.document
    assert document.read(document.sheets, document.choice).dataset.scores.tolist() == edited.scores.tolist()
    user.services.exports.data(tmp_path / "edited.csv")
    user.wait()
    user.services.exports.data(path)
    user.wait()
    assert "never changed" in user.reads("notice") and path.read_bytes() == source
    assert load(tmp_path / "edited.csv").scores.tolist() == edited.scores.tolist()
    user.choose("undo", "undo", "undo")
    assert user.state.dataset is original and not user.state.has_unsaved_work
    user.choose("redo", "redo", "redo")
    assert user.state.dataset is edited


def test_from_an_empty_plot(user):
    user.choose("new")
    assert "no rows" in user.reads("status") and user.reads("cost") == "–"
    for point in ((80, 60), (60, 80)):
        user.click_plot(point)
    assert "only one class" in user.reads("status")
    user.choose("addsPositive")
    user.click_plot((20, 30))
    assert user.reads("accuracy") == "100%" and user.reads("status").startswith("Separable")


def test_a_click_in_the_margin_beyond_the_largest_score_adds_the_largest(launch, write_data):
    user = launch(write_data(extra="1e100,30,1\n"))
    user.choose("edit")
    user.click_plot((1.04e100, 70))
    assert (len(user.state.dataset), user.state.dataset.scores[-1, 0]) == (202, 1e100)
