"""The bar at the top, the strips that come and go, and the page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QToolButton, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.data.samples import SAMPLES
from model.session.display import PAGES
from model.session.state import State

from ..pages.learn.page import LearnPage
from ..services.documents import Documents
from ..services.preferences import Preferences
from ..widgets.basics import (
    STRETCH,
    column,
    combo_box,
    describe,
    having,
    holder,
    menu_button,
    row,
    scrolling,
    show_quietly,
)
from ..widgets.lesson_panel import LessonPanel
from ..widgets.view import GAP, Kit, Stack, View
from .services import Services
from .strips import NoticeStrip, ProgressToast


def _page(key: str, kit: Kit, services: Services) -> QWidget:
    """Builds a page. Only Learn is imported at launch."""
    if key == "data":
        from ..pages.data.page import DataPage

        return DataPage(kit, services.documents, services.jobs)
    if key == "assess":
        from ..pages.assess.page import AssessPage

        return AssessPage(kit, services.documents, services.notices)
    if key == "decide":
        from ..pages.decide.page import DecidePage

        return DecidePage(kit, services.jobs, services.notices, services.lists)
    if key == "stage":
        from ..pages.learn.stage import Stage

        return Stage(kit, services.guide, services.player, services.notices, services.jobs)
    return LearnPage(kit, services.player, services.notices, services.jobs)


class TopBar(View):
    """What is open, the four pages, and the main thing to do next on this one."""

    def __init__(self, kit: Kit, documents: Documents, preferences: Preferences) -> None:
        super().__init__(kit)
        self._documents, self._preferences = documents, preferences
        self._openers: list[Callable[[], object]] = []
        self._source = combo_box(self._open, characters=10)
        self._source.setMaximumWidth(self.look.px(320))
        self._source.setProperty("elides", Qt.TextElideMode.ElideRight)  # the name matters more than the rows
        describe(self._source, self.commands, "source")
        self._switch = pages = having(QFrame(self), role="switch")
        pages.setLayout(row(*(self.button(f"{page}Page", role="page") for page in PAGES), spacing=2, margin=2))
        lessons = [action for name, action in self.commands.items() if name.startswith("lesson:")]
        self._next_things: dict[str, QWidget] = {
            "data": self.button("continue", f"{tr('Continue')}  ›", role="next"),
            "learn": menu_button(tr("Lessons"), lessons),
            "assess": self.button("report"),
            "decide": self.button("exportDecisions"),
        }
        opening = row(self._source, self.button("open", symbol="open"), STRETCH)
        opening.setStretchFactor(self._source, 100)
        grid = having(QGridLayout(self), spacing=GAP)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addLayout(opening, 0, 0)
        grid.addWidget(pages, 0, 1, Qt.AlignmentFlag.AlignCenter)
        grid.addLayout(row(STRETCH, *self._next_things.values()), 0, 2)
        for side in (0, 2):
            grid.setColumnStretch(side, 1)
        preferences.recent_changed.connect(self._list_sources)

    @property
    def spare_room(self) -> QRect:
        """The empty space between the pages' buttons and the next thing to do."""
        left, right = self._switch.geometry().right(), self._next_things[self.state.display.page].x()
        return QRect(left + GAP, 0, right - left - 2 * GAP, self.height())

    def _open(self, index: int) -> None:
        opener = self._openers[index]
        show_quietly(self._source, 0)  # it names what is open, and that may not change
        opener()

    def draw(self, state: State) -> None:
        if self.is_new("page", state.display.page):
            for page, button in self._next_things.items():
                button.setVisible(page == state.display.page)
        if self.is_new("source", state.origin, len(state.dataset)):
            self._list_sources()

    def _list_sources(self) -> None:
        """What is open, then the samples and the recent files."""
        state, origin, documents = self.state, self.state.origin, self._documents
        fields = {"name": shorten(origin.title), "rows": len(state.dataset)}
        is_grouped = len(state.dataset) > len(state.document.table)
        title = tr("{name} · {rows:,} cases", **fields) if is_grouped else tr("{name} · {rows:,} rows", **fields)
        entries: list[tuple[str, Callable[[], object]]] = [
            (title, lambda: None),
            *(
                (tr(each.title), partial(documents.open_sample, key))
                for key, each in SAMPLES.items()
                if key != origin.sample
            ),
            *(
                (shorten(path.name), partial(documents.open, path))
                for path in self._preferences.recent
                if path != origin.path
            ),
        ]
        self._openers = [opener for _, opener in entries]
        show_quietly(self._source, 0, [title for title, _ in entries])
        self._source.view().setMinimumWidth(self._source.view().sizeHintForColumn(0) + 24)


class Workspace(View):
    def __init__(self, kit: Kit, services: Services) -> None:
        super().__init__(kit)
        self._top = top = TopBar(kit, services.documents, services.preferences)
        notices, self._lesson = NoticeStrip(kit, services.notices), LessonPanel(kit, services.guide)
        self.pages = Stack(kit, {key: partial(_page, key, kit, services) for key in (*PAGES, "stage")}, self._page_of)
        layout = column(top, notices, self._lesson, self.pages, spacing=GAP, grow=self.pages)
        layout.setContentsMargins(*(4, 4, 4, 4) if self.look.is_projector else (10, 4, 10, 8))
        self.setLayout(column(scrolling(holder(layout))))
        ProgressToast(kit, services.jobs, self, self._spare_room)
        top.setVisible(not self.look.is_projector)
        notices.refresh()
        self.draw(self.state)

    def _page_of(self, state: State) -> str:
        return "stage" if self.is_on_stage and state.display.page == "learn" else state.display.page

    def _spare_room(self) -> QRect:
        """Where progress is shown: in the top bar, or on the projector, which has none, in the bottom left corner."""
        if self._top.isVisible():
            return self._top.spare_room.translated(self._top.mapTo(self, QPoint()))
        height = self.look.px(30)
        return QRect(GAP, self.height() - height - GAP // 2, self.width() // 4, height)

    def focus_plot(self) -> None:
        (self.findChild(QWidget, "dataPlot") or self).setFocus()

    def _take_focus(self) -> None:
        """Takes the keyboard before a page goes, or some button would be left with it, and Space would press that."""
        focus = self.window().focusWidget()
        if self.pages.isAncestorOf(focus) or (isinstance(focus, QToolButton) and self._top.isAncestorOf(focus)):
            self.setFocus()

    def forget(self) -> None:
        super().forget()
        self._take_focus()

    def draw(self, state: State) -> None:
        if self.is_new("page", state.display.page):
            self._take_focus()
        self._lesson.setVisible(state.lesson is not None and self._page_of(state) != "stage")
