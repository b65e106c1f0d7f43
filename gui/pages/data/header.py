"""Each column's head: its name, its role, its picture and a note."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QStandardItemModel
from PySide6.QtWidgets import QApplication, QHeaderView, QStyledItemDelegate, QWidget

from model.common.language import tr
from model.data.reading import Choice
from model.data.variable import Variable
from model.session import roles
from model.session.roles import Role

from ...theme import Look
from ...widgets.basics import having, plain_tip, show_quietly
from .cells import Cells
from .controls import Chooser, Option, SteadyComboBox
from .picture import paint_picture

INSET = 7
NAME, PILL, PICTURE, NOTE = 26, 32, 68, 24  # heights
WIDEST_PILL, WIDEST_PICTURE = 170, 280
ROLES = list(Role)


class Header(QHeaderView):
    moved = Signal()  # other columns may be in sight
    entered_column = Signal(int)  # by keyboard

    def __init__(
        self, look: Look, cells: Cells, choose: Callable[[Choice], object], show_names: Callable[[], object]
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._look, self._cells, self._choose, self._show_names = look, cells, choose, show_names
        self._controls: dict[int, tuple[SteadyComboBox, Chooser]] = {}  # made as their columns come near
        self._picture_height = look.px(PICTURE * (0.75 if look.has_large_text else 1))
        self.setMinimumSectionSize(look.px(96))
        self.sectionResized.connect(self._follow_drag)

    def sizeHint(self) -> QSize:
        return QSize(0, self._look.px(NAME + PILL + NOTE) + self._picture_height + 4)

    @property
    def in_sight(self) -> range:
        """The file's columns, with one more on each side for the Tab key to reach."""
        first, last, count = self.logicalIndexAt(0), self.logicalIndexAt(self.width() - 1), len(self._cells.roles)
        return range(max(first - 1, 0), min(count if last < 0 else last + 2, count))

    def place(self) -> None:
        wanted, px = self.in_sight, self._look.px
        for at in self._controls.keys() - set(wanted):
            for control in self._controls[at]:
                control.hide()
        if new := [at for at in wanted if at not in self._controls]:
            self._controls |= {at: self._make(at) for at in new}
            chain = [
                self.parentWidget() or self,
                *(each for at in sorted(self._controls) for each in self._controls[at]),
            ]
            for earlier, later in pairwise(chain):
                QWidget.setTabOrder(earlier, later)
        for at in wanted:
            (pill, note), left = self._controls[at], self.sectionViewportPosition(at) + px(INSET)
            width = self.sectionSize(at) - 2 * px(INSET)
            self._fill(at)
            pill.setGeometry(left, px(NAME), min(width, px(WIDEST_PILL)), px(PILL) - 3)
            top = px(NAME + PILL) + self._picture_height
            note.setGeometry(left - 5, top - 1, min(width + px(INSET) + 5, note.sizeHint().width()), px(NOTE))
            pill.show()
        self.viewport().update()
        self.moved.emit()

    def _follow_drag(self) -> None:
        if QApplication.mouseButtons().value:
            self.place()

    def _make(self, at: int) -> tuple[SteadyComboBox, Chooser]:
        pill = having(SteadyComboBox(self.viewport()), objectName=f"role{at + 1}", focusPolicy=Qt.FocusPolicy.TabFocus)
        pill.setItemDelegate(QStyledItemDelegate(pill))  # the usual one ignores the style sheet
        pill.addItems([role.title for role in ROLES])
        for place, role in enumerate(ROLES):
            pill.setItemData(place, role.meaning, Qt.ItemDataRole.ToolTipRole)
        pill.currentIndexChanged.connect(partial(self._give, at))
        pill.installEventFilter(self)
        note = Chooser(f"reference{at + 1}", "", partial(self._options, at), "link")
        note.setParent(self.viewport())
        return having(pill, column=at, cursor=Qt.CursorShape.ArrowCursor), note

    def _fill(self, at: int) -> None:
        (pill, note), role, title = self._controls[at], self._cells.roles[at], self._cells.document.title(at)
        show_quietly(pill, ROLES.index(role))
        pill.setAccessibleName(tr("What “{name}” is used for", name=title))
        pill.setToolTip(plain_tip(f"{pill.accessibleName()}\n{role.meaning}"))
        use = {Role.OUTCOME: "outcome", Role.UNUSED: "none"}.get(role, "predictor" if role.is_predictor else "other")
        if pill.property("use") != use:
            pill.setProperty("use", use)
            pill.style().polish(pill)
            if isinstance(items := pill.model(), QStandardItemModel):  # an outcome gives way only to another
                items.item(ROLES.index(Role.UNUSED)).setEnabled(role is not Role.OUTCOME)
        category, is_hidden = self._category(at), self._cells.is_hidden(at)
        if is_hidden:
            note.setAccessibleName(tr("“{name}” may hold names, so it is hidden", name=title))
            note.say(tr("hidden"))
        elif category:
            note.setAccessibleName(tr("The level of “{name}” that the others are compared with", name=title))
            note.say(tr("against {level}", level=category.levels[category.reference]))
        note.setVisible(is_hidden or category is not None)

    def _category(self, at: int) -> Variable | None:
        document = self._cells.document
        if not len(document.dataset) or at not in document.columns:
            return None
        variable = document.dataset.variables[document.columns.index(at)]
        return variable if variable.is_category else None

    def _give(self, at: int, place: int) -> None:
        self._choose(roles.with_role(self._cells.document, at, ROLES[place]))

    def _options(self, at: int) -> Iterator[Option]:
        def refer_to(level: str) -> None:
            self._choose(roles.with_reference(self._cells.document, at, level))

        if self._cells.is_hidden(at):
            yield Option(tr("Show names"), self._show_names)
        elif category := self._category(at):
            for place, level in enumerate(category.levels):
                yield Option(level, partial(refer_to, level), place == category.reference)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, SteadyComboBox):
            self.entered_column.emit(watched.property("column"))
        return False

    def paintSection(self, painter: QPainter, rect: QRect, at: int) -> None:
        cells, colours, px = self._cells, self._look.colours, self._look.px
        painter.fillRect(rect, QColor(colours.card))
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(colours.border))
        left, width, top = rect.left() + px(INSET) + 2, rect.width() - 2 * px(INSET), px(NAME + PILL)
        name, note = QRect(left, 0, width, px(NOTE)), QRect(left, top + self._picture_height - 1, width, px(NOTE))
        title, dataset = cells.headerData(at, Qt.Orientation.Horizontal), cells.document.dataset
        if at >= len(cells.roles):
            if cells.best:
                self._write(painter, note.translated(0, -px(18)), title, colours.muted, is_title=True)
                self._write(painter, note, tr("chance of {event}", event=dataset.outcome.event), colours.muted)
            return
        is_used = cells.roles[at] is not Role.UNUSED or not len(dataset)
        self._write(painter, name, title, colours.ink if is_used else colours.muted, is_title=True)
        if (picture := cells.pictures.get(at)) and not cells.is_hidden(at):
            if self._category(at) is None:
                self._write(painter, note, picture.note, colours.muted)
            room = QRect(left, top + 4, min(width, px(WIDEST_PICTURE)), self._picture_height - 4)
            paint_picture(painter, room, picture, self._look, is_used)

    def _write(self, painter: QPainter, box: QRect, text: str, colour: str, is_title: bool = False) -> None:
        font = self.font()
        font.setPixelSize(self._look.px(13 if is_title else 12))
        font.setBold(is_title)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
