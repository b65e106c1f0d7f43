"""The cost of each run, step by step."""

from dataclasses import dataclass

import numpy as np

from model.common.arrays import Floats, Indices
from model.common.language import tr
from model.common.numbers import fixed, superscript
from model.fitting.run import Run
from model.session.runs import Showing
from model.session.state import State

from .legend import Legend
from .paths import drawn_steps, run_entries, runs_scene, started, up_to
from .plot import Plot
from .scale import Scale
from .traces import EMPTY, Line, Marks

SMALLEST_GAP = 1e-13


@dataclass(frozen=True)
class _Curve:
    run: Run
    steps: Indices
    line: Line
    test: Line
    head: Marks


class CostPlot(Plot):
    """Steps go along a logarithmic scale, so that TNC's ten and descent's thousands both show."""

    def _options(self, state: State) -> tuple[bool, bool]:
        """Whether to plot by evaluations, and whether as the gap to the best cost."""
        return (state.display.by_evaluations, state.display.as_gap) if state.display.tab == "races" else (False, False)

    def scene(self, state: State) -> tuple[object, ...]:
        runs = runs_scene(state)
        # With no runs the floor moves instead, so that dragging a point or λ redraws nothing.
        floor = state.fit.floor if state.fit and runs else None
        chosen = bool(state.runs.lanes) and (state.runs.spec, state.runs.is_racing)
        return runs, floor, chosen, self._options(state), state.model.holdout > 0

    def moment(self, state: State) -> object:
        return state.runs, state.fit

    def build(self, state: State) -> None:
        self._by_evaluations, self._as_gap = self._options(state)
        self._floor = state.fit.floor if state.fit else 0.0
        runs = started(state)
        self.axes = axes = self.add_axes(
            self._across([run for _, run in runs]), self._up(state, [run for _, run in runs]), grid="y"
        )
        self._floor_line = self.line(axes, self.colours.muted, 1.3, dashes=(1.5, 2))
        self._floor_text = self.label(axes, self.colours.muted)
        self._moves_floor = not runs
        if runs:
            self._place_floor(state)
        else:
            self.animate(self._floor_line), self.animate(self._floor_text)
        self._hint = self.animate(self.label(axes, self.colours.muted))
        self._own = self.animate(self.line(axes, self.colours.ink, 1.5, dashes=(3.7, 1.6)))
        self.curves: dict[int, _Curve] = {}
        for lane, run in sorted(runs, key=lambda pair: pair[0] is state.runs.lane):
            colour = self.colours.runs[lane.colour]
            width = 1.3 if np.any(np.diff(run.costs[-20:]) > 1e-9) else 2.3  # a thick zigzag is a blot
            test = self.line(axes, colour, 1.6, dashes=(3, 2))
            curve = _Curve(run, drawn_steps(run), self.line(axes, colour, width), test, self.run_marker(axes, lane))
            self.curves[lane.colour] = curve
            if lane in state.runs.moving:
                self.animate(curve.line), self.animate(curve.test), self.animate(curve.head)
            else:
                self._place(curve, run.steps)
        if runs:
            self._add_legend(state)

    def _add_legend(self, state: State) -> None:
        entries = run_entries(state, self.look, self.size[0] - 9)
        if state.model.holdout and not self._as_gap:
            entries.append(([Line(self.colours.muted, 1.5, (3, 2))], tr("Test cost")))
        if self._has_legend(len(entries)):
            size = "small" if len(entries) > 3 or self.size[1] < 16 else "medium"
            legend = Legend(entries, self.axes.bbox, self.corner, (0, 0) if self._as_gap else (1, 1), 1, size)
            self.axes.add_artist(self.animate(legend) if state.runs.is_racing else legend)  # over the racers

    def _has_legend(self, entries: int) -> bool:
        """Where it would cover the curves, the Races table is the key."""
        return entries <= 2 or 2.4 * entries < self.size[1]

    def _across(self, runs: list[Run]) -> Scale:
        last = max([10, *(run.evaluations[-1] if self._by_evaluations else run.steps for run in runs)])
        marks = [0, 1, 2, 5, 10, 20, 50] if last < 100 else [0, 1, *(10**power for power in range(1, 9))]
        ticks = {
            float(np.log1p(mark)): f"{mark:,}" if mark < 10_000 else "10" + superscript(len(str(mark)) - 1)
            for mark in marks
        }
        return Scale(
            tr("Evaluations (log scale)") if self._by_evaluations else tr("Step (log scale)"),
            (-0.02 * np.log1p(last), 1.03 * np.log1p(last)),
            ticks,
        )

    def _up(self, state: State, runs: list[Run]) -> Scale:
        first = max([np.log(2), *(run.costs[0] for run in runs)])
        # Others may leave the top, or one wild run would flatten all the rest.
        highest = max([first, *(min(max(run.costs.max(), run.test_costs.max()), 2 * first) for run in runs)])
        if state.runs.run and not state.runs.is_racing:
            highest = max(highest, state.runs.run.costs.max())
        if self._as_gap:
            ticks = {float(power): "10" + superscript(power) for power in range(-12, 9, 4)}
            return Scale(tr("Gap (log scale)"), (np.log10(SMALLEST_GAP) - 0.5, np.log10(highest) + 0.7), ticks)
        lowest = min([self._floor, *(run.test_costs.min() for run in runs if state.model.holdout)]) if runs else 0
        span = max(highest - lowest, 0.01)
        em = span / max(self.size[1] - 6, 4)
        # The legend goes in the corner that falling curves leave empty. One that stays high needs room above it.
        stays_high = any(run.costs[min(run.steps, 10) :].max() > highest - 0.2 * span for run in runs)
        headroom = 2.2 * em * len(runs) if stays_high and self._has_legend(len(runs)) else 0
        return Scale(
            tr("Cost J(θ)"),
            (lowest - 1.8 * em, highest + max(0.06 * span, min(headroom, 0.6 * span))),
            most=min(self.size[1] / 3, 7),
        )

    def _points(self, run: Run, steps: Indices, costs: Floats) -> Floats:
        heights = np.log10(np.maximum(costs[steps] - self._floor, SMALLEST_GAP)) if self._as_gap else costs[steps]
        return np.column_stack([np.log1p(run.evaluations[steps] if self._by_evaluations else steps), heights])

    def _place(self, curve: _Curve, step: int) -> None:
        steps = up_to(curve.steps, step)
        points = self._points(curve.run, steps, curve.run.costs)
        curve.line.place(points)
        curve.head.place(points[-1])
        has_test = curve.run.test_costs[0] and not self._as_gap
        curve.test.place(self._points(curve.run, steps, curve.run.test_costs) if has_test else EMPTY)

    def _level(self, line: Line, cost: float | None) -> None:
        line.place(EMPTY if cost is None or self._as_gap else [(end, cost) for end in self.axes.get_xlim()])

    def _place_floor(self, state: State) -> None:
        floor = state.fit.floor if state.fit else None
        self._level(self._floor_line, floor)
        words = "" if floor is None or self._as_gap else tr("best possible {cost}", cost=fixed(floor))
        self._floor_text.show(words, (0.03, floor or 0), drop=0.9)

    def move(self, state: State) -> None:
        if self._moves_floor:
            self._place_floor(state)
        if not state.runs.lanes:
            (_, right), (low, high) = self.axes.get_xlim(), self.axes.get_ylim()
            is_high = state.fit and state.fit.floor > (low + high) / 2
            self._hint.show(
                tr("Press Play to draw a run."), (0.9 * right, low if is_high else high), 1, -1 if is_high else 1
            )
        self._level(self._own, state.cost if state.runs.showing is Showing.OWN else None)
        for lane in state.runs.moving:
            if lane.run:
                self._place(self.curves[lane.colour], state.runs.step_of(lane))


class RacePlot(CostPlot):
    has_table = False  # beneath it, which is then its key

    def _has_legend(self, entries: int) -> bool:
        return not self.has_table and super()._has_legend(entries)

    def _options(self, state: State) -> tuple[bool, bool]:
        return state.display.by_evaluations, state.display.as_gap
