"""Two other ways to look at the sigmoid: a model as odds and log-odds, and the chance that it gave each row."""

import numpy as np

from model.common.language import tr
from model.lecture import losses
from model.session.state import State

from .plot import Plot
from .scale import Scale
from .scatter import scale_of
from .text import sample_note
from .traces import EMPTY, bars

MOST_ROWS = 300
HIGHEST_ODDS = 20.0
REACH = 6.0  # of the log-odds


class OddsPlot(Plot):
    """Along the predictor that goes across the data plot."""

    def scene(self, state: State) -> tuple[object, ...]:
        return state.display.frame, state.display.axes[0], state.dataset.variables

    def build(self, state: State) -> None:
        axis, (width, height), colours = state.display.axes[0], self.size, self.colours
        limits = state.display.frame.low[axis], state.display.frame.high[axis]
        across, split = scale_of(state.dataset.variables[axis], limits, width), 3.2 + (height - 4) / 2
        odds = Scale(tr("Odds"), (-1, HIGHEST_ODDS + 1), {1: "1", 10: "10", 20: "20"})
        panels = (
            self.add_axes(Scale("", limits, dict.fromkeys(across.ticks, "")), odds, bottom=split + 0.7, left=4),
            self.add_axes(across, Scale(tr("Log-odds"), (-REACH, REACH), most=4), top=height - split, left=4),
        )
        for axes, even in zip(panels, (1, 0), strict=True):
            self.line(axes, colours.muted, 1, np.array([(end, even) for end in limits]), dashes=(1, 3))
        self._places = np.linspace(*limits, 200)
        self.curves = [self.animate(self.line(axes, colours.ink, 3)) for axes in panels]
        self._stars = [self.animate(self.star(axes, 18)) for axes in panels]

    def move(self, state: State) -> None:
        model, axis = state.hypothesis, state.display.axes[0]
        if model is None:
            self.clear_traces()
            return
        levels = len(state.dataset.variables[axis].levels)
        seen = state.slice_of(model, (axis,))
        z = seen.along(self._places.round().clip(0, levels - 1) if levels else self._places).clip(-50, 50)
        own = np.clip(model.z_at(state.held), -50, 50)
        for curve, star, shown in zip(self.curves, self._stars, (np.exp, np.positive), strict=True):
            curve.place(np.column_stack([self._places, shown(z).clip(max=1e3)]))
            spot = np.array([(state.held[axis], shown(own))])
            nearest = spot.clip(*star.axes.viewLim.get_points())  # type: ignore[union-attr]
            star.place(nearest if state.person else EMPTY)
            star.colour = self.colours.star if (nearest == spot).all() else "#ffffff"  # hollow, as on the data plot


class ChancesPlot(Plot):
    """For each row, the chance that the model gave to what really happened, and its cost: minus the log of that."""

    def scene(self, state: State) -> tuple[object, ...]:
        return (len(state.fit.problem.training) if state.fit else 1,)

    def build(self, state: State) -> None:
        rows, (width, height) = len(state.fit.problem.training) if state.fit else 1, self.size
        count, split = min(rows, MOST_ROWS), 2.4 + (height - 4) * 0.42
        limits = -1, count
        chances = Scale(tr("Chance"), (0, 1.02), {0: "0", 0.5: "50%", 1: "100%"})
        costs = Scale(tr("−log of it"), (0, 4.1), {0: "0", 2: "2", 4: "≥ 4"})
        panels = (
            self.add_axes(Scale("", limits, {}), chances, bottom=split + 1, left=5),
            self.add_axes(Scale(tr("Rows, worst first"), limits, {}), costs, top=height - split, bottom=2.9, left=5),
        )
        self.figure.text(0.99, 0.01, sample_note(count, rows), ha="right", size="x-small", color=self.colours.muted)
        thickness = max(0.75 * (width - 6.2) * self.em / count * 72 / self.figure.dpi / self.look.scale, 0.5)
        self.bars = {
            (at, side): self.animate(self.line(axes, colour, thickness, is_blunt=True))
            for at, axes in enumerate(panels)
            for side, colour in ((True, self.colours.positive), (False, self.colours.negative))
        }

    def move(self, state: State) -> None:
        if state.hypothesis is None or state.fit is None:
            self.clear_traces()
            return
        training = state.fit.problem.training
        rows = training.sample_rows(MOST_ROWS)
        costs = losses(state.hypothesis.z(training.scores[rows]), training.labels[rows])
        order = np.argsort(-costs, kind="stable")
        costs, labels = costs[order], training.labels[rows][order]
        for (at, side), line in self.bars.items():
            heights = costs.clip(max=4) if at else np.exp(-costs)
            line.place(bars(np.flatnonzero(labels == side).astype(float), 0, heights[labels == side]))
