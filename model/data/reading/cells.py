"""One column of a table. Its cells are held as one string, which takes no more memory than the file did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import count

import numpy as np

from ...common.arrays import Floats, Indices
from .notation import EXACT, Notation

SAMPLE_ROWS = 400
BLOCK_ROWS = 8192


def packed(texts: Iterable[str]) -> bytes:
    return "\0".join([*texts, ""]).encode(errors="replace")


def spread(length: int, most: int = SAMPLE_ROWS) -> Indices:
    """Indices from all over a length. The odd step keeps them from falling in with rows that alternate."""
    return np.arange(0, length, max(1, length // most) | 1)


class Cells:
    """`data` is UTF-8, with a zero byte after each cell. It never changes, so what is worked out from it is kept."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._numbers: dict[tuple[str, str, float], tuple[Floats, Notation]] = {}

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Cells":
        return cls(packed(text.replace("\0", " ") for text in texts))

    @cached_property
    def starts(self) -> Indices:
        """Where each cell begins, and then the end."""
        return np.concatenate([[0], np.flatnonzero(np.frombuffer(self.data, np.uint8) == 0) + 1])

    def __len__(self) -> int:
        return len(self.starts) - 1

    def each(self, rows: Indices) -> Iterator[str]:
        for first in range(0, len(rows), BLOCK_ROWS):
            some = rows[first : first + BLOCK_ROWS]
            spans = zip(self.starts[some].tolist(), self.starts[some + 1].tolist(), strict=True)
            yield from [self.data[start : end - 1].decode() for start, end in spans]

    def between(self, start: int, end: int) -> bytes:
        return self.data[self.starts[start] : self.starts[min(end, len(self))]]

    def texts(self, start: int = 0, end: int | None = None) -> list[str]:
        """As they were written."""
        return self.between(start, len(self) if end is None else end).decode().replace(EXACT, "").split("\0")[:-1]

    def spliced(self, start: int, end: int, texts: Iterable[str]) -> "Cells":
        return Cells(self.between(0, start) + Cells.of(texts).data + self.between(end, len(self)))

    def rows_with(self, char: str, first: bool = False) -> Indices:
        """The rows that hold an ASCII character, or that start with it."""
        if char.encode() not in self.data:
            return np.arange(0)
        found = np.frombuffer(self.data, np.uint8) == ord(char)
        return np.flatnonzero(found[self.starts[:-1]] if first else np.logical_or.reduceat(found, self.starts[:-1]))

    @cached_property
    def sample(self) -> list[str]:
        return list(self.each(spread(len(self))))

    def coded(self, most: int) -> tuple[Indices, list[str]] | None:
        """Each row's index among the distinct cells, and those cells; None if there are more than `most`."""
        places, codes = defaultdict[str, int](count().__next__), np.empty(len(self), np.intp)
        for rows, block in self._blocks():
            codes[rows] = np.fromiter(map(places.__getitem__, block.decode().split("\0")), np.intp)
            if len(places) > most:
                return None
        return codes, list(places)

    def numbers(self, decimal: str = "", separator: str = "", percent: float = 1) -> tuple[Floats, Notation]:
        """Each cell's value or NaN, and how they are written. `percent` is what 1% is worth."""
        if (key := (decimal, separator, percent)) not in self._numbers:
            marked = (self.rows_with(mark) for mark in ".,%/" if len(self) > len(self.sample))
            rarer = [text for rows in marked for text in self.each(rows[spread(len(rows), 50)])]
            notation, values = Notation(self.sample + rarer, *key), np.empty(len(self))
            for rows, block in self._blocks():
                values[rows] = _values(block, notation)
            values.flags.writeable = False
            self._numbers[key] = values, notation
        return self._numbers[key]

    def _blocks(self) -> Iterator[tuple[slice, bytes]]:
        for start in range(0, len(self), BLOCK_ROWS):
            yield slice(start, start + BLOCK_ROWS), self.between(start, start + BLOCK_ROWS)[:-1]


def _values(block: bytes, notation: Notation) -> Floats:
    marks = "".join(mark for mark, factor in notation.factors.items() if factor == 1)
    if block and not notation.has_percent and not block.translate(None, f"0123456789+-eE \0{marks}{EXACT}".encode()):
        with suppress(ValueError):  # NumPy reads bare numbers many times faster
            line = block.translate(bytes.maketrans(b",\0", b".;")).decode()
            return np.loadtxt([line], delimiter=";", ndmin=1)
    texts = block.decode().split("\0")
    values = {text: notation.value(text) for text in set(texts)}
    return np.fromiter(map(values.__getitem__, texts), float)
