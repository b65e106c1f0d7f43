"""How far the sheets of an xls reach. calamine cannot say, until it has set memory aside for them all."""

import io
import struct
from collections.abc import Iterator
from itertools import pairwise

from olefile import OleFileIO

_START, _END, _SHEET, _PASSWORD, _SEVERAL_NUMBERS = 0x809, 0x0A, 0x85, 0x2F, 0xBD  # kinds of record
_CELLS = {0x06, _SEVERAL_NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}  # each begins with its row and column
_PAIR = struct.Struct("<HH")
_MOST_COLUMNS, _SECTOR = 256, 512


def sheet_sizes(raw: bytes) -> Iterator[tuple[int, int]]:
    """Each sheet's rows and columns, out to its last filled cell. Raises an error of any kind on damage."""
    for stream in _workbook_streams(raw):
        starts = [struct.unpack_from("<I", stream, at)[0] for kind, at, _ in _records(stream, 0) if kind == _SHEET]
        for start, end in pairwise([*sorted(starts), len(stream)]):
            height = width = 0
            for kind, at, size in _records(stream, start):
                if kind in _CELLS:
                    row, column = _PAIR.unpack_from(stream, at)
                    column += size // 6 - 2 if kind == _SEVERAL_NUMBERS else 0
                    height, width = row + 1 if row >= height else height, column + 1 if column >= width else width
                if at > end or width > _MOST_COLUMNS:
                    raise ValueError("a record lies outside its sheet")
            yield height, width


def _records(stream: bytes, at: int) -> Iterator[tuple[int, int, int]]:
    """The kind, place and size of each record of the part that starts there. A sheet may have charts within it."""
    depth = 0
    while at + 4 <= len(stream):
        kind, size = _PAIR.unpack_from(stream, at)
        if kind == _PASSWORD:
            raise ValueError("the cells are encrypted")
        yield kind, at + 4, size
        at, depth = at + 4 + size, depth + (kind == _START) - (kind == _END)
        if kind == _END and depth <= 0:
            return


def _workbook_streams(raw: bytes) -> list[bytes]:
    """olefile follows a chain of sectors for as long as the file claims, even in a circle."""
    if max(struct.unpack_from("<I16xI", raw, 44)) * _SECTOR > len(raw):  # the lengths of its two tables of links
        raise ValueError("it claims more sectors than it has")
    with OleFileIO(io.BytesIO(raw)) as file:
        names = [name for name in ("Workbook", "Book") if file.exists(name)]
        if max(entry.size for entry in file.direntries if entry) > len(raw):  # type: ignore[attr-defined]
            raise ValueError("a stream is longer than the file")
        return [file.openstream(name).read() for name in names]
