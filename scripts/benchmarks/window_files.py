"""Files through the window, until the outcome is on screen, beside scripts that have no window to update."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from gui.app import prepare
from gui.plots import FORMATS
from model.session import timeline

from . import files, pictures
from .bench import Bench
from .common import Comparison, Pair, fresh_file, fresh_list, medians


def run(sizes: list[int], folder: Path) -> None:
    prepare()
    with Comparison("Files through the window") as table:
        for rows in sizes:
            bench = Bench(folder / f"files{rows}")
            bench.open(fresh_file(rows, folder))
            bench.change(steps=pictures.STEPS)
            bench.controller.apply(timeline.at_step, pictures.STEPS)
            for what, pair in (_pictures(bench, folder) | _tables(bench, rows, folder)).items():
                table.add(what, rows, *medians(*pair, rounds=3))
            bench.close()


def _pictures(bench: Bench, folder: Path) -> dict[str, Pair]:
    exports, dataset, descent, gif = bench.lab.exports, bench.lab.state.dataset, bench.lab.state.run, folder / "run.gif"
    assert descent is not None
    pairs: dict[str, Pair] = {
        f"{kind.upper()}; `savefig`": (
            partial(bench.finish, partial(exports.plot, "data", folder / f"plot.{kind}")),
            partial(pictures.plain_picture, dataset, descent, kind),
        )
        for kind in FORMATS
    }
    pairs[f"A GIF of {pictures.STEPS} steps; `FuncAnimation`"] = (
        partial(bench.finish, partial(exports.animation, gif)),
        partial(pictures.plain_gif, dataset, descent, gif),
    )
    return pairs


def _tables(bench: Bench, rows: int, folder: Path) -> dict[str, Pair]:
    lab, path, out = bench.lab, fresh_file(rows, folder), folder / "out.csv"
    dataset, descent, plain = lab.state.dataset, lab.state.run, files.slower_pairs(rows, folder)
    assert descent is not None

    def decide() -> None:
        bench.finish(partial(lab.documents.open_list, fresh_list(rows, folder)))
        bench.finish(partial(lab.exports.decisions, out))

    def open_afresh() -> None:
        before = lab.state.dataset
        bench.finish(partial(lab.documents.open, path), lambda: lab.state.dataset is not before and lab.state.fit)
        lab.jobs.cancel_newest()  # the run that follows in the background would slow the baseline

    def plain_open() -> None:
        table = pd.read_csv(path).to_numpy()
        LogisticRegression(C=np.inf, solver="newton-cholesky").fit(table[:, :2], table[:, 2])
        pictures.plain_picture(dataset, descent, "raw")

    return {
        files.EXPORT: (partial(bench.finish, partial(lab.exports.data, out)), plain[files.EXPORT][1]),
        files.REOPEN: (partial(bench.reopen, folder / "work.logit"), plain[files.REOPEN][1]),
        files.DECIDE: (decide, plain[files.DECIDE][1]),
        "Open, fit and plot; pandas, scikit-learn and matplotlib": (open_afresh, plain_open),
    }
