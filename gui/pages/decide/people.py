"""The list, the pinned people, and the offer to open a list."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QSizePolicy
from shiboken6 import isValid

from model.common.arrays import Indices
from model.common.language import tr
from model.common.numbers import shorten
from model.results.decision import Decisions
from model.session import narration, person
from model.session.roster import FILTERS, Column, Looking, Roster
from model.session.state import State
from model.session.what_if import pinned_people

from ...services.controller import SMALL_ROWS
from ...services.jobs import PATIENCE, Job, Jobs
from ...services.lists import Lists
from ...widgets.basics import (
    LiveText,
    check_box,
    column,
    combo_box,
    having,
    label,
    menu_button,
    row,
    show_quietly,
    tool_button,
)
from ...widgets.view import Kit, View
from .people_table import PeopleTable

ROOMY = 1280  # a window in which pins leave the list room enough
NARROW_PINS = 272  # pixels
BY_CHANCE = Column("chance")
NOBODY = np.arange(0)
OPENERS = ("openList", "pasteList", "undecided")


class ListCard(View):
    """Sorting, searching and filtering are only ways of looking, so they are kept here and not in the state."""

    def __init__(self, kit: Kit, jobs: Jobs, lists: Lists) -> None:
        super().__init__(kit, "card")
        self._jobs, self._by, self._is_descending = jobs, BY_CHANCE, False
        self._lists, lists.looking = lists, None
        self._roster: Roster | None = None
        self._ordering: Job[Indices] | None = None
        self._title, self._summary = label(role="heading", name="listTitle"), LiveText("caption", "listSummary")
        self._search = having(QLineEdit(), placeholderText=tr("Search"), clearButtonEnabled=True)
        self._search.setMaximumWidth(self.look.px(190))
        self._search.textChanged.connect(self._reorder)
        self._filter, self._lever = combo_box(self._reorder, characters=9), combo_box(self._choose_lever)
        self._lever.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for control, name, words in (
            (self._search, "listSearch", tr("Search the list")),
            (self._filter, "listFilter", tr("Which rows to show")),
            (self._lever, "lever", tr("The predictor whose needed mark is shown")),
        ):
            having(control, objectName=name, accessibleName=words, toolTip=words, minimumWidth=self.look.px(64))
        self._count = LiveText("caption", "listShown")
        self.table = PeopleTable(self.look, tr("The list"), "list", lambda row: self.apply(person.from_list, row))
        self.table.horizontalHeader().sectionClicked.connect(self._sort)
        self.table.horizontalHeader().setToolTip(tr("Click a title to sort by it"))
        sorters = self.table.addAction(tr("Sort by this column"), "Return")
        sorters.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        sorters.triggered.connect(lambda: self._sort(self.table.currentIndex().column()))
        others = menu_button(
            "…" if self.look.has_large_text else tr("Another list"), [self.commands[name] for name in OPENERS], "flat"
        )
        having(others, accessibleName=tr("Another list"), toolTip=tr("Open or paste another list"))
        clear = self.button("clearList", "", "close", "corner", self.look.colours.muted)
        top = row(self._title, self._summary, self.enlarger("list"), clear, spacing=8, grow=self._summary)
        tools = row(
            self._search, self._filter, self._lever, self._count, check_box(self.commands["hideNames"]), others,
            grow=self._count,
        )  # fmt: skip
        layout = column(top, tools, self.table, spacing=4, grow=self.table)
        layout.setContentsMargins(14, 8, 6, 6)
        self.setLayout(layout)

    def _choose_lever(self, predictor: int) -> None:
        self.controller.show(lever=self.state.dataset.variables[predictor].name)

    def _sort(self, place: int) -> None:
        if 0 <= place < len(self.table.columns):
            by = self.table.columns[place]
            self._by, self._is_descending = by, by == self._by and not self._is_descending
            self._reorder()

    def forget(self) -> None:
        super().forget()
        self._use(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def draw(self, state: State) -> None:
        people, dataset, decisions = state.what_if.people, state.dataset, state.list_decisions
        if self.is_new("looking", people and id(people.cells), self.shows_names):  # a search may spell a name
            show_quietly(self._search, "")
            show_quietly(self._filter, 0)
            self._by, self._is_descending = BY_CHANCE, False
            self.table.scrollToTop()
        lever, aim = person.lever(state), state.what_if.aim
        how = (
            self.shows_names,
            lever,
            aim,
            (bool(state.what_if.pinned) or self.look.has_large_text) and self.window().width() < self.look.px(ROOMY),
        )
        if self.is_new("roster", people, decisions, how, state.obstacle):
            verdicts = (shorten(dataset.outcome.verdict(side), 30) for side in (False, True))
            filters = [tr("Everyone"), *verdicts, tr("Close calls"), tr("To check")]
            show_quietly(self._filter, max(self._filter.currentIndex(), 0), filters)
            show_quietly(
                self._lever, lever, [tr("{name} needed", name=shorten(each.title, 28)) for each in dataset.variables]
            )
            self._lever.setVisible(len(dataset.variables) > 1)
            self._title.setText(shorten(people.file_name, 32) if people and people.file_name else tr("The list"))
            self._use(Roster(people, decisions, *how) if people and decisions else None)
            self._summary.setText(self._roster.summary() if self._roster else narration.status(state)[0])
        self.table.select(person.listed_row(state))

    def _use(self, roster: Roster | None) -> None:
        self._roster = roster
        self._reorder()
        if self.table.roster is not roster:  # until the new order comes, the old answers must not stand
            self.table.show_roster(None, NOBODY, [])

    def _reorder(self, *_: object) -> None:
        if self._ordering:
            self._ordering.abandon()
        self._ordering = self._lists.looking = None
        if (roster := self._roster) is None:
            self._count.setText("")
            return
        by = self._by if self._by in roster.columns else BY_CHANCE
        descending, only, search = self._is_descending, [*FILTERS][self._filter.currentIndex()], self._search.text()
        self._lists.looking = Looking(roster.shows_names, by, descending, only, search)

        def work(job: Job[Indices]) -> Indices:
            _ = roster.decisions.intervals  # computed here, so that painting need not wait for them
            return roster.order(by, descending, only, search, job.report)

        def done(order: Indices) -> None:
            if not isValid(self):  # the window has been restyled since
                return
            self.table.show_roster(roster, order, roster.columns, {by: " ▼" if descending else " ▲"})
            self.table.select(person.listed_row(self.state))
            self._count.setText(tr("{count:,} shown", count=len(order)) * (len(order) < len(roster.people)))

        self._ordering = Job(tr("Sorting the list…"), work, done, lambda error: self._count.setText(str(error)))
        self._jobs.start(self._ordering, PATIENCE * (len(roster.people) <= SMALL_ROWS))


class PinsCard(View):
    """Beside a list, it shows only each pin's chance."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "card")
        self.table = PeopleTable(self.look, tr("Pinned"), "pins", lambda pin: self.apply(person.from_pin, pin))
        self._unpin = tool_button(tr("Unpin"), self._unpin_selected, "link", tr("Remove the selected pin"))
        self._unpin.setObjectName("unpin")
        title = label(tr("Pinned"), "heading")
        clear = self.button("clearPins", "", "close", "corner", self.look.colours.muted)
        layout = column(row(title, self._unpin, clear, grow=title), self.table, spacing=4, grow=self.table)
        layout.setContentsMargins(14, 8, 6, 6)
        self.setLayout(layout)

    def _unpin_selected(self) -> None:
        if (pin := self.table.selected) is not None:
            self.apply(person.unpinned, pin)

    def forget(self) -> None:
        super().forget()
        self.table.show_roster(None, NOBODY, [])

    def draw(self, state: State) -> None:
        pins, is_narrow, lever = state.what_if.pinned, bool(state.what_if.people), person.lever(state)
        room = self.window().width()
        if self.is_new("pins", room, pins, state.fit, state.threshold, state.what_if.aim, lever, is_narrow):
            self.setMinimumWidth(min(self.look.px(NARROW_PINS), max(room // 4, 320)) * is_narrow)
            self.setMaximumWidth(self.minimumWidth() or 1 << 16)
            bar = Qt.ScrollBarPolicy
            self.table.setHorizontalScrollBarPolicy(bar.ScrollBarAlwaysOff if is_narrow else bar.ScrollBarAsNeeded)
            if state.fit and pins:
                people = pinned_people(state.dataset, pins)
                roster = Roster(
                    people, Decisions(state.fit, people.scores, state.threshold), True, lever, state.what_if.aim
                )
                columns = [each for each in roster.columns if each.kind in ("name", "chance") or not is_narrow]
                self.table.show_roster(roster, np.arange(len(pins)), columns)
                mode = QHeaderView.ResizeMode
                self.table.horizontalHeader().setSectionResizeMode(1, mode.Stretch if is_narrow else mode.Interactive)
            else:
                self.table.show_roster(None, NOBODY, [])
        self.table.select(pins.index(state.person) if state.person in pins else None)
        self._unpin.setEnabled(state.person in pins)


class Invitation(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "card")
        self._words = LiveText("caption", "invitation", lines=2)
        self._own = having(tool_button("", self.commands["undecided"].trigger), objectName="ownRows")
        self._own.setToolTip(self.commands["undecided"].toolTip())
        buttons = self._own, self.button("pasteList"), self.button("openList", symbol="open")
        layout = row(label(tr("A whole class?"), "heading"), self._words, *buttons, spacing=8, grow=self._words)
        layout.setContentsMargins(14, 6, 10, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def draw(self, state: State) -> None:
        if self.is_new("offer", state.document):
            names = ", ".join(shorten(each.title, 24) for each in state.dataset.variables)
            self._words.setText(tr("Open a list with a row for each person, and their {names}.", names=names))
            waiting = state.document.undecided
            text = tr("This file’s rows with no outcome ({count:,})", count=len(waiting or ()))
            having(self._own, text=text, accessibleName=text, visible=bool(waiting))
