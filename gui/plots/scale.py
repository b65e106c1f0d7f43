"""An axis: its ticks, and the artist that draws them. matplotlib's own makes five artists of every tick."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.font_manager import FontProperties
from matplotlib.ticker import MaxNLocator

from model.common.numbers import significant

from ..theme import Colours
from .text import Writer
from .traces import Line, strokes

TICK, TITLE_BELOW, TITLE_INSET = 0.38, 2.45, 0.75  # ems


class Scale:
    """An axis with its ticks worked out once."""

    def __init__(
        self, title: str, limits: tuple[float, float], ticks: dict[float, str] | None = None, most: float = 6
    ) -> None:
        self.title, self.limits = title, limits
        if ticks is None:
            found = MaxNLocator(max(int(most), 2), steps=[1, 2, 5, 10]).tick_values(*limits)
            values = np.where(np.abs(found) < 1e-9 * (limits[1] - limits[0]), 0, found)
            digits = next(
                (at for at in range(4, 16) if len({significant(value, at) for value in values}) == len(values)),
                16,
            )
            ticks = {value: significant(value, digits) for value in values}
        shown = {value: text for value, text in ticks.items() if limits[0] <= value <= limits[1]}
        self.ticks, self.labels = list(shown), list(shown.values())


class Ruler(Artist):
    """The lines, ticks, labels and titles of both axes. `left` is the room for those of the upright one, in ems."""

    zorder = 0.5

    def __init__(self, across: Scale, up: Scale, left: float, grid: str, colours: Colours) -> None:
        """`grid` names the axes whose ticks go right across the plot: "", "y" or "xy"."""
        super().__init__()
        self._across, self._up, self._left, self._grid, self._colours = across, up, left, grid, colours
        self._font = FontProperties()

    def draw(self, renderer: Any) -> None:
        assert self.axes and self.figure
        writer, colours, across, up = Writer(renderer, self._font), self._colours, self._across, self._up
        (left, bottom, right, top), em = self.axes.bbox.extents, writer.em
        xs, ys = np.interp(across.ticks, across.limits, (left, right)), np.interp(up.ticks, up.limits, (bottom, top))
        grid: list[Any] = [((x, bottom), (x, top)) for x in xs if "x" in self._grid]
        grid += [((left, y), (right, y)) for y in ys if "y" in self._grid]
        ticks: list[Any] = [((x, bottom), (x, bottom - TICK * em)) for x in xs] + [
            ((left, y), (left - TICK * em, y)) for y in ys
        ]
        ticks += [((left, bottom), (right, bottom)), ((left, bottom), (left, top))]
        for ends, colour in ((grid, colours.grid), (ticks, colours.border)):
            if ends:
                Line(colour, 0.8, is_blunt=True).draw_at(renderer, strokes(np.reshape(ends, (-1, 2, 2))))
        for x, label in zip(xs, across.labels, strict=True):
            writer.write(label, colours.muted, x, bottom - 1.2 * em, 0.5)
        for y, label in zip(ys, up.labels, strict=True):
            writer.write(label, colours.muted, left - 2 * TICK * em, y, 1)
        middle = min((left + right) / 2, self.figure.bbox.x1 - writer.width(across.title) / 2)
        writer.write(across.title, colours.ink, middle, bottom - TITLE_BELOW * em, 0.5)
        writer.write(up.title, colours.ink, left - (self._left - TITLE_INSET) * em, (bottom + top) / 2, 0.5, True)
