"""The Assess menu."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QMenu

from model.common.language import phrase, tr
from model.export import pasting
from model.session import assessing, comparing
from model.session.display import CHARTS
from model.session.state import State
from model.session.study import MOST_KEPT
from model.words.assessment import CELLS
from model.words.coefficients import coefficient_table
from model.words.equation import equation

from ..services import Services
from .commands import Commands, has_fit

CHART_WORDS = {
    "roc": (phrase("ROC"), phrase("Positives found against false alarms, at every threshold")),
    "precision": (phrase("Precision"), phrase("Precision against recall, at every threshold")),
    "calibration": (phrase("Calibration"), phrase("Whether the chances come true")),
    "effects": (phrase("Effects"), phrase("The chance along each predictor")),
    "influence": (phrase("Influence"), phrase("The rows that pull the fit most")),
    "tuning": (phrase("Tuning"), phrase("The cost on seen and on unseen rows, over λ or the degree")),
}


def fill_assess(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, add = services.controller, partial(bar.add, menu, page="assess")
    focus = partial(bar.add_focus, menu, page="assess")
    focus("addTerm", tr("Add a predictor or an interaction"), "", "")
    focus("holdoutShare", tr("Share to hold out"), "", tr("Rows that the fit never sees, kept for testing"))
    focus("unit", tr("Unit of the odds ratio"), "", tr("The step that the chosen row is read out for"))
    _add_copying(bar, menu.addMenu(tr("Copy")), services)
    menu.addSeparator()
    charts = menu.addMenu(tr("Plot"))
    for chart in CHARTS:
        title, tip = map(tr, CHART_WORDS[chart])
        is_shown = partial(lambda chart, state: state.display.chart == chart, chart)
        bar.add(charts, f"chart:{chart}", title, "", lambda: None, tip, on=is_shown, page="assess", chart=chart)
    tip = tr("Show the fit without each in turn, the most influential first")
    next_row = partial(controller.apply, assessing.at_next_influential)
    add("nextInfluential", tr("Next influential row"), "", next_row, tip, assessing.has_influence, chart="influence")
    menu.addSeparator()
    _add_comparing(bar, menu, services)
    menu.addSeparator()
    _add_matrix(bar, menu, services)


def _add_copying(bar: Commands, menu: QMenu, services: Services) -> None:
    def copy(what: str, as_latex: bool = False) -> None:
        state, content = services.controller.state, QMimeData()
        if state.fit is None:
            return
        rows = comparing.table(state) if what == "comparison" else coefficient_table(state.fit)
        if what == "equation":
            content.setText(equation(state.fit.theta, state.fit.problem))
        elif as_latex:
            content.setText(pasting.as_latex(rows))
        else:
            content.setText(pasting.as_tabbed(rows))
            content.setHtml(pasting.as_html(rows))
        QApplication.clipboard().setMimeData(content)
        services.notices.mention(tr("Copied."))

    def is_compared(state: State) -> object:
        return state.study.result(comparing.comparison_task(state)) if state.display.page == "assess" else None

    for name, text, do, when in (
        ("copyCoefficients", tr("Coefficients, for Word or Excel"), partial(copy, "coefficients"), has_fit),
        ("copyCoefficientsLatex", tr("Coefficients, as LaTeX"), partial(copy, "coefficients", True), has_fit),
        ("copyEquation", tr("The equation"), partial(copy, "equation"), has_fit),
        ("copyComparison", tr("Comparison, for Word or Excel"), partial(copy, "comparison"), is_compared),
        ("copyComparisonLatex", tr("Comparison, as LaTeX"), partial(copy, "comparison", True), is_compared),
    ):
        bar.add(menu, name, text, "", do, when=when)


def _add_comparing(bar: Commands, menu: QMenu, services: Services) -> None:
    apply, add = services.controller.apply, partial(bar.add, menu, page="assess")

    def can_toggle(state: State) -> bool:
        return has_fit(state) and (len(state.study.kept) < MOST_KEPT or comparing.is_kept(state))

    tip = tr("Keep it in the comparison while you change the model")
    add(
        "keepModel",
        tr("Keep this model"),
        "K",
        partial(apply, comparing.toggling_kept),
        tip,
        can_toggle,
        comparing.is_kept,
    )
    forget = partial(apply, comparing.forgetting)
    add("forgetModels", tr("Forget the kept models"), "", forget, when=lambda state: state.study.kept)
    for setting, text, tip in (
        ("lam", tr("Tune λ"), tr("Cross-validate each λ, and offer the best")),
        ("degree", tr("Tune degree"), tr("Cross-validate each degree, and offer the best")),
    ):
        add(f"tune:{setting}", text, "", partial(apply, comparing.tuning, setting), tip, has_fit)
    use = partial(apply, comparing.with_best_tuned)
    add("useBest", tr("Use the best value"), "", use, when=comparing.can_improve, chart="tuning")


def _add_matrix(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, focus = services.controller, partial(bar.add_focus, menu, page="assess")
    focus("judged", tr("Rows to judge on"), "", tr("For the matrix, and the ROC, precision and calibration plots"))
    focus("threshold", tr("Threshold"), "", tr("The chance from which the model says yes"))
    focus("alarmPrice", tr("Cost of a false positive"), "", tr("What a wrong yes costs. It sets the threshold"))
    focus("missPrice", tr("Cost of a false negative"), "", tr("What a wrong no costs. It sets the threshold"))
    lights = menu.addMenu(tr("Light up on the data plot"))

    def can_light(state: State) -> bool:
        return has_fit(state) and state.display.judged != "folds"  # no one boundary made those mistakes

    for cell, (name, title) in CELLS.items():
        is_lit = partial(lambda cell, state: state.display.lit == cell, cell)
        light, tip = partial(controller.apply, assessing.lighting, cell), tr("Light these rows up on the data plot")
        bar.add(lights, f"light:{name}", tr(title), "", light, tip, can_light, is_lit)
    bar.add(
        lights, "putOut", tr("Put out"), "", partial(controller.show, lit=None), when=lambda state: state.display.lit
    )
