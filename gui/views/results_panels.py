"""How good the model is: at the cursor (Results), and the best fit's coefficients (Weights)."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy

from model.common.language import tr
from model.common.numbers import fixed, short_percent, shorten, significant
from model.equation import equation, meaning, symbol_key, term_names
from model.inference import coefficients, mcfadden_r2, why_no_interval
from model.session import narration
from model.session.state import AUC_DECIMALS, State

from ..lab import Lab
from ..plots.roc import RocPlot
from ..widgets import NOTHING, STRETCH, LiveText, check_box, column, describe, having, label, row, show_quietly, slider
from . import CONFUSION_CELLS
from .table import Table
from .view import View


def _share(value: float | None) -> str:
    return NOTHING if value is None else short_percent(value)


def _span(*ends: float) -> str:
    """Ends near 1 need more digits to tell them from it, and tiny ones need few."""
    low, high = (significant(end, 6 if abs(end - 1) <= 0.05 else 3 if end > 1e-4 else 2) for end in ends)
    return tr("{low} to {high}", low=low, high=high)


class ResultsPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._threshold = slider(1, 99, lambda percent: lab.controller.update(threshold=percent / 100))
        describe(self._threshold, self.commands, "threshold")
        self._threshold_shown = LiveText("heading", widest="000%")
        self._whose = LiveText("heading")
        self.canvas = self.canvas_for(RocPlot, "roc")
        self._accuracy, self._measures = LiveText("heading", "accuracies"), LiveText(name="measures", lines=2)
        self._test = LiveText(name="testAccuracy")
        self.setLayout(
            column(
                row(self._whose, self.button("showBest", tr("Best fit"), "best")),
                row(label(tr("Threshold")), self._threshold, self._threshold_shown),
                middle := row(self._matrix(), self.canvas, grow=self.canvas),
                self._accuracy,
                self._measures,
                row(check_box(self.commands["holdout"]), self._test, spacing=10),
                spacing=4,
                grow=middle,
            )
        )

    def _matrix(self) -> QGridLayout:
        grid = having(QGridLayout(), horizontalSpacing=4, verticalSpacing=4)
        self.cells: dict[tuple[bool, bool], QPushButton] = {}
        symbols = {True: "●", False: "✖"}
        for at, side in enumerate((True, False)):
            grid.addWidget(
                label(tr("Says {mark}", mark=symbols[side]), "caption"),
                1,
                at + 1,
                Qt.AlignmentFlag.AlignCenter,
            )
            grid.addWidget(label(tr("Is {mark}", mark=symbols[side]), "caption"), at + 2, 0)
        for (actual, predicted), kind in CONFUSION_CELLS.items():
            command = self.commands[f"light:{kind}"]
            cell = having(QPushButton(), checkable=True, focusPolicy=Qt.FocusPolicy.TabFocus)
            having(cell, accessibleName=command.text(), toolTip=command.toolTip())
            cell.setProperty("role", "cell")
            cell.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            cell.clicked.connect(command.trigger)
            grid.addWidget(cell, 3 - actual, 2 - predicted)
            self.cells[actual, predicted] = cell
        grid.setRowStretch(0, 1)
        grid.setRowStretch(4, 2)
        return grid

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)
        show_quietly(self._threshold, round(100 * state.threshold))
        self._threshold_shown.setText(short_percent(state.threshold))
        self._whose.setText(narration.whose_theta(state))
        roc, confusion = state.roc, state.confusion
        if self.is_new("digits", digits := len(str(len(state.dataset)))):  # so that no count moves the layout
            for cell in self.cells.values():
                cell.setStyleSheet(
                    f"min-height: {self.look.px(36)}px; min-width: {self.look.px(max(48, 12 * digits))}px"
                )
        for key, cell in self.cells.items():
            cell.setText(str(confusion.count(*key)) if confusion else NOTHING)
            cell.setChecked(state.lit == key)
        self._test.setText(
            "" if state.test_accuracy is None else tr("Test: {accuracy}", accuracy=_share(state.test_accuracy))
        )
        if roc is None or confusion is None:
            self._accuracy.setText("")
            self._measures.setText("")
            return
        self._accuracy.setText(
            tr(
                "Accuracy {accuracy}; majority alone {baseline}",
                accuracy=_share(confusion.accuracy),
                baseline=_share(confusion.baseline),
            )
        )
        self._measures.setText(
            tr(
                "Precision {precision} · Recall {recall}\nF1 {f1} · AUC {auc}",
                precision=_share(confusion.precision),
                recall=_share(confusion.recall),
                f1=NOTHING if confusion.f1 is None else fixed(confusion.f1, 2),
                auc=fixed(roc.auc, AUC_DECIMALS),
            )
        )


class WeightsPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.table = Table(self.look, tr("Weights"))
        self._meanings, self._fit = label(name="meanings", wrap=True), label(name="goodness", wrap=True)
        self._equation = label(role="caption", wrap=True)
        self._equation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            column(
                label(tr("The best fit’s weights"), "heading"),
                self.table,
                self._meanings,
                self._fit,
                self._equation,
                STRETCH,
                spacing=8,
            )
        )

    def draw(self, state: State) -> None:
        fit, names = state.fit, state.dataset.names
        if not self.is_new("fit", fit, state.obstacle):
            return
        if fit is None:
            self.table.show_rows([])
            self._meanings.setText(narration.status(state)[0])
            self._fit.clear()
            self._equation.clear()
            return
        degree, found = fit.problem.settings.degree, coefficients(fit)
        sentences = [meaning(at, coefficient, degree, names) for at, coefficient in enumerate(found)]
        rows = [[tr("Term"), "θ", tr("Std. error"), "p", tr("Odds ratio"), tr("95% interval"), tr("Meaning")]]
        for name, coefficient, sentence in zip(term_names(degree, names), found, sentences, strict=True):
            error, p_value, interval = (
                coefficient.standard_error,
                coefficient.p_value,
                coefficient.odds_interval,
            )
            rows.append(
                [
                    shorten(name, 9 if degree == 1 else 16) or tr("Intercept"),
                    significant(coefficient.estimate),
                    NOTHING if error is None else significant(error, 3),
                    NOTHING if p_value is None else "< 0.001" if p_value < 0.001 else fixed(p_value, 3),
                    significant(coefficient.odds_ratio),
                    _span(*interval) if interval else NOTHING,
                    sentence,
                ]
            )
        # Three terms fit the panel better as columns, with their sentences beneath.
        self.table.show_rows(list(zip(*rows, strict=True))[:-1] if degree == 1 else rows, refit=True)
        self.table.hug_rows(8)
        self._meanings.setText("\n".join([*sentences[1:], sentences[0]]) if degree == 1 else symbol_key(names))
        goodness = tr(
            "McFadden’s R² is {value}: 0 is no better than the class shares, and 1 is perfect.",
            value=fixed(mcfadden_r2(fit), 3),
        )
        self._fit.setText(f"{goodness} {why_no_interval(fit)}")
        self._equation.setText(equation(fit.hypothesis, names))
