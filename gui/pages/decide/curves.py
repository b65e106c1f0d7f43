"""A curve and an input for each predictor, laid out to suit the room."""

import math

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.data.variable import Variable
from model.session.state import State
from model.words.verdicts import chance_heading

from ...widgets.basics import STRETCH, LiveText, column, having, holder, row, scrolling
from ...widgets.scores import ScoreInputs, ScoreName
from ...widgets.view import Kit, View
from .curve_chart import LABELS, CurveChart

NARROWEST = 150  # a curve, in pixels
MOST_BESIDE = 4  # with more predictors, or too little room, each name stands above its input
Align = Qt.AlignmentFlag


class _Name(ScoreName):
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
            if variable.is_category:
                control.setMaximumWidth(self.look.px(200))
            entry = row(name, control)
            for part in (name, control):
                entry.setAlignment(part, Align.AlignHCenter)
            self._cells.append(holder(column(chart, row(STRETCH, entry, STRETCH, spacing=0), spacing=2, grow=chart)))
            self._cells[-1].setParent(content)
            self._entries.append(
                (
                    entry,
                    self.fontMetrics().horizontalAdvance(name.text())
                    + min(control.sizeHint().width(), control.maximumWidth()),
                )
            )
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
