"""One person: the verdict, how sure it is, what would change it, and the working."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from model.common.language import tr
from model.common.numbers import chance, short_percent
from model.results.decision import Decision
from model.session import narration, person
from model.session.state import State
from model.words import advice, verdicts

from ...services.notices import Notices
from ...widgets.basics import STRETCH, LiveText, column, having, holder, label, row, say, scrolling
from ...widgets.fields import SettingField
from ...widgets.view import Kit, View
from .curves import Curves
from .hundred import Hundred

WIDTH = 316
TALL = 440  # enough for the picture of a hundred people too


class Answer(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        self._name = LiveText("heading", "person")
        self._verdict = LiveText("number", "verdict")
        self._probability = having(LiveText("number", "probability", widest="> 99.9%"), alignment=right)
        self._event = having(LiveText("caption", "chanceOf"), alignment=right)
        self._aim = SettingField(kit, notices, "aim", lambda text: self.apply(person.aiming, text), 68)
        self._complaint, self._certainty = label(name="complaint", wrap=True), label("", "caption", "certainty", True)
        self._complaint.setStyleSheet(f"color: {self.look.colours.alarm}")
        self._certainty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._lead, self._ways = label("", "caption", "adviceLead", True), label("", "heading", "advice", True)
        self._pair, self._working = label("", "caption", "pair", True), label("", "caption", "working", True)
        for each in (self._ways, self._working):
            each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._hundred = Hundred(self.look, self._width - 16)
        aim = row(label(tr("To reach a chance of")), self._aim, STRETCH)
        self._working_title = label(tr("The working"), "heading")
        self._working_title.setContentsMargins(0, 8, 0, 0)
        words = column(
            self._complaint, self._certainty, self._hundred, aim, self._lead, self._ways, self._pair,
            self._working_title, self._working, STRETCH, spacing=4,
        )  # fmt: skip
        content = holder(words)
        # The bar's room is kept, or its coming and going would rewrap the words under a drag.
        area = having(scrolling(content), horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setFixedWidth(self._width - 12)
        top = row(self._name, self.button("pin", tr("Pin"), "pin", "flat"), grow=self._name)
        numbers = row(self._verdict, self._probability)
        for line in (top, numbers, event := row(self._event)):
            line.setContentsMargins(0, 0, 12, 0)
        layout = column(top, numbers, event, area, spacing=0, grow=area)
        layout.insertSpacing(3, 4)
        self.setLayout(layout)
        self.setFixedWidth(self._width)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    @property
    def _width(self) -> int:
        return round(WIDTH * math.pow(self.look.scale, 0.6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw_hundred(self.state.decision)
        self._show_working(self.state)

    def _show_working(self, state: State) -> None:
        """Above a list, only where there is room to read it."""
        has_room = not state.what_if.people or state.display.enlarged == "person" or self.height() >= self.look.px(TALL)
        for part in (self._working_title, self._working):
            part.setVisible(has_room and state.decision is not None)

    def _draw_hundred(self, decision: Decision | None) -> None:
        count = advice.of_a_hundred(decision) if decision else None
        self._hundred.setVisible(count is not None and self.height() >= self.look.px(TALL))
        self._hundred.show_count(count or 0)

    def draw(self, state: State) -> None:
        if self.is_new("name", state.what_if, state.display.listed, self.shows_names):
            self._name.setText(person.title(state, self.shows_names))
        if not self.is_new("answer", state.what_if, state.fit, state.obstacle, state.dataset):
            return
        decision, colours = state.decision, self.look.colours
        self._aim.show_value(short_percent(state.what_if.aim))
        complaint = next((value for value in state.typed_values if isinstance(value, str)), "")
        say(self._complaint, "" if decision or not state.fit or person.lone_blank(state) else complaint)
        self._draw_hundred(decision)
        self._show_working(state)
        if decision:
            self._verdict.colour = colours.positive if decision.is_positive else colours.negative
            self._draw_decision(state, decision)
            return
        for text in (self._verdict, self._probability, self._event, self._working):
            text.setText("")
        for line in (self._lead, self._ways, self._pair):
            say(line, "")
        if blank := person.lone_blank(state):
            say(self._ways, advice.for_blank(*blank, state.what_if.aim))
        say(self._certainty, complaint * bool(blank) if state.fit else narration.status(state)[0])

    def _draw_decision(self, state: State, decision: Decision) -> None:
        aim, typed = state.what_if.aim, state.what_if.typed
        self._verdict.setText(verdicts.verdict_beside_chance(state.dataset.outcome, decision.is_positive))
        self._probability.setText(chance(decision.probability))
        self._event.setText(verdicts.chance_of(state.dataset))
        self._certainty.setMinimumHeight(3 * self._certainty.fontMetrics().lineSpacing() + 2)  # so that nothing jumps
        say(self._certainty, " ".join(advice.certainty_in_full(decision)))
        lead, ways = advice.ways_to_reach(decision, aim, typed)
        say(self._lead, lead)
        say(self._ways, "\n".join(ways))
        say(self._pair, advice.both_at_once(decision, aim, typed))
        self._working.setText("\n".join(verdicts.working(decision)))


class PersonCard(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit, "card")
        curves = Curves(kit)
        layout = row(Answer(kit, notices), curves, spacing=10, grow=curves)
        layout.setContentsMargins(14, 7, 6, 8)
        self.setLayout(layout)

    def draw(self, state: State) -> None:
        """Its two halves draw themselves."""
