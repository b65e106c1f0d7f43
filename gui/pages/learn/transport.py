"""The timeline with its buttons, and the live readouts."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QLineEdit, QSizePolicy

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import fixed, parse_whole, short_percent
from model.session import narration, pace, timeline
from model.session.runs import Showing
from model.session.state import State
from model.words.coefficients import NOTHING

from ...services.notices import Notices
from ...services.player import Player
from ...theme import icon
from ...widgets.basics import LiveText, column, describe, having, holder, label, row, show_quietly, slider
from ...widgets.view import Kit, View
from .settings import RunSettings

NOTCHES = 2000


class _StepNumber(LiveText):
    """A click turns it into a field."""

    def __init__(self, kit: Kit) -> None:
        super().__init__("number", "step", widest="00000")
        self._controller, command = kit.controller, kit.commands["typeStep"]
        self._field = having(QLineEdit(self), objectName="stepInput", accessibleName=command.text(), visible=False)
        self._field.editingFinished.connect(self._finish)
        self.tip = command.toolTip()
        self.setCursor(Qt.CursorShape.IBeamCursor)
        command.triggered.connect(self._begin)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._begin()

    def _begin(self) -> None:
        having(self._field, geometry=self.rect(), text=self.text().strip(NOTHING), toolTip=self.tip, visible=True)
        self._field.setFocus()
        self._field.selectAll()

    def _finish(self) -> None:
        if self._field.isVisible():
            self._field.clearFocus()
            self._field.hide()
            with suppress(DataError):  # the number goes back to what it was
                self._controller.apply(timeline.at_step, parse_whole(self._field.text()))


class Transport(View):
    def __init__(self, kit: Kit, player: Player, notices: Notices, is_narrow: bool = False) -> None:
        """A narrow one keeps to the readouts, until there is a run to move through or something has gone wrong."""
        super().__init__(kit, "card")
        self._is_narrow = is_narrow
        self._player, look, card = player, self.look, self.look.colours.card
        play = self.button("play", symbol="play", role="primary", colour=card)
        play.setFixedWidth(look.px(100 if look.is_projector else 112))
        self._icons = {False: icon("play", card), True: icon("pause", card)}
        self._timeline = slider(0, NOTCHES, self._scrub)
        describe(self._timeline, self.commands, "timeline")
        self._step, self._step_title = _StepNumber(kit), label(tr("Step"), "caption")
        self._cost = LiveText("number", "cost", widest="0.0000 ")
        self._accuracy = LiveText("number", "accuracy", widest="00.0%")
        self._status = LiveText(name="status", lines=2)
        self._status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._remedy = having(self.button("remedy"), visible=False)
        self._remedy.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        readouts = (
            _readout(self._step_title, self._step),
            _readout(label(tr("Cost"), "caption"), self._cost),
            _readout(label(tr("Accuracy"), "caption"), self._accuracy),
        )
        settings = RunSettings(kit, notices)
        status = row(settings, self._status, self._remedy, spacing=12, grow=self._status)
        if is_narrow:
            numbers = row(*readouts, spacing=look.px(10))
            for at, (number, share) in enumerate(((self._step, 4), (self._cost, 6), (self._accuracy, 4))):
                number.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                numbers.setStretch(at, share)
            self._controls = holder(
                row(self.button("restart", "", "restart"), play, self._timeline, grow=self._timeline)
            )
            self._report = holder(status)
            layout = column(self._controls, numbers, self._report, spacing=2)
        else:
            controls = row(
                self.button("restart", "", "restart"),
                self.button("stepBack", "", "back"),
                play,
                self.button("stepForward", "" if look.has_large_text else None, "forward"),
                self._timeline,
                self.button("showBest", "", "best"),
                self.button("runTnc", symbol="" if look.is_projector else "bolt", role="tnc", colour="#ffffff"),
                label(" "),
                *readouts,
                grow=self._timeline,
            )
            layout = column(controls, status, spacing=0)
        layout.setContentsMargins(12, 4, 12, 4)
        self.setLayout(layout)
        settings.setVisible(not look.is_projector)
        player.changed.connect(self._draw_player)
        self._draw_player()

    def _scrub(self, notch: int) -> None:
        self._player.pause()
        last = timeline.with_lane(self.state.runs).last_step
        self.apply(timeline.at_step, round(pace.step_at(notch / NOTCHES, last)))

    def _draw_player(self) -> None:
        play, is_playing = self.commands["play"], self._player.is_playing
        text = tr("Pause") if is_playing else tr("Play")
        play.setText(text)
        play.setIconText(text)
        play.setIcon(self._icons[is_playing])

    def draw(self, state: State) -> None:
        runs = state.runs
        is_run = runs.showing is Showing.RUN
        show_quietly(self._timeline, round(NOTCHES * pace.share_at(runs.step, runs.last_step)))
        self._step.setText(str(runs.step) if is_run and state.fit else NOTHING)
        self._step_title.setText(tr("Race step") if is_run and runs.step > runs.run_step else tr("Step"))
        self._cost.setText(NOTHING if state.cost is None else fixed(state.cost))
        self._accuracy.setText(NOTHING if state.accuracy is None else short_percent(state.accuracy))
        sentence, remedy = narration.status(state)
        self._status.colour = self.look.colours.alarm if state.obstacle else ""
        self._status.setText(sentence)
        if self._is_narrow:
            self._controls.setVisible(is_run and runs.cursor > 0)
            self._report.setVisible(bool(state.obstacle))
        if self.is_new("remedy", remedy):
            self.commands["remedy"].setIconText(tr(remedy.value) if remedy else "")
            self._remedy.setVisible(remedy is not None)


def _readout(title: QLabel, value: LiveText) -> QBoxLayout:
    value.setAccessibleDescription(title.text())
    return column(title, value, spacing=0)
