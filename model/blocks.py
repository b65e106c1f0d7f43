"""Work on many rows in pieces that fit the processor's cache, on several cores."""

import math
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

B = TypeVar("B")
T = TypeVar("T")

BLOCK_ROWS = 65_536
LIGHT_BLOCK_ROWS = 2 * BLOCK_ROWS  # for work that holds only a few numbers for each row
CORES = min(os.cpu_count() or 1, 4)  # with more, the threads mostly queue for Python's lock


def blocks(rows: int, most: int) -> list[slice]:
    """They do not depend on the machine, so sums repeat. They are equal, so that no core waits for another."""
    if rows <= most:
        return [slice(0, rows)]
    size = 64 * math.ceil(rows / math.ceil(rows / most) / 64)
    return [slice(start, start + size) for start in range(0, rows, size)]


def on_cores(work: Callable[[B], T], items: Sequence[B]) -> list[T]:
    """`work` on each item, with the results in order."""
    cores = min(CORES, len(items))
    if cores < 2:
        return [work(item) for item in items]

    def share(core: int) -> list[T]:
        return [work(item) for item in items[core * len(items) // cores : (core + 1) * len(items) // cores]]

    with ThreadPoolExecutor(cores) as pool:
        # The context carries NumPy's error state to the other threads.
        others = [pool.submit(copy_context().run, share, core) for core in range(1, cores)]
        return share(0) + [result for other in others for result in other.result()]
