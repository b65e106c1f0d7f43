import re
import threading

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSlider,
    QTableView,
    QToolButton,
    QWidget,
)
from sklearn.metrics import confusion_matrix

from gui.pages.assess.figure_table import abridged
from gui.plots.traces import Line
from model.data.reading import Choice
from model.results.tuning import Tuning
from model.session import storage
from model.session.display import CHARTS

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
COUNTS = "trueNegatives", "falsePositives", "falseNegatives", "truePositives"


@pytest.fixture
def frame():
    random = np.random.default_rng(2)
    mark, hours, year = random.integers(20, 90, 160), random.uniform(0, 9, 160).round(1), random.integers(1, 4, 160)
    passed = (mark - 55) * 0.06 + 0.2 * (hours - 4) + (year == 2) > random.logistic(size=160)
    return pd.DataFrame({"mark": mark, "hours": hours, "year": year, "passed": passed.astype(int)})


@pytest.fixture
def assess(launch, frame, tmp_path):
    def assess(rows=frame):
        if isinstance(rows, pd.DataFrame):
            rows.to_csv(tmp_path / "class.csv", index=False)
        user = launch()
        user.open(tmp_path / "class.csv" if isinstance(rows, pd.DataFrame) else rows)
        user.click("assessPage")
        return user

    return assess


def logit(formula, rows):
    return smf.logit(f"passed ~ {formula}", rows).fit(disp=0)


def cells(user, name):
    model = user.find(QTableView, name).model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]


def click_cell(user, name, row, column=0):
    table = user.find(QTableView, name)
    QTest.mouseClick(table.viewport(), LEFT, NO_KEY, table.visualRect(table.model().index(row, column)).center())
    user.wait()


def button(user, start):
    return next(each for each in user.visible(QToolButton) if each.text().startswith(start))


def tap(user, start):
    QTest.mouseClick(button(user, start), LEFT)
    user.wait()


def through_menu(user, start, *texts):
    menu = button(user, start).menu()
    for text in texts:
        menu.aboutToShow.emit()
        action = next(each for each in menu.actions() if each.text() == text)
        menu = next((each for each in menu.findChildren(QMenu) if each.menuAction() is action), None)
    action.trigger()
    user.wait()


def counts(user):
    return [int(user.find(QToolButton, name).count) for name in COUNTS]


def test_the_model_is_edited_in_place_and_everything_follows(assess, frame):
    user = assess()

    def check(formula):
        expected = logit(formula, frame)
        assert user.reads("deviance", "aic") == (f"{-2 * expected.llf:.2f}", f"{expected.aic:.2f}")
        estimates = sorted(float(row[1].replace("−", "-")) for row in cells(user, "coefficients"))
        assert estimates == pytest.approx(sorted(expected.params), abs=1e-4)

    tap(user, "Remove hours")
    through_menu(user, "year", "Treat as a category")
    check("mark + C(year)")
    through_menu(user, "year", "Measure against", "3")
    through_menu(user, "+ Add", "mark × year")
    check("mark * C(year, Treatment(3))")
    tap(user, "Remove year")
    through_menu(user, "+ Add", "hours")
    check("mark + hours")
    user.choose("undo")
    check("mark")


def test_a_row_is_read_out_for_the_chosen_step(assess, frame):
    user = assess()
    click_cell(user, "coefficients", 2)
    user.type("unit", "3")
    odds = np.exp(3 * logit("mark + hours + year", frame).params["hours"])
    assert f"each 3 more of hours, the odds of passed = 1 are multiplied by {odds:.3g} " in user.reads("meaning")
    user.type("lam", "2")
    assert {row[4] for row in cells(user, "coefficients")} == {"none: λ > 0"}
    assert "would mislead" in user.reads("meaning")


def test_the_tables_are_copied_as_tables(assess):
    user, clipboard = assess(), QApplication.clipboard()
    user.choose("copyCoefficients")
    names = [line.split("\t")[0] for line in clipboard.text().splitlines()]
    assert names == ["Term", "Intercept", "mark", "hours", "year"]
    assert clipboard.mimeData().html().count("<tr>") == 5
    user.choose("copyComparisonLatex")
    assert f"4. mark + hours + year & 4 & {user.reads('deviance')} &" in clipboard.text()


def test_the_threshold_is_dragged_or_follows_from_the_costs(assess, frame):
    user, chances = assess(), logit("mark + hours + year", frame).predict()

    def expected():
        return confusion_matrix(frame.passed, chances >= user.state.threshold).ravel().tolist()

    assert counts(user) == expected()
    user.click_plot((0.8, 1.0), canvas=user.find(QWidget, "rocPlot"))
    assert user.state.threshold < 0.3 and counts(user) == expected()
    user.type("missPrice", "4")
    assert user.reads("thresholdShown", "price") == ("20%", f"Total {expected()[1] + 4 * expected()[2]}")
    user.type("missPrice", "0")
    assert user.state.threshold == 0.2


def test_the_matrix_is_of_the_chosen_rows_and_a_cell_lights_them(assess):
    user = assess()
    user.find(QComboBox, "judged").setCurrentIndex(2)
    user.wait()
    assert sum(counts(user)) == 160
    assert cells(user, "comparison")[-1][6] == f"{(counts(user)[0] + counts(user)[3]) / 160:.1%}"
    for index, rows in ((1, 48), (0, 112)):
        user.find(QComboBox, "judged").setCurrentIndex(index)
        user.wait()
        wrong = counts(user)[1]
        assert sum(counts(user)) == rows
        user.click("light:falsePositives")
        assert len(user.canvas.plot.lit.points[:, 0]) == wrong > 0
        user.click("putOut")
        assert not user.canvas.plot.lit.points.size
        user.click("assessPage")


def test_a_click_on_an_influential_row_shows_the_fit_without_it(assess, frame):
    user = assess()
    user.click("chart:influence")
    canvas = user.find(QWidget, "influencePlot")
    row = int(logit("mark + hours + year", frame).get_influence().cooks_distance[0].argmax())
    user.click_plot(canvas.plot.spots[0], canvas=canvas)
    assert user.reads("influential").startswith(f"Row {row + 2} ")  # as the file numbers it, below its header
    shown = [float(each[7].replace("−", "-")) for each in cells(user, "coefficients")]
    assert shown == pytest.approx(logit("mark + hours + year", frame.drop(row)).params.tolist(), abs=1e-4)
    tap(user, "Find")
    assert (user.state.display.page, user.state.display.selected) == ("data", row)


def test_kept_models_are_compared_on_the_same_rows_and_come_back(assess, frame, tmp_path):
    frame.loc[:9, "hours"] = np.nan
    user, whole = assess(), frame.dropna()
    user.click("keepModel")
    tap(user, "Remove hours")
    through_menu(user, "year", "Treat as a category")
    assert len(user.state.dataset) == 160 and "150 of 160 rows" in user.reads("comparisonSummary")
    table = {row[0][3:]: row for row in cells(user, "comparison")}
    assert table["mark + year (category)"][2] == f"{-2 * logit('mark + C(year)', whole).llf:.2f}"
    assert table["mark + hours + year"][2] == f"{-2 * logit('mark + hours + year', whole).llf:.2f}"

    click_cell(user, "comparison", list(table).index("mark + hours + year"))
    assert user.reads("deviance") == table["mark + hours + year"][2]
    kept = user.state.study.kept
    user.pick("saveAs", tmp_path / "work.logit")
    assert len(kept) == 2 and storage.is_saved_work(tmp_path / "work.logit")
    click_cell(user, "comparison", list(table).index("mark + year (category)"), 8)
    assert user.state.study.kept == kept[:1] and user.state.has_unsaved_work
    user.open(tmp_path / "work.logit")
    user.answer("Discard")
    assert user.state.study.kept == kept


def test_models_that_differ_only_in_degree_can_be_told_apart_in_a_narrow_column(user):
    user.choose("sample:tutoring", "assessPage")
    for degree in (2, 3, 1):
        user.choose("keepModel")
        user.services.controller.change_settings(degree=degree)
        user.wait()
    names = [row[0] for row in cells(user, "comparison")]
    assert names[-2:] == ["5. (4), degree 2", "6. (4), degree 3"]
    metrics, name = user.window.fontMetrics(), "Midterm examination 1 + Midterm examination 2, degree 5"
    short = "Midt… 1 + Midt… 2, degr… 5"
    assert re.findall(r"\d", abridged(name, metrics, metrics.horizontalAdvance(short))) == ["1", "2", "5"]


def test_an_interaction_is_tested_against_the_model_without_it(assess, frame):
    user = assess()
    for pair in (("mark", "year"), ("hours", "year")):
        user.click("keepModel")
        user.services.controller.change_settings(interactions=[pair, ("mark", "hours")])
        user.wait()
    whole, less = (logit(f"mark + hours * year{more}", frame).llf for more in (" + mark:hours", ""))
    assert f"falls by {2 * (whole - less):.2f} (likelihood ratio, 1 df" in user.reads("comparisonSummary")


def test_no_column_hides_under_a_scroll_bar_after_the_window_has_shrunk(user):
    user.window.resize(1280, 800)
    user.choose("sample:breast_cancer_ten", "assessPage", "decidePage")
    user.window.resize(1024, 700)
    user.choose("assessPage")
    for table in user.visible(QTableView):
        assert table.horizontalHeader().length() <= table.viewport().width()


def test_a_kept_model_that_can_no_longer_be_fitted_says_why(assess, frame):
    user = assess(frame.assign(year=frame.year % 2))
    user.click("keepModel")
    user.services.documents.choose(Choice(("mark",), label="year"))
    user.wait()
    assert cells(user, "comparison")[-1][2] == "–"
    assert "must all be different columns" in user.reads("comparisonSummary")


def test_tuning_can_be_stopped_and_started_again(assess, monkeypatch):
    user, begun = assess(), threading.Event()

    def endless(*arguments):
        while True:
            begun.set()
            arguments[-1](0.5)

    with monkeypatch.context() as patch:
        patch.setattr(Tuning, "of", endless)
        user.start("tune:lam")
        assert begun.wait(60)
        user.start("stop")
        user.wait()
    assert not user.reads("tuned")
    user.click("tune:lam")
    assert "does best" in user.reads("tuned")


@pytest.mark.parametrize("sample", ["tutoring", "separable"])
def test_every_plot_draws_and_exports_and_the_page_fits(user, sample, tmp_path):
    user.choose(f"sample:{sample}", "assessPage", "holdout")
    for chart in CHARTS:
        user.click(f"chart:{chart}")
        user.find(QWidget, f"{chart}Plot").grab()
        assert not any(area.verticalScrollBar().maximum() for area in user.visible(QScrollArea))
        if sample == "tutoring":
            user.services.exports.plot(chart, tmp_path / f"{chart}.svg")
            user.wait()
            assert (tmp_path / f"{chart}.svg").stat().st_size > 5000


def test_with_no_fit_the_page_says_why_and_shows_no_figures(user):
    user.choose("assessPage", "new", "assessPage")
    assert "no rows yet" in user.reads("obstacle") and not user.visible(QTableView)


def test_uclas_table(assess, reference):
    user = assess(reference / "textbook" / "binary.dta")
    if not user.state.dataset.variables[2].is_category:
        through_menu(user, "rank", "Treat as a category")
    assert user.reads("deviance", "aic") == ("458.52", "470.52")
    assert cells(user, "coefficients")[2][:5] == ["gpa", "0.8040", "0.3318", "2.42", "0.015"]


def test_berkeleys_gender_effect_reverses(assess, reference):
    user = assess(reference / "textbook" / "UCBadmit.csv")
    tap(user, "Remove dept")
    assert cells(user, "coefficients")[1][1] == "0.6104"
    through_menu(user, "+ Add", "dept")
    assert cells(user, "coefficients")[1][1] == "−0.0999"


def test_lambda_is_chosen_for_the_microchips(assess, reference):
    user = assess(reference / "ex2data2.txt")
    user.find(QSlider, "degree").setValue(6)
    user.click("tune:lam")
    user.click("useBest")
    assert user.state.model.lam == 0.1 and not user.window.commands["useBest"].isEnabled()


def test_a_new_interaction_is_chosen_and_its_levels_get_a_curve_each(assess, frame):
    user = assess()
    through_menu(user, "year", "Treat as a category")
    through_menu(user, "+ Add", "mark × year")
    user.choose("chart:effects")
    assert cells(user, "coefficients")[user.find(QTableView, "coefficients").chosen][0] == "mark × year = 2"
    peer, axes = logit("mark * C(year) + hours", frame), user.find(QWidget, "effectsPlot").figure.axes[0]
    lines = [each.points for each in axes.artists if isinstance(each, Line)]
    for year, (marks, chances) in zip((1, 2, 3), (points.T for points in lines), strict=True):
        rows = pd.DataFrame({"mark": marks, "year": year, "hours": np.sort(frame.hours)[80]})
        assert chances == pytest.approx(peer.predict(rows).to_numpy(), abs=1e-6)


def test_every_group_is_on_the_plot_of_influence(assess, tmp_path):
    cured = [100, 250, 400, 380, 800]
    (tmp_path / "doses.csv").write_text(
        "Dose,Cured,Treated\n" + "".join(f"{dose},{count},1000\n" for dose, count in enumerate(cured))
    )
    user = assess(tmp_path / "doses.csv")
    user.choose("dataPage", "continue", "assessPage", "chart:influence")
    assert sorted(user.find(QWidget, "influencePlot").plot.spots[:, 0]) == [2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


def test_an_absurd_step_is_refused(assess):
    user = assess()
    user.services.controller.change_settings(degree=4, lam=1)
    said = user.reads("meaning")
    user.find(QLineEdit, "unit").setText("1e100")
    assert user.find(QLineEdit, "unit").property("invalid") and user.reads("meaning") == said
