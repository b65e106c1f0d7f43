"""Where each view goes."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QSplitter, QWidget

from model.session.state import State

from ..lab import Lab
from ..widgets import STRETCH, column, having, row
from . import PANELS
from .cost_panel import CostPanel
from .data_card import DataCard
from .settings_bars import MoreBar, TopBar
from .strips import LessonStrip, NoticeStrip, ProgressToast
from .transport import Transport
from .view import View
from .what_if_card import WhatIfCard

GAP = 8
SIDE_WIDTH = 430
ROOMY_HEIGHT = 720  # enough for a tall panel above the what-if card


def _panel(view: str, lab: Lab) -> View:
    if view == "cost":
        return CostPanel(lab)
    from .panel_kinds import PANEL_KINDS  # the launch does not need these

    return PANEL_KINDS[view](lab)


def _scrolling(content: QWidget) -> QScrollArea:
    """Large text in a small window scrolls instead of being clipped."""
    area = having(
        QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus
    )
    area.setWidget(content)
    return area


class Rail(View):
    """The tabs. Ten would not fit side by side."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._tabs = [
            self.button(f"view:{key}", symbol=key, role="tab", colour=self.look.colours.muted) for key in PANELS
        ]
        for tab in self._tabs:
            tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = column(*self._tabs, STRETCH, spacing=1)
        for tab in self._tabs:
            layout.setStretchFactor(tab, 1000)
        self.setLayout(layout)
        self.setFixedWidth(self.look.px(26 if self.look.is_projector else 68))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # the tabs drop their words before the page scrolls

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 18 * len(self._tabs))

    def resizeEvent(self, event: QResizeEvent) -> None:
        has_room = self.height() > self.look.px(40) * len(self._tabs) and not self.look.is_projector
        if self.look.has_large_text:
            self.setFixedWidth(self.look.px(68 if has_room else 26))
        for tab in self._tabs:
            tab.setToolButtonStyle(
                Qt.ToolButtonStyle.ToolButtonTextUnderIcon if has_room else Qt.ToolButtonStyle.ToolButtonIconOnly
            )

    def draw(self, state: State) -> None:
        """The tabs follow their commands."""


class Side(View):
    """The chosen panel above the what-if card. A panel is built when it is first wanted."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.panels: dict[str, View] = {}
        self._holder = QWidget(self)
        self._stack = column(margin=10)
        self._holder.setLayout(self._stack)
        card = QFrame(self)
        card.setProperty("role", "card")
        card.setLayout(column(_scrolling(self._holder)))
        self._what_if = WhatIfCard(lab)
        self.setLayout(column(card, self._what_if, spacing=GAP, grow=card))
        self._open(lab.state.view)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.look.px(300), 150)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room(self.lab.state)

    def draw(self, state: State) -> None:
        if self.is_new("origin", state.origin):
            for view in self.panels.keys() - {state.view}:
                stale = self.panels.pop(view)  # or it would keep the last file that it showed
                stale.hide()
                stale.deleteLater()
        if self.is_new("view", state.view):
            self._open(state.view)
            self._make_room(state)

    def _open(self, view: str) -> None:
        if view not in self.panels:
            self.panels[view] = _panel(view, self.lab)
            self._stack.addWidget(self.panels[view])
        for key, panel in self.panels.items():
            if key != view:
                panel.hide()
        self.panels[view].show()

    def _make_room(self, state: State) -> None:
        needed = ROOMY_HEIGHT if PANELS[state.view].is_tall else 0 if state.view in ("cost", "whatif") else 400
        self._what_if.setVisible(self.height() >= self.look.px(needed))


class _Splitter(QSplitter):
    """The side gets the width that its tables need, or its share of a wide window, until the user drags the handle."""

    def __init__(self, data: QWidget, side: QWidget, needed: int) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=GAP)
        self._needed, self._is_dragged = needed, False
        self.addWidget(data)
        self.addWidget(side)
        self.splitterMoved.connect(self._dragged)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()  # beneath wrapped text, the page would scroll rather than give it less

    def _dragged(self) -> None:
        self._is_dragged = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._is_dragged:
            width = self.width() - GAP
            side = min(max(self._needed, round(0.365 * width)), round(0.47 * width))
            self.setSizes([width - side, side])
        super().resizeEvent(event)


class Workspace(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        top, self._more = TopBar(lab), MoreBar(lab)
        notices, self._lesson = NoticeStrip(lab), LessonStrip(lab)
        self._data, side = DataCard(lab), Side(lab)
        ProgressToast(lab, self._data)
        splitter = _Splitter(self._data, side, self.look.px(SIDE_WIDTH))
        middle = row(splitter, Rail(lab), spacing=4, grow=splitter)
        page = QWidget(self)
        layout = column(top, self._more, notices, self._lesson, middle, Transport(lab), spacing=GAP, grow=middle)
        layout.setContentsMargins(10, 6, 10, 10)
        page.setLayout(layout)
        self.setLayout(column(_scrolling(page)))
        top.setVisible(not self.look.is_projector)
        notices.refresh()
        self.draw(lab.state)

    def focus_plot(self) -> None:
        self._data.canvas.setFocus()

    def draw(self, state: State) -> None:
        self._more.setVisible(state.shows_more)
        self._lesson.setVisible(state.lesson is not None)
