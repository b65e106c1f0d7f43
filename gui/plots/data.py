"""The students, the boundary and the shading."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from model.boundary import Grid, boundary
from model.common.arrays import Floats, Indices, Point
from model.common.language import tr
from model.dataset import Dataset
from model.logistic import predict, sigmoid
from model.session.state import Showing, State, pin_name
from model.status import Status

from ..theme import Look
from .plot import EMPTY, Plot, Scale, fitted, place, sample_note, text_width
from .shading import Shading
from .style import BODY_POINTS

MOST_POINTS = 1000
GRID = 72


class Scatter(Plot):
    """The students alone."""

    def __init__(self, figure: Figure, look: Look) -> None:
        super().__init__(figure, look)
        self._drawn: object = None
        self.rows: Indices = np.arange(0)

    def scene(self, state: State) -> tuple[object, ...]:
        rows = len(state.dataset)
        return (
            state.frame,
            state.dataset.names,
            state.settings.holdout > 0,
            rows > 300,
            rows > MOST_POINTS and rows,
        )

    def build(self, state: State) -> None:
        frame, names, (width, height) = state.frame, state.dataset.names, self.size
        titles = self._legend_titles(state)
        # A little smaller, if that keeps it on one line.
        shrink = 0.9 if width <= _legend_width(titles, len(titles)) < width / 0.9 else 1
        fitting = (count for count in range(len(titles), 1, -1) if _legend_width(titles, count) * shrink < width)
        columns = next(fitting, 1)
        across = Scale(names.score(0), (frame.low[0], frame.high[0]), most=min(width / 5, 9))
        if across.labels and max(map(len, across.labels)) > 6:
            across = Scale(across.title, across.limits, most=width / 12)
        up = Scale(names.score(1), (frame.low[1], frame.high[1]), most=min(height / 3.5, 9))
        note = sample_note(MOST_POINTS, len(state.dataset))
        top = 0.9 + 1.45 * -(-len(titles) // columns)
        self.axes = self.add_axes(across, up, top=top, bottom=4.4 if note else 3.2, right=0.9)
        self.figure.text(0.99, 0.005, note, ha="right", va="bottom", color=self.colours.muted, size="small")
        self._drawn = None
        handles = self._add_artists(state, 4.5 if len(state.dataset) > 300 else 7)
        self.legend(
            list(zip(handles, titles, strict=True)),
            self.figure,
            loc="upper center",
            ncols=columns,
            fontsize=shrink * BODY_POINTS * self.look.scale,
        )

    def _legend_titles(self, state: State) -> list[str]:
        return [fitted(state.dataset.names.group(side), min(self.size[0] - 4, 16)) for side in (True, False)]

    def _add_artists(self, state: State, size: float) -> list[Artist]:
        """Returns the legend's handles."""
        # In a crowd, the smaller class goes on top.
        is_rare = size < 5 and state.dataset.positives < len(state.dataset) / 2
        self.points = {
            (positive, hollow): self.animate(self.class_markers(self.axes, positive, size, hollow))
            for hollow in (False, True)
            for positive in (not is_rare, is_rare)
        }
        return [self.points[True, False], self.points[False, False]]

    def move(self, state: State) -> None:
        held_out = state.problem.held_out if state.problem else None
        if self._drawn is not None and self._drawn == (state.dataset, state.problem):
            return
        self._drawn = (state.dataset, state.problem)
        self.rows = rows = visible_rows(state.dataset)
        self.scores, self.labels = state.dataset.scores[rows], state.dataset.labels[rows]
        self.is_test = np.zeros(len(rows), dtype=bool) if held_out is None else held_out[rows]
        for (positive, hollow), line in self.points.items():
            place(line, self.scores[(self.labels == positive) & (self.is_test == hollow)])


def visible_rows(dataset: Dataset) -> Indices:
    rows = dataset.sample_rows(MOST_POINTS)
    # The newest row may be one that was just added by hand.
    rows[-1:] = len(dataset) - 1
    return rows


def _legend_width(titles: list[str], columns: int) -> float:
    parts = np.array_split(np.array([text_width(title) for title in titles]), columns)
    return float(sum(part.max() + 2.5 for part in parts))


class DataPlot(Scatter):
    def scene(self, state: State) -> tuple[object, ...]:
        racers = tuple(lane.colour for lane in state.lanes) if state.is_racing else ()
        return *super().scene(state), racers, len(state.pinned)

    def _legend_titles(self, state: State) -> list[str]:
        titles = [*super()._legend_titles(state), tr("Boundary"), tr("Misclassified"), tr("Applicant")]
        return titles + [tr("Test rows")] * (state.settings.holdout > 0)

    def _add_artists(self, state: State, size: float) -> list[Artist]:
        axes, colours, animate = self.axes, self.colours, self.animate
        self.shading = animate(Shading(axes, state.frame, colours))
        self.lit = animate(self.markers(axes, "o", size * 2.6, colours.star + "b0", edge_width=0))
        racers = state.lanes if state.is_racing else ()
        self._racers = [animate(self.line(axes, colours.runs[lane.colour], 1.8)) for lane in racers]
        self._best = animate(self.line(axes, colours.muted, 1.2, linestyle=(0, (4, 3))))
        self.boundary = animate(self.line(axes, colours.ink, 3, solid_capstyle="butt"))
        classes = super()._add_artists(state, size)
        self.rings = animate(self.markers(axes, "o", size * 2.05, "none", colours.ink, 0.9 if size > 5 else 0.5))
        self._selected = animate(self.markers(axes, "s", size * 2.6, "none", colours.accent, 2))
        self._listed = animate(self.markers(axes, "*", 8, colours.star, "#0f172a", 0.4))
        self._pins = [animate(self.markers(axes, "o", 14, colours.star, "#0f172a"))]
        for at in range(len(state.pinned)):
            letter = TextPath((0, 0), pin_name(at))
            centred = letter.transformed(Affine2D().translate(*-letter.get_extents().get_points().mean(axis=0)))
            self._pins.append(animate(self.markers(axes, centred, 7, "#0f172a", "#0f172a", 0.3)))
        self.way = animate(
            self.line(
                axes,
                colours.ink,
                1.3,
                linestyle=":",
                marker="D",
                markevery=[1],
                markersize=6 * self.look.scale,
                markerfacecolor=colours.star,
            )
        )
        self.applicant = animate(self.star(axes, 21))
        ring, star = Line2D([], []), Line2D([], [])
        for key, original, key_size in ((ring, self.rings, 10), (star, self.applicant, 13)):
            key.update_from(original)
            key.set_markersize(key_size * self.look.scale)
        return [*classes, self.boundary, ring, star] + [self.points[True, True]] * (state.settings.holdout > 0)

    def move(self, state: State) -> None:
        super().move(state)
        self._move_model(state)
        self._move_applicants(state)
        place(self._selected, EMPTY if state.selected is None else state.dataset.scores[state.selected])
        for line, lane in zip(self._racers, state.lanes, strict=False):
            is_shown = lane.run and state.showing is Showing.RUN and lane is not state.lane
            place(
                line,
                boundary(lane.run.at(state.step_of(lane)), state.frame, state.threshold, 48)
                if lane.run and is_shown
                else EMPTY,
            )

    def _move_model(self, state: State) -> None:
        model = state.hypothesis
        self.shading.set_visible(model is not None)
        self.boundary_points: Floats = EMPTY
        wrong = lit = EMPTY
        if model:
            grid = Grid.of(model, state.frame, GRID)
            self.shading.shade(sigmoid(grid.z))
            is_straight = model.terms.degree == 1
            self.boundary_points = (
                boundary(model, state.frame, state.threshold) if is_straight else grid.boundary(state.threshold)
            )
            admitted = predict(model.z(self.scores), state.threshold)
            wrong = self.scores[admitted != self.labels] if model.weights.any() else EMPTY  # θ = 0 has no boundary
            if state.lit and state.view == "results":
                lit = self.scores[(self.labels == state.lit[0]) & (admitted == state.lit[1]) & ~self.is_test]
        place(self.boundary, self.boundary_points)
        is_racer = state.is_racing and state.lane and state.showing is Showing.RUN
        self.boundary.set_color(self.colours.runs[state.lane.colour] if state.lane and is_racer else self.colours.ink)
        place(self.rings, wrong)
        place(self.lit, lit)

    def _move_applicants(self, state: State) -> None:
        frame, decision = state.frame, state.decision
        point: Point | None = None if state.is_editing and not len(state.dataset) else state.applicant
        # One far outside waits at the edge, hollow, so that the data stays readable.
        place(self.applicant, [frame.nearest(point)] if point else EMPTY)
        self.applicant.set_markerfacecolor(self.colours.star if point and frame.holds(point) else "#ffffff")
        pins = [frame.nearest(pin) for pin in state.pinned]
        for line, points in zip(self._pins, [pins, *([pin] for pin in pins)], strict=True):
            place(line, points)
        in_depth = state.view == "whatif"
        place(self._listed, state.applicants.scores[:MOST_POINTS] if state.applicants and in_depth else EMPTY)
        is_best = state.showing is Showing.BEST or bool(
            state.showing is Showing.RUN
            and state.run
            and state.run.status is Status.CONVERGED
            and state.run_step == state.run.steps
        )
        nearest = decision.nearest if decision and (in_depth or is_best) and not state.is_editing else None
        place(self.way, [frame.nearest(point), nearest] if point and nearest else EMPTY)
        shows_best = in_depth and state.fit and not is_best
        place(
            self._best,
            boundary(state.fit.hypothesis, frame, state.threshold) if state.fit and shows_best else EMPTY,
        )
