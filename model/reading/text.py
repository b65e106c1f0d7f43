"""Text with separated cells: from bytes to a table."""

from mmap import ACCESS_READ, mmap
from pathlib import Path

import numpy as np

from ..common.arrays import Indices
from ..common.progress import Progress
from ..dataset import MAX_ROWS
from .pieces import PIECE_BYTES, PieceParser, RowLocator, join
from .plan import make_plan, not_text
from .table import Table, cell_text

MOST_PLAIN_BYTES = 120 << 20
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]


def read_text(raw: bytes, progress: Progress) -> Table:
    data = _as_utf8(raw)
    plan = make_plan(data)
    parser = PieceParser(data, plan)
    pieces = parser.parse(progress)
    *columns, overflow = (join([piece.columns[at] for piece in pieces]) for at in range(len(plan.header) + 1))
    locator = RowLocator(parser, [piece.span for piece in pieces])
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
            plan = make_plan(start.decode("utf-8-sig").encode())
            # Only in a column of text can a quote hide a line end; among numbers it fails to parse.
            has_quotes = plan.as_text and content.find(b'"') >= 0
            lines = _count_lines(content) if has_quotes else None
        may_be_past_the_limit = start.count(b"\n") * size > len(start) * MAX_ROWS / 2
        if may_be_past_the_limit or not plan.dialect.is_as_written:
            return None
        from .bulk import parse_file

        columns, coded = parse_file(path, plan)
    except (OSError, ValueError):
        return None
    if lines not in (None, plan.first_line - 1 + len(columns[0])):
        return None

    def verbatim(rows: Indices) -> list[list[str]]:
        return [list(map(cell_text, row)) for row in zip(*(column[rows].tolist() for column in columns), strict=True)]

    return Table(plan.header, columns, lambda rows: rows + plan.first_line, verbatim, plan.style, coded=coded)


def _count_lines(content: mmap) -> int:
    pieces = (content[start : start + PIECE_BYTES] for start in range(0, len(content), PIECE_BYTES))
    line_ends = sum(np.count_nonzero(np.frombuffer(piece, np.uint8) == ord("\n")) for piece in pieces)
    return int(line_ends) + (content[-1:] != b"\n")


def _as_utf8(raw: bytes) -> bytes:
    if raw.isascii() and b"\0" not in raw:
        return raw
    from charset_normalizer import from_bytes

    decoded = from_bytes(raw, cp_isolation=ENCODINGS, threshold=1).best()
    if decoded is None:
        raise not_text()
    return str(decoded).lstrip("\ufeff").replace("\0", " ").encode(errors="replace")
