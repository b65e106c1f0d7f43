"""For each predictor, the person's chance as it changes. Painted directly: a dozen matplotlib axes would lag."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from model.common.arrays import Floats
from model.common.language import tr
from model.common.numbers import short_percent, shorten
from model.data.variable import Variable
from model.results.decision import Decision
from model.session import person
from model.session.state import State
from model.words.verdicts import chance_heading

from ...plots.person import CHANCES, scale_of
from ...plots.scale import Scale
from ...widgets.basics import STRETCH, LiveText, column, having, holder, plain_tip, row, scrolling
from ...widgets.scores import ScoreInputs
from ...widgets.view import Kit, View

NARROWEST, LOWEST = 150, 92  # a curve, in pixels
MOST_BESIDE = 4  # with more predictors, or too little room, each name stands above its input
LABELS = 38  # the room for the chances at the left
Align = Qt.AlignmentFlag
_STAR = [QPointF(math.sin(at * math.pi / 5), -math.cos(at * math.pi / 5)) * (1, 0.42)[at % 2] for at in range(10)]


class CurveChart(QWidget):
    """A press or a drag moves the star."""

    def __init__(self, kit: Kit, predictor: int, name: str) -> None:
        super().__init__()
        self._controller, self._look, self._predictor = kit.controller, kit.look, predictor
        self.labels_chances = True
        self._still: tuple[object, Scale, QPixmap] | None = None
        self._drawn: tuple[object, QPixmap] = None, QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        tip = tr(
            "Drag the star to change {name}. The band is the 95% interval, and the dotted line the threshold.",
            name=name,
        )
        having(self, objectName=f"curve{predictor + 1}", accessibleName=name, toolTip=plain_tip(tip))
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(kit.look.px(LOWEST))

    @property
    def _box(self) -> QRectF:
        scale = self._look.scale
        left = (LABELS if self.labels_chances else 12) * scale
        return QRectF(left, 13 * scale, max(self.width() - left - 10 * scale, 1), self.height() - 35 * scale)

    def _across(self, places: Floats | float, scale: Scale) -> Floats:
        (low, high), box = scale.limits, self._box
        return np.asarray(box.left() + box.width() * (places - low) / (high - low))

    def _up(self, chances: Floats | float) -> Floats:
        box = self._box
        return np.asarray(box.bottom() - box.height() * chances)

    def spot(self, place: float, chance: float) -> QPointF:
        return QPointF(float(self._across(place, self._axes()[0])), float(self._up(chance)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            (low, high), box, at = self._axes()[0].limits, self._box, self._predictor
            dataset, place = (
                self._controller.state.dataset,
                low + (high - low) * (event.position().x() - box.left()) / box.width(),
            )
            self._controller.apply(person.moved, [at], [float(min(max(place, dataset.low[at]), dataset.high[at]))])

    def _axes(self) -> tuple[Scale, QPixmap]:
        """What a drag leaves as it is."""
        state, ratio, at = self._controller.state, self.devicePixelRatioF(), self._predictor
        ends = state.dataset.low[at], state.dataset.high[at]
        scene = (
            self.size(),
            ratio,
            self.labels_chances,
            ends,
            "%" in state.what_if.typed[at],
            state.threshold,
            state.what_if.aim,
        )
        if self._still is None or self._still[0] != scene:
            scale, picture = scale_of(state, at, self._box.width() / self._look.px(12)), QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(self._look.colours.card)
            with QPainter(picture) as painter:
                self._paint_axes(painter, state, scale)
            self._still = scene, scale, picture
        return self._still[1:]

    def _paint_axes(self, painter: QPainter, state: State, scale: Scale) -> None:
        colours, box, px, font = self._look.colours, self._box, self._look.px, self.font()
        font.setPixelSize(px(11.5))
        painter.setFont(font)
        for level, text in CHANCES.items():
            y = float(self._up(level))
            painter.setPen(colours.grid if level else colours.border)
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
            painter.setPen(colours.muted)
            room = QRectF(0, y - px(10), box.left() - px(4), px(20))
            painter.drawText(room, Align.AlignRight | Align.AlignVCenter, text * self.labels_chances)
        for tick, text in zip(scale.ticks, scale.labels, strict=True):
            x, half = float(self._across(tick, scale)), painter.fontMetrics().horizontalAdvance(text) / 2
            painter.setPen(colours.border)
            painter.drawLine(QLineF(x, box.bottom(), x, box.bottom() + px(4)))
            painter.setPen(colours.muted)
            painter.drawText(QPointF(min(max(x - half, 0), self.width() - 2 * half), box.bottom() + px(18)), text)
        lines = {state.what_if.aim: (colours.runs[0], Qt.PenStyle.DashLine)}
        for level, (colour, style) in (lines | {state.threshold: (colours.muted, Qt.PenStyle.DotLine)}).items():
            y = float(self._up(level))
            painter.setPen(QPen(QColor(colour), 1.3 * self._look.scale, style))
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
            if self.labels_chances and level not in CHANCES:
                painter.drawText(QPointF(box.left() + px(3), y - px(4)), short_percent(level))

    def paintEvent(self, event: QPaintEvent) -> None:
        (scale, still), decision, at = self._axes(), self._controller.state.decision, self._predictor
        # The curve that is dragged along stays as it is.
        scene = decision and (
            still.cacheKey(),
            decision.fit.theta.tobytes(),
            decision.values[:at],
            decision.values[at + 1 :],
        )
        if decision and self._drawn[0] != scene:
            self._drawn = scene, still.copy()
            with QPainter(self._drawn[1]) as painter:
                self._paint_curve(painter, decision, scale)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn[1] if decision else still)
            if decision:
                self._paint_star(painter, decision, scale)

    def _paint_curve(self, painter: QPainter, decision: Decision, scale: Scale) -> None:
        (places, chances, band), look = decision.curve(self._predictor), self._look
        across, accent, shade = (
            self._across(places, scale).tolist(),
            QColor(look.colours.accent),
            QColor(look.colours.accent),
        )
        shade.setAlphaF(0.16)
        line, *edges = (
            list(map(QPointF, across, self._up(each).tolist())) for each in (chances, *(() if band is None else band.T))
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        if decision.fit.problem.dataset.is_number[self._predictor]:
            if edges:
                painter.drawPolygon(QPolygonF(edges[0] + edges[1][::-1]))
            painter.setPen(QPen(accent, 2.6 * look.scale, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(QPolygonF(line))
            return
        half = QPointF(min(look.px(15), self._box.width() / len(places) / 3), 0)
        for low, high in zip(*edges, strict=True):
            painter.drawRoundedRect(QRectF(high - half, low + half), 3, 3)
        painter.setBrush(accent)
        for point in line:
            painter.drawEllipse(point, min(look.px(4.5), half.x()), min(look.px(4.5), half.x()))

    def _paint_star(self, painter: QPainter, decision: Decision, scale: Scale) -> None:
        """One outside the axis waits at its end, hollow."""
        value = decision.values[self._predictor]
        place = min(max(value, scale.limits[0]), scale.limits[1])
        centre = QPointF(float(self._across(place, scale)), float(self._up(decision.probability)))
        size = self._look.px(12)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#0f172a"), 1.2 * self._look.scale, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(self._look.colours.star if place == value else "#ffffff"))
        painter.drawPolygon(QPolygonF([centre + corner * size for corner in _STAR]))


class _Name(LiveText):
    """As wide as its text, where there is room."""

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 4, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())


class Curves(View):
    """As many abreast as there is room for, each above its input."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._heading = LiveText("caption", "curvesHeading")
        self._area = having(scrolling(holder(row())), horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._charts: list[CurveChart] = []
        self._cells: list[QWidget] = []
        self._entries: list[tuple[QBoxLayout, int]] = []  # a name with its input, and their width side by side
        self._grid, self._abreast = QGridLayout(), 0
        self.setLayout(column(row(self._heading, self.enlarger("person"), grow=self._heading), self._area, spacing=0))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Export this plot…")).triggered.connect(self.commands["export:person"].trigger)
        self.addAction(tr("Copy this plot")).triggered.connect(self.commands["copy:person"].trigger)

    def _make(self, variables: tuple[Variable, ...]) -> None:
        self._inputs = ScoreInputs(self.kit, variables)
        self._charts = [CurveChart(self.kit, at, shorten(each.title)) for at, each in enumerate(variables)]
        self._grid, self._abreast, self._cells = having(QGridLayout(), spacing=2), 0, []
        self._grid.setContentsMargins(0, 0, 0, 0)
        content, self._entries = holder(self._grid), []
        for variable, chart, control in zip(variables, self._charts, self._inputs.controls, strict=True):
            name = _Name()
            name.setText(shorten(variable.title))
            name.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            control.setMinimumWidth(self.look.px(72))
            entry = row(name, control)
            for part in (name, control):
                entry.setAlignment(part, Align.AlignHCenter)
            self._cells.append(holder(column(chart, row(STRETCH, entry, STRETCH, spacing=0), spacing=2, grow=chart)))
            self._cells[-1].setParent(content)
            self._entries.append((entry, self.fontMetrics().horizontalAdvance(name.text()) + control.maximumWidth()))
            self._cells[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange()
        if old := self._area.takeWidget():
            old.deleteLater()  # not at once: one of its fields may be what caused this change
        self._area.setWidget(content)

    def _arrange(self) -> None:
        count, room = (
            len(self._cells),
            max((self.width() - self.look.px(LABELS)) // round(NARROWEST * min(self.look.scale, 1.1)), 1),
        )
        rows = max(math.ceil(count / room), math.floor(math.sqrt(count * self.height() / max(self.width(), 1))), 1)
        abreast = math.ceil(count / rows)
        spare = self.width() - self.look.px(LABELS)
        is_beside = count <= MOST_BESIDE and all((width + 8) * abreast <= spare for _, width in self._entries)
        for entry, _ in self._entries:
            entry.setDirection(QBoxLayout.Direction.LeftToRight if is_beside else QBoxLayout.Direction.TopToBottom)
            entry.setSpacing(4 * is_beside)
        if abreast == self._abreast:
            return
        for at in range(max(abreast, self._abreast)):
            self._grid.setColumnStretch(at, (at < abreast) * (self.width() // abreast + self.look.px(26) * (at == 0)))
        for at, (cell, chart) in enumerate(zip(self._cells, self._charts, strict=True)):
            chart.labels_chances = at % abreast == 0
            self._grid.removeWidget(cell)
            self._grid.addWidget(cell, *divmod(at, abreast))
        self._abreast = abreast

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def draw(self, state: State) -> None:
        dataset = state.dataset
        if self.is_new("inputs", dataset.variables):
            self._make(dataset.variables)
        if self.is_new("curves", state.what_if, state.fit, dataset):
            many = len(dataset.variables) > 1
            heading = tr("{chance}, as each changes alone", chance=chance_heading(dataset))
            self._heading.setText(heading if many else chance_heading(dataset))
            self._inputs.show(state)
            for chart in self._charts:
                chart.update()
