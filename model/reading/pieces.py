"""pandas parses the rows of a text file in pieces: on several cores, with progress, and open to Cancel."""

import csv
import io
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..arrays import Indices
from ..blocks import CORES
from ..dataset import MAX_ROWS, too_many_rows
from ..errors import DataError
from ..language import tr
from ..progress import Progress
from .cells import NumberStyle, is_number
from .dialect import SPACES, Dialect
from .table import Cells

PIECE_BYTES = 2 << 20
SPARE_LINES = 1000  # for titles and summaries, beyond the limit on rows
LINE_END = re.compile(rb"\r\n?|\n")


def parse_cells(source: Path | io.BytesIO, dialect: Dialect, style: NumberStyle, **options: Any) -> pd.DataFrame:
    """One row for each line, blank ones too, and only an empty cell is missing."""
    frame: pd.DataFrame = pd.read_csv(
        source,
        sep=r"\s+" if dialect.separator == SPACES else dialect.separator,
        decimal=style.decimal or ".",
        index_col=False,
        compression=None,
        keep_default_na=False,
        na_values=[""],
        skip_blank_lines=False,
        **options,
    )
    return frame


def join(parts: list[Cells]) -> Cells:
    if any(part.dtype == object for part in parts):
        parts = [part if part.dtype == object else part.astype(float).astype(object) for part in parts]
    return np.concatenate(parts)


@dataclass(frozen=True)
class _Span:
    """A piece's bytes. `starts` has each row's first line and then the line count, if some cell spans lines."""

    start: int
    end: int
    rows: int
    starts: Indices | None

    def line_of(self, rows: Indices) -> Indices:
        return rows if self.starts is None else self.starts[rows]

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
    dialect: Dialect
    style: NumberStyle
    width: int
    as_text: list[int]

    def parse(self, offset: int, line: int, progress: Progress) -> list[_Piece]:
        pieces: list[_Piece] = []
        pool = ThreadPoolExecutor(CORES)
        try:
            for piece in pool.map(self._parse_piece, self._bounds(offset)):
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
        piece = self.data[start:end]
        if b"\r" in piece:
            piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        return piece if self.dialect.is_as_written else self.dialect.unify(piece.decode()).encode()

    def _parse_piece(self, bounds: tuple[int, int]) -> _Piece:
        text = self.text(*bounds)
        separator = self.dialect.separator
        # A made-up header fixes the width, whether a row is short or long. It has one column to spare.
        header = separator.join(map(str, range(self.width + 1))).encode() + b"\n"
        try:
            as_text = dict.fromkeys(map(str, self.as_text), object)
            source, used = io.BytesIO(header + text), range(self.width + 1)
            frame = parse_cells(
                source, self.dialect, self.style, usecols=used, dtype=as_text, skipinitialspace=True, low_memory=False
            )
        except pd.errors.ParserError:
            raise _OpenQuoteError(_odd_quote_line(text)) from None
        starts = None
        if b'"' in text and text.count(b"\n") + (not text.endswith(b"\n")) != len(frame):
            starts = self._row_starts(text, len(frame))
        return _Piece(_Span(*bounds, len(frame), starts), [_cells(frame[name]) for name in frame])

    def _row_starts(self, text: bytes, rows: int) -> Indices:
        separator = self.dialect.separator
        reader = csv.reader(io.StringIO(text.decode()), delimiter=separator, skipinitialspace=True)
        starts = [0]
        try:
            for row in reader:
                # A stray quote would swallow the rows up to the next one, without a trace.
                inner = (line for cell in row for line in cell.split("\n")[1:])
                if any(sum(map(is_number, line.split(separator))) > 1 for line in inner):
                    raise _OpenQuoteError(starts[-1])
                starts.append(reader.line_num)
        except csv.Error:
            raise _OpenQuoteError(starts[-1]) from None
        if len(starts) != rows + 1:
            raise _OpenQuoteError(_odd_quote_line(text))
        return np.array(starts)


class _OpenQuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _odd_quote_line(text: bytes) -> int:
    return next((at for at, line in enumerate(text.split(b"\n")) if line.count(b'"') % 2), 0)


def _cells(series: "pd.Series[float]") -> Cells:
    if series.dtype.kind in "if":
        return series.to_numpy()
    return series.astype(str).to_numpy(dtype=object, na_value=np.nan)


@dataclass(frozen=True)
class RowLocator:
    """Finds rows again in the file's text."""

    parser: PieceParser
    spans: list[_Span]
    first_line: int

    def lines(self, rows: Indices) -> Indices:
        found = [line + span.line_of(within) for span, line, within in self._by_span(rows)]
        return np.concatenate([rows[:0], *found])

    def verbatim(self, rows: Indices) -> Iterator[list[str]]:
        for span, _, within in self._by_span(rows):
            lines = self.parser.text(span.start, span.end).decode().split("\n")
            for start, end in zip(span.line_of(within), span.line_of(within + 1), strict=True):
                yield self.parser.dialect.split("\n".join(lines[start:end]))

    def _by_span(self, rows: Indices) -> Iterator[tuple[_Span, int, Indices]]:
        """`rows` must be in order."""
        first_row, line = 0, self.first_line
        for span in self.spans:
            start, end = np.searchsorted(rows, [first_row, first_row + span.rows])
            if end > start:
                yield span, line, rows[start:end] - first_row
            first_row, line = first_row + span.rows, line + span.lines
