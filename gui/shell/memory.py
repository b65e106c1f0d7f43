"""Collects garbage without pauses that the user would feel."""

import gc
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, QTimer

SWEEP_MS = 2000
DUE, OVERDUE = 5, 100  # collections of young objects since the last full one


@cache
def tune() -> None:
    """Before there are widgets."""
    gc.freeze()  # the libraries' objects live for ever, and scanning them makes playback stutter
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE)


class Sweeper(QTimer):
    """Frees replaced plots while nothing else goes on. Left to Python, that would double the time of some redraws."""

    def __init__(self, parent: QObject, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent, interval=SWEEP_MS)
        self._is_quiet = is_quiet
        self.timeout.connect(self._tick)
        self.start()

    def _tick(self) -> None:
        if gc.get_count()[2] >= DUE and self._is_quiet():
            gc.collect()
