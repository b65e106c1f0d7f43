"""What comes and goes above the plots: the notices, and the progress of long work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton, QToolButton, QWidget

from model.common.language import tr
from model.common.numbers import shorten

from ..services.jobs import Jobs
from ..services.notices import Notice, Notices
from ..theme import icon
from ..widgets.basics import LiveText, column, having, label, literal, row
from ..widgets.view import Kit


class NoticeStrip(QWidget):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit.window)
        self._look, self._notices = kit.look, notices
        self._banners: dict[Notice, QWidget] = {}
        self._layout = column()
        self.setLayout(self._layout)
        notices.changed.connect(self.refresh)

    def refresh(self) -> None:
        notices = self._notices.by_topic
        for notice in self._banners.keys() - notices.values():
            banner = self._banners.pop(notice)
            banner.hide()
            banner.deleteLater()
        for topic, notice in notices.items():
            if notice not in self._banners:
                self._banners[notice] = self._banner(topic, notice)
                self._layout.addWidget(self._banners[notice])
        self.setVisible(bool(notices))

    def _banner(self, topic: str, notice: Notice) -> QWidget:
        def take(offer: Callable[[], object], _checked: bool = False) -> None:
            self._notices.withdraw(topic)
            offer()

        banner = QFrame(self)
        banner.setProperty("role", "alarm" if notice.is_alarm else "banner")
        text = label(notice.text, name="notice", wrap=True)
        buttons = [
            having(QPushButton(literal(title)), accessibleName=title, focusPolicy=Qt.FocusPolicy.TabFocus)
            for title in notice.offers
        ]
        for button, offer in zip(buttons, notice.offers.values(), strict=True):
            button.clicked.connect(partial(take, offer))
        close = having(
            QToolButton(), accessibleName=tr("Dismiss"), toolTip=tr("Dismiss"), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        close.setIcon(icon("close", self._look.colours.ink))
        close.setProperty("role", "flat")
        close.clicked.connect(partial(take, lambda: None))
        layout = row(text, *buttons, close, grow=text)
        layout.setContentsMargins(12, 4, 6, 4)
        banner.setLayout(layout)
        return banner


class ProgressToast(QFrame):
    """It floats where there is `room`, so that the plots keep their size."""

    def __init__(self, kit: Kit, jobs: Jobs, over: QWidget, room: Callable[[], QRect]) -> None:
        super().__init__(over)
        self._controller, self._jobs, self._room = kit.controller, jobs, room
        self.setProperty("role", "toast")
        self._title = LiveText("caption")
        self._bar = having(QProgressBar(), textVisible=False, accessibleName=tr("Progress"))
        self.cancel = having(
            QPushButton(tr("Cancel")),
            objectName="cancel",
            accessibleName=tr("Cancel"),
            toolTip=kit.commands["stop"].toolTip(),
        )
        self.cancel.clicked.connect(kit.commands["stop"].trigger)
        self._bar.setFixedHeight(5)
        progress = column(self._title, self._bar, spacing=0)
        layout = row(progress, self.cancel, grow=progress)
        layout.setContentsMargins(8, 1, 1, 1)
        self.setLayout(layout)
        self.hide()
        jobs.ticked.connect(self._refresh)

    def _refresh(self) -> None:
        job = self._jobs.conspicuous(self._controller.state.display.page)
        if job:
            self._title.setText(shorten(job.title, 50))
            self._bar.setValue(round(100 * job.progress))
            self.setGeometry(self._room())
            self.raise_()
        self.setVisible(job is not None)
