"""Parses the rows of a text file in pieces: on several cores, with progress, and open to Cancel."""

import csv
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest

import numpy as np

from ..blocks import CORES
from ..common.arrays import Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress
from ..dataset import MAX_ROWS, too_many_rows
from .cells import is_number
from .dialect import SPACES
from .plan import LINE_END, SPARE_LINES, Plan
from .table import ROWS_AT_ONCE, Cells

PIECE_BYTES = 2 << 20
SMALL_BYTES = 512 << 10  # read sooner than pandas can be imported


def join(parts: list[Cells]) -> Cells:
    if any(part.dtype == object for part in parts):
        parts = [part if part.dtype == object else part.astype(float).astype(object) for part in parts]
    return np.concatenate(parts)


@dataclass(frozen=True)
class _Span:
    """A piece's bytes. `starts` has each row's first line and then the line count; None if a row is a line."""

    start: int
    end: int
    rows: int
    starts: Indices | None

    def line_of(self, rows: Indices) -> Indices:
        return rows if self.starts is None else self.starts[rows]

    def texts_of(self, rows: Indices, lines: list[str]) -> list[str]:
        if self.starts is None:
            return [lines[row] for row in rows.tolist()]
        return ["\n".join(lines[self.starts[row] : self.starts[row + 1]]) for row in rows.tolist()]

    @property
    def lines(self) -> int:
        return self.rows if self.starts is None else int(self.starts[-1])


@dataclass(frozen=True)
class _Piece:
    span: _Span
    columns: list[Cells]


@dataclass(frozen=True)
class PieceParser:
    data: bytes
    plan: Plan

    def parse(self, progress: Progress) -> list[_Piece]:
        pieces: list[_Piece] = []
        line = self.plan.first_line
        pool = ThreadPoolExecutor(CORES)
        try:
            for piece in pool.map(self._parse_piece, self._bounds(self.plan.offset)):
                pieces.append(piece)
                line += piece.span.lines
                if line > MAX_ROWS + SPARE_LINES:
                    raise too_many_rows()
                progress(piece.span.end / len(self.data))
        except _OpenQuoteError as error:
            raise DataError(
                tr("Line {line} opens a quotation mark and never closes it.", line=line + error.line)
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)
        return pieces

    def _bounds(self, start: int) -> Iterator[tuple[int, int]]:
        data = self.data
        while start < len(data):
            end = start + PIECE_BYTES
            quotes = data.count(b'"', start, end) if data.find(b'"', start, end) >= 0 else 0
            for _ in range(100):  # onwards to a line end that is outside quotes
                found = LINE_END.search(data, end)
                previous, end = end, found.end() if found else len(data)
                quotes += data.count(b'"', previous, end)
                if quotes % 2 == 0:
                    break
            yield start, end
            start = end

    def text(self, start: int, end: int) -> bytes:
        piece, dialect = self.data[start:end], self.plan.dialect
        if b"\r" in piece:
            piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        return piece if dialect.is_as_written else dialect.unify(piece.decode()).encode()

    def _parse_piece(self, bounds: tuple[int, int]) -> _Piece:
        text = self.text(*bounds)
        if len(self.data) > SMALL_BYTES:
            from .bulk import parse_piece

            if columns := parse_piece(text, self.plan):
                return _Piece(_Span(*bounds, len(columns[0]), None), columns)
        rows, starts = _split_rows(text.decode(), self.plan.dialect.separator)
        width = len(self.plan.header) + 1
        cells = islice(zip_longest([""] * width, *rows, fillvalue=""), width)
        columns = [self._column(at, column[1:]) for at, column in enumerate(cells)]
        return _Piece(_Span(*bounds, len(rows), np.array(starts)), columns)

    def _column(self, at: int, cells: Sequence[str]) -> Cells:
        """Numbers, if all its cells are plain ones or empty."""
        mark, joined = self.plan.style.decimal or ".", "\0".join(cells)
        if at not in self.plan.as_text and re.fullmatch(f"[0-9{mark}eE+ \0-]*", joined):
            with suppress(ValueError):
                return np.array([float(cell or "nan") for cell in joined.replace(",", ".").split("\0")])
        return np.array([cell or np.nan for cell in cells], dtype=object)


def _split_rows(text: str, separator: str) -> tuple[list[list[str]], list[int]]:
    """The rows, and each one's first line followed by the count of lines."""
    lines = (text.replace("\t", " ") if separator == SPACES else text).removesuffix("\n").split("\n")
    # The blank line at the end is a row of its own, unless a quotation is still open.
    reader = csv.reader((line + "\n" for line in [*lines, ""]), delimiter=separator, skipinitialspace=True)
    rows, starts = [], [0]
    try:
        for row in reader:
            if reader.line_num > starts[-1] + 1:
                # A stray quote would swallow the rows up to the next one, without a trace.
                inner = (line for cell in row for line in cell.split("\n")[1:])
                if reader.line_num > len(lines) or any(
                    sum(map(is_number, line.split(separator))) > 1 for line in inner
                ):
                    raise _OpenQuoteError(starts[-1])
            rows.append(row)
            starts.append(reader.line_num)
    except csv.Error:
        raise _OpenQuoteError(starts[-1]) from None
    return rows[:-1], starts[:-1]


class _OpenQuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


@dataclass(frozen=True)
class RowLocator:
    """Finds rows again in the file's text."""

    parser: PieceParser
    spans: list[_Span]

    def lines(self, rows: Indices) -> Indices:
        found = [line + span.line_of(within) for span, line, within in self._by_span(rows)]
        return np.concatenate([rows[:0], *found])

    def verbatim(self, rows: Indices) -> Iterator[list[str]]:
        for span, _, within in self._by_span(rows):
            lines = self.parser.text(span.start, span.end).decode().split("\n")
            for start in range(0, len(within), ROWS_AT_ONCE):
                yield from self.parser.plan.dialect.split(span.texts_of(within[start : start + ROWS_AT_ONCE], lines))

    def _by_span(self, rows: Indices) -> Iterator[tuple[_Span, int, Indices]]:
        """`rows` must be in order."""
        first_row, line = 0, self.parser.plan.first_line
        for span in self.spans:
            start, end = np.searchsorted(rows, [first_row, first_row + span.rows])
            if end > start:
                yield span, line, rows[start:end] - first_row
            first_row, line = first_row + span.rows, line + span.lines
