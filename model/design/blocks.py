"""X and y in blocks of rows, which stay in the processor's cache and keep memory from growing with the terms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Floats, Indices
from .terms import Terms

BLOCK_NUMBERS = 50_000
FEWEST_ROWS = 1024
MOST_KEPT = 8_000_000  # numbers: 64 MB


def stretches(rows: int, width: int) -> list[slice]:
    size = max(BLOCK_NUMBERS // width, FEWEST_ROWS)
    return [slice(start, start + size) for start in range(0, rows, size)]


@dataclass(frozen=True, eq=False)
class Blocks:
    """Iterate for each block's X and y. They are kept from one pass to the next unless they are too large."""

    terms: Terms
    scores: Floats
    labels: Flags
    columns: tuple[int, ...] | None = None  # the terms that X has; None for all

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def width(self) -> int:
        return len(self.columns or self.terms)

    def __iter__(self) -> Iterator[tuple[Floats, Flags]]:
        return iter(self._kept or self._expanded(None))

    def take(self, rows: Indices | slice) -> Blocks:
        return replace(self, scores=self.scores[rows], labels=self.labels[rows])

    @cached_property
    def _kept(self) -> list[tuple[Floats, Flags]] | None:
        """In one piece of memory, which the system hands over far sooner than many."""
        shape = len(self), len(self.terms)
        return list(self._expanded(np.empty(shape))) if shape[0] * shape[1] <= MOST_KEPT else None

    def _expanded(self, room: Floats | None) -> Iterator[tuple[Floats, Flags]]:
        for rows in stretches(len(self), len(self.terms)):
            X = self.terms.expand(self.scores[rows], room=None if room is None else room[rows])
            yield X if self.columns is None else X[:, self.columns], self.labels[rows]
