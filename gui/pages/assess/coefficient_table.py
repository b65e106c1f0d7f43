"""The table that every textbook prints, with its odds ratios as a picture."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from model.common.language import tr
from model.common.numbers import significant
from model.fitting.best import Fit
from model.results.inference import Coefficient, coefficients
from model.words.coefficients import coefficient_table, estimate_text

from ...theme import Look
from .figure_table import FigureTable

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

    def show_fit(self, fit: Fit, without: Fit | None, line: int) -> None:
        found = enumerate(coefficients(fit))
        self.drawn = {at: each for at, each in found if at and at not in fit.left_out and not fit.separable}
        self.others = without.theta.tolist() if without and not without.separable else []
        ends = [0.0, *(end for each in self.drawn.values() for end in (each.estimate, *(each.interval or ())))]
        low, high = max(min(ends), -FARTHEST), min(max(ends), FARTHEST)
        pad = 0.1 * (high - low) or 1
        self._limits = low - pad, high + pad
        header, *body = coefficient_table(fit)
        others = list(map(estimate_text, self.others)) or [""] * len(body)
        rows = [[*header, tr("Without row {number}", number=line), ""]]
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
        self.horizontalHeader().moveSection(self.horizontalHeader().visualIndex(WITHOUT), ERROR)  # beside the estimate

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
