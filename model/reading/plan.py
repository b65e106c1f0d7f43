"""What the first lines of a text file say about the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..common.errors import DataError
from ..common.language import tr
from ..dataset import MAX_ROWS, too_many_rows
from .cells import NumberStyle, is_number, proven_decimal, read_cell
from .choice import ChoiceNeededError
from .dialect import Dialect, find_dialect
from .layout import HEAD_ROWS, Layout, Rows, find_layout

HEAD_BYTES = 2 << 20
SPARE_LINES = 1000  # for titles and summaries, beyond the limit on rows
LINE_END = re.compile(rb"\r\n?|\n")
_ID_DIGITS = re.compile("0[0-9]{2,}|[0-9]{16,}")  # a float would not keep these as written


@dataclass(frozen=True)
class Plan:
    header: tuple[str, ...]
    first_line: int  # of the rows, from 1
    offset: int  # of that line, in bytes
    dialect: Dialect
    style: NumberStyle
    as_text: list[int]  # the columns whose numbers, if any, a parser would misread
    as_classes: list[int]  # those of them that repeat a few values


@dataclass(frozen=True)
class _Line:
    number: int
    offset: int
    text: str


def make_plan(data: bytes) -> Plan:
    head = list(islice(_filled_lines(data), HEAD_ROWS))
    _refuse_unusable(data, head)
    dialect, rows = find_dialect([line.text for line in head])
    layout = find_layout(rows)
    body = rows[layout.start :]
    if not body:
        raise DataError(tr("The table has a header but no rows."))
    _refuse_split_decimals(dialect, rows, layout, head)
    style = NumberStyle(proven_decimal(cell for row in body for cell in row), dialect.separator)
    columns = [[row[at] for row in body if at < len(row)] for at in range(len(layout.header))]
    as_text = [at for at, cells in enumerate(columns) if not _is_plain(cells, style)]
    as_classes = [at for at in as_text if 1 < len(set(columns[at])) < len(body) / 10]
    first = head[layout.start]
    return Plan(layout.header, first.number, first.offset, dialect, style, as_text, as_classes)


def not_text() -> DataError:
    return DataError(tr("This is not a text file or a workbook. It may be a picture or a document."))


def _filled_lines(data: bytes) -> Iterator[_Line]:
    offset = 0
    for number in range(1, SPARE_LINES * 100):
        end = LINE_END.search(data, offset, offset + HEAD_BYTES)
        line = data[offset : end.start() if end else offset + HEAD_BYTES]
        if line.strip():
            yield _Line(number, offset, line.decode(errors="replace"))
        if not end or offset > HEAD_BYTES:
            return
        offset = end.end()


def _refuse_unusable(data: bytes, head: list[_Line]) -> None:
    if not head:
        raise DataError(tr("The file is empty."))
    start = data[:4096]
    if len(re.findall(rb"[\x01-\x08\x0e-\x19]", start)) > len(start) / 50:
        raise not_text()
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
    """Whether the parser can be left to read the column's numbers, which is far quicker."""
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
