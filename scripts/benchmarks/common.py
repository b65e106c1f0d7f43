"""Fresh data, a stopwatch and the table."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import numpy as np
import openpyxl

from model.common.arrays import Floats

ROOT = Path(__file__).resolve().parents[2]
Pair = tuple[Callable[[], object], Callable[[], object]]  # a feature, and its baseline


def fresh_data(rows: int) -> tuple[Floats, Floats]:
    """Unseeded, so that nothing can be tuned to it. Four fixed rows keep even a small set from being separable."""
    random = np.random.default_rng()
    scores = random.uniform(30, 100, (rows, 2))
    labels = (0.2 * scores.sum(axis=1) - 25 > random.logistic(size=rows)).astype(float)
    scores[:4], labels[:4] = [(50, 66), (60, 76), (66, 50), (76, 60)], [1, 0, 1, 0]
    return scores, labels


def fresh_file(rows: int, folder: Path) -> Path:
    path = folder / f"{rows}.csv"
    if not path.exists():
        table = np.column_stack(fresh_data(rows))
        np.savetxt(
            path, table, fmt=["%.14f", "%.14f", "%d"], delimiter=",", header="Exam 1,Exam 2,Admitted", comments=""
        )
    return path


def fresh_list(rows: int, folder: Path) -> Path:
    path = folder / f"{rows}-applicants.csv"
    if not path.exists():
        np.savetxt(path, fresh_data(rows)[0], fmt="%.14f", delimiter=",", header="Exam 1,Exam 2", comments="")
    return path


def fresh_workbook(rows: int, folder: Path) -> Path:
    path = folder / f"{rows}.xlsx"
    if not path.exists():
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in [["Exam 1", "Exam 2", "Admitted"], *np.column_stack(fresh_data(rows)).tolist()]:
            sheet.append(row)
        book.save(path)
    return path


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Callable[[], object], rounds: int = 5, each: int = 1, rest: float = 0) -> list[float]:
    """They take turns, after one warm-up, so that a busy moment hits all alike.

    `rest` lets the last one's BLAS threads stop spinning, which would otherwise be charged to the next.
    """
    times: list[list[float]] = [[] for _ in works]
    for turn in range(rounds + 1):
        for work, record in zip(works, times, strict=True):
            time.sleep(rest)
            taken = [seconds(work) for _ in range(each)]
            record += taken * (turn > 0)
    return [statistics.median(record) for record in times]


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{' --- |' * len(columns)}")


def report(*cells: object) -> None:
    print(f"| {' | '.join(f'{cell:,}' if isinstance(cell, int) else str(cell) for cell in cells)} |", flush=True)


def ms(duration: float) -> str:
    return f"{1000 * duration:,.{1 if duration < 0.1 else 0}f} ms"


class Comparison:
    """A table with a line for each feature and a column for each size, printed once it is complete."""

    def __init__(self, title: str, shows_growth: bool = False) -> None:
        self._title, self._shows_growth = title, shows_growth
        self._times: dict[str, dict[int, tuple[float, float]]] = {}

    def add(self, what: str, rows: int, ours: float, baseline: float) -> None:
        self._times.setdefault(what, {})[rows] = ours, baseline

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        sizes = sorted({rows for times in self._times.values() for rows in times})
        heading(self._title, "What", *(f"{rows:,} rows" for rows in sizes), *["Growth"] * self._shows_growth)
        for what, times in self._times.items():
            cells = [_cell(*times[rows]) if rows in times else "" for rows in sizes]
            growth = f"{times[sizes[-1]][0] / times[sizes[0]][0]:.1f}" if len(times) == len(sizes) else ""
            report(what, *cells, *[growth] * self._shows_growth)


def _cell(ours: float, baseline: float) -> str:
    return f"{ms(ours)} against {ms(baseline)}: {baseline / ours:.{2 if baseline < 2 * ours else 1}f}×"
