"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from ..common.arrays import Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Cancelled, Progress
from ..dataset import MAX_ROWS, too_many_rows
from .cells import NumberStyle, proven_decimal
from .layout import HEAD_ROWS, find_layout
from .limits import MAX_BYTES, MAX_SHEET_CELLS
from .table import Cells, Table, cell_text

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
ROWS_AT_ONCE = 10_000


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((ZIP, OLD_OFFICE))


def read_workbook(raw: bytes, progress: Progress) -> list[Table]:
    """A table for each visible sheet that holds numbers."""
    tables, complaint = [], DataError(tr("The workbook is empty."))
    for name, grid, top in _grids(raw, progress):
        try:
            tables.append(_table(name, grid, top))
        except DataError as error:
            complaint = error
    if not tables:
        raise complaint
    return tables


def _grids(raw: bytes, progress: Progress) -> Iterator[tuple[str, Cells, int]]:
    try:
        if raw.startswith(ZIP):
            _refuse_oversized(raw)
        with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
            for about in book.sheets_metadata:
                progress(0)
                if about.visible == SheetVisibleEnum.Visible:
                    sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                    if sheet.start and sheet.end:
                        grid = _grid(sheet, progress)
                        yield about.name, grid, sheet.end[0] + 1 - len(grid)
    except (DataError, Cancelled, KeyboardInterrupt, GeneratorExit):
        raise
    except BaseException:  # calamine's panics are not Exceptions
        raise DataError(
            tr("The workbook is damaged, locked with a password, or not a spreadsheet. Save it again as .xlsx or .csv.")
        ) from None


def _refuse_oversized(raw: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise DataError(
                tr("The workbook unpacks to more than {limit} MB, which is the limit.", limit=MAX_BYTES >> 20)
            )
        for name in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                with archive.open(name) as sheet:
                    _refuse_sprawl(sheet.read(2048))


def _refuse_sprawl(start: bytes) -> None:
    """calamine sets memory aside for the whole rectangle out to the last cell, however empty."""
    if corner := re.search(rb'dimension ref="[A-Z]+[0-9]+:([A-Z]{1,3})([0-9]{1,9})"', start):
        columns = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(corner[1][::-1]))
        if columns * int(corner[2]) > MAX_SHEET_CELLS:
            raise DataError(
                tr(
                    "A sheet reaches out to cell {cell}, past the limit of {limit:,} cells. "
                    "Copy the table to a new workbook.",
                    cell=(corner[1] + corner[2]).decode(),
                    limit=MAX_SHEET_CELLS,
                )
            )


def _grid(sheet: CalamineSheet, progress: Progress) -> Cells:
    """The cells, with the empty columns at the left put back so that numbers count as on the sheet."""
    if sheet.height > MAX_ROWS:
        raise too_many_rows()
    rows, parts = sheet.iter_rows(), list[Cells]()
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        cells = [cell if type(cell) is float else _plain(cell) for row in batch for cell in row]
        parts.append(np.array(cells, dtype=object).reshape(len(batch), -1))
        progress(min(len(parts) * ROWS_AT_ONCE / sheet.height, 1))
    grid = np.concatenate(parts)
    margin = (sheet.end or (0, 0))[1] + 1 - grid.shape[1]
    return np.hstack([np.full((len(grid), margin), np.nan, dtype=object), grid]) if margin else grid


def _plain(cell: Any) -> str | float:
    return float(cell) if type(cell) is int else str(cell) or np.nan


def _column(cells: Cells) -> Cells:
    return cells if str in set(map(type, cells.tolist())) else cells.astype(float)


def _table(name: str, grid: Cells, top: int) -> Table:
    def texts(rows: Cells) -> Iterator[list[str]]:
        return ([cell_text(cell) for cell in row] for row in rows)

    head = dict(islice(((at, row) for at, row in enumerate(texts(grid)) if any(row)), HEAD_ROWS))
    layout = find_layout(list(head.values()))
    if layout.start == len(head):
        raise DataError(tr("The table has a header but no rows."))
    start = list(head)[layout.start]
    body = grid[start:, : len(layout.header)]

    def lines(rows: Indices) -> Indices:
        return rows + top + start + 1

    style = NumberStyle(proven_decimal(cell for cell in body[:HEAD_ROWS].flat if isinstance(cell, str)))
    return Table(
        layout.header, [_column(cells) for cells in body.T], lines, lambda rows: texts(body[rows]), style, sheet=name
    )
