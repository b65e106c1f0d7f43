"""A list of people to decide, with every cell of their rows kept as it was written."""

from dataclasses import dataclass
from pathlib import Path

from ..common.arrays import Floats, Texts
from ..common.language import tr


@dataclass(frozen=True, eq=False)
class People:
    header: tuple[str, ...]
    cells: Texts  # a row for each person
    scores: Floats  # a column for each predictor; NaN where a cell is no number, or no level that the data has
    columns: tuple[int | None, ...]  # where in `cells` each predictor stands; None if the list lacks it
    name_column: int | None = None
    path: Path | None = None
    predictors: tuple[str, ...] = ()  # the names that `columns` were matched to
    decimal: str = ""  # the list's decimal mark, if it is known
    shifted: tuple[int, ...] = ()  # the rows with a stray separator, whose cells are in the wrong columns
    texts: frozenset[tuple[int, int]] | None = None  # from a workbook: the cells of text that look like values

    def __len__(self) -> int:
        return len(self.cells)

    def name(self, row: int, may_tell: bool = True) -> str:
        name = self.cells[row, self.name_column] if may_tell and self.name_column is not None else ""
        return name or tr("Row {number}", number=row + 1)

    def written(self, row: int, predictor: int) -> str:
        column = self.columns[predictor]
        return "" if column is None else str(self.cells[row, column])
