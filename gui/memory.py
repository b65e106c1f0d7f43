"""Keeps the process small, without pauses that the user would feel."""

import ctypes
import gc
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

M_ARENA_MAX = -8  # from malloc.h
SWEEP_MS = 2000
DUE, OVERDUE = 5, 100  # collections of young objects since the last full one


def tune() -> None:
    if sys.platform == "linux":
        # glibc would give each worker a heap of its own, and each would keep the most that it ever held.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE)


class Sweeper(QTimer):
    """Frees replaced plots while nothing else goes on. Left to Python, that would double the time of some redraws."""

    def __init__(self, parent: QObject, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent, interval=SWEEP_MS)
        self._is_quiet = is_quiet
        self.timeout.connect(self._sweep)
        self.start()

    def _sweep(self) -> None:
        if gc.get_count()[2] >= DUE and self._is_quiet():
            gc.collect()
