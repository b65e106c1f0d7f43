"""The person's chance as one predictor changes. Painted directly: a dozen matplotlib axes would lag."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import VoidPtr

from model.common.arrays import Floats
from model.common.language import tr
from model.common.numbers import short_percent
from model.results.decision import Decision
from model.session import person
from model.session.state import State

from ...plots.person import CHANCES, scale_of
from ...plots.scale import Scale
from ...widgets.basics import having, plain_tip
from ...widgets.view import Kit

LOWEST = 92  # pixels
LABELS = 38  # the room for the chances at the left
Align = Qt.AlignmentFlag


class CurveChart(QWidget):
    """A press or a drag moves the star."""

    def __init__(self, kit: Kit, predictor: int, name: str) -> None:
        super().__init__()
        self._controller, self._look, self._predictor = kit.controller, kit.look, predictor
        self.labels_chances = True
        self._scene: object = None
        self._ends, self._is_held = (0.0, 1.0), False
        self._accent, self._shade = QColor(kit.look.colours.accent), QColor(kit.look.colours.accent)
        self._shade.setAlphaF(0.16)
        self._pen = QPen(self._accent, 2.6 * kit.look.scale, c=Qt.PenCapStyle.RoundCap)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        tip = tr(
            "Drag the star to change {name}. The band is the 95% interval, and the dotted line the threshold.",
            name=name,
        )
        having(self, objectName=f"curve{predictor + 1}", accessibleName=name, toolTip=plain_tip(tip))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(kit.look.px(LOWEST))

    def spot(self, place: float, chance: float) -> QPointF:
        return QPointF(self._zero + place * self._per_unit, self._bottom - chance * self._height)

    def _outline(self, places: Floats, chances: Floats) -> QPolygonF:
        """`spot` for many. They are written straight into the polygon, which takes a tenth of the time."""
        polygon = QPolygonF()
        polygon.resize(len(places))
        memory: Any = VoidPtr(polygon.data(), 16 * len(places), True)  # type: ignore[call-arg, arg-type]
        numbers = np.frombuffer(memory)
        numbers[::2], numbers[1::2] = self._zero + places * self._per_unit, self._bottom - chances * self._height
        return polygon

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._lay_out()
        self._is_held = event.button() == Qt.MouseButton.LeftButton
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_held = False
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_held:
            place = (event.position().x() - self._zero) / self._per_unit
            self._controller.apply(person.moved, [self._predictor], [float(np.clip(place, *self._ends))])

    def _lay_out(self) -> None:
        """Works out the scales, and paints what a drag leaves as it is, if any of that has changed."""
        state, ratio, at, px = self._controller.state, self.devicePixelRatioF(), self._predictor, self._look.px
        what_if, own = state.what_if, state.held[at]
        if self._is_held:  # the axis never moves under the mouse
            return
        self._ends = ends = min(state.dataset.low[at], own), max(state.dataset.high[at], own)
        scene = self.size(), ratio, self.labels_chances, ends, "%" in what_if.typed[at], what_if.threshold, what_if.aim
        if scene == self._scene:
            return
        self._scene, left = scene, px(LABELS if self.labels_chances else 12)
        self._bottom, self._height = self.height() - px(22), self.height() - px(35)
        width = max(self.width() - left - px(10), 1)
        scale = scale_of(state, at, width / px(12))
        self._limits = low, high = scale.limits
        self._per_unit: float = width / (high - low)
        self._zero: float = left - low * self._per_unit
        self._still = _blank(self.size(), ratio, self._look.colours.card)
        with QPainter(self._still) as painter:
            self._paint_axes(painter, state, scale)

    def _level(self, chance: float) -> QLineF:
        return QLineF(*(self.spot(end, chance) for end in self._limits))

    def _paint_axes(self, painter: QPainter, state: State, scale: Scale) -> None:
        colours, px, font = self._look.colours, self._look.px, self.font()
        font.setPixelSize(px(11.5))
        painter.setFont(font)
        for chance, text in CHANCES.items():
            painter.setPen(colours.grid if chance else colours.border)
            painter.drawLine(line := self._level(chance))
            painter.setPen(colours.muted)
            room = QRectF(0, line.y1() - px(10), line.x1() - px(4), px(20))
            painter.drawText(room, Align.AlignRight | Align.AlignVCenter, text * self.labels_chances)
        for tick, text in zip(scale.ticks, scale.labels, strict=True):
            foot, half = self.spot(tick, 0), painter.fontMetrics().horizontalAdvance(text) / 2
            painter.setPen(colours.border)
            painter.drawLine(foot, foot + QPointF(0, px(4)))
            painter.setPen(colours.muted)
            painter.drawText(QPointF(min(max(foot.x() - half, 0), self.width() - 2 * half), foot.y() + px(18)), text)
        lines = {state.what_if.aim: (colours.runs[0], Qt.PenStyle.DashLine)}
        for chance, (colour, style) in (lines | {state.threshold: (colours.muted, Qt.PenStyle.DotLine)}).items():
            painter.setPen(QPen(QColor(colour), round(1.3 * self._look.scale), style))
            painter.drawLine(line := self._level(chance))
            if self.labels_chances and chance not in CHANCES:
                painter.drawText(line.p1() + QPointF(px(3), -px(4)), short_percent(chance))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._lay_out()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            if decision := self._controller.state.decision:
                self._paint_curve(painter, decision)
                reach, centre = self._look.px(13), self.spot(decision.values[self._predictor], decision.probability)
                star = _star(reach, self._look.colours.star, self.devicePixelRatioF())
                painter.drawImage(centre - QPointF(reach, reach), star)
            elif (blank := person.lone_blank(self._controller.state)) and blank[1] == self._predictor:
                self._paint_curve(painter, blank[0])
                aim = self._controller.state.what_if.aim
                if (mark := blank[0].needed(self._predictor, aim)) and self._controller.state.dataset.is_number[
                    blank[1]
                ]:
                    painter.setBrush(QColor(self._look.colours.card))
                    painter.drawEllipse(self.spot(mark, aim), self._look.px(5), self._look.px(5))

    def _paint_curve(self, painter: QPainter, decision: Decision) -> None:
        (places, chances, band), px = decision.curve(self._predictor), self._look.px
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._shade)
        if decision.fit.problem.dataset.is_number[self._predictor]:
            drawn = slice(None, None, 1 + (self.width() < 4 * len(places)))  # a small one needs half the points
            places, chances = places[drawn], chances[drawn]
            if band is not None:
                low, high = band[drawn].T
                painter.drawPolygon(self._outline(np.append(places, places[::-1]), np.append(low, high[::-1])))
            painter.setPen(self._pen)
            painter.drawPolyline(self._outline(places, chances))
            return
        half = QPointF(min(px(15), self._per_unit / 3), 0)
        for place, (low, high) in () if band is None else zip(places, band, strict=True):
            painter.drawRoundedRect(QRectF(self.spot(place, high) - half, self.spot(place, low) + half), 3, 3)
        painter.setBrush(self._accent)
        for point in map(self.spot, places, chances, strict=True):
            painter.drawEllipse(point, min(px(4.5), half.x()), min(px(4.5), half.x()))


def _blank(size: QSize, ratio: float, colour: str) -> QPixmap:
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour)
    return picture


@lru_cache(maxsize=4)
def _star(reach: int, colour: str, ratio: float) -> QImage:
    picture = _blank(QSize(2 * reach, 2 * reach), ratio, "transparent")
    turns = [(at * math.pi / 5, reach * (0.92, 0.39)[at % 2]) for at in range(10)]
    corners = [QPointF(reach + far * math.sin(angle), reach - far * math.cos(angle)) for angle, far in turns]
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#0f172a"), reach / 11, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(colour))
        painter.drawPolygon(QPolygonF(corners))
    return picture.toImage()  # a kept pixmap would outlive the application
