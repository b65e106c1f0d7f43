"""A sheet or a text file as columns of cells, before anything is decided about their meaning."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...common.arrays import Flags, Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import shorten
from .cells import Cells
from .choice import Column, as_lists, checked, find
from .limits import require_within_limits
from .marks import odd_rows
from .notation import Notation, float_cell, read_number
from .set_aside import Reason

_SAVED = {
    "header": [str],
    "width": int,
    "above": [(int, [str])],
    "header_line": int,
    "sheet": str,
    "decimal": str,
    "separator": str,
    "labels": [(int, str, float)],
    "missing": [(int, str)],
    "shares": [int],
    "outcomes": int,
}


@dataclass(frozen=True, eq=False)
class Table:
    """Rows and columns count from 0 here, and blank rows are left out."""

    header: tuple[str, ...]  # one name for each column; empty where there is none
    columns: tuple[Cells, ...]
    lines: Indices  # where each row stands in the file, from 1
    width: int  # how many columns a usual row has
    above: tuple[tuple[int, tuple[str, ...]], ...] = ()  # the line and cells of each title, and of the header
    header_line: int = 0
    sheet: str = ""
    decimal: str = ""  # the mark that the file proves
    separator: str = ""
    labels: tuple[tuple[int, str, float], ...] = ()  # a column, a value label in it, and the code that it stands for
    missing: tuple[tuple[int, str], ...] = ()  # a column, and a cell that the file declares to be missing
    shares: tuple[int, ...] = ()  # the columns that a workbook shows as percentages
    outcomes: int = 0  # how many of the last usual columns came as the outcomes
    marks: tuple[tuple[int, int], ...] = ()  # the line and `Reason` of each row that is no person's
    texts: frozenset[tuple[int, int]] | None = None  # a workbook's line and column of each text that looks like a value

    @classmethod
    def of(cls, header: Sequence[str], columns: Iterable[Iterable[str | float]]) -> Table:
        cells = tuple(Cells.of(map(_written, column)) for column in columns)
        return cls(tuple(header), cells, np.arange(len(cells[0])) + 1, len(cells))

    def __len__(self) -> int:
        return len(self.lines)

    def title(self, column: int) -> str:
        return self.header[column] or tr("Column {number}", number=column + 1)

    def cell(self, row: int, column: int) -> str:
        return self.columns[column].texts(row, row + 1)[0]

    def numbers(self, column: int, decimal: str | None = None) -> tuple[Floats, Notation]:
        return self.columns[column].numbers(decimal or self.decimal, self.separator)

    def is_marked(self, *reasons: Reason) -> Flags:
        """For each row, whether it is no person's: for one of these reasons, or for any."""
        lines = [line for line, reason in self.marks if reason in reasons or not reasons]
        return np.isin(self.lines, lines) if lines else np.zeros(len(self), bool)

    def find(self, wanted: Column) -> int:
        if (column := find(self.header, wanted)) is None:
            names = self.listing(range(len(self.header)))
            raise DataError(tr("There is no column “{name}”. The columns are: {names}.", name=wanted, names=names))
        return column

    def listing(self, columns: Sequence[int]) -> str:
        titles = [f"{column + 1} {shorten(self.header[column])}".strip() for column in columns[:40]]
        return ", ".join(titles + ["…"] * (len(columns) > 40))

    def with_cells(self, row: int, cells: Mapping[int, str | float]) -> Table:
        """A float, or its `repr`, reads back exactly, whatever the table's decimal mark."""
        edited = {at: self.columns[at].spliced(row, row + 1, [_written(cell)]) for at, cell in cells.items()}
        return replace(self, columns=tuple(edited.get(at, each) for at, each in enumerate(self.columns)))

    def with_row(self, cells: Mapping[int, str | float]) -> Table:
        end, line = len(self), self.lines.max(initial=self.above[-1][0] if self.above else 0) + 1
        columns = (each.spliced(end, end, [_written(cells.get(at, ""))]) for at, each in enumerate(self.columns))
        return replace(self, columns=tuple(columns), lines=np.append(self.lines, line))

    def without_row(self, row: int) -> Table:
        columns = tuple(each.spliced(row, row + 1, []) for each in self.columns)
        marks = tuple(mark for mark in self.marks if mark[0] != self.lines[row])
        return replace(self, columns=columns, lines=np.delete(self.lines, row), marks=marks)

    def with_header(self, header: Sequence[str]) -> Table:
        return replace(self, header=tuple(name for name, _ in zip(header, self.columns, strict=True)))

    def only(self, columns: Collection[int]) -> Table:
        """Every other column is blank below its name, and in the titles."""
        blank = Cells(bytes(len(self)))
        return replace(
            self,
            columns=tuple(each if at in columns else blank for at, each in enumerate(self.columns)),
            above=tuple(
                (line, tuple(cell * (at in columns or line == self.header_line) for at, cell in enumerate(row)))
                for line, row in self.above
            ),
            labels=tuple(label for label in self.labels if label[0] in columns),
        )

    def headed_at(self, line: int) -> Table:
        """With that line as the header, or with none for 0."""
        if line == self.header_line:
            return self
        lines = np.concatenate([np.array([at for at, _ in self.above], np.intp), self.lines])
        if line and line not in lines[:1000]:
            raise DataError(tr("Line {line} cannot be the header: it is blank, or too far down.", line=line))
        columns = [
            cells.spliced(0, 0, ["".join(row[at : at + 1]) for _, row in self.above])
            for at, cells in enumerate(self.columns)
        ]
        start = int(np.searchsorted(lines, line, "right"))
        rows = list(zip(*(cells.texts(0, start) for cells in columns), strict=True))
        header = tuple(" ".join(name.split()) for name in rows[-1]) if line else ("",) * len(columns)
        width = max([self.width, *(at + 1 for at, name in enumerate(header) if name)])
        body = tuple(cells.spliced(0, start, []) for cells in columns)
        above = tuple(zip(lines[:start].tolist(), rows, strict=True))
        table = replace(self, header=header, columns=body, lines=lines[start:], width=width, above=above)
        return replace(table, header_line=line).marked()

    def marked(self) -> Table:
        """Done once, so that no edit turns a person into a summary, or a summary into a person."""
        odd = odd_rows(self.columns, self.width, self.decimal, self.separator)
        return replace(self, marks=tuple((int(self.lines[row]), int(reason)) for row, reason in odd.items()))

    def to_members(self) -> tuple[dict[str, Any], dict[str, bytes]]:
        """For a zip file: a description that is fit for JSON, and members by name."""
        members = {f"table/column{at + 1}.txt": cells.data for at, cells in enumerate(self.columns)}
        members["table/lines.bin"] = np.diff(self.lines, prepend=0).astype("<u4").tobytes()
        members["table/marks.bin"] = np.array(self.marks, "<u4").tobytes()
        return {name: as_lists(getattr(self, name)) for name in _SAVED}, members

    @classmethod
    def from_members(cls, saved: dict[str, Any], read: Callable[[str], bytes]) -> Table:
        """Raises `ValueError`, `TypeError` or `KeyError` on anything that `to_members` cannot have written."""
        about = {name: checked(saved[name], shape) for name, shape in _SAVED.items()}
        steps, columns = np.frombuffer(read("table/lines.bin"), "<u4"), list[Cells]()
        marks = np.frombuffer(read("table/marks.bin"), "<u4").reshape(-1, 2)
        for at in range(len(about["header"])):
            data = read(f"table/column{at + 1}.txt")
            size = len(data) + sum(len(cells.data) for cells in columns)
            require_within_limits(len(steps) + len(about["above"]), len(about["header"]), size)
            if data.decode().count("\0") != len(steps) or data[-1:].strip(b"\0"):
                raise ValueError("a column does not have a cell for each row")
            columns.append(Cells(data))
        is_whole = 0 <= about["outcomes"] < about["width"] <= len(columns) and len(marks) <= len(steps) and steps.all()
        is_whole = is_whole and about["decimal"] in ("", ".", ",")
        if not is_whole or not all(0 < line < 2**32 for line, _ in about["above"]):
            raise ValueError("the table's parts do not fit together")
        odd = tuple((line, int(Reason(reason))) for line, reason in marks.tolist())
        return cls(columns=tuple(columns), lines=steps.cumsum(dtype=np.intp), marks=odd, **about)


def _written(cell: str | float) -> str:
    if not isinstance(cell, str):
        return float_cell(cell)
    return float_cell(number.value) if (number := read_number(cell)) and repr(number.value) == cell else cell
