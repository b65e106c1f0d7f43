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
BLOCK_ROWS = 16384
_NOT_DIGITS = bytes(range(1, 256)).translate(None, b"0123456789")
_POWERS = np.array([float(10**places) for places in range(16)])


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

    def rows_with(self, char: str, most: int) -> Indices:
        """About so many of the rows that hold an ASCII character, from all over the column."""
        places = np.flatnonzero(np.frombuffer(self.data * (char.encode() in self.data), np.uint8) == ord(char))
        return np.searchsorted(self.starts, places[spread(len(places), most)], "right") - 1

    @cached_property
    def sample(self) -> list[str]:
        return list(self.each(spread(len(self))))

    @property
    def sampled(self) -> "Cells":
        return self if len(self.sample) == len(self) else self._sampled

    @cached_property
    def _sampled(self) -> "Cells":
        return Cells(packed(self.sample))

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
            marks = ".,%/" if len(self) > len(self.sample) else ""
            rarer = [text for mark in marks for text in self.each(self.rows_with(mark, 50))]
            notation, values = Notation(self.sample + rarer, *key), np.empty(len(self))
            for rows, block in self._blocks():
                values[rows] = _values(block, notation)
            values.flags.writeable = False
            self._numbers[key] = values, notation
        return self._numbers[key]

    def _blocks(self) -> Iterator[tuple[slice, bytes]]:
        for start in range(0, len(self), BLOCK_ROWS):
            yield slice(start, start + BLOCK_ROWS), self.between(start, start + BLOCK_ROWS)


def _values(block: bytes, notation: Notation) -> Floats:
    """Bare numbers are read in bulk, many times faster than `notation` reads the other cells."""
    points = b"".join(b"." if notation.factors[mark] == 1 else b"?" for mark in ".,")  # where they are decimal marks
    bare = block.translate(bytes.maketrans(b".,", points), EXACT.encode())
    length = bare.count(0)
    is_long = len(bare) > 16 * length or b"e" in bare or b"E" in bare
    if is_long and not notation.has_percent and not bare.translate(None, b"0123456789+-eE. \0"):
        with suppress(ValueError):
            return np.loadtxt([bare[:-1].replace(b"\0", b";").decode()], delimiter=";", ndmin=1)
    values = np.full(length, np.nan) if notation.has_percent else _short_decimals(bare)
    if len(others := np.flatnonzero(np.isnan(values))):
        texts = np.array(block.decode().split("\0"), object)[others].tolist()
        values[others] = list(map({text: notation.value(text) for text in set(texts)}.get, texts))
    return values


def _short_decimals(block: bytes) -> Floats:
    """NaN but for cells such as -12.5, which is -125 / 10. Up to 15 digits both are exact, so it rounds correctly."""
    chars = np.frombuffer(b"\0" + block, np.uint8)
    places = np.flatnonzero((chars < ord("0")) | (chars > ord("9")))  # of signs, points and the zero bytes
    zeros = np.flatnonzero(chars[places] == 0)
    ends, last, others = places[zeros], places[zeros[1:] - 1], np.diff(zeros) - 1
    is_negative, has_point = chars[ends[:-1] + 1] == ord("-"), chars[last] == ord(".")
    digits, spaced = np.diff(ends) - 1 - others, block.translate(bytes.maketrans(b"\0", b" "), _NOT_DIGITS)
    values = np.zeros(len(digits))
    values[digits > 0] = np.fromstring(spaced, np.int64, np.count_nonzero(digits), sep=" ")
    values /= _POWERS.take((ends[1:] - last - 1) * has_point, mode="clip")
    values[(others - is_negative != has_point) | (digits == 0) | (digits > 15)] = np.nan
    return np.where(is_negative, -values, values)
