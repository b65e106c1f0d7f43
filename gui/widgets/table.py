"""A table that asks for each cell only when it is on screen, so a million rows cost no more than ten."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from model.common.numbers import shorten

from ..theme import Look
from .basics import having, plain_tip

type Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_DISPLAY, _EDIT, _TIP, _ICON = (
    Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.EditRole.value,
    Qt.ItemDataRole.ToolTipRole.value, Qt.ItemDataRole.DecorationRole.value,
)  # fmt: skip


class _Cells(QAbstractTableModel):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.header: list[str] = []
        self.rows = 0
        self.cell: Callable[[int, int], str] = lambda _row, _column: ""
        self.cell_in_full: Callable[[int, int], str] = self.cell
        self.tip: Callable[[int, int], str] = lambda row, column: self.cell(row, column)
        self.row_icons: Sequence[QPixmap] = ()
        self.editable: Sequence[int] = ()
        self.numeric: Sequence[int] = ()  # the columns whose titles stand to the right
        self.edited: Callable[[int, int, str], object] = lambda _row, _column, _text: None

    def rowCount(self, parent: Index = ROOT) -> int:
        return self.rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.header)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.cell(index.row(), index.column())
        if role == _EDIT:
            return self.cell_in_full(index.row(), index.column())
        if role == _TIP:
            return plain_tip(shorten(self.tip(index.row(), index.column()), 200))
        if role == _ICON and self.row_icons and index.column() == 0:
            return self.row_icons[index.row()]
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole and section in self.numeric:
            return Qt.AlignmentFlag.AlignRight
        is_title = role == _DISPLAY and orientation == Qt.Orientation.Horizontal and section < len(self.header)
        return shorten(self.header[section], 30) if is_title else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in self.editable else flags

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        self.edited(index.row(), index.column(), str(value))
        return True


class Table(QTableView):
    def __init__(self, look: Look, title: str, even: bool = False) -> None:
        """`even` shares the width between the columns, for cells that change at every step."""
        super().__init__()
        having(self, showGrid=False, wordWrap=False, tabKeyNavigation=False, accessibleName=title)
        self.cells = _Cells(self)
        self._even = even
        self._needed_widths: list[int] = []
        self.setModel(self.cells)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        if even:
            self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # a number must not lose its exponent
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(look.px(72))
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setMinimumSectionSize(1)
        rows.setDefaultSectionSize(look.px(22))
        columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        columns.setHighlightSections(False)
        columns.setResizeContentsPrecision(30)
        columns.setMaximumSectionSize(look.px(420))
        columns.setMinimumSectionSize(look.px(24))

    def show_cells(
        self, header: Sequence[str], rows: int, cell: Callable[[int, int], str], refit: bool = False
    ) -> None:
        cells = self.cells
        cells.cell = cell
        if (list(header), rows) != (cells.header, cells.rows):
            position = self.verticalScrollBar().value()
            cells.beginResetModel()
            cells.header, cells.rows = list(header), rows
            cells.endResetModel()
            self.verticalScrollBar().setValue(position)
            refit = True
        if refit and header:
            self.resizeColumnsToContents()
            if self._even:
                self.setColumnWidth(0, self.columnWidth(0) + self.fontMetrics().averageCharWidth())
                for column in range(1, len(header)):
                    self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                self._needed_widths = [self.columnWidth(column) for column in range(len(header))]
                self._share_spare_width()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_spare_width()
        super().resizeEvent(event)

    def _share_spare_width(self) -> None:
        spare = max(self.viewport().width() - sum(self._needed_widths), 0)
        for column, width in enumerate(self._needed_widths):
            self.setColumnWidth(column, width + spare // len(self._needed_widths))

    def show_rows(self, rows: Sequence[Sequence[str]], refit: bool = False) -> None:
        """The first row is the header."""
        self.show_cells(
            rows[0] if rows else [], max(len(rows) - 1, 0), lambda row, column: rows[row + 1][column], refit
        )

    def hug_rows(self, most: int) -> None:
        """As tall as its rows, up to a number of them."""
        rows = min(self.cells.rows, most) * self.verticalHeader().defaultSectionSize()
        bar = self.horizontalScrollBar().sizeHint().height() * (not self._even)
        self.setFixedHeight(rows + self.horizontalHeader().sizeHint().height() + bar + 4)
