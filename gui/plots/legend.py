"""A plot's key. matplotlib's own measures itself at every level of its nested boxes, a quarter of a whole redraw."""

from collections.abc import Sequence
from copy import copy
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import BboxBase

from .text import Writer
from .traces import Line, Marks, Trace

type Entry = tuple[Sequence[Trace], str]  # what is drawn as the sample, and its title
SAMPLE, GAP, GUTTER, LINE, MARGIN = 1.4, 0.35, 0.8, 1.35, 0.35  # ems
BACKING = "d8"  # its opacity, in hexadecimal


class Legend(Artist):
    """It lies within `area`, less `corner` ems at the right; `shares` say how far across and up the spare room."""

    zorder = 5

    def __init__(
        self,
        entries: Sequence[Entry],
        area: BboxBase,
        corner: float,
        shares: tuple[float, float],
        columns: int,
        size: float | str,
    ) -> None:
        super().__init__()
        self._entries, self._area, self._corner, self._shares = entries, area, corner, shares
        self._columns = [part.tolist() for part in np.array_split(np.arange(len(entries)), columns)]
        self._font = FontProperties(size=size)
        self._ink, self._paper = rcParams["text.color"], rcParams["figure.facecolor"]

    def draw(self, renderer: Any) -> None:
        writer = Writer(renderer, self._font)
        em, lengths = writer.em, [writer.width(title) for _, title in self._entries]
        widths = [max(lengths[at] for at in column) + (SAMPLE + GAP + GUTTER) * em for column in self._columns]
        size = np.array([sum(widths) - GUTTER * em, len(self._columns[0]) * LINE * em])
        spare = np.subtract(self._area.size, size) - 2 * MARGIN * em - (self._corner * em, 0)
        left, bottom = MARGIN * em + spare * self._shares + self._area.p0
        middle, height = bottom + size[1] / 2, size[1] * self._font.get_size_in_points() / em
        backing = Line(self._paper + BACKING, height, is_blunt=True)
        backing.draw_at(renderer, np.array([(left, middle), (left + size[0], middle)]))
        for column, width in zip(self._columns, widths, strict=True):
            for line, at in enumerate(column):
                (traces, title), level = self._entries[at], bottom + size[1] - (line + 0.5) * LINE * em
                for trace in traces:
                    shares = (0.5,) if isinstance(trace, Marks) else (0, 1)
                    trace.draw_at(renderer, np.array([(left + share * SAMPLE * em, level) for share in shares]))
                writer.write(title, self._ink, left + (SAMPLE + GAP) * em, level)
            left += width


def resized(marks: Marks, size: float) -> Marks:
    """A copy, as a sample."""
    sample = copy(marks)
    sample.size = size
    return sample
