"""Text with separated cells: from bytes to a table."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from mmap import ACCESS_READ, mmap
from pathlib import Path

from ..arrays import Indices
from ..dataset import MAX_ROWS, too_many_rows
from ..errors import DataError
from ..language import tr
from ..progress import Progress
from .cells import NumberStyle, is_number, proven_decimal, read_cell
from .choice import ChoiceNeededError
from .dialect import Dialect, find_dialect
from .layout import HEAD_ROWS, Layout, Rows, find_layout
from .pieces import LINE_END, PIECE_BYTES, SPARE_LINES, PieceParser, RowLocator, join, parse_cells
from .table import Table, cell_text

MOST_PLAIN_BYTES = 120 << 20
_ID_DIGITS = re.compile("0[0-9]{2,}|[0-9]{16,}")  # a float would not keep these as written
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]


@dataclass(frozen=True)
class _Line:
    number: int
    offset: int
    text: str


@dataclass(frozen=True)
class _Plan:
    """What the first lines say about the rest."""

    header: tuple[str, ...]
    first: _Line
    dialect: Dialect
    style: NumberStyle
    as_text: list[int]  # the columns whose numbers, if any, pandas would misread


def read_text(raw: bytes, progress: Progress) -> Table:
    data = _as_utf8(raw)
    plan = _plan(data)
    width = len(plan.header)
    parser = PieceParser(data, plan.dialect, plan.style, width, plan.as_text)
    pieces = parser.parse(plan.first.offset, plan.first.number, progress)
    *columns, overflow = (join([piece.columns[at] for piece in pieces]) for at in range(width + 1))
    locator = RowLocator(parser, [piece.span for piece in pieces], plan.first.number)
    return Table(plan.header, columns, locator.lines, locator.verbatim, plan.style, overflow)


def read_large_and_plain(path: Path) -> Table | None:
    """A large UTF-8 file with one row on each line, and numbers where its first lines have them; else None.

    Given a path instead of pieces, pandas is twice as fast, and done too soon to need progress.
    """
    try:
        if not (path.is_file() and PIECE_BYTES < (size := path.stat().st_size) < MOST_PLAIN_BYTES):
            return None
        with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as content:
            start = content[: 1 << 16].rpartition(b"\n")[0]
            plan = _plan(start.decode("utf-8-sig").encode())
            # Only in a column of text can a quote hide a line end; among numbers it fails to parse.
            has_quotes = plan.as_text and content.find(b'"') >= 0
        may_be_past_the_limit = start.count(b"\n") * size > len(start) * MAX_ROWS / 2
        if has_quotes or may_be_past_the_limit or not plan.dialect.is_as_written:
            return None
        kinds = defaultdict(lambda: "float64", dict.fromkeys(plan.as_text, "object"))
        frame = parse_cells(path, plan.dialect, plan.style, header=None, skiprows=plan.first.number - 1, dtype=kinds)
    except (OSError, ValueError):
        return None
    columns = [frame[name].to_numpy() for name in frame]
    if len(columns) != len(plan.header):
        return None

    def verbatim(rows: Indices) -> list[list[str]]:
        return [list(map(cell_text, row)) for row in zip(*(column[rows].tolist() for column in columns), strict=True)]

    return Table(plan.header, columns, lambda rows: rows + plan.first.number, verbatim, plan.style)


def _plan(data: bytes) -> _Plan:
    head = list(islice(_filled_lines(data), HEAD_ROWS))
    _refuse_unusable(data, head)
    dialect, rows = find_dialect([line.text for line in head])
    layout = find_layout(rows)
    body = rows[layout.start :]
    if not body:
        raise DataError(tr("The table has a header but no rows."))
    _refuse_split_decimals(dialect, rows, layout, head)
    style = NumberStyle(proven_decimal(cell for row in body for cell in row), dialect.separator)
    columns = range(len(layout.header))
    as_text = [at for at in columns if not _is_plain([row[at] for row in body if at < len(row)], style)]
    return _Plan(layout.header, head[layout.start], dialect, style, as_text)


def _as_utf8(raw: bytes) -> bytes:
    if raw.isascii() and b"\0" not in raw:
        return raw
    from charset_normalizer import from_bytes

    decoded = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1).best()
    if decoded is None:
        raise _not_text()
    return str(decoded).lstrip("\ufeff").replace("\0", " ").encode(errors="replace")


def _not_text() -> DataError:
    return DataError(tr("This is not a text file or a workbook. It may be a picture or a document."))


def _filled_lines(data: bytes) -> Iterator[_Line]:
    offset = 0
    for number in range(1, SPARE_LINES * 100):
        end = LINE_END.search(data, offset, offset + PIECE_BYTES)
        line = data[offset : end.start() if end else offset + PIECE_BYTES]
        if line.strip():
            yield _Line(number, offset, line.decode(errors="replace"))
        if not end or offset > PIECE_BYTES:
            return
        offset = end.end()


def _refuse_unusable(data: bytes, head: list[_Line]) -> None:
    if not head:
        raise DataError(tr("The file is empty."))
    start = data[:4096]
    if len(re.findall(rb"[\x01-\x08\x0e-\x19]", start)) > len(start) / 50:
        raise _not_text()
    if re.search(rb"(?i)<(!doctype|html|head|body|table|\?xml)\b", start[:512]) and start.lstrip()[:1] == b"<":
        raise DataError(tr("This is a web page, not a table. Download the raw file, or copy the cells and paste them."))
    # Counting takes time, so it is left out where the first lines show the file to be far below the limit.
    if len(data) * len(head) > (head[-1].offset + 1) * MAX_ROWS / 2:
        for line_end in (b"\n", b"\r"):
            if data.count(line_end) > MAX_ROWS + SPARE_LINES:
                raise too_many_rows()


def _refuse_split_decimals(dialect: Dialect, rows: Rows, layout: Layout, head: list[_Line]) -> None:
    """`34,6,78,0,1` under three names: the commas both separate cells and mark decimals."""
    if dialect.separator != "," or not layout.start:
        return
    above, body = rows[layout.start - 1], rows[layout.start :]
    longer = [at for at, row in enumerate(body) if len(row) > len(above) and row[-1].strip()]
    has_row_names = layout.header[1:] == tuple(name.strip() for name in above)
    has_points = any("." in cell for row in body for cell in row if is_number(cell))
    if len(above) > 2 and len(longer) > len(body) / 5 and not has_points and not has_row_names:
        raise DataError(
            tr(
                "Line {line} has more cells than the header has names. If names or numbers hold commas, "
                "save the file with semicolons between the cells.",
                line=head[layout.start + longer[0]].number,
            )
        )


def _is_plain(cells: list[str], style: NumberStyle) -> bool:
    """Whether pandas can be left to read the column's numbers, which is far quicker."""
    readings = [reading for reading in map(read_cell, cells) if reading]
    if (
        not readings
        or any(reading.grouped for reading in readings)
        or any(_ID_DIGITS.fullmatch(cell) for cell in cells)
    ):
        return False
    try:
        return all(style.factor(mark, readings) == 1 for mark in {cell.doubtful for cell in readings} - {""})
    except ChoiceNeededError:
        return False
