"""Gives memory back, without pauses that the user would feel."""

import ctypes
import gc
import platform
import sys
from collections.abc import Callable
from functools import cache

from matplotlib import font_manager
from PySide6.QtCore import QObject, QTimer

SWEEP_MS = 2000
DUE, OVERDUE = 5, 100  # collections of young objects since the last full one
M_ARENA_MAX = -8  # from malloc.h

# Left alone, Linux's allocator keeps hundreds of megabytes that exports have freed.
_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None


@cache
def tune() -> None:
    """Before there are widgets."""
    if _GLIBC:
        _GLIBC.mallopt(M_ARENA_MAX, 1)  # or each worker gets a heap, which keeps the most that it ever held
    gc.freeze()  # the libraries' objects live for ever, and scanning them makes playback stutter
    gc.set_threshold(*gc.get_threshold()[:2], OVERDUE)


def sweep() -> None:
    # matplotlib's fonts keep a copy of each glyph that any PDF has used, and it has no public way to drop them.
    getattr(getattr(font_manager, "_get_font", None), "cache_clear", lambda: None)()
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)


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
