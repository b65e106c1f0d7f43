"""Two scores in, a verdict out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from model.common.language import tr
from model.common.numbers import percent, shorten
from model.session import narration, what_if
from model.session.state import State

from ..lab import Lab
from ..widgets import STRETCH, LiveText, column, describe, label, mark_invalid, row, show_quietly
from .view import View


class _ScoreField(QLineEdit):
    def __init__(self, nudge: Callable[[int], None]) -> None:
        super().__init__()
        self._nudge = nudge
        self.returnPressed.connect(self.clearFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._nudge(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class WhatIfCard(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        is_large = self.look.has_large_text
        self._names = [label(), label()]
        self._fields = [_ScoreField(partial(self._nudge, axis)) for axis in (0, 1)]
        for axis, field in enumerate(self._fields):
            describe(field, self.commands, f"score{axis + 1}")
            field.setMinimumWidth(self.look.px(52))
            field.setMaximumWidth(self.look.px(80))
            field.textChanged.connect(self._typed)
        self._verdict = LiveText("number", "verdict")
        self._probability = LiveText("number", "probability", widest="100.0%")
        self._probability.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._certainty = LiveText(name="certainty", lines=2 if is_large else 1)
        self._needed = LiveText(name="needed")
        self._run_says = LiveText("caption", "runSays")
        title = label(tr("What if?"), "heading")
        scores = row(title, STRETCH, self._names[0], self._fields[0], self._names[1], self._fields[1])
        layout = column(
            scores,
            row(self._verdict, self._probability),
            self._certainty,
            self._needed,
            self._run_says,
            spacing=2,
        )
        layout.setContentsMargins(12, 8, 12, 8)
        self.setLayout(layout)
        for widget in (title, self._needed):
            widget.setVisible(not is_large)

    def _nudge(self, axis: int, direction: int) -> None:
        self.apply(what_if.nudged, axis, direction)

    def _typed(self) -> None:
        self.lab.controller.update(typed=(self._fields[0].text(), self._fields[1].text()))

    def draw(self, state: State) -> None:
        self._run_says.setText(narration.second_opinion(state))
        names, decision, colours = state.dataset.names, state.decision, self.look.colours
        if not self.is_new("verdict", state.typed, state.fit, state.threshold, state.obstacle, names):
            return
        complaints = [state.score_complaint(axis) for axis in (0, 1)]
        for axis, field in enumerate(self._fields):
            name = shorten(names.score(axis))
            room = self.look.px(68 if self.look.has_large_text else 88)
            self._names[axis].setText(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))
            field.setAccessibleName(name)
            show_quietly(field, state.typed[axis])
            mark_invalid(field, bool(complaints[axis]))
        self._certainty.colour = colours.alarm if any(complaints) else ""
        if decision is None:
            for text in (self._verdict, self._probability, self._needed):
                text.setText("")
            self._certainty.setText(complaints[0] or complaints[1] or narration.status(state)[0])
            return
        self._verdict.colour = colours.positive if decision.admit else colours.negative
        self._verdict.setText(shorten(names.verdict(decision.admit)))
        self._probability.setText(percent(decision.probability))
        self._certainty.setText(narration.certainty(decision))
        self._needed.setText(
            narration.what_it_takes(decision, 0 if decision.marks[1] is None and decision.marks[0] is not None else 1)
        )
