"""CSV files that open safely in a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..applicants import DecidedList
from ..common.language import tr
from ..common.numbers import PLAIN_NUMBER
from ..common.progress import Progress, unwatched
from ..dataset import Dataset
from ..terms import Terms
from ..training import Run
from .atomic import replacing

Column = NDArray[Any]  # of numbers, where NaN is an empty cell, or of text
ROWS_AT_ONCE = 1000
FORMULA_SIGNS = "=+-@＝＋－＠"
_FORMULA = re.compile(rf"\s*[{re.escape(FORMULA_SIGNS)}]|[\t\r]")


@dataclass(frozen=True)
class Sheet:
    header: Sequence[str]
    length: int
    columns: Callable[[slice], Sequence[Column]]  # of those rows; they are made only as they are written


def write_csv(path: Path, sheet: Sheet, progress: Progress = unwatched) -> None:
    """UTF-8 with a byte-order mark, without which Excel garbles Chinese."""
    with replacing(path) as file:
        file.write("\ufeff".encode() + _lines([[as_text(name)] for name in sheet.header]))
        for start in range(0, sheet.length, ROWS_AT_ONCE):
            progress(start / sheet.length)
            file.write(_lines([_cells(column) for column in sheet.columns(slice(start, start + ROWS_AT_ONCE))]))


def _cells(column: Column) -> list[str]:
    values: list[Any] = column.tolist()
    if column.dtype != object:
        return [repr(value) if value == value else "" for value in values]
    return list(map(as_text, values)) if _holds(values, FORMULA_SIGNS + "\t\r") else values


def _lines(columns: list[list[str]]) -> bytes:
    rows, text = zip(*columns, strict=True), io.StringIO()
    if any(_holds(cells, ',"\r\n') for cells in columns):
        csv.writer(text).writerows(rows)
    else:  # nothing to quote, and joining is several times quicker
        text.write("\r\n".join(map(",".join, rows)) + "\r\n")
    return text.getvalue().encode(errors="replace")


def _holds(cells: list[str], characters: str) -> bool:
    return any(map("".join(cells).__contains__, characters))


def as_text(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    is_formula = _FORMULA.match(cell) and not PLAIN_NUMBER.fullmatch(cell.strip().replace(",", "."))
    return f"'{cell}" if is_formula else cell


def data_sheet(dataset: Dataset) -> Sheet:
    names, row_names = dataset.names, [] if dataset.row_names is None else [dataset.row_names]
    # The file holds 0 and 1, so its header has to say what 1 stands for.
    outcome = names.outcome if names.positive == "= 1" else names.group(True)
    columns = [*row_names, *dataset.scores.T, dataset.labels.view(np.uint8)]
    header = ["Name"] * len(row_names) + [*names.scores, outcome]
    return Sheet(header, len(dataset), lambda rows: [column[rows] for column in columns])


def history_sheet(run: Run) -> Sheet:
    """Each step's cost and θ, in the file's units."""
    figures = {"step": np.arange(run.steps + 1), "evaluations": run.evaluations, "cost": run.costs}
    if run.settings.holdout:
        figures["test_cost"] = run.test_costs
    conversion = run.terms.conversion_to(Terms(run.terms.degree))
    return Sheet(
        [*figures, *(f"theta_{at}" for at in range(len(run.terms)))],
        run.steps + 1,
        lambda rows: [*(column[rows] for column in figures.values()), *conversion @ run.weights[rows].T],
    )


def decision_sheet(decided: DecidedList) -> Sheet:
    """The list as it was written, with the decisions added."""
    applicants = decided.applicants

    def columns(rows: slice) -> list[Column]:
        probabilities = np.where(decided.has_scores[rows], decided.probabilities[rows], np.nan)
        return [*applicants.cells[rows].T, probabilities, decided.verdicts(rows), decided.notes(rows)]

    return Sheet([*applicants.header, tr("Probability"), tr("Verdict"), tr("Note")], len(applicants), columns)
