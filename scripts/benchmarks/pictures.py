"""Exported pictures, beside the matplotlib script that a teacher would write for the same scene."""

import io
from functools import partial
from pathlib import Path

import numpy as np
from matplotlib.animation import FuncAnimation, PillowWriter
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PySide6.QtWidgets import QApplication
from scipy.special import expit

from gui.plots import FORMATS
from gui.plots.animation import write_gif
from gui.plots.data import GRID, MOST_POINTS
from gui.plots.pictures import DPI, HEIGHT, WIDTH, Picture
from gui.plots.style import use_look
from gui.theme import Look
from model import Dataset, Run, Settings, best_fit, train
from model.common.progress import unwatched
from model.session import opening, timeline
from model.session.state import Origin

from .common import Comparison, fresh_data, medians

STEPS = 10


def run(sizes: list[int], folder: Path) -> None:
    _app = QApplication.instance() or QApplication([])
    use_look(look := Look())
    with Comparison("Pictures") as table:
        for rows in sizes:
            dataset = Dataset(*fresh_data(rows))
            descent = train(dataset, Settings("gd", steps=STEPS))
            state = timeline.with_settings(opening.opened(dataset, Origin("")), steps=STEPS)
            state = timeline.at_step(timeline.with_run(timeline.with_fit(state, best_fit(dataset)), descent), STEPS)
            for kind in FORMATS:
                ours = partial(Picture("data", state, look, []).encoded, kind)
                table.add(
                    f"{kind.upper()}; `savefig`", rows, *medians(ours, partial(plain_picture, dataset, descent, kind))
                )
            gif = folder / "run.gif"
            times = medians(
                partial(write_gif, gif, state, look, unwatched), partial(plain_gif, dataset, descent, gif), rounds=3
            )
            table.add(f"A GIF of {STEPS} steps; `FuncAnimation`", rows, *times)


def _draw(axes: Axes, dataset: Dataset, descent: Run, step: int) -> None:
    theta, scores, labels = descent.at(step).theta, dataset.scores[:MOST_POINTS], dataset.labels[:MOST_POINTS]
    marks = np.linspace(30, 100, GRID)
    z = theta[0] + theta[1] * marks + theta[2] * marks[:, None]
    axes.imshow(expit(z), extent=(30, 100, 30, 100), origin="lower", aspect="auto", interpolation="bilinear")
    axes.contour(marks, marks, z, [0])
    axes.plot(*scores[labels].T, "o", label="Admitted")
    axes.plot(*scores[~labels].T, "X", label="Not admitted")
    axes.plot(*scores[(scores @ theta[1:] + theta[0] >= 0) != labels].T, "o", fillstyle="none", label="Misclassified")
    axes.set(xlabel="Exam 1", ylabel="Exam 2")
    axes.legend(loc="upper center")


def plain_picture(dataset: Dataset, descent: Run, kind: str) -> None:
    figure = Figure((WIDTH, HEIGHT))
    _draw(figure.add_subplot(), dataset, descent, STEPS)
    figure.savefig(io.BytesIO(), format=kind, dpi=DPI if kind == "png" else DPI / 2)


def plain_gif(dataset: Dataset, descent: Run, path: Path) -> None:
    figure = Figure((9.2, 4.7), dpi=100)
    data, cost = figure.subplots(1, 2, width_ratios=(5.6, 3.6))
    (curve,) = cost.plot(descent.costs)

    def frame(step: int) -> tuple[()]:
        data.clear()
        _draw(data, dataset, descent, step)
        curve.set_data(range(step + 1), descent.costs[: step + 1])
        return ()

    FuncAnimation(figure, frame, STEPS + 1).save(path, PillowWriter())
