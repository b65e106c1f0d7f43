"""A field for a setting. `QDoubleSpinBox` would read 45,5 as 455 and 1e-3 as 13."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from model.common.errors import DataError

from ..services.notices import Notice, Notices
from .basics import describe, mark_invalid, show_quietly
from .view import Kit

COMPLAINT_DELAY_MS = 600  # “0.” is only on its way to being a learning rate


class SettingField(QLineEdit):
    """Takes effect as it is typed. `take` raises `DataError` for text that it cannot use."""

    def __init__(self, kit: Kit, notices: Notices, name: str, take: Callable[[str], object], width: int = 0) -> None:
        super().__init__()
        describe(self, kit.commands, name)
        self._notices, self._take = notices, take
        self._value = self._complaint = ""
        self._is_taking = False
        self._timer = QTimer(self, interval=COMPLAINT_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._complain)
        self.textChanged.connect(self._changed)
        self.returnPressed.connect(self._finish)
        self._notices.withdraw(name)
        kit.controller.replaced.connect(self._revert)
        if width:
            self.setFixedWidth(kit.look.px(width))

    def show_value(self, value: str) -> None:
        if value != self._value and not self._is_taking:
            show_quietly(self, value)
            self._judge("")
        self._value = value

    def _revert(self) -> None:
        if self._complaint:
            show_quietly(self, self._value)
            self._judge("")

    def _changed(self, text: str) -> None:
        self._is_taking = True
        try:
            self._take(text)
            self._judge("")
        except DataError as error:
            self._judge(str(error))
        finally:
            self._is_taking = False

    def _finish(self) -> None:
        if self._complaint:
            self._complain()
        else:
            self.clearFocus()  # so that Space plays again

    def _judge(self, complaint: str) -> None:
        self._complaint = complaint
        mark_invalid(self, bool(complaint))
        if complaint:
            self._timer.start()
        else:
            self._timer.stop()
            self._notices.withdraw(self.objectName())

    def _complain(self) -> None:
        self._notices.post(self.objectName(), Notice(f"{self.accessibleName()}: {self._complaint}", is_alarm=True))
