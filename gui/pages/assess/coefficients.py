"""The coefficients, and the chosen row in words."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent

from model.common.language import tr
from model.common.numbers import exact, parse_typed
from model.session import assessing
from model.session.state import State
from model.session.what_if import typical
from model.words.coefficients import coefficient_sentence
from model.words.equation import equation
from model.words.verdicts import why_no_interval

from ...plots.canvas import Canvas
from ...plots.effects import EffectsPlot
from ...services.notices import Notices
from ...widgets.basics import STRETCH, LiveText, column, holder, label, menu_button, row
from ...widgets.fields import SettingField
from ...widgets.view import Kit
from .coefficient_table import CoefficientTable
from .figure_table import UNLIMITED, TableCard


class CoefficientsCard(TableCard):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        self.table = CoefficientTable(kit.look)
        super().__init__(kit, self.table, "meaning")
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self._is_drawing = False
        self._equation = LiveText("caption", "equation")
        if self.look.has_large_text:
            self._equation.hide()
        self._unit = SettingField(
            kit, notices, "unit", lambda text: self.apply(assessing.with_unit, parse_typed(text)), 58
        )
        self._stepping = holder(
            row(label(tr("Step") if self.look.has_large_text else tr("Read out for a step of"), "caption"), self._unit)
        )
        policy = self._stepping.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._stepping.setSizePolicy(policy)
        copies = [self.commands[name] for name in ("copyCoefficients", "copyCoefficientsLatex", "copyEquation")]
        tools = self._stepping, menu_button(tr("Copy"), copies, "link"), self.enlarger("coefficients")
        top = row(label(tr("Coefficients"), "heading"), STRETCH, *tools)
        layout = column(top, self.table, self.sentence, self._equation, spacing=3, grow=self.table)
        layout.setContentsMargins(12, 5, 8, 7)
        self.setLayout(layout)
        self._column = layout
        self._effects: Canvas[EffectsPlot] | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill_spare_room(self.state)

    def _fill_spare_room(self, state: State) -> None:
        """Under a short table on a tall card, the effects are drawn."""
        needed = self.look.px(36 + 34 * self.table.cells.rows)
        has_room = self.height() - needed > self.look.px(290)
        if has_room and self._effects is None:
            self._effects = self.canvas_for(EffectsPlot, "effects")
            self._column.addWidget(self._effects, 100)
        if self._effects:
            self.table.setMaximumHeight(needed if has_room else UNLIMITED)
            self.table.setMinimumHeight(needed * has_room)
            self._effects.setVisible(has_room)
            self._effects.show_state(state)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_drawing:
            self.controller.show(term=index.row())

    def draw(self, state: State) -> None:
        fit, term, unit = state.fit, assessing.chosen_term(state), assessing.chosen_unit(state)
        without = state.study.result(assessing.without_task(state))
        if not self.is_new("all", fit, without, term, unit):
            return
        self._is_drawing, self.table.is_stale = True, fit is None
        if fit and self.is_new("fit", fit, without):
            self.table.show_fit(fit, without, state.document.line_of(state.display.selected or 0) if without else 0)
            self._equation.setText(equation(fit.theta, fit.problem, 30))
        self.table.choose(term if fit else -1)
        self._is_drawing = False
        self._fill_spare_room(state)
        self._stepping.setVisible(unit is not None and not (fit and fit.separable))
        self._unit.show_value(exact(unit) if unit else "")
        if fit is None:
            self.sentence.setText(tr("Finding the best fit…"))
            self._equation.setText("")
            return
        has_room = term > 0 and not self.look.has_large_text
        caution = why_no_interval(fit) or tr("That is an association in these rows, not a cause.") * has_room
        said = coefficient_sentence(fit, term, typical(state.dataset), unit)
        self.sentence.setText(said if fit.separable or term in fit.left_out else f"{said} {caution}")
