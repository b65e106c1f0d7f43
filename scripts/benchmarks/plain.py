"""The yardstick: Learn's two plots, as a plain matplotlib program would draw them."""

import numpy as np
from matplotlib.figure import Figure

from gui.plots.data import GRID, DataPlot
from gui.plots.scatter import view_of
from model.session.state import State


def draw_data(figure: Figure, shown: DataPlot, state: State) -> None:
    """With the rows, rings, boundary and star that are on the screen."""
    view, colours, axes = view_of(state), shown.colours, figure.add_axes(shown.axes.get_position().bounds)
    shades = shown.shading.colours_of(np.add.outer(*[np.linspace(-3, 3, GRID)] * 2))
    extent = view.low[0], view.high[0], view.low[1], view.high[1]
    axes.imshow(shades, extent=extent, aspect="auto", interpolation="bilinear")
    for side, shape, colour in ((True, "o", colours.positive), (False, "X", colours.negative)):
        rows = shown.points[side, False]
        axes.plot(*rows.points.T, shape, color=colour, mec=colours.card, ms=rows.size, label=str(side))
    axes.plot(*shown.rings.points.T, "o", mfc="none", mec=colours.ink, ms=shown.rings.size, label="Wrong side")
    axes.plot(*shown.best.points.T, "--", color=colours.muted, label="Best fit")
    axes.plot(*shown.boundary.points.T, color=colours.ink, linewidth=3)
    axes.plot(*shown.person.points.T, "*", color=colours.star, ms=21, label="What if")
    axes.set(xlim=extent[:2], ylim=extent[2:], xlabel="Exam 1", ylabel="Exam 2")
    figure.legend(loc="upper center", ncols=5, frameon=False)


def draw_cost(figure: Figure) -> None:
    axes, steps = figure.add_axes((0.12, 0.2, 0.85, 0.75)), np.arange(30)
    axes.plot(steps, 0.3 + 0.4 * 0.8**steps, label="Gradient descent, α = 1")
    axes.axhline(0.3, linestyle=":")
    axes.set(xlabel="Step", ylabel="Cost J(θ)")
    axes.legend(loc="upper right", frameon=False)
