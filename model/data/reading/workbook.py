"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import batched

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Cancelled, Progress
from .layout import BATCH_ROWS, Batch, table_of
from .limits import require_within_limits
from .notation import as_cell
from .survey import survey
from .table import Table

_LIKE_A_VALUE = re.compile(r"\s*[-+.0-9]|True$|False$")


def read_workbook(raw: bytes, progress: Progress) -> list[Table]:
    """A table for each visible sheet that holds one."""
    tables, complaint = [], DataError(tr("The workbook is empty."))
    try:
        shares = survey(raw, progress)
        with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
            for name in [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]:
                if (sheet := book.get_sheet_by_name(name, load_merged_cells=False)).end:
                    try:
                        texts: set[tuple[int, int]] = set()
                        table = replace(table_of(_batches(sheet, texts, progress)), texts=frozenset(texts))
                        tables.append(replace(table, sheet=name, shares=tuple(sorted(shares.get(name, ())))))
                    except DataError as error:
                        complaint = error
    except DataError, Cancelled, KeyboardInterrupt:
        raise
    except BaseException:  # calamine's panics are not Exceptions
        raise DataError(
            tr("The workbook is damaged, locked with a password, or not a spreadsheet. Save it again as .xlsx or .csv.")
        ) from None
    if not tables:
        raise complaint
    return tables


def _batches(sheet: CalamineSheet, lookalikes: set[tuple[int, int]], progress: Progress) -> Iterator[Batch]:
    """The filled rows, with the empty columns at the left put back so that numbers count as on the sheet.

    `lookalikes` gains the line and column of each text that could be taken for a number, a date or a truth value.
    """
    height, width = (last + 1 for last in sheet.end or (0, 0))
    require_within_limits(0, width)
    every: Iterator[list[object]] = sheet.iter_rows(preserve_errors=True)  # type: ignore[assignment]
    rows = ((line, row) for line, row in enumerate(every, 1) if any(row) or row.count("") < len(row))
    written = lru_cache(1 << 14)(as_cell)  # marks repeat, and writing a float is slow
    for batch in batched(rows, BATCH_ROWS, strict=False):
        progress(batch[-1][0] / height)
        lookalikes.update(
            (line, at)
            for line, row in batch
            for at, cell in enumerate(row, width - len(row))
            if type(cell) is str and _LIKE_A_VALUE.match(cell)
        )
        cells = [written(cell) if type(cell) is float else as_cell(cell) for _, row in batch for cell in row]
        used = len(batch[0][1])
        texts = [[""] * (width - used) + cells[start : start + used] for start in range(0, len(cells), used)]
        yield np.array([line for line, _ in batch]), texts
