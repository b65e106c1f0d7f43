"""Messages that the window shows in place, one for each topic."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal

MENTION_MS = 5000


@dataclass(frozen=True, eq=False)
class Notice:
    text: str
    is_alarm: bool = False
    offers: dict[str, Callable[[], object]] = field(default_factory=dict)  # a button's text, and what it does
    is_lasting: bool = False  # it stays when other data is opened


class Notices(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.by_topic: dict[str, Notice] = {}

    def post(self, topic: str, notice: Notice) -> None:
        self.by_topic[topic] = notice
        self.changed.emit()

    def mention(self, text: str) -> None:
        """Shows good news, which goes away by itself."""
        notice = Notice(text)
        self.post("file", notice)

        def expire() -> None:
            if self.by_topic.get("file") is notice:
                self.withdraw("file")

        QTimer.singleShot(MENTION_MS, self, expire)

    def alarm(self, error: object) -> None:
        self.post("file", Notice(str(error), is_alarm=True))

    def withdraw_passing(self) -> None:
        """Withdraws all but the lasting notices."""
        self.by_topic = {topic: notice for topic, notice in self.by_topic.items() if notice.is_lasting}
        self.changed.emit()

    def withdraw(self, topic: str) -> None:
        if self.by_topic.pop(topic, None):
            self.changed.emit()
