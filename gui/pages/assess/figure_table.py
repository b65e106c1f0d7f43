"""A table of numbers with a picture in each row. It fills its room, and drops its lesser columns rather than scroll."""

import re
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from model.common.numbers import shorten

from ...theme import Look
from ...widgets.basics import having, label
from ...widgets.table import Index, Table
from ...widgets.view import Kit, View

LEFT, RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | side for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
PAD = 5  # either side of a cell's text
ROW_HEIGHTS = 21, 84
UNLIMITED = 2**24 - 1  # Qt’s largest size
LEAST_PICTURE = 84


def abridged(name: str, metrics: QFontMetrics, room: int) -> str:
    """The longest of the names in it gives way first, so that “A + B” keeps each part, and “degree 5” its number."""
    parts = re.split(r"( [=×+] |, | ?\d[\d.]*(?:e[−-]?\d+)? ?|[²³⁰-⁹¹]+)", name)
    for most in range(min(max(map(len, parts)), 80), 4, -1):
        name = "".join(part if at % 2 or len(part) <= most else shorten(part, most) for at, part in enumerate(parts))
        if metrics.horizontalAdvance(name) <= room:
            return name
    return metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)


class _Painted(QStyledItemDelegate):
    def __init__(self, table: FigureTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, row, column, box = self._table, index.row(), index.column(), option.rect
        colours = table.look.colours
        painter.save()
        if row == table.chosen:
            painter.fillRect(box, QColor(colours.tint))
        elif option.state & QStyle.StateFlag.State_Selected and table.hasFocus():
            painter.fillRect(box, QColor(colours.hover))
        if column == table.picture:
            painter.setClipRect(box)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            table.paint_picture(painter, QRectF(box), row)
        else:
            is_marked = (row, column) in table.marked
            font = QFont(table.cell_font)
            font.setBold(is_marked)
            painter.setFont(font)
            painter.setPen(colours.faint if table.is_stale and column else colours.accent if is_marked else colours.ink)
            text = table.rows[row + 1][column]
            if not column:
                text = abridged(text, painter.fontMetrics(), box.width() - 2 * PAD)
            painter.drawText(box.adjusted(PAD if not column else 0, 0, -PAD, 0), RIGHT if column else LEFT, text)
        painter.restore()


class _Header(QHeaderView):
    def __init__(self, table: FigureTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, box: QRect, column: int) -> None:
        table = self._table
        painter.setPen(table.look.colours.border)
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        painter.setPen(table.look.colours.muted)
        painter.setFont(table.header_font)
        if column == table.picture:
            box.setTop(box.bottom() - painter.fontMetrics().height() - 4)
            table.paint_scale(painter, QRectF(box))
        elif table.rows:
            side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
            inner = box.adjusted(PAD * (not column), 0, -PAD, -3)
            painter.drawText(inner, side | Qt.AlignmentFlag.AlignBottom, table.title_of(column, table.wraps))


class FigureTable(Table):
    """The first column holds names. A subclass paints the picture."""

    name_share = 0.3  # of the width, that long names get before a column gives way to them

    def __init__(self, look: Look, title: str, name: str) -> None:
        super().__init__(look, title)
        self.look = look
        self.rows: Sequence[Sequence[str]] = ()
        self.picture = self.chosen = -1  # a column, and a row
        self.marked: set[tuple[int, int]] = set()  # cells that stand out
        self.is_stale = self.wraps = False
        self.cell_font, self.header_font = QFont(self.font()), QFont(self.font())
        self._lesser: Sequence[int] = ()
        self._hidden: Sequence[int] = ()
        having(self, objectName=name, role="figures", minimumHeight=0)
        self.setHorizontalHeader(_Header(self))
        self.setItemDelegate(_Painted(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def paint_picture(self, painter: QPainter, box: QRectF, row: int) -> None:
        raise NotImplementedError

    def paint_scale(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def show_figures(
        self, rows: Sequence[Sequence[str]], picture: int, lesser: Sequence[int], hidden: Sequence[int] = ()
    ) -> None:
        """The first row is the header. The `lesser` columns give way, in that order, when there is no room."""
        self.rows, self.picture, self._lesser, self._hidden = rows, picture, lesser, hidden
        self.show_rows(rows)
        self._fit()

    def resizeColumnsToContents(self) -> None:
        """`_fit` does this, without asking for every cell."""

    def choose(self, row: int) -> None:
        self.chosen = row
        if self.currentIndex().row() != row and row >= 0:
            self.setCurrentIndex(self.cells.index(row, 0))
        self._show_chosen()
        self.viewport().update()

    def _show_chosen(self) -> None:
        """The whole of its row."""
        self.updateGeometries()
        if self.chosen <= 1:  # chosen before the table had its size, it may have pushed the first row out of sight
            self.scrollToTop()
        self.scrollTo(self.cells.index(self.chosen, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self._show_chosen()
        if self.horizontalHeader().length() > self.viewport().width():  # a scroll bar came, with no event of its own
            self._fit()

    def _fit(self) -> None:
        if len(self.rows) < 2:
            return
        px, room = self.look.px, self.viewport().width()
        height = min(max(self.viewport().height() // (len(self.rows) - 1), px(ROW_HEIGHTS[0])), px(ROW_HEIGHTS[1]))
        self.verticalHeader().setDefaultSectionSize(height)
        size = min(max(min(round(height * 0.45), room // 56), px(13) - (room < px(600))), px(16))
        self.cell_font.setPixelSize(size)
        self.header_font.setPixelSize(max(size - 3, px(12)))
        widths = self._widths(room, wraps=False)
        self.wraps = len(widths) < len(self.rows[0]) - len(self._hidden) and room < px(700)
        widths = self._widths(room, wraps=True) if self.wraps else widths
        for column in range(len(self.rows[0])):
            self.setColumnHidden(column, column not in widths)
            self.setColumnWidth(column, widths.get(column, 0))
        header, line = self.horizontalHeader(), QFontMetrics(self.header_font).height()
        if header.maximumHeight() != (tall := line * (1 + self.wraps) + 5):
            header.setFixedHeight(tall)
            self.updateGeometries()
        header.viewport().update()

    def title_of(self, column: int, wraps: bool) -> str:
        return "\n".join(self.rows[0][column].split(" ", 1)) if wraps else self.rows[0][column]

    def _widths(self, room: int, wraps: bool) -> Mapping[int, int]:
        cells, titles = QFontMetrics(self.cell_font), QFontMetrics(self.header_font)
        widths = {}
        for column, (_, *texts) in enumerate(zip(*self.rows, strict=True)):
            if column not in self._hidden:
                longest = sorted(set(texts), key=len)[-4:]
                title = titles.size(0, self.title_of(column, wraps)).width()
                widths[column] = 2 * PAD + max(title, 2 + max(map(cells.horizontalAdvance, longest)))
        if self.picture in widths:
            widths[self.picture] = self.look.px(LEAST_PICTURE)
        whole_names = widths[0]
        widths[0] = min(whole_names, round(self.name_share * room))
        for column in self._lesser:
            if sum(widths.values()) > room:
                widths.pop(column, None)
        widths[0] = max(min(whole_names, room - sum(widths.values()) + widths[0]), self.look.px(40))
        spare = max(room - sum(widths.values()), 0)
        widths = {column: width + spare // 2 // len(widths) for column, width in widths.items()}
        widths[self.picture if self.picture in widths else 0] += max(room - sum(widths.values()), 0)
        return widths


class TableCard(View):
    """A card with such a table, and a sentence under it."""

    def __init__(self, kit: Kit, table: FigureTable, sentence: str) -> None:
        super().__init__(kit, "card")
        self._table, self.sentence = table, label(name=sentence, wrap=True)
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        having(self.sentence, alignment=Qt.AlignmentFlag.AlignTop, minimumHeight=self.look.px(34))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        """Or the wrapped sentence would ask for the table's full height too, and the window would scroll."""
        return False

    def forget(self) -> None:
        super().forget()
        self._table.show_figures([], -1, ())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a large screen the sentence grows with the table."""
        if self.is_new("large", is_large := self.width() > self.look.px(880)):
            self.sentence.setStyleSheet(f"font-size: {self.look.px(15)}px" * is_large)
