"""Tables and saved work, in and out, beside pandas and NumPy."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from model import best_fit, load
from model.applicants import DecidedList
from model.export.tables import data_sheet, decision_sheet, write_csv
from model.reading.choice import Choice
from model.reading.importing import read_list
from model.session import opening, storage
from model.session.state import Origin

from .common import Comparison, Pair, fresh_file, fresh_list, fresh_workbook, medians

EXPORT = "Export the data; `to_csv`"
DECIDE = "Decide a list; `read_csv` and `to_csv`"
REOPEN = "Save and reopen; `savez` and `load`"


def run(sizes: list[int], folder: Path) -> None:
    with Comparison("Files") as table:
        for rows in sizes:
            for what, pair in _loads(rows, folder).items():
                table.add(what, rows, *medians(*pair, rounds=9))
            for what, pair in slower_pairs(rows, folder).items():
                table.add(what, rows, *medians(*pair, rounds=3))


def _loads(rows: int, folder: Path) -> dict[str, Pair]:
    plain, worded, named = fresh_file(rows, folder), folder / "worded.csv", folder / "named.csv"
    frame = pd.read_csv(plain)
    frame.replace({"Admitted": {0: "no", 1: "yes"}}).to_csv(worded, index=False)
    frame.assign(Name=[f"Student, {row}" for row in range(rows)]).to_csv(named, index=False)
    for path in (plain, worded, named):
        np.testing.assert_allclose(np.column_stack([(data := load(path)).scores, data.labels]), frame)
    return {
        "`load`; a bare `read_csv`": (lambda: load(plain), lambda: pd.read_csv(plain)),
        "The same with yes and no": (lambda: load(worded), lambda: pd.read_csv(worded)),
        "The same with quoted names": (lambda: load(named), lambda: pd.read_csv(named)),
    }


def slower_pairs(rows: int, folder: Path) -> dict[str, Pair]:
    path, book, people = fresh_file(rows, folder), fresh_workbook(rows, folder), fresh_list(rows, folder)
    dataset, frame, out = load(path), pd.read_csv(path), folder / "out.csv"
    fit, state = best_fit(dataset), opening.opened(dataset, Origin(path.name))

    def decide() -> None:
        applicants = read_list(people, dataset.names, Choice())
        write_csv(out, decision_sheet(DecidedList.of(applicants, fit.hypothesis, 0.5, dataset.names, dataset.box)))

    def pandas_decide() -> None:
        listed = pd.read_csv(people)
        probability = expit(listed.to_numpy() @ fit.theta[1:] + fit.theta[0])
        listed.assign(Probability=probability, Verdict=probability >= 0.5).to_csv(out, index=False)

    def reopen() -> None:
        storage.save(state, folder / "work.logit")
        storage.restore(folder / "work.logit")

    def numpy_reopen() -> None:
        np.savez(folder / "work.npz", dataset.scores, dataset.labels)
        with np.load(folder / "work.npz") as saved:
            dict(saved)

    return {
        "An xlsx; `read_excel` with calamine": (lambda: load(book), lambda: pd.read_excel(book, engine="calamine")),
        EXPORT: (
            lambda: write_csv(out, data_sheet(dataset)),
            lambda: frame.to_csv(out, index=False),
        ),
        DECIDE: (decide, pandas_decide),
        REOPEN: (reopen, numpy_reopen),
    }
