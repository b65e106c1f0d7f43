"""The rows with the model over them: a boundary on a plane, or the S-curve against one predictor."""

from collections.abc import Sequence

import numpy as np
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from model.common.arrays import Floats, Values
from model.common.language import tr
from model.common.numbers import short_percent, significant
from model.design.hypothesis import Hypothesis
from model.fitting.status import Status
from model.lecture import predict, sigmoid
from model.results.least_squares import least_squares, least_squares_boundary
from model.results.slice import crossings
from model.session.assessing import judged_kind
from model.session.runs import Showing
from model.session.state import State
from model.session.what_if import pin_name
from model.words.verdicts import chance_heading, fit_name

from .legend import resized
from .scale import Scale
from .scatter import MOST_POINTS, Scatter, view_of
from .shading import Shading, add_key, key_width
from .text import fitted, text_width
from .traces import EMPTY, Trace, bars

GRID = 72
CURVE_POINTS = 120
TRAIL_STEPS = np.unique(np.geomspace(1, 1e7, 28).round()).astype(np.intp)  # about every doubling
TRAIL_LENGTH = 10


def _keys_of(state: State) -> dict[str, str]:
    """What the legend names after the classes. Only a lesson drops “Best fit”: elsewhere the plot keeps its size."""
    display = state.display
    has_best = not (display.hides_best or (state.lesson and state.runs.showing is Showing.BEST))
    keys = {
        "ring": tr("Wrong side"),
        "best": (fit_name(state.fit) if state.fit else tr("Best fit")) * has_best,
        "straight": tr("Least squares") * display.shows_least_squares,
        "star": tr("What if") * _has_star(state),
        "listed": tr("The list") * bool(state.what_if.people),
        "test": tr("Test rows") * (state.model.holdout > 0),
    }
    return {key: title for key, title in keys.items() if title}


def _has_star(state: State) -> bool:
    """Against one predictor it stands on the best fit, and would give that away."""
    display = state.display
    return not (display.hides_star or (display.hides_best and len(display.axes) == 1))


class DataPlot(Scatter):
    boundary_points: Floats = EMPTY  # or the S-curve's

    def scene(self, state: State) -> tuple[object, ...]:
        racers = tuple(lane.colour for lane in state.runs.lanes) if state.runs.is_racing else ()
        return *super().scene(state), racers, len(state.what_if.pinned), state.threshold, _keys_of(state)

    def _legend_titles(self, state: State) -> list[str]:
        return [*super()._legend_titles(state), *_keys_of(state).values()]

    def _has_room_for_key(self, state: State, across: Scale) -> bool:
        """Beside the axis's title."""
        return key_width(self._key_title(state)) + text_width(across.title) / 2 + 3.5 < self.size[0] / 2

    def _key_title(self, state: State) -> str:
        return fitted(chance_heading(state.dataset), max(self.size[0] / 2 - 8, 14))

    def _add_artists(self, state: State, size: float) -> list[Trace]:
        axes, colours, animate, view = self.axes, self.colours, self.animate, view_of(state)
        self.shading = animate(Shading(axes, view, colours, state.threshold))
        add_key(self, self.shading, self._key_title(state), self.size[0] - 0.5, 0.75)
        self.lit = animate(self.markers(axes, "o", size * 2.6, colours.star + "b0", edge_width=0))
        self.trail = [self.line(axes, colours.muted, 1.2) for _ in range(TRAIL_LENGTH)]
        self.best = self.line(axes, colours.muted, 1.2, dashes=(4, 3))
        self.layer(*self.trail, self.best)
        self._lines: dict[object, Floats] = {}
        self._lines_of: object = None
        racers = state.runs.lanes if state.runs.is_racing else ()
        self._racers = [animate(self.line(axes, colours.runs[lane.colour], 1.8)) for lane in racers]
        if not self.is_plane:
            level = np.array([(end[0], state.threshold) for end in (view.low, view.high)])
            animate(self.line(axes, colours.muted, 1, level, dashes=(1, 3)))
        self.gaps = animate(self.line(axes, colours.faint, 1.2))
        self.straight = animate(self.line(axes, colours.runs[2], 2.5))
        self.boundary = animate(self.line(axes, colours.ink, 3, is_blunt=True))
        self.crossing = animate(self.line(axes, colours.ink, 1, dashes=(1, 2)))
        self._crossing_dot = animate(self.markers(axes, "o", 6, colours.ink, colours.ink))
        self._crossing_text = animate(self.label(axes, colours.ink))
        classes = super()._add_artists(state, size)
        self.rings = animate(self.markers(axes, "o", size * 2.05, "none", colours.ink, 0.9 if size > 5 else 0.4))
        self._selected = animate(self.markers(axes, "s", size * 2.6, "none", colours.accent, 2))
        self._listed = animate(self.markers(axes, "*", 8, colours.star, "#0f172a", 0.4))
        self._pins = [animate(self.markers(axes, "o", 14, colours.star, "#0f172a"))]
        for at in range(len(state.what_if.pinned)):
            letter = TextPath((0, 0), pin_name(at))
            centred = letter.transformed(Affine2D().translate(*-letter.get_extents().get_points().mean(axis=0)))
            self._pins.append(animate(self.markers(axes, centred, 7, "#0f172a", "#0f172a", 0.3)))
        self.person = self.overlaid(self.star(axes, 21))
        handles = {
            "ring": resized(self.rings, 10 * self.look.scale),
            "best": self.best,
            "straight": self.straight,
            "star": resized(self.person, 13 * self.look.scale),
            "listed": self._listed,
            "test": self.points[True, True],
        }
        return [*classes, *(handles[key] for key in _keys_of(state))]

    def move(self, state: State) -> None:
        super().move(state)
        if self._lines_of != (subject := (state.fit, state.runs.run, state.off_axes)):
            self._lines_of, self._lines = subject, {}
        self._move_model(state)
        self._move_other_lines(state)
        self._move_aids(state)
        selected = state.display.selected
        self._selected.place(EMPTY if selected is None else self.spots_of(state, np.array([selected])))
        self._move_people(state)

    def moment(self, state: State) -> object:
        what_if = state.what_if
        return state.dataset, state.fit, state.runs, state.display, what_if.pinned, what_if.people, state.off_axes

    def _curve(self, state: State, model: Hypothesis) -> tuple[Floats, Floats]:
        """Evenly spaced places across, and z at each."""
        view, levels = view_of(state), len(state.dataset.variables[state.display.axes[0]].levels)
        places = np.linspace(view.low[0], view.high[0], 4 * CURVE_POINTS if levels else CURVE_POINTS)
        return places, state.slice_of(model).along(places.round().clip(0, levels - 1) if levels else places)

    def line_of(self, state: State, model: Hypothesis) -> Floats:
        if self.is_plane:
            return state.slice_of(model).boundary(state.display.wide_frame, state.threshold, 48)
        places, z = self._curve(state, model)
        return np.column_stack([places, sigmoid(z)])

    def _kept_line(self, state: State, key: object, model: Hypothesis) -> Floats:
        if key not in self._lines:
            self._lines[key] = self.line_of(state, model)
        return self._lines[key]

    def _move_model(self, state: State) -> None:
        model, runs, lit = state.hypothesis, state.runs, state.display.lit
        self.shading.set_visible(not state.is_untrained)
        self.boundary_points = wrong = lit_spots = EMPTY
        if model:
            self.boundary_points = self._shade_plane(state, model) if self.is_plane else self._shade_curve(state, model)
        if model and not state.is_untrained:
            said = predict(model.z(self.scores), state.threshold)
            wrong = self.spots[said != self.labels]
            if lit:
                is_judged = self.is_test == (judged_kind(state) == "test")
                lit_spots = self.spots[(self.labels == lit[0]) & (said == lit[1]) & is_judged]
        self.boundary.place(self.boundary_points)
        is_racer = runs.is_racing and runs.showing is Showing.RUN
        self.boundary.colour = self.colours.runs[runs.lane.colour] if runs.lane and is_racer else self.colours.ink
        self.rings.place(wrong)
        self.lit.place(lit_spots)

    def _shade_plane(self, state: State, model: Hypothesis) -> Floats:
        """Returns the boundary."""
        seen = state.slice_of(model)
        grid = seen.grid(state.display.wide_frame, GRID)
        z = grid.z
        for direction, axis in zip((1, 0), seen.axes, strict=True):
            if state.dataset.variables[axis].is_category:  # each level is a band of one shade, with crisp edges
                z = z.repeat(1 + 4 * GRID // z.shape[direction], direction)
        self.shading.shade(z)
        return self.line_of(state, model) if seen.is_straight else grid.boundary(state.threshold)

    def _shade_curve(self, state: State, model: Hypothesis) -> Floats:
        """Returns the curve, and marks where it crosses the threshold."""
        (places, z), view = self._curve(state, model), view_of(state)
        self.shading.shade(z[None])
        is_number = state.dataset.is_number[state.display.axes[0]]
        found = crossings(places, z, state.threshold)[:1].tolist() if is_number and not state.is_untrained else []
        self.crossing.place([(at, height) for at in found for height in (state.threshold, view.low[1])])
        self._crossing_dot.place(self.crossing.points[:1])
        self._crossing_text.show("")
        for at in found:
            is_left = at > view.low[0] + 0.75 * view.size[0] or (
                z[0] > z[-1] and at > view.low[0] + 0.25 * view.size[0]
            )
            words = tr("{threshold} at {value}", threshold=short_percent(state.threshold), value=significant(at))
            self._crossing_text.show(f"  {words}  ", (at, state.threshold), anchor=is_left, drop=1.3)
        return np.column_stack([places, sigmoid(z)])

    def _move_other_lines(self, state: State) -> None:
        """The best fit, the other racers, and the fading trail of the run's earlier steps."""
        runs, run = state.runs, state.runs.shown_run
        has_arrived = runs.showing is Showing.BEST or (
            run and run.status is Status.CONVERGED and runs.run_step == run.steps
        )
        is_hidden = has_arrived or state.display.hides_best
        self.best.place(self._kept_line(state, "best", state.fit.hypothesis) if state.fit and not is_hidden else EMPTY)
        for line, lane in zip(self._racers, runs.lanes, strict=False):
            is_shown = runs.showing is Showing.RUN and lane is not runs.lane
            line.place(self.line_of(state, lane.run.at(runs.step_of(lane))) if lane.run and is_shown else EMPTY)
        earlier = TRAIL_STEPS[: np.searchsorted(TRAIL_STEPS, runs.run_step)].tolist()
        earlier = earlier[:: -(1 + len(earlier) // TRAIL_LENGTH)]
        for age, line in enumerate(self.trail):
            if run and runs.lane and not runs.is_racing and age < len(earlier):
                line.place(self._kept_line(state, earlier[age], run.at(earlier[age])))
                line.colour = f"{self.colours.runs[runs.lane.colour]}{round(50 + 140 * 0.72**age):02x}"
            else:
                line.place(EMPTY)

    def _move_aids(self, state: State) -> None:
        """The least-squares line, and beside each row's chance a stem from the row to its own."""
        display, fit, model = state.display, state.fit, state.hypothesis
        if not (display.shows_least_squares and fit):
            self.straight.place(EMPTY)
        elif self.is_plane:
            self.straight.place(self._kept_line(state, "straight", least_squares_boundary(fit, state.threshold)))
        else:
            self.straight.place(np.column_stack(self._curve(state, least_squares(fit))))
        if model and not self.is_plane and (display.tab, display.sigmoid_view) == ("sigmoid", "chances"):
            self.gaps.place(bars(self.spots[:, 0], self.spots[:, 1], sigmoid(model.z(self.scores))))
        else:
            self.gaps.place(EMPTY)

    def spots_of_people(self, state: State, people: Sequence[Values] | Floats) -> Floats:
        """Against one predictor, each stands at the chance that the best fit gives them."""
        scores = np.reshape(people, (-1, len(state.dataset.variables)))
        spots = scores[:, list(state.display.axes)]
        if self.is_plane:
            return spots
        if not len(spots):
            return EMPTY
        return np.column_stack([spots, sigmoid(state.fit.hypothesis.z(scores))]) if state.fit else EMPTY

    def move_overlay(self, state: State) -> None:
        view = view_of(state)
        # One outside waits at the edge, hollow, so that the data stays readable.
        star = self.spots_of_people(
            state, [state.person] if state.person and len(state.dataset) and _has_star(state) else []
        )
        self.person.place(star.clip(view.low, view.high))
        self.person.colour = self.colours.star if view.holds(star) else "#ffffff"

    def _move_people(self, state: State) -> None:
        view, what_if = view_of(state), state.what_if
        pins = self.spots_of_people(state, what_if.pinned).clip(view.low, view.high)
        for at, line in enumerate(self._pins):
            line.place(pins[at - 1 : at] if at else pins)
        self._listed.place(self.spots_of_people(state, what_if.people.scores[:MOST_POINTS] if what_if.people else []))
