"""The timeline with its buttons, and the live readouts."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy

from model.common.language import tr
from model.common.numbers import fixed, short_percent
from model.equation import equation
from model.session import narration, pace, timeline
from model.session.state import Showing, State

from ..lab import Lab
from ..services.player import SPEEDS
from ..theme import icon
from ..widgets import NOTHING, LiveText, column, combo_box, describe, label, row, show_quietly, slider
from .view import View

NOTCHES = 2000
TERMS_SHOWN = 6


class _Equation(LiveText):
    def painted_text(self) -> str:
        """It wraps only before a plus or a minus, never inside a name."""
        return re.sub(" (?![+−] )", "\xa0", self.text())


class Transport(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        look, card = self.look, self.look.colours.card
        words = "" if look.has_large_text else None
        play = self.button("play", symbol="play", role="primary", colour=card)
        play.setFixedWidth(look.px(112))
        self._icons = {False: icon("play", card), True: icon("pause", card)}
        self._timeline = slider(0, NOTCHES, self._scrub)
        self._speed = combo_box(lambda at: lab.player.set_speed(SPEEDS[at]), [f"{speed:g}×" for speed in SPEEDS])
        describe(self._timeline, self.commands, "timeline")
        describe(self._speed, self.commands, "speed")
        self._step = LiveText("number", "step", widest="00000")
        self._step_title = label(tr("Step"), "caption")
        self._cost = LiveText("number", "cost", widest="0.0000 ")
        self._accuracy = LiveText("number", "accuracy", widest="00.0%")
        self._equation = _Equation(name="equation", lines=2)
        self._status = LiveText(name="status", lines=2)
        self._status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._remedy = self.button("remedy")
        self._remedy.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._remedy.hide()
        controls = row(
            self.button("restart", words, "restart"),
            self.button("stepBack", words, "back"),
            play,
            self.button("stepForward", words, "forward"),
            self._timeline,
            self.button("showBest", "", "best"),
            self._speed,
            label(" "),
            _readout(self._step_title, self._step),
            _readout(label(tr("Cost"), "caption"), self._cost),
            _readout(label(tr("Accuracy"), "caption"), self._accuracy),
            grow=self._timeline,
        )
        words_row = row(self._equation, self._status, self._remedy, spacing=12)
        layout = column(controls, words_row, spacing=0)
        layout.setContentsMargins(12, 6, 12, 4)
        self.setLayout(layout)
        self._speed.setVisible(not look.is_projector)
        lab.player.changed.connect(self._draw_player)
        self._draw_player()

    def _scrub(self, notch: int) -> None:
        self.lab.player.pause()
        last = timeline.with_lane(self.lab.state).last_step
        self.apply(timeline.at_step, round(pace.step_at(notch / NOTCHES, last)))

    def _draw_player(self) -> None:
        player, play = self.lab.player, self.commands["play"]
        text = tr("Pause") if player.is_playing else tr("Play")
        play.setText(text)
        play.setIconText(text)
        play.setIcon(self._icons[player.is_playing])
        show_quietly(self._speed, SPEEDS.index(player.speed))

    def draw(self, state: State) -> None:
        is_run = state.showing is Showing.RUN
        show_quietly(self._timeline, round(NOTCHES * pace.share_at(state.step, state.last_step)))
        self._step.setText(str(state.step) if is_run and state.fit else NOTHING)
        self._step_title.setText(tr("Race step") if is_run and state.step > state.run_step else tr("Step"))
        self._cost.setText(NOTHING if state.cost is None else fixed(state.cost))
        self._accuracy.setText(NOTHING if state.accuracy is None else short_percent(state.accuracy))
        self._equation.setText(
            equation(state.hypothesis, state.dataset.names, TERMS_SHOWN if state.settings.degree > 2 else None)
            if state.hypothesis
            else ""
        )
        sentence, remedy = narration.status(state)
        self._status.setText(sentence)
        if self.is_new("remedy", remedy):
            self.commands["remedy"].setIconText(tr(remedy.value) if remedy else "")
            self._remedy.setVisible(remedy is not None)


def _readout(title: QLabel, value: LiveText) -> QBoxLayout:
    value.setAccessibleDescription(title.text())
    return column(title, value, spacing=0)
