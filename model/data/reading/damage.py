"""The damage to an SPSS or MATLAB file that its library does not check for, and that would end the whole process."""

import struct
import zlib
from collections.abc import Iterator

_VARIABLE, _LABELS, _LABELLED, _NOTES, _EXTENSION = 2, 3, 4, 6, 7  # kinds of record in an SPSS dictionary
_TEXT_FORMATS = {1, 2}
_COMPRESSED, _COMPLEX = 15, 0x800
_NUMBER_CLASSES, _NUMBER_TYPES = range(6, 16), (1, 2, 3, 4, 5, 6, 7, 9, 12, 13)


def without_value_labels(raw: bytes) -> tuple[bytes, list[bytes]]:
    """An SPSS file less its value labels, and the labelled texts. pyreadstat crashes on one that it cannot decode."""
    order, at = "<" if raw[64] else ">", 176

    def take(count: int) -> tuple[int, ...]:
        nonlocal at
        at += 4 * count
        return struct.unpack_from(f"{order}{count}I", raw, at - 4 * count)

    numbers, place = set[int](), 1  # a text takes a place for each 8 bytes
    kept, values, texts = [raw[:at]], list[bytes](), list[bytes]()
    while (kind := take(1)[0]) in (_VARIABLE, _LABELS, _LABELLED, _NOTES, _EXTENSION):
        start = at - 4
        if kind == _VARIABLE:
            width, has_label, missing, *formats, _, _ = take(7)
            if not (width or _TEXT_FORMATS & {each >> 16 & 255 for each in formats}):
                numbers.add(place)
            place += max(1, (width + 7) // 8) if width < 1 << 31 else 0  # a negative width continues a text
            skipped = (take(1)[0] + 3) // 4 * 4 if has_label else 0
            at += skipped + 8 * min(missing, (1 << 32) - missing)  # the count is negative for a range
        elif kind == _LABELS:
            for _ in range(take(1)[0]):
                values.append(raw[at : at + 8])
                at += 16 + raw[at + 8] // 8 * 8
        elif kind == _LABELLED:
            places = take(take(1)[0])
            if not (places and numbers.issuperset(places)):
                texts += values
            values = []
        else:
            _, size, count = take(3) if kind == _EXTENSION else (0, 80, *take(1))
            at += size * count
        kept += [raw[start:at]] * (kind not in (_LABELS, _LABELLED))
    return b"".join([*kept, raw[at - 4 :]]), texts


def holds_real_numbers(raw: bytes) -> Iterator[bool]:
    """For each matrix of a MATLAB 5 file. SciPy looks up the type of its numbers without checking that there is one."""
    order, at = "<" if raw[126:128] == b"IM" else ">", 128
    while at < len(raw):
        kind, size = struct.unpack_from(f"{order}II", raw, at)
        start = raw[at + 8 : at + 8 + min(size, 1 << 16)]
        start = zlib.decompressobj().decompress(start, 1 << 16)[8:] if kind == _COMPRESSED else start
        (flags,), place = struct.unpack_from(f"{order}I", start, 8), 16
        if is_real := flags & 255 in _NUMBER_CLASSES and not flags & _COMPLEX:
            for _ in ("shape", "name"):
                tag, length = struct.unpack_from(f"{order}II", start, place)
                place += 8 if tag >> 16 else 8 + (length + 7) // 8 * 8  # up to four bytes fit inside the tag
            is_real = struct.unpack_from(f"{order}I", start, place)[0] & 0xFFFF in _NUMBER_TYPES
        yield is_real
        at += 8 + size
