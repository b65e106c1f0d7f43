"""The data as it is stored: the file's tables, how they are read, and where they came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ..common.arrays import Indices
from ..common.atomic import Stamp
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress, unwatched
from ..data.dataset import Dataset
from ..data.people import People
from ..data.reading import Choice, ChoiceNeededError, SetAside, Table, interpret, rescored
from ..data.samples import SAMPLES


@dataclass(frozen=True, eq=False)
class Origin:
    name: str
    path: Path | None = None
    sources: tuple[Path, ...] = ()  # what the tables were read from; `path` moves on when the work is saved
    sample: str = ""
    stamp: Stamp | None = None  # of the .logit file at `path`, when it was opened or last saved
    identity: object = field(default_factory=object)  # new with each opening; saving keeps it

    @property
    def title(self) -> str:
        if self.is_table_file:
            return " + ".join(source.name for source in self.sources)
        return tr(SAMPLES[self.sample].title) if self.sample else self.name

    @property
    def is_table_file(self) -> bool:
        """Whether what is open is still the file that the tables were read from."""
        return self.path in self.sources


@dataclass(frozen=True, eq=False)
class Document:
    sheets: tuple[Table, ...]  # the same tuple for as long as no cell is edited
    table: Table  # the sheet in use, with the chosen header
    choice: Choice  # filled in, with columns by number
    dataset: Dataset  # while there is a question, the best guess; empty if there is none
    rows: Indices  # the table's row for each of the data set's
    set_aside: Sequence[SetAside] = ()
    undecided: People | None = None  # the rows that lack only an outcome
    problem: DataError | None = None  # a question, or why the data set cannot be fitted
    asked: Choice | None = None  # before it was filled in

    @classmethod
    def read(cls, sheets: Sequence[Table], choice: Choice, progress: Progress = unwatched) -> Document:
        found = interpret(list(sheets), choice, progress)
        dataset = Dataset(np.empty((0, 1)), []) if found.dataset is None else found.dataset
        return cls(
            tuple(sheets),
            found.table,
            found.choice,
            dataset,
            found.rows,
            found.set_aside,
            found.undecided,
            found.problem,
            choice,
        )

    @classmethod
    def of(cls, dataset: Dataset) -> Document:
        """For rows that have no table of their own."""
        variables, named = dataset.variables, [] if dataset.row_names is None else [dataset.row_names.tolist()]
        classes = class_cells(dataset)
        columns = [
            [variable.levels[int(value)] for value in values] if variable.is_category else values
            for variable, values in zip(variables, dataset.scores.T.tolist(), strict=True)
        ]
        header = [tr("Name")] * len(named) + [variable.name for variable in variables] + [dataset.outcome.name]
        table = Table.of(header, [*named, *columns, [classes[label] for label in dataset.labels.tolist()]])
        features = tuple(range(len(named) + 1, len(header)))
        categories = {at: each for at, each in zip(features, variables, strict=True) if each.is_category}
        choice = Choice(
            features,
            label=len(header),
            positive=classes[1:],
            negative=classes[:1],
            count=0,
            names=len(named),
            categorical=tuple(categories),
            reference=tuple((at, each.levels[each.reference]) for at, each in categories.items()),
        )
        return cls((table,), table, choice, dataset, np.arange(len(dataset)))

    def read_again(self, sheets: Sequence[Table], choice: Choice, progress: Progress = unwatched) -> Document:
        """A file from Logit Lab 1 lists rows that its table lacks. No reading can find them, so they are kept."""
        new, own = Document.read(sheets, choice, progress), set(self.reasons.values())
        if not (lost := [entry for entry in self.set_aside if entry not in own]):
            return new
        waiting = new.undecided or (self.undecided and rescored(self.undecided, new.dataset))
        return replace(new, set_aside=[*lost, *new.set_aside], undecided=waiting)

    @cached_property
    def reasons(self) -> dict[int, SetAside]:
        """For each row of the table that is set aside, why."""
        by_line = {entry[0]: entry for entry in self.set_aside}
        unused = np.flatnonzero(np.bincount(self.rows, minlength=len(self.table)) == 0)
        lines = zip(unused.tolist(), self.table.lines[unused].tolist(), strict=True)
        return {row: by_line[line] for row, line in lines if line in by_line}

    def line_of(self, point: int) -> int:
        """Where a row of the data set stands in the file. Rows go by that number everywhere."""
        return int(self.table.lines[self.rows[point]])

    def row_name(self, point: int, may_tell: bool) -> str:
        names = self.dataset.row_names
        return (names[point] if may_tell and names is not None else "") or tr(
            "Row {number}", number=self.line_of(point)
        )

    def point_at(self, row: int) -> int | None:
        """The data set's first row for one of the table's, if that is used."""
        point = int(np.searchsorted(self.rows, row))
        return point if point < len(self.rows) and self.rows[point] == row else None

    def title(self, column: int) -> str:
        """The reader names the columns of a file that has no header."""
        if not self.table.header[column] and len(self.dataset):
            outcome = self.dataset.outcome
            if column in self.columns:
                return self.dataset.variables[self.columns.index(column)].title
            if column + 1 == self.choice.label:
                return outcome.group(True) if outcome.is_admission else outcome.name
        return self.table.title(column)

    def needs_files_for(self, choice: Choice) -> bool:
        """Whether it would cut them into other cells. Beside a file of outcomes, 45,5 is one cell or two."""
        is_split_anew = self.table.outcomes > 0 and (choice.decimal == ".") != (self.choice.decimal == ".")
        return choice.encoding != self.choice.encoding or is_split_anew

    def sheets_with(self, table: Table) -> tuple[Table, ...]:
        return tuple(table if sheet.sheet == table.sheet else sheet for sheet in self.sheets)

    @property
    def question(self) -> ChoiceNeededError | None:
        return self.problem if isinstance(self.problem, ChoiceNeededError) else None

    @property
    def columns(self) -> list[int]:
        """The table's column for each predictor, from 0. There are none if the choice could not be used."""
        return [] if self.choice is self.asked else [int(number) - 1 for number in self.choice.features or ()]

    @property
    def is_editable(self) -> bool:
        """A row that stands for a group is many points, so no one of them can be moved."""
        choice = self.choice
        is_read = len(self.columns) == len(self.dataset.variables) and choice.label and not self.question
        return bool(is_read) and not (choice.out_of or choice.failures or choice.count)

    def edited(self, table: Table, dataset: Dataset, rows: Indices) -> Document:
        """The table and the data set are changed together, so that a drag need not read the table again."""
        return replace(self, sheets=self.sheets_with(table), table=table, dataset=dataset, rows=rows, problem=None)


def class_cells(dataset: Dataset) -> tuple[str, str]:
    """What a cell would say for no, and for yes."""
    return dataset.outcome.negative.removeprefix("= "), dataset.outcome.positive.removeprefix("= ")
