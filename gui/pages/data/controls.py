"""The Data page's own small controls. Each change is a step of undo, so none acts on a half-made one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSizePolicy, QToolButton

from model.common.errors import DataError
from model.common.numbers import shorten

from ...widgets.basics import having, literal, mark_invalid, plain_tip, show_quietly

PAUSE_MS = 700  # in typing, after which a field takes effect


class Option(NamedTuple):
    text: str
    take: Callable[[], object]
    is_chosen: bool | None = None  # None: a command, with no tick


class Chooser(QToolButton):
    """Says what is chosen, in as much room as there is. Its menu is made when it opens."""

    def __init__(self, name: str, title: str, options: Callable[[], Iterable[Option]], role: str = "flat") -> None:
        super().__init__()
        having(self, objectName=name, accessibleName=title, role=role, focusPolicy=Qt.FocusPolicy.TabFocus)
        self._options, self._whole = options, ""
        menu = QMenu(self)
        menu.aboutToShow.connect(self._fill)
        self.setMenu(menu)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def say(self, text: str) -> None:
        self._whole = shorten(text, 200)
        self.setToolTip(plain_tip(f"{self.accessibleName()}\n{self._whole}"))
        self.setAccessibleDescription(self._whole)
        self.updateGeometry()
        self._fit()

    @property
    def _trim(self) -> int:
        """The width of all but the words."""
        return self.fontMetrics().horizontalAdvance(" ▾") + 18 + (self.iconSize().width() + 6) * bool(self.icon())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._whole) + self._trim + 2, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(self._trim + 3 * self.fontMetrics().height(), 1000))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        shown = self.fontMetrics().elidedText(self._whole, Qt.TextElideMode.ElideMiddle, self.width() - self._trim)
        self.setText(f"{literal(shown)} ▾")

    def _fill(self) -> None:
        menu = self.menu()
        menu.clear()
        for option in self._options():
            action = menu.addAction(literal(shorten(option.text, 70)))
            having(action, checkable=option.is_chosen is not None, checked=bool(option.is_chosen))
            action.triggered.connect(lambda _=False, option=option: option.take())


class Field(QLineEdit):
    """Takes effect on Enter, or after a pause. `take` raises `DataError` for text that it cannot use."""

    def __init__(self, name: str, title: str, tip: str, take: Callable[[str], object]) -> None:
        super().__init__()
        having(self, objectName=name, accessibleName=title, toolTip=tip)
        self._take, self._tip, self._taken = take, tip, ""
        self._timer = QTimer(self, interval=PAUSE_MS, singleShot=True)
        self._timer.timeout.connect(self._finish)
        self.textChanged.connect(lambda: self._timer.start())
        self.editingFinished.connect(self._finish)
        self.returnPressed.connect(self._leave)

    def show_value(self, text: str, is_own: Callable[[str], bool]) -> None:
        """`is_own` tells whether what is typed already means the same, and so may stay as it is."""
        if not (self.hasFocus() and (self._timer.isActive() or is_own(self.text()))):
            self.reset(text)

    def reset(self, text: str) -> None:
        """Whatever was being typed is dropped."""
        self._timer.stop()
        show_quietly(self, text)
        self._taken = text
        self._judge("")

    def _finish(self) -> None:
        self._timer.stop()
        try:
            if self.text() != self._taken:
                self._take(self.text())
                self._taken = self.text()
            self._judge("")
        except DataError as error:
            self._judge(str(error))

    def _leave(self) -> None:
        self._finish()
        if not self.property("invalid"):
            self.clearFocus()  # so that Enter, once more, continues

    def _judge(self, complaint: str) -> None:
        mark_invalid(self, bool(complaint))
        self.setToolTip(plain_tip(complaint) if complaint else self._tip)


class SteadyComboBox(QComboBox):
    """It changes only from its open list, so scrolling past it or an arrow key changes nothing."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space):
            self.showPopup()
        else:
            event.ignore()
