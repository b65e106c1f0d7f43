"""How far the sheets of an xls reach. calamine cannot say, until it has set memory aside for them all."""

import struct
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

_START, _END, _SHEET, _PASSWORD, _SEVERAL_NUMBERS = 0x809, 0x0A, 0x85, 0x2F, 0xBD  # kinds of record
_CELLS = {0x06, _SEVERAL_NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}  # each begins with its row and column
_PAIR = struct.Struct("<HH")
_MOST_COLUMNS = 256
_NO_SECTOR, _SMALL_SECTOR, _SMALL_STREAM = 0xFFFFFFFA, 64, 4096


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


def _workbook_streams(raw: bytes) -> Iterator[bytes]:
    """An xls is a little disk, on which a stream is a chain of sectors. Small streams share a disk within it."""
    size, (directory, _, _, small_links, _, more, _, *places) = 1 << raw[30], struct.unpack_from("<116I", raw, 48)
    if size not in (512, 4096):
        raise ValueError("no sector has that size")
    disk = _Disk(raw[size:], size)
    while more < disk.sectors and len(places) < disk.sectors:
        *further, more = np.frombuffer(disk.sector(more), "<u4").tolist()
        places += further
    disk.link(b"".join(map(disk.sector, places)))
    entries, small = list(struct.iter_unpack("<64sHB49xII4x", disk.take(directory))), None
    for name, name_size, kind, start, length in entries:
        if kind == 2 and name[:name_size].replace(b"\0", b"").lower() in (b"workbook", b"book"):
            if length < _SMALL_STREAM and not small:
                (small := _Disk(disk.take(entries[0][3]), _SMALL_SECTOR)).link(disk.take(small_links))
            yield (small if small and length < _SMALL_STREAM else disk).take(start)[:length]


class _Disk:
    def __init__(self, data: bytes, size: int) -> None:
        self._data, self._size, self.sectors = data, size, -(-len(data) // size)

    def link(self, table: bytes) -> None:
        self._next: dict[int, int] = dict(enumerate(np.frombuffer(table, "<u4")[: self.sectors].tolist()))

    def sector(self, at: int) -> bytes:
        return self._data[at * self._size : (at + 1) * self._size].ljust(self._size * (at < self.sectors), b"\0")

    def take(self, at: int) -> bytes:
        """The chain that starts there. No sector can be taken twice, so a loop is a `KeyError`."""
        sectors = []
        while at < _NO_SECTOR:
            sectors.append(self.sector(at))
            at = self._next.pop(at)
        return b"".join(sectors)
