"""A list of people to decide, with every cell of their rows kept as it was written."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..common.arrays import Floats, Indices, Texts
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
    lines: Indices | None = None  # each row's number in its file, where headers, titles and blank rows count too
    file_name: str = ""  # which, unlike `path`, is saved with the work

    def __len__(self) -> int:
        return len(self.cells)

    def name(self, row: int, may_tell: bool = True) -> str:
        name = self.cells[row, self.name_column] if may_tell and self.name_column is not None else ""
        return name or tr("Row {number}", number=row + 1 if self.lines is None else int(self.lines[row]))

    def take(self, rows: Indices) -> People:
        """Those rows alone, in that order."""
        places = {row: place for place, row in enumerate(rows.tolist())}
        return replace(
            self,
            cells=self.cells[rows],
            scores=self.scores[rows],
            shifted=tuple(sorted(places[row] for row in self.shifted if row in places)),
            texts=self.texts and frozenset((places[row], at) for row, at in self.texts if row in places),
            lines=rows + 1 if self.lines is None else self.lines[rows],
        )

    def written(self, row: int, predictor: int) -> str:
        column = self.columns[predictor]
        return "" if column is None else str(self.cells[row, column])
