"""Fresh data, a stopwatch and the table."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np

from model.common.arrays import Floats

ROOT = Path(__file__).resolve().parents[2]
PREDICTORS = (1, 2, 12)


def fresh_data(rows: int, predictors: int) -> tuple[Floats, Floats]:
    """Marks and outcomes. Unseeded, so that nothing can be tuned to them."""
    random = np.random.default_rng()
    standard, weights = random.normal(size=(rows, predictors)), random.uniform(0.5, 1.5, predictors)
    labels = standard @ weights * 1.5 / predictors**0.5 > random.logistic(size=rows)
    return (60 + 12 * standard).round(1), labels.astype(float)


def _names(predictors: int) -> list[str]:
    return [f"Exam {at + 1}" for at in range(predictors)]


def fresh_file(rows: int, predictors: int, folder: Path) -> Path:
    path, header = folder / f"{rows}-by-{predictors}.csv", ",".join([*_names(predictors), "Admitted"])
    np.savetxt(path, np.column_stack(fresh_data(rows, predictors)), "%g", ",", header=header, comments="")
    return path


def fresh_list(rows: int, predictors: int, folder: Path) -> Path:
    path, header = folder / f"list-{rows}-by-{predictors}.csv", ",".join(["Name", *_names(predictors)])
    table = np.column_stack([np.arange(rows), fresh_data(rows, predictors)[0]])
    np.savetxt(path, table, ["Student %d", *["%g"] * predictors], ",", header=header, comments="")
    return path


def fresh_categories(rows: int, levels: int, folder: Path) -> Path:
    """A mark, and a school that is one of so many."""
    (marks, labels), path = fresh_data(rows, 1), folder / f"{rows}-in-{levels}.csv"
    table = np.column_stack([marks, np.random.default_rng().permutation(rows) % levels, labels])
    np.savetxt(path, table, ["%g", "School %d", "%d"], ",", header="Exam 1,School,Admitted", comments="")
    return path


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Callable[[], object], rounds: int = 5, rest: float = 0, warm: bool = True) -> list[float]:
    """They take turns, after one warm-up, so that a busy moment hits all alike.

    `rest` lets the last one's BLAS threads stop spinning, which would otherwise be charged to the next.
    """
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds + warm):
        for work, record in zip(works, times, strict=True):
            if rest:
                time.sleep(rest)
            record.append(seconds(work))
    return [statistics.median(record[warm:]) for record in times]


class Ratios:
    """A table with a line for each feature and a column for each size. A cell is the range over the models tried."""

    def __init__(self, title: str) -> None:
        self._title = title
        self.cells: dict[str, dict[int, list[float]]] = {}

    def add(self, what: str, rows: int, ratio: float) -> None:
        self.cells.setdefault(what, {}).setdefault(rows, []).append(ratio)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        sizes = sorted({rows for cells in self.cells.values() for rows in cells})
        print(f"\n| {self._title} | {' | '.join(f'{rows:,} rows' for rows in sizes)} |\n|{' --- |' * (1 + len(sizes))}")
        for what, cells in self.cells.items():
            print(f"| {what} | {' | '.join(_span(cells.get(rows, [])) for rows in sizes)} |", flush=True)


def _span(ratios: list[float]) -> str:
    ends = [f"{end:.{(end < 20) + (end < 1)}f}" for end in (min(ratios), max(ratios))] if ratios else []
    return "–".join(dict.fromkeys(ends))
