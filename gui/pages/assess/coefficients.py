"""The table that every textbook prints, its odds ratios as a picture, and the chosen row in words."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import exact, parse_typed, significant
from model.fitting.best import Fit
from model.results.inference import Coefficient, coefficients
from model.session import assessing
from model.session.state import State
from model.session.what_if import typical
from model.words.coefficients import coefficient_sentence, coefficient_table, estimate_text
from model.words.equation import equation
from model.words.verdicts import why_no_interval

from ...services.notices import Notices
from ...theme import Look
from ...widgets.basics import STRETCH, LiveText, column, holder, label, menu_button, row
from ...widgets.fields import SettingField
from ...widgets.view import Kit
from .figure_table import FigureTable, TableCard

ERROR, Z, P, ODDS, INTERVAL, WITHOUT, PICTURE = range(2, 9)  # columns
FARTHEST = math.log(1e4)  # an odds ratio beyond this runs off the picture
MARKS = (1, 10, 0.1, 100, 0.01, 1000, 0.001, 3, 0.3, 2, 0.5, 1.5, 0.7, 1.2, 0.8, 1.1, 0.9, 1.05, 0.95, 1.01, 0.99)


class CoefficientTable(FigureTable):
    """Each odds ratio and its interval on a log scale. The intercept's is no ratio, so it is not drawn."""

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Coefficients"), "coefficients")
        self.drawn: dict[int, Coefficient] = {}
        self.others: Sequence[float] = ()  # the weights without one row
        self._limits = -1.0, 1.0

    def show_fit(self, fit: Fit, without: Fit | None, row: int | None) -> None:
        found = enumerate(coefficients(fit))
        self.drawn = {at: each for at, each in found if at and at not in fit.left_out and not fit.separable}
        self.others = without.theta.tolist() if without and not without.separable else []
        ends = [0.0, *(end for each in self.drawn.values() for end in (each.estimate, *(each.interval or ())))]
        low, high = max(min(ends), -FARTHEST), min(max(ends), FARTHEST)
        pad = 0.1 * (high - low) or 1
        self._limits = low - pad, high + pad
        header, *body = coefficient_table(fit)
        others = list(map(estimate_text, self.others)) or [""] * len(body)
        rows = [[*header, tr("Without row {number}", number=(row or 0) + 1), ""]]
        rows += [[*cells, other, ""] for cells, other in zip(body, others, strict=True)]
        hidden = [] if self.others else [WITHOUT]
        if fit.spread is None:
            hidden += [ERROR, Z, INTERVAL, *[ODDS, PICTURE] * fit.separable]
            reason = (
                tr("none: separable") if fit.separable else tr("none: λ > 0") if fit.problem.spec.lam else tr("none")
            )
            for cells in rows[1:]:
                cells[P] = reason
        self.marked = {(at, WITHOUT) for at in range(len(self.others))}
        self.show_figures(rows, PICTURE, (INTERVAL, Z, ERROR, PICTURE, ODDS), hidden)

    def _across(self, box: QRectF, log_odds: float) -> float:
        low, high = self._limits
        return box.left() + 10 + (box.width() - 20) * (min(max(log_odds, low - 1e3), high + 1e3) - low) / (high - low)

    def paint_scale(self, painter: QPainter, box: QRectF) -> None:
        taken: list[QRectF] = []
        for mark in MARKS if self.drawn else ():
            width = painter.fontMetrics().horizontalAdvance(significant(mark))
            spot = QRectF(self._across(box, math.log(mark)) - width / 2, box.top(), width, box.height())
            if box.contains(spot) and not any(spot.adjusted(-9, 0, 9, 0).intersects(each) for each in taken):
                taken.append(spot)
                painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, significant(mark))
                painter.drawLine(QPointF(spot.center().x(), box.bottom() - 4), QPointF(spot.center().x(), box.bottom()))

    def paint_picture(self, painter: QPainter, box: QRectF, row: int) -> None:
        colours, middle, size = self.look.colours, box.center().y(), self.cell_font.pixelSize() / 3
        painter.setPen(colours.faint)
        if self.drawn:
            one = round(self._across(box, 0)) + 0.5
            painter.drawLine(QPointF(one, box.top()), QPointF(one, box.bottom()))
        if (own := self.drawn.get(row)) is None:
            return
        colour = QColor(colours.positive if own.estimate >= 0 else colours.negative)
        painter.setPen(QPen(colour, size / 2))
        if own.interval:
            low, high = (
                QPointF(min(max(self._across(box, end), box.left()), box.right()), middle) for end in own.interval
            )
            painter.drawLine(low, high)
        painter.setBrush(colour)
        if box.left() < (across := self._across(box, own.estimate)) < box.right():
            painter.drawEllipse(QPointF(across, middle), size * 0.8, size * 0.8)
        else:  # an arrowhead says that it lies beyond
            tip, back = (box.right() - 2, -2 * size) if own.estimate > 0 else (box.left() + 2, 2 * size)
            painter.drawPolygon([QPointF(tip, middle), *(QPointF(tip + back, middle + up) for up in (-size, size))])
        if self.others:
            painter.setPen(QPen(QColor(colours.ink), 1.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(self._across(box, self.others[row]), middle), size * 1.4, size * 1.4)


class CoefficientsCard(TableCard):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        self.table = CoefficientTable(kit.look)
        super().__init__(kit, self.table, "meaning")
        self.table.selectionModel().currentRowChanged.connect(self._choose)
        self._is_drawing = False
        self._equation = LiveText("caption", "equation")
        self._equation.setVisible(not self.look.has_large_text)
        self._unit = SettingField(kit, notices, "unit", self._take_unit, 58)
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

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_drawing:
            self.controller.show(term=index.row())

    def _take_unit(self, text: str) -> None:
        if not (unit := parse_typed(text)) > 0:
            raise DataError(tr("The step must be a number above 0."))
        self.apply(assessing.with_unit, unit)

    def draw(self, state: State) -> None:
        fit, term, unit = state.fit, assessing.chosen_term(state), assessing.chosen_unit(state)
        without = state.study.result(assessing.without_task(state))
        if not self.is_new("all", fit, without, term, unit):
            return
        self._is_drawing, self.table.is_stale = True, fit is None
        if fit and self.is_new("fit", fit, without):
            self.table.show_fit(fit, without, state.display.selected)
            self._equation.setText(equation(fit.theta, fit.problem, 30))
        self.table.choose(term if fit else -1)
        self._is_drawing = False
        self._stepping.setVisible(unit is not None and not (fit and fit.separable))
        self._unit.show_value(exact(unit) if unit else "")
        if fit is None:
            self.sentence.setText(tr("Finding the best fit…"))
            self._equation.clear()
            return
        has_room = term > 0 and not self.look.has_large_text
        caution = why_no_interval(fit) or tr("That is an association in these rows, not a cause.") * has_room
        said = coefficient_sentence(fit, term, typical(state.dataset), unit)
        self.sentence.setText(said if fit.separable or term in fit.left_out else f"{said} {caution}")
