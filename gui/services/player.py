"""Moves the cursor with the clock."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.session import pace, timeline
from model.session.runs import Showing

from .controller import Controller

FRAME_MS = 16
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0)


class Player(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, controller: Controller) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self._controller = controller
        self._position = 0.0  # between two steps
        self._ticked = 0.0
        self._subject: object = None  # the data, model and run that are being played
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        controller.changed.connect(self._pause_if_overtaken)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def play(self) -> None:
        """Plays from the cursor, or from the start if that is at the end."""
        self.pause()
        self._controller.holds_runs = False
        state = self._controller.state
        self._controller.apply(timeline.at_step, state.runs.cursor if state.runs.cursor < state.runs.last_step else 0)
        state = self._controller.state
        self._position, self._subject = state.runs.cursor, (state.dataset, state.model, state.runs.spec)
        self._ticked = time.monotonic()
        self._timer.start()
        self.changed.emit()

    def pause(self) -> None:
        if self.is_playing:
            self._timer.stop()
            self._subject = None  # or it would keep a closed file's rows
            self.changed.emit()

    def toggle(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self.play()

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def change_speed(self, by: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)])

    def _tick(self) -> None:
        state, now = self._controller.state, time.monotonic()
        seconds, self._ticked = (now - self._ticked) * self.speed, now
        has_rate = any(lane.spec.alpha for lane in state.runs.moving)
        ahead = pace.advanced(self._position, state.runs.last_step, seconds, has_rate)
        self._position = min(ahead, max(state.runs.ready_steps, state.runs.cursor))
        if int(self._position) != state.runs.cursor:
            self._controller.apply(timeline.at_step, int(self._position))
        if self._position >= state.runs.last_step or state.obstacle:
            self.pause()

    def _pause_if_overtaken(self) -> None:
        """Playback ends when anything else moves the cursor, or changes the page or what is played."""
        state = self._controller.state
        is_own_move = (
            state.runs.cursor == int(self._position)
            and state.runs.showing is Showing.RUN
            and state.display.page == "learn"
        )
        if not is_own_move or self._subject != (state.dataset, state.model, state.runs.spec):
            self.pause()
