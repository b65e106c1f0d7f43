"""What people do in the window, beside a plain redraw."""

import statistics
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from gui.plots.canvas import Canvas
from model.session.display import PAGES, TABS

from .bench import LEFT, Bench
from .common import PREDICTORS, Ratios, fresh_categories, fresh_file, fresh_list, seconds

CLASS_SIZE = 40


def run(sizes: list[int], folder: Path) -> None:
    bench, times = Bench(folder / "home"), dict[tuple[str, int], dict[int, float]]()
    for page in (*PAGES, "learn"):  # their modules are imported once, whichever file is open
        bench.do(f"{page}Page")
        bench.settle()
    with Ratios("The window: plain redraws taken") as slow, Ratios("The window: times faster") as quick:
        for rows, predictors in product(sizes, PREDICTORS):
            _opening(bench, quick, rows, fresh_file(rows, predictors, folder))
            moves = _moving(bench)
            _pages(bench, slow, rows, fresh_list(CLASS_SIZE, predictors, folder))
            for what, (taken, ratio) in (moves | _moving_elsewhere(bench)).items():
                quick.add(f"{what}; a plain redraw", rows, ratio)
                times.setdefault((what, predictors), {})[rows] = taken
        for rows, is_curved in product(sizes[:2], (True, False)):
            bench.open(fresh_file(rows, 2, folder) if is_curved else fresh_categories(rows, 4, folder))
            bench.do("continue")
            bench.controller.change_settings(**{"degree": 6, "lam": 1} if is_curved else {"interactions": [(1, 2)]})
            for _, ratio in (_moving(bench) | _moving_elsewhere(bench)).values():
                quick.add(
                    f"Any of those moves, {'at degree 6' if is_curved else 'with a crossed category'}", rows, ratio
                )
        for predictors in PREDICTORS:
            _opening(bench, quick, 10_000, fresh_file(10_000, predictors, folder))
    ends = min(sizes), max(sizes)
    growth = max(each[ends[1]] / each[ends[0]] for each in times.values() if set(ends) <= each.keys())
    print(f"\nThe worst of those moves is {growth:.1f} times slower at {max(sizes):,} rows than at {min(sizes):,}.")
    print(f"Dragging λ at degree 6 on 10,000 rows: {_dragging_lambda(bench, folder):.1f}× a plain refit and redraw.")
    print(f"A plain redraw took {1000 * statistics.median(bench.redraw() for _ in range(5)):.0f} ms.")
    bench.window.close()


def _opening(bench: Bench, table: Ratios, rows: int, path: Path) -> None:
    canvas = FigureCanvasQTAgg(Figure(dpi=100))
    canvas.setFixedSize(bench.find(QWidget, "dataPlot").size())

    def plainly() -> None:
        frame = pd.read_csv(path)
        canvas.figure.clear()
        axes = canvas.figure.add_subplot(xlabel=frame.columns[0], ylabel=frame.columns[1])
        for label, group in frame.groupby("Admitted"):
            axes.plot(group.iloc[:, 0], group.iloc[:, 1], "o", label=str(label))
        axes.legend(loc="upper right")
        canvas.draw()

    ratios = []
    for _ in range(5):
        bench.do("sample:ring")
        bench.settle()
        ratios.append(seconds(plainly) / bench.open(path))
    table.add("Opening a file; `read_csv` and a plain plot", rows, statistics.median(ratios))


def _moving(bench: Bench) -> dict[str, tuple[float, float]]:
    found: dict[str, tuple[float, float]] = {}
    for tab in (*TABS[1:], TABS[0]):
        for command in (f"tab:{tab}", "restart", "stepForward"):
            bench.do(command)
        bench.settle()
        if not found:
            bench.copy_plots()
        found[f"A step, with {tab.title()}"] = bench.speed_up(bench.clicking("stepForward"))
    found["Typing on Learn"] = bench.speed_up(bench.typing())
    canvas: Any = bench.find(QWidget, "dataPlot")
    found["Dragging the star"] = bench.speed_up(bench.dragging(canvas, canvas.plot.person.points[0]))
    QTest.mouseRelease(canvas, LEFT)
    line, star = canvas.plot.boundary.points, canvas.plot.person.points[0]
    if len(line := line[np.isfinite(line).all(axis=1)]):  # a slice may miss it
        grip = max(
            np.linspace(line[0], line[-1], 5)[1:-1] if len(line) < 4 else line[1:-1],
            key=lambda at: np.abs(at - star).sum(),
        )
        before, timing = bench.controller.state.runs, bench.speed_up(bench.dragging(canvas, grip))
        if bench.controller.state.runs is not before:  # a curve may give no grip there
            found["Dragging the boundary"] = timing
        QTest.mouseRelease(canvas, LEFT)
    bench.do("restart")
    return found


def _moving_elsewhere(bench: Bench) -> dict[str, tuple[float, float]]:
    found = {}
    for page, what, start in (
        ("decide", "Typing on Decide", bench.typing),
        ("assess", "Dragging the threshold on Assess", partial(bench.sliding, "threshold")),
    ):
        bench.do(f"{page}Page")
        bench.settle()
        found[what] = bench.speed_up(start())
    bench.do("learnPage")
    bench.settle()
    return found


def _pages(bench: Bench, table: Ratios, rows: int, listed: Path) -> None:
    redraw, freezes = statistics.median(bench.redraw() for _ in range(3)), []
    for when, page in product(("First", "Later"), ("data", "assess", "decide", "learn")):
        taken = bench.painted(partial(bench.do, f"{page}Page"))
        freezes += [taken, bench.settle()]
        table.add(f"{when} showing of a page", rows, taken / redraw) if (when, page) != ("First", "learn") else None
    taken = bench.painted(partial(bench.services.lists.open, listed), lambda: bench.controller.state.what_if.people)
    table.add(f"Deciding a list of {CLASS_SIZE}", rows, taken / redraw)
    bench.settle()
    bench.do("assessPage")
    bench.settle()
    whole = bench.controller.state.document.choice
    if len(whole.features or ()) > 1:
        bench.services.documents.choose(replace(whole, features=(whole.features or ())[:-1]))
        bench.settle()
        taken = bench.painted(partial(bench.services.documents.choose, whole), lambda: _is_drawn(bench))
        table.add("Adding a predictor on Assess", rows, taken / redraw)
    freezes += [bench.freeze_during(partial(bench.do, command)) for command in ("learnPage", "runTnc", "toEnd")]
    table.add("The longest freeze", rows, max(freezes) / redraw)


def _is_drawn(bench: Bench) -> bool:
    shown = (each.shown for each in bench.window.findChildren(Canvas) if each.isVisible())
    return bench.services.jobs.is_idle and all(state and state.fit is bench.controller.state.fit for state in shown)


def _dragging_lambda(bench: Bench, folder: Path) -> float:
    bench.open(fresh_file(10_000, 2, folder))
    bench.controller.change_settings(degree=6, lam=1)
    bench.controller.show(shows_more=True)
    bench.settle()
    bench.copy_plots()
    dataset = bench.controller.state.dataset

    def refit() -> object:
        terms = PolynomialFeatures(6, include_bias=False).fit_transform(StandardScaler().fit_transform(dataset.scores))
        return LogisticRegression(solver="newton-cholesky", tol=1e-8).fit(terms, dataset.labels)

    return bench.speed_up(bench.sliding("lamSlider"), refit)[1]
