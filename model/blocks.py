"""Work on many rows in pieces that fit the processor's cache, on several cores."""

import math
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

BLOCK_ROWS = 65_536
CORES = min(os.cpu_count() or 1, 4)  # with more, the threads mostly queue for Python's lock


def in_blocks(rows: int, terms: int, work: Callable[[slice], T]) -> list[T]:
    """`work` on each block of rows, in order. The blocks do not depend on the machine, so sums repeat."""
    if rows <= BLOCK_ROWS // 8:
        return [work(slice(0, rows))]
    count = math.ceil(rows / (BLOCK_ROWS if terms <= 6 else BLOCK_ROWS // 8))
    size = 64 * math.ceil(rows / count / 64)  # equal, so that no core waits for another
    blocks = [slice(start, start + size) for start in range(0, rows, size)]
    # With many terms the matrix products spread over the cores by themselves.
    if len(blocks) < 2 * CORES or terms > 6:
        return [work(block) for block in blocks]

    def share(core: int) -> list[T]:
        return [work(block) for block in blocks[core * len(blocks) // CORES : (core + 1) * len(blocks) // CORES]]

    with ThreadPoolExecutor(CORES) as pool:
        # The context carries NumPy's error state to the other threads.
        others = [pool.submit(copy_context().run, share, core) for core in range(1, CORES)]
        return share(0) + [result for other in others for result in other.result()]
