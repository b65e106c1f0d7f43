"""A roster on screen, with each chance and its interval drawn on a line from 0 to 100%."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from model.common.arrays import Indices
from model.common.numbers import shorten
from model.session.roster import Column, Roster

from ...theme import Look
from ...widgets.basics import having
from ...widgets.table import Index, Table

PADDING, ROW_HEIGHT, NUMBER, TRACK = 8, 27, 56, 84  # pixels
ANSWERS = ("chance", "interval", "verdict", "needed", "note")


class _Painter(QStyledItemDelegate):
    def __init__(self, table: PeopleTable, look: Look) -> None:
        super().__init__(table)
        self._table, self._look = table, look

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        column, font = self._table.columns[index.column()], QFont(self._table.font())
        font.setBold(column.kind == "verdict")
        text = QFontMetrics(font).horizontalAdvance(self._table.cells.cell(index.row(), index.column()))
        if column.kind == "note" and (roster := self._table.roster):
            is_complaint = not roster.decisions.has_verdict[self._table.order[index.row()]]
            answers = range(self._table.columns.index(Column("chance")), index.column())  # which a complaint covers
            text = max(text - is_complaint * sum(map(self._table.horizontalHeader().sectionSizeHint, answers)), 0)
        width = self._look.px(NUMBER + TRACK) if column.kind == "chance" else min(text + 2, self._look.px(330))
        return QSize(width + 2 * PADDING, self._look.px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, colours, roster = self._table, self._look.colours, self._table.roster
        if roster is None:
            return
        row, column, decisions = int(table.order[index.row()]), table.columns[index.column()], roster.decisions
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, colours.tint)
        side = colours.positive if decisions.are_positive[row] else colours.negative
        room, font = QRectF(option.rect).adjusted(PADDING, 0, -PADDING, 0), QFont(table.font())
        painter.save()
        if not decisions.has_verdict[row] and column.kind in ANSWERS:
            self._paint_complaint(painter, option, roster, row)
            painter.restore()
            return
        if column.kind == "chance":
            self._paint_track(painter, room.adjusted(self._look.px(NUMBER + 12), 0, -4, 0), roster, row, side)
            room.setWidth(self._look.px(NUMBER))
        font.setBold(column.kind == "verdict")
        painter.setFont(font)
        painter.setPen(
            {"verdict": side, "note": colours.muted, "interval": colours.muted}.get(column.kind, colours.ink)
        )
        text = table.cells.cell(index.row(), index.column())
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(room.width()))
        across = Qt.AlignmentFlag.AlignRight if roster.is_number(column) else Qt.AlignmentFlag.AlignLeft
        painter.drawText(room, across | Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()

    def _paint_complaint(self, painter: QPainter, option: QStyleOptionViewItem, roster: Roster, row: int) -> None:
        """Across the place of the answers, where it is sure to be seen."""
        left = self._table.columnViewportPosition(self._table.columns.index(Column("chance"))) + PADDING
        painter.setClipRect(option.rect)
        painter.setFont(self._table.font())
        painter.setPen(self._look.colours.alarm)
        room = QRectF(left, option.rect.top(), 1 << 12, option.rect.height())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, roster.text(row, Column("note")))

    def _paint_track(self, painter: QPainter, room: QRectF, roster: Roster, row: int, colour: str) -> None:
        decisions, px, middle = roster.decisions, self._look.px, room.center().y()

        def bar(low: float, high: float, height: float) -> QRectF:
            return QRectF(
                room.left() + low * room.width(), middle - height / 2, max((high - low) * room.width(), 1), height
            )

        painter.fillRect(bar(0, 1, 1), self._look.colours.border)
        painter.fillRect(bar(decisions.threshold, decisions.threshold, px(13)), self._look.colours.faint)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if decisions.intervals is not None:
            shade = QColor(colour)
            shade.setAlphaF(0.3)
            painter.setBrush(shade)
            painter.drawRoundedRect(bar(decisions.intervals[row, 0], decisions.intervals[row, 1], px(8)), 3, 3)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(room.left() + decisions.probabilities[row] * room.width(), middle), px(4), px(4))


class PeopleTable(Table):
    """`chosen` gets the roster's row that the user selects, or clicks again."""

    def __init__(self, look: Look, title: str, name: str, chosen: Callable[[int], object]) -> None:
        super().__init__(look, title)
        self.roster: Roster | None = None
        self.order: Indices = np.arange(0)
        self.columns: list[Column] = []
        self._chosen = chosen
        self._is_quiet = False
        having(self, objectName=name, role="people", editTriggers=QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setItemDelegate(_Painter(self, look))
        self.verticalHeader().setDefaultSectionSize(look.px(ROW_HEIGHT))
        self.selectionModel().selectionChanged.connect(self._tell)
        self.clicked.connect(self._tell)

    @property
    def selected(self) -> int | None:
        return next((int(self.order[index.row()]) for index in self.selectionModel().selectedRows()), None)

    def _tell(self) -> None:
        if not self._is_quiet and (row := self.selected) is not None:
            self._chosen(row)

    def show_roster(
        self, roster: Roster | None, order: Indices, columns: list[Column], marks: dict[Column, str] | None = None
    ) -> None:
        """`marks` are signs to follow some of the titles."""
        self.select(None)
        self.roster, self.order, self.columns = roster, order, columns
        if roster is None:
            self.cells.tip = lambda _row, _at: ""
            self.show_rows([])
            return

        @lru_cache(maxsize=2048)
        def cell(row: int, column: int) -> str:
            return shorten(roster.text(int(order[row]), columns[column]), 200)

        self.cells.tip = lambda row, at: roster.explanation(int(order[row]), columns[at]) or cell(row, at)
        self.cells.numeric = [at for at, each in enumerate(columns) if roster.is_number(each) and each.kind != "chance"]
        titles = [shorten(roster.title(each), 28) + (marks or {}).get(each, "") for each in columns]
        self.show_cells(titles, len(order), cell, refit=True)

    def select(self, row: int | None) -> None:
        """Without its being taken for the user's choice."""
        if row == self.selected:
            return
        self._is_quiet = True
        places = [] if row is None else np.flatnonzero(self.order == row).tolist()
        self.clearSelection()
        self.setAutoScroll(False)
        for place in places:
            self.selectRow(place)
        self.setAutoScroll(True)
        self._is_quiet = False
