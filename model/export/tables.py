"""CSV files that open safely in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from ..dataset import Dataset
from ..numbers import PLAIN_NUMBER
from ..progress import Progress, unwatched
from ..terms import Terms
from ..training import Run
from .atomic import replacing

Row = Sequence[str | float]
ROWS_AT_ONCE = 1000


def write_csv(path: Path, rows: Iterable[Row], count: int, progress: Progress = unwatched) -> None:
    """UTF-8 with a byte-order mark, without which Excel garbles Chinese."""
    remaining, done = iter(rows), 0
    with replacing(path) as file:
        file.write("\ufeff".encode())
        while batch := list(islice(remaining, ROWS_AT_ONCE)):
            text = io.StringIO()
            csv.writer(text).writerows(
                [as_text(cell) if isinstance(cell, str) and not cell[:1].isalnum() else cell for cell in row]
                for row in batch
            )
            file.write(text.getvalue().encode(errors="replace"))
            done += len(batch)
            progress(done / (count + 1))


def as_text(cell: str) -> str:
    """With an apostrophe before anything that a spreadsheet would run as a formula."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if is_formula and not PLAIN_NUMBER.fullmatch(cell.strip().replace(",", ".")) else cell


def data_rows(dataset: Dataset) -> Iterator[Row]:
    names = dataset.names
    # The file holds 0 and 1, so its header has to say what 1 stands for.
    outcome = names.outcome if names.positive == "= 1" else names.group(True)
    has_names = dataset.row_names is not None
    yield ["Name"] * has_names + [*names.scores, outcome]
    for start in range(0, len(dataset), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        columns = [*dataset.scores[rows].T.tolist(), dataset.labels[rows].astype(int).tolist()]
        if dataset.row_names is not None:
            columns.insert(0, dataset.row_names[rows].tolist())
        yield from zip(*columns, strict=True)


def history_rows(run: Run) -> Iterator[Row]:
    """Each step's cost and θ, in the file's units."""
    has_test = run.settings.holdout > 0
    yield [
        "step",
        "evaluations",
        "cost",
        *["test_cost"] * has_test,
        *(f"theta_{at}" for at in range(len(run.terms))),
    ]
    conversion = run.terms.conversion_to(Terms(run.terms.degree))
    for step, weights in enumerate(run.weights):
        costs = [float(run.costs[step]), *[float(run.test_costs[step])] * has_test]
        yield [step, float(run.evaluations[step]), *costs, *(conversion @ weights).tolist()]
