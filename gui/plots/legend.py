"""A plot's key. matplotlib's own measures itself at every level of its nested boxes, a quarter of a whole redraw."""

from collections.abc import Sequence
from copy import copy
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Bbox, IdentityTransform

from .traces import Marks, Trace

Entry = tuple[Sequence[Trace], str]  # what is drawn as the sample, and its title
SAMPLE, GAP, GUTTER, LINE, MARGIN = 1.2, 0.4, 0.9, 1.35, 0.35  # ems


class Legend(Artist):
    """It lies within `area`, at the shares `across` and `up` of the room that is left. Columns fill from the top."""

    zorder = 5

    def __init__(
        self, entries: Sequence[Entry], area: Bbox, across: float, up: float, columns: int, size: float | str
    ) -> None:
        super().__init__()
        self.entries, self._area, self._shares = entries, area, (across, up)
        self._columns = [part.tolist() for part in np.array_split(np.arange(len(entries)), columns)]
        self._font = FontProperties(size=size)

    def draw(self, renderer: Any) -> None:
        em = renderer.points_to_pixels(self._font.get_size_in_points())
        lengths = [renderer.get_text_width_height_descent(title, self._font, False)[0] for _, title in self.entries]
        widths = [max(lengths[at] for at in column) + (SAMPLE + GAP + GUTTER) * em for column in self._columns]
        size = np.array([sum(widths) - GUTTER * em, len(self._columns[0]) * LINE * em])
        left, bottom = self._area.p0 + MARGIN * em + (self._area.size - 2 * MARGIN * em - size) * self._shares
        for column, width in zip(self._columns, widths, strict=True):
            for line, at in enumerate(column):
                self._draw_entry(renderer, self.entries[at], left, bottom + size[1] - (line + 0.5) * LINE * em, em)
            left += width

    def _draw_entry(self, renderer: RendererBase, entry: Entry, left: float, level: float, em: float) -> None:
        pixels = IdentityTransform()
        for trace in entry[0]:
            shares = (0.5,) if isinstance(trace, Marks) else (0, 1)
            pen = renderer.new_gc()
            trace.paint(renderer, pen, Path([(left + share * SAMPLE * em, level) for share in shares]), pixels)
            pen.restore()
        text = Text(left + (SAMPLE + GAP) * em, level - 0.35 * em, entry[1], fontproperties=self._font)
        text.set_figure(self.figure)
        text.set_transform(pixels)
        text.draw(renderer)


def resized(marks: Marks, size: float) -> Marks:
    """A copy, as a sample."""
    sample = copy(marks)
    sample.size = size
    return sample
