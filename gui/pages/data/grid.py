"""The view of the cells: their widths, their look, and the keys that type over them."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from model.common.language import tr

from ...theme import Look
from ...widgets.basics import having
from ...widgets.table import Index
from .cells import Cells
from .header import INSET, Header

NARROWEST, WIDEST, LAST = 132, 240, 170  # a column, before spare room is shared out


class _CellPainter(QStyledItemDelegate):
    """Qt's own would ask Python seven questions about every cell."""

    def __init__(self, grid: Grid, look: Look, cells: Cells) -> None:
        super().__init__(grid)
        self._cells, self._inset = cells, look.px(INSET) + 2
        self._tint, self._rule, self._accent = map(QColor, (look.colours.tint, look.colours.grid, look.colours.accent))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, state, row, column = option.rect, option.state, index.row(), index.column()
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, self._tint)
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, self._rule)
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(self._accent)
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        box = box.adjusted(self._inset, 0, -4, 0)
        text = option.fontMetrics.elidedText(self._cells.text(row, column), Qt.TextElideMode.ElideRight, box.width())
        painter.setPen(self._cells.colour(row, column))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


class Grid(QTableView):
    def __init__(self, look: Look, cells: Cells, header: Header) -> None:
        super().__init__()
        having(self, objectName="dataTable", accessibleName=tr("Data"), showGrid=False, wordWrap=False)
        having(self, tabKeyNavigation=False, cornerButtonEnabled=False, minimumHeight=look.px(150))
        self._look, self._cells, self._header = look, cells, header
        self._widths: list[int] = []
        self.setHorizontalHeader(header)
        self.setModel(cells)
        self.setItemDelegate(_CellPainter(self, look, cells))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        lines = self.verticalHeader()
        having(lines, minimumSectionSize=1, defaultSectionSize=look.px(25), highlightSections=False)
        lines.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        lines.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        lines.setAccessibleName(tr("Line"))
        header.entered_column.connect(self._reveal)
        cells.modelReset.connect(self._share_width)

    def go_to(self, row: int) -> None:
        across = self.horizontalScrollBar().value()
        self.setCurrentIndex(self._cells.index(row, max(self.currentIndex().column(), 0)))
        self.scrollTo(self.currentIndex())
        self.horizontalScrollBar().setValue(across)

    def fit_columns(self) -> None:
        table, px, measure = self._cells.document.table, self._look.px, self.fontMetrics().horizontalAdvance
        self._widths = []
        for at, cells in enumerate(table.columns):
            longest = "" if self._cells.is_hidden(at) else max(cells.texts(0, 30), key=len, default="")[:60]
            needed = max(measure(longest), measure(self._cells.document.title(at)[:60]) * 1.15) + px(2 * INSET + 6)
            self._widths.append(round(min(max(needed, px(NARROWEST)), px(WIDEST))))
        self._widths.append(px(LAST))
        self.verticalHeader().setFixedWidth(measure(str(table.lines.max(initial=99))) + px(16))
        self._share_width()

    def _share_width(self) -> None:
        if len(self._widths) == self._cells.columnCount():
            spare = max(self.viewport().width() - sum(self._widths), 0)
            for at, width in enumerate(self._widths):
                self.setColumnWidth(at, width + spare // len(self._widths))
            self._header.place()

    def _reveal(self, column: int) -> None:
        bar, left = self.horizontalScrollBar(), self._header.sectionPosition(column)
        bar.setValue(min(left, max(bar.value(), left + self.columnWidth(column) - self.viewport().width())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self._header.place()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._cells.is_flipped(index := self.indexAt(event.position().toPoint())):
            self.doubleClicked.emit(index)  # and no field opens
        else:
            super().mouseDoubleClickEvent(event)

    def event(self, event: QEvent) -> bool:
        """While editing, a letter or a digit types over the cell instead of being a shortcut."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._cells.is_editing:
            is_plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
            if is_plain and event.text().isprintable() and event.text().strip():
                event.accept()
                return True
        return super().event(event)
