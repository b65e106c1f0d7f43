"""Keeps the process small, without pauses that the user would feel."""

import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from matplotlib import font_manager
from PySide6.QtCore import QObject, QTimer

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" else None  # PySide6 runs on no other C library there
M_ARENA_MAX = -8  # from malloc.h
SWEEP_MS = 2000
DUE, OVERDUE = 5, 100  # collections of young objects since the last full one


@cache
def tune() -> None:
    """Before there are widgets."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)  # or each worker gets a heap, which keeps the most that it ever held
    gc.freeze()  # the libraries' objects live for ever, and scanning them makes playback stutter
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE)


def sweep() -> None:
    # matplotlib keeps a copy of the fonts for each export's thread, with every glyph that a PDF has used.
    with suppress(AttributeError):  # it has no public way to drop them
        font_manager._get_font.cache_clear()  # type: ignore[attr-defined]
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)  # it hands back only the top of its heap unless asked


class Sweeper(QTimer):
    """Frees replaced plots while nothing else goes on. Left to Python, that would double the time of some redraws."""

    def __init__(self, parent: QObject, is_quiet: Callable[[], bool]) -> None:
        super().__init__(parent, interval=SWEEP_MS)
        self._is_quiet = is_quiet
        self.timeout.connect(self._tick)
        self.start()

    def _tick(self) -> None:
        if gc.get_count()[2] >= DUE and self._is_quiet():
            sweep()
