"""A sheet or a text file as columns of cells, before anything is decided about their meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..common.arrays import Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import exact, shorten, tidy
from .cells import NumberStyle
from .choice import Column

Cells = NDArray[Any]  # numbers, or objects that are text or floats; an empty cell is NaN
Codes = NDArray[np.integer[Any]]
Coded = tuple[Codes, Cells]  # each cell's index among the distinct ones, −1 for an empty cell, and those distinct cells
MANY_CELLS = 100_000
ROWS_AT_ONCE = 2000  # between two reports of progress


def cell_text(cell: object) -> str:
    if isinstance(cell, float):
        shown = f"{cell:.15g}"  # as a spreadsheet shows 17.299999999999997
        return "" if np.isnan(cell) else shown if len(shown) < 14 and "e" not in shown else exact(cell)
    return str(cell)


@dataclass(frozen=True, eq=False)
class Table:
    header: tuple[str, ...]
    columns: list[Cells]
    lines: Callable[[Indices], Indices]  # where rows stand in the file, from 1
    verbatim: Callable[[Indices], Iterable[list[str]]]  # rows as they were written, 007 included
    style: NumberStyle = field(default_factory=NumberStyle)
    overflow: Cells | None = None  # what stands beyond the last column
    sheet: str = ""
    coded: dict[int, Coded] = field(default_factory=dict)  # by column, where the parser found them anyway

    def __len__(self) -> int:
        return len(self.columns[0])

    def title(self, column: int) -> str:
        return self.header[column] or tr("Column {number}", number=column + 1)

    def with_decimal(self, mark: str | None) -> Table:
        if mark not in (None, ".", ","):
            raise DataError(tr("The decimal mark must be a point or a comma."))
        return self if mark is None else replace(self, style=replace(self.style, decimal=mark))

    def distinct(self, column: int) -> Coded:
        return self.coded.get(column) or distinct_cells(self.columns[column])

    def numbers(self, cells: Cells) -> Floats:
        """NaN where a cell is not a number."""
        if cells.dtype != object:
            return cells.astype(float, copy=False)
        is_text = np.array([type(cell) is str for cell in cells.tolist()], dtype=bool)
        codes, distinct = distinct_cells(cells[is_text])
        values = np.empty(len(cells))
        values[is_text] = np.take(self.style.numbers(distinct.tolist()), codes)
        values[~is_text] = cells[~is_text]
        return values

    def shifted_rows(self) -> Indices:
        """A number beyond the last column means that a stray separator has shifted the row. A note does not."""
        beyond = np.empty(0) if self.overflow is None else self.with_decimal(".").numbers(self.overflow)
        return np.flatnonzero(~np.isnan(beyond))

    def find(self, wanted: Column) -> int:
        if (column := find_by_name_or_number(self.header, wanted)) is None:
            raise DataError(
                tr(
                    "There is no column “{name}”. The columns are: {names}.",
                    name=wanted,
                    names=self.listing(range(len(self.header))),
                )
            )
        return column

    def listing(self, columns: Sequence[int]) -> str:
        titles = [f"{column + 1} {shorten(self.header[column])}".strip() for column in columns[:40]]
        return ", ".join(titles + ["…"] * (len(columns) > 40))


def distinct_cells(cells: Cells) -> Coded:
    if cells.dtype != object and len(pair := np.unique(cells[:1000])) == 2:
        is_second = cells == pair[1]  # the usual outcome, and quicker than hashing it
        if (is_second | (cells == pair[0])).all():
            return is_second.view(np.int8), pair
    if len(cells) > MANY_CELLS:
        import pandas as pd

        codes, distinct = pd.factorize(cells)
        return np.asarray(codes), np.asarray(distinct)
    places: dict[object, int] = {}
    found = [places.setdefault(cell, len(places)) if cell == cell else -1 for cell in cells.tolist()]
    return np.array(found, dtype=np.intp), np.array(list(places), dtype=cells.dtype)


def find_by_name_or_number(names: Sequence[str], wanted: Column) -> int | None:
    def key(name: str) -> str:
        return " ".join(tidy(name).casefold().split())

    if isinstance(wanted, str):
        matches = [at for at, name in enumerate(names) if name == wanted]
        matches = matches or [at for at, name in enumerate(names) if name and key(name) == key(wanted)]
        if len(matches) > 1:
            raise DataError(tr("Several columns are called “{name}”. Give its number instead.", name=wanted))
        if matches:
            return matches[0]
    number = int(wanted) if str(wanted).isdecimal() else 0
    return number - 1 if 1 <= number <= len(names) else None
