"""A look through a workbook before calamine opens it, for what that does not tell.

calamine drops number formats. It also sets memory aside for every cell out to the farthest, and for every copy of a
shared text, and ends the process if it cannot.
"""

import io
import re
import zipfile
from collections import defaultdict
from functools import lru_cache
from random import Random
from xml.parsers import expat

import numpy as np
from python_calamine import CalamineWorkbook

from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Progress
from .limits import MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES
from .xls import sheet_sizes

PIECE = 1 << 18  # bytes of XML; a sheet's first piece shows which of its columns are percentages
XLS_SHARED_CELL, XLS_UNKNOWN, XLS_PROBES = b"\xfd\0\x0a\0", b"\xff\x7f\x0a\0", 1000
_LETTERS, _DIGITS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", b"0123456789"
_PLACE = re.compile(rb"""r(?<![:\w]r)\s*=\s*["']([^"']*)""")
_WHOLE_TAGS = re.compile(rb"(?s).{1,65536}[^<]*")
_UNPLACED_CELL = re.compile(rb'c(?! r="[A-Z])(?<=[<:]c)[\s/>]')


def survey(raw: bytes, progress: Progress) -> dict[str, set[int]]:
    """Each sheet's columns of percentages. Raises `DataError` if the workbook is past a limit."""
    found = _Survey()
    if not raw.startswith(b"PK"):
        for height, width in sheet_sizes(raw):
            progress(0)
            found.begin("")
            found.reach(height, width)
        found.add_text(_repeated_text_of_xls(raw))
        return {}
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        members = [member for member in archive.infolist() if re.search(r"(?i)\.(xml|rels|bin)$", member.filename)]
        found.add_text(sum(member.file_size for member in archive.infolist()))
        # Styles and shared texts come before the sheets that use them.
        for member in sorted(members, key=lambda member: not re.search(r"(?i)styles|strings", member.filename)):
            if member.filename.endswith("workbook.bin"):
                raise ValueError("xlsb cannot be surveyed")
            if not member.filename.endswith(".bin") and member.file_size:
                found.begin(member.filename.rpartition("/")[2])
                found.read(archive.read(member), progress)
    names, shares = {found.targets.get(key): name for key, name in found.names.items()}, defaultdict(set)
    for (sheet, column), balance in found.percentages.items():
        if balance > 0:
            shares[names.get(sheet, sheet)].add(column - 1)
    return shares


def _repeated_text_of_xls(raw: bytes) -> int:
    """Estimated from a copy in which all but a random few of the cells of shared text are records of no known kind."""
    first, *records = raw.split(XLS_SHARED_CELL)
    if len(records) <= XLS_PROBES:
        return 0
    kept = set(Random(raw).sample(range(len(records)), XLS_PROBES))
    copy = first + b"".join((XLS_SHARED_CELL if at in kept else XLS_UNKNOWN) + rest for at, rest in enumerate(records))
    with CalamineWorkbook.from_filelike(io.BytesIO(copy)) as book:
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
        rows = (row for sheet in sheets if sheet.end for row in sheet.iter_rows())
        size = sum(len(cell.encode()) for row in rows for cell in row if isinstance(cell, str))
    return size * len(records) // XLS_PROBES


@lru_cache(maxsize=1000)
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[:9].upper()[::-1]))


class _Survey:
    def __init__(self) -> None:
        self.percentages = defaultdict[tuple[str, int], int](int)  # how many more than other numbers a column has
        self.names, self.targets = dict[str, str](), dict[str, str]()  # each sheet's name and member, by its key
        self.formats = {"9", "10"}  # those that show a percentage
        self.styles, self.lengths = dict[str, bool](), list[int]()  # whether each shows one; each shared text's length
        self.size = self.cells = 0
        self.begin("")

    def begin(self, sheet: str) -> None:
        self.sheet, self.tag, self.cell = sheet, "", dict[str, str]()
        self.row = self.column = self.height = self.width = 0  # rows and columns count from 1
        self.rows = self.copies = 1  # how often an ods repeats this row, and this cell in all

    def read(self, xml: bytes, progress: Progress) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self.element, self.text
        for start in range(0, len(xml), PIECE):
            progress(0)
            if start == PIECE and self.cell and self._is_surely_small(xml):
                return
            parser.Parse(xml[start : start + PIECE])

    def _is_surely_small(self, xml: bytes) -> bool:
        """Whether an xlsx sheet would be within the limits with every cell filled, and each text the longest."""
        places = b" ".join(b" ".join(_PLACE.findall(piece[0])) for piece in _WHOLE_TAGS.finditer(xml))
        if b"\0" in xml or _UNPLACED_CELL.search(xml) or places.translate(None, _LETTERS + _DIGITS + b" "):
            return False
        width = max(_column_number(letters.decode()) for letters in set(places.translate(None, _DIGITS).split()))
        cells = width * int(np.fromstring(places.translate(None, _LETTERS), np.int64, sep=" ").max())
        size = (xml.count(b'"s"') + xml.count(b"'s'")) * max(self.lengths, default=0)
        if is_small := self.cells + cells <= MAX_SHEET_CELLS and self.size + size <= MAX_WORKBOOK_BYTES:
            self.cells, self.size = self.cells + cells - self.height * self.width, self.size + size
        return is_small

    def element(self, name: str, about: dict[str, str]) -> None:
        self.tag = tag = name.rpartition(":")[2] if ":" in name else name
        if tag == "c":
            self.cell, self.column = about, self.column + 1
            if letters := (place := about.get("r", "")).rstrip("0123456789"):
                self.column, self.row = _column_number(letters), int(place[len(letters) :])
        elif tag in ("v", "is"):
            self._fill(self.cell.get("t", "n") == "n", self.styles.get(self.cell.get("s", "0"), False))
        elif tag == "row":
            self.row, self.column = int(about.get("r", self.row + 1)), 0
        elif tag == "si":
            self.lengths.append(0)
        elif tag == "numFmt" and "%" in re.sub(r'"[^"]*"|\\.', "", about.get("formatCode", "")):
            self.formats.add(about.get("numFmtId", ""))
        elif tag == "cellXfs":
            self.styles = {}
        elif tag == "xf":
            self.styles[str(len(self.styles))] = about.get("numFmtId") in self.formats
        elif tag == "sheet":
            self.names |= {value: about.get("name", "") for key, value in about.items() if key.endswith(":id")}
        elif tag == "Relationship" and self.sheet.startswith("workbook"):
            self.targets[about.get("Id", "")] = about.get("Target", "").rpartition("/")[2]
        elif name == "table:table":
            self.begin(about.get("table:name", ""))
        elif tag == "table-row":
            self.rows = max(1, int(about.get("table:number-rows-repeated", 1)))
            self.row, self.column = self.row + self.rows, 0
        elif tag.endswith("table-cell"):
            columns = max(1, int(about.get("table:number-columns-repeated", 1)))
            self.column, self.copies = self.column + columns, self.rows * columns
            if kinds := [value for key, value in about.items() if key.startswith("office:")]:
                self._fill("string" not in kinds, "percentage" in kinds)
                self.add_text(self.copies * len(about.get("office:string-value", "")))
        elif name == "text:s":
            self.add_text(self.copies * max(1, int(about.get("text:c", 1))))

    def text(self, text: str) -> None:
        if self.tag == "v" and self.cell.get("t") == "s" and text.strip():
            self.add_text(self.lengths[int(text)] if int(text) < len(self.lengths) else 0)
        elif self.tag == "t" and self.lengths and not self.row:
            self.lengths[-1] += len(text.encode())
        elif self.copies > 1:
            self.add_text(self.copies * len(text.encode()))

    def add_text(self, size: int) -> None:
        self.size += size
        if self.size > MAX_WORKBOOK_BYTES:
            limit = MAX_WORKBOOK_BYTES >> 20
            raise DataError(tr("The workbook unpacks to more than {limit} MB, which is the limit.", limit=limit))

    def _fill(self, is_number: bool, is_percentage: bool) -> None:
        if is_number:
            self.percentages[self.sheet, self.column] += 1 if is_percentage else -1
        if self.row > self.height or self.column > self.width:
            self.reach(self.row, self.column)

    def reach(self, row: int, column: int) -> None:
        self.cells -= self.height * self.width
        self.height, self.width = max(self.height, row), max(self.width, column)
        self.cells += self.height * self.width
        if self.cells > MAX_SHEET_CELLS:
            raise DataError(
                tr(
                    "A sheet reaches out to row {row:,} and column {column:,}, past the limit of {limit:,} cells. "
                    "Copy the table to a new workbook.",
                    row=self.height,
                    column=self.width,
                    limit=MAX_SHEET_CELLS,
                )
            )
