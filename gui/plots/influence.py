"""Each training row's Cook's distance."""

import numpy as np

from model.common.arrays import Floats
from model.common.language import tr
from model.session import assessing
from model.session.state import State

from .plot import Plot
from .scale import Scale
from .text import fitted
from .traces import EMPTY, bars

MOST_POINTS = 600


class InfluencePlot(Plot):
    spots: Floats = EMPTY  # those that are drawn: the row's number from 1, and its distance

    def scene(self, state: State) -> tuple[object, ...]:
        return (state.fit,)

    def build(self, state: State) -> None:
        found, dataset, colours, (width, height) = assessing.influence(state), state.dataset, self.colours, self.size
        self.spots = EMPTY
        if found is None:
            self.note(tr("θ is not pinned down, so no row’s pull on it can be measured.") if state.fit else "")
            return
        drawn = found.strongest(MOST_POINTS)
        self.rows = found.rows[drawn]
        self.spots = spots = np.column_stack([list(map(state.document.line_of, self.rows)), found.distances[drawn]])
        highest, rows = float(spots[0, 1]) or 1.0, int(state.document.table.lines[-1])
        title = (
            tr("Row (the {count} most influential)", count=len(drawn))
            if len(drawn) < len(found.distinct)
            else tr("Row")
        )
        across = Scale(title, (-0.02 * rows, 1.03 * rows + 1), most=min(width / 7, rows))
        up = Scale(tr("Cook’s distance"), (0, 1.15 * highest), most=min(height / 4, 6))
        self.axes = axes = self.add_axes(across, up, top=2, right=2)
        self.line(axes, colours.faint + "70", 0.8, bars(spots[:, 0], 0, spots[:, 1]))
        key = []
        for side in (True, False):
            points = self.class_markers(axes, side, 5 if len(spots) > 150 else 6.5)
            points.place(spots[dataset.labels[self.rows] == side])
            points.set_clip_on(False)
            key.append(([points], fitted(dataset.outcome.group(side), width / 2 - 3)))
        self.legend(key)
        self.ring = self.animate(self.markers(axes, "o", 15, "none", colours.ink, 1.8))

    def move(self, state: State) -> None:
        if found := assessing.influence(state):
            row = state.display.selected
            distance = found.distance_of(row)
            self.ring.place(EMPTY if row is None or distance is None else [(state.document.line_of(row), distance)])
