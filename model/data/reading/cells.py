"""One column of a table. Its cells are held as one string, which takes no more memory than the file did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, count

import numpy as np

from ...common.arrays import Floats, Indices, Texts
from .notation import EXACT, Notation

SAMPLE_ROWS = 400
BLOCK_ROWS = 16384
EXAMPLES = 50  # of the cells with each mark, from which a notation is judged
MOST_DIGITS = 15  # that a float holds exactly
_POWERS = np.array([float(10**places) for places in range(MOST_DIGITS + 1)])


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
    def of(cls, texts: Iterable[str]) -> Cells:
        return cls(packed([text.replace("\0", " ") for text in texts]))

    @cached_property
    def starts(self) -> Indices:
        """Where each cell begins, and then the end."""
        return np.flatnonzero(np.frombuffer(b"\0" + self.data, np.uint8) == 0)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def take(self, rows: Indices) -> Cells:
        """Of rows in rising order. Neighbours are copied together."""
        if len(rows) == len(self):
            return self
        is_edge = np.ones(len(rows) + 1, bool)
        is_edge[1:-1] = rows[1:] != rows[:-1] + 1
        starts, ends = self.starts[rows[is_edge[:-1]]].tolist(), self.starts[rows[is_edge[1:]] + 1].tolist()
        return Cells(b"".join([self.data[start:end] for start, end in zip(starts, ends, strict=True)]))

    def each(self) -> Iterator[str]:
        """As they are stored."""
        return chain.from_iterable(block[:-1].decode().split("\0") for _, block in self._blocks())

    def between(self, start: int, end: int) -> bytes:
        return self.data[self.starts[start] : self.starts[min(end, len(self))]]

    def texts(self, start: int = 0, end: int | None = None) -> list[str]:
        """As they were written."""
        return self.between(start, len(self) if end is None else end).decode().replace(EXACT, "").split("\0")[:-1]

    def shared_texts(self) -> Texts:
        """As they were written. Marks repeat, so equal cells share one string."""
        texts = np.empty(len(self), object)
        for rows, _ in self._blocks():
            some, first = self.texts(rows.start, rows.stop), dict[str, str]()
            texts[rows] = list(map(first.setdefault, some, some, strict=True))
        return texts

    def spliced(self, start: int, end: int, texts: Iterable[str]) -> Cells:
        return Cells(self.between(0, start) + Cells.of(texts).data + self.between(end, len(self)))

    @cached_property
    def sample(self) -> list[str]:
        return list(self.sampled.each())

    @property
    def sampled(self) -> Cells:
        return self if len(self) < 2 * SAMPLE_ROWS else self._sampled  # kept, `self` would be a cycle

    @cached_property
    def _sampled(self) -> Cells:
        return self.take(spread(len(self)))

    def coded(self, most: int) -> tuple[Indices, list[str]] | None:
        """Each row's index among the distinct cells, and those cells; None if there are more than `most`."""
        places, codes = defaultdict[str, int](count().__next__), np.empty(len(self), np.intp)
        for rows, block in self._blocks():
            codes[rows] = np.fromiter(map(places.__getitem__, block[:-1].decode().split("\0")), np.intp)
            if len(places) > most:
                return None
        return codes, list(places)

    def numbers(self, decimal: str = "", separator: str = "", percent: float = 1) -> tuple[Floats, Notation]:
        """Each cell's value or NaN, and how they are written. `percent` is what 1% is worth."""
        if (key := (decimal, separator, percent)) not in self._numbers:
            notation, values = Notation(self._examples(), *key), np.empty(len(self))
            for rows, block in self._blocks():
                values[rows] = _values(block, len(values[rows]), notation)
            values.flags.writeable = False
            self._numbers[key] = values, notation
        return self._numbers[key]

    def _examples(self) -> bytes:
        """The sample, and cells with the marks that are too rare for it to show."""
        examples = sample = self.sampled.data
        for mark in b".,%/" if sample is not self.data else b"":
            if mark in self.data and sample.count(mark) < EXAMPLES:
                places = np.flatnonzero(np.frombuffer(self.data, np.uint8) == mark)
                rows = np.searchsorted(self.starts, places[spread(len(places), EXAMPLES)], "right") - 1
                examples += self.take(np.unique(rows)).data
        return examples

    def _blocks(self) -> Iterator[tuple[slice, bytes]]:
        for start in range(0, len(self), BLOCK_ROWS):
            yield slice(start, start + BLOCK_ROWS), self.between(start, start + BLOCK_ROWS)


def _values(block: bytes, length: int, notation: Notation) -> Floats:
    """Bare numbers are read in bulk, many times faster than `notation` reads the other cells."""
    points = b"".join(b"." if notation.factors[mark] == 1 else b"?" for mark in ".,")  # where they are decimal marks
    bare = block.translate(bytes.maketrans(b".,", points), EXACT.encode())
    is_long = len(bare) > 16 * length or b"e" in bare or b"E" in bare
    if is_long and not notation.has_percent and not bare.translate(None, b"0123456789+-eE. \0"):
        with suppress(ValueError):
            return np.loadtxt([bare[:-1].replace(b"\0", b";").decode()], delimiter=";", ndmin=1)
    values = np.full(length, np.nan) if notation.has_percent else _short_decimals(bare)
    if len(others := np.isnan(values).nonzero()[0]):
        texts = np.array(block.decode().split("\0"), object)[others].tolist()
        values[others] = list(map({text: notation.value(text) for text in set(texts)}.get, texts))
    return values


def _short_decimals(block: bytes) -> Floats:
    """NaN but for cells such as -12.5, which is -125 / 10. Up to 15 digits both are exact, so it rounds correctly."""
    chars = np.frombuffer(b"\0" + block, np.uint8)
    zeros = (chars == 0).nonzero()[0]
    lengths = zeros[1:] - zeros[:-1] - 1
    places = np.arange(min(int(lengths.max()), MOST_DIGITS + 2), dtype=np.uint8)[::-1, None]  # from a cell's end
    grid = chars.take(np.maximum(zeros[1:] - 1 - places, zeros[:-1]))  # a row for each place, a column for each cell
    digits = grid - ord("0")
    is_digit, is_point, is_negative = digits < 10, grid == ord("."), chars[1:].take(zeros[:-1]) == ord("-")
    values = np.zeros(len(lengths))
    for factor, digit in zip(is_digit * np.uint8(9) + 1, digits * is_digit, strict=True):
        values *= factor
        values += digit
    figures, points, decimals = (each.sum(0, np.uint8) for each in (is_digit, is_point, is_point * places))
    values /= _POWERS.take(decimals, mode="clip")
    values[(figures + points + is_negative != lengths) | (points > 1) | (figures == 0) | (figures > MOST_DIGITS)] = (
        np.nan
    )
    return np.negative(values, out=values, where=is_negative)
