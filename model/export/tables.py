"""CSV files that open safely in a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..common.atomic import replacing
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import PLAIN_NUMBER
from ..common.progress import Progress, unwatched
from ..data.dataset import Dataset
from ..data.people import People
from ..fitting.run import Run
from ..results.decision import Decisions
from ..words.verdicts import notes, verdicts

type Column = NDArray[Any]  # of numbers, where NaN is an empty cell, or of text
ROWS_AT_ONCE = 1000
_SIGNS, _QUOTED = "=+-@＝＋－＠", frozenset(',"\r\n')  # what starts a formula, and what calls for quotes
_FORMULA = re.compile(rf"\s*[{re.escape(_SIGNS)}]|[\t\r]")
_NEGATIVE = re.compile(r"\0-[0-9]++\.?[0-9]*+(?=\0)")  # among cells that zero bytes surround


@dataclass(frozen=True)
class Sheet:
    header: Sequence[str]
    length: int
    columns: Callable[[slice], Sequence[Column]]  # of those rows; they are made only as they are written


def write_csv(path: Path, sheet: Sheet, progress: Progress = unwatched) -> None:
    """UTF-8 with a byte-order mark, without which Excel garbles Chinese."""
    with replacing(path) as file:
        file.write(_lines([_fields(list(sheet.header))]).encode("utf-8-sig", "replace"))
        for start in range(0, sheet.length, ROWS_AT_ONCE):
            progress(start / sheet.length)
            rows = zip(*map(_cells, sheet.columns(slice(start, start + ROWS_AT_ONCE))), strict=True)
            file.write(_lines(rows).encode(errors="replace"))


def _lines(rows: Iterable[Iterable[str]]) -> str:
    """`csv.writer` takes five times as long, which is a fifth of deciding a list."""
    return "\r\n".join([*map(",".join, rows), ""])


def _cells(column: Column) -> list[str]:
    cells = column.tolist()
    return _fields(cells) if column.dtype == object else [repr(value) if value == value else "" for value in cells]


def _fields(cells: list[str]) -> list[str]:
    """As a CSV file holds them. Most columns have no character that could start a formula or call for quotes."""
    text = _NEGATIVE.sub("", "\0".join(["", *cells, ""]))
    is_plain = not any(char in text for char in (*_SIGNS, "\t", *_QUOTED))
    return cells if is_plain else [_quoted(as_text(cell)) for cell in cells]


def _quoted(cell: str) -> str:
    return cell if _QUOTED.isdisjoint(cell) else '"' + cell.replace('"', '""') + '"'


def as_text(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    is_formula = _FORMULA.match(cell) and not PLAIN_NUMBER.fullmatch(cell.strip().replace(",", "."))
    return f"'{cell}" if is_formula else cell


def data_sheet(dataset: Dataset) -> Sheet:
    outcome, row_names = dataset.outcome, [] if dataset.row_names is None else [dataset.row_names]
    scores = [
        np.array(variable.levels, dtype=object)[values.astype(np.intp)] if variable.is_category else values
        for variable, values in zip(dataset.variables, dataset.scores.T, strict=True)
    ]
    columns = [*row_names, *scores, dataset.labels.view(np.uint8)]
    header = ["Name"] * len(row_names) + [variable.name for variable in dataset.variables]
    # The file holds 0 and 1, so its header has to say what 1 stands for.
    header.append(outcome.name if outcome.positive == "= 1" else outcome.group(True))
    return Sheet(header, len(dataset), lambda rows: [column[rows] for column in columns])


def history_sheet(run: Run) -> Sheet:
    """Each step's cost and θ, in the file's units."""
    figures = {"step": np.arange(run.steps + 1), "evaluations": run.evaluations, "cost": run.costs}
    if run.test_costs.any():
        figures["test_cost"] = run.test_costs
    conversion = run.terms.conversion_to(run.terms.unscaled)
    return Sheet(
        [*figures, *(f"theta_{at}" for at in range(len(run.terms)))],
        run.steps + 1,
        lambda rows: [*(column[rows] for column in figures.values()), *conversion @ run.weights[rows].T],
    )


def decision_sheet(people: People, decisions: Decisions) -> Sheet:
    """The list as it was written, with the decisions added."""

    def columns(rows: slice) -> list[Column]:
        answers = decisions.probabilities[rows], verdicts(decisions, rows), notes(decisions, people, rows)
        return [*people.cells[rows].T, *answers]

    return Sheet([*people.header, tr("Probability"), tr("Verdict"), tr("Note")], len(people), columns)


def write_decisions(
    path: Path, lists: Mapping[str, tuple[People, Decisions]], aim: float, progress: Progress = unwatched
) -> None:
    """As a workbook with a sheet for each list, if the name ends in .xlsx. Otherwise the first list, as CSV."""
    if path.suffix.lower() in (".xls", ".xlsm", ".ods"):
        raise DataError(tr("The name must end in .xlsx or .csv."))
    if path.suffix.lower() == ".xlsx":
        from .workbook import write_workbook  # XlsxWriter is too slow to import at launch

        write_workbook(path, lists, aim, progress)
    else:
        write_csv(path, decision_sheet(*next(iter(lists.values()))), progress)
