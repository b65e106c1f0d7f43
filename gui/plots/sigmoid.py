"""Every student on the sigmoid at their z, and below it what each adds to the cost."""

import numpy as np

from model.common.language import tr
from model.lecture import logit, losses, sigmoid
from model.session.state import State

from .plot import Plot
from .scale import Scale
from .text import sample_note
from .traces import EMPTY, bars

MOST_POINTS = 150  # more only hide each other
REACH = 10.0
HIGHEST_COST = 4.0


class SigmoidPlot(Plot):
    def scene(self, state: State) -> tuple[object, ...]:
        return (max(len(state.fit.problem.training), MOST_POINTS) if state.fit else MOST_POINTS,)

    def build(self, state: State) -> None:
        colours, height = self.colours, self.size[1]
        limits, marks = (-1.05 * REACH, 1.05 * REACH), np.linspace(-REACH, REACH, 5)
        split = 3.2 + (height - 4) * 0.36
        top = self.add_axes(
            Scale("", limits, dict.fromkeys(marks, "")),
            Scale("σ(z)", (-0.1, 1.1), {0: "0", 0.5: "0.5", 1: "1"}),
            bottom=split + 0.9,
            left=4,
        )
        ends = {-REACH: "≤ −10", -REACH / 2: "−5", 0: "0", REACH / 2: "5", REACH: "≥ 10"}
        costs = Scale(tr("Cost"), (0, HIGHEST_COST * 1.08), {0: "0", HIGHEST_COST: "≥ 4"})
        bottom = self.add_axes(Scale("z = θ·x", limits, ends), costs, top=height - split, left=4)
        note = sample_note(MOST_POINTS, len(state.fit.problem.training)) if state.fit else ""
        top.text(0.02, 1, note, transform=top.transAxes, va="top", size="x-small", color=colours.muted)
        z = np.linspace(*limits, 200)
        self.line(top, colours.faint, 2, np.column_stack([z, sigmoid(z)]))
        for positive, colour in ((True, colours.positive), (False, colours.negative)):
            self.line(bottom, colour + "60", 1, np.column_stack([z, losses(z, np.full(len(z), positive))]))
        self._cut = self.animate(self.line(top, colours.ink, 1, dashes=(3, 3)))
        self._stems = {
            side: self.animate(self.line(bottom, colour + "90", 1.2, is_blunt=True))
            for side, colour in ((True, colours.positive), (False, colours.negative))
        }
        self.students = {
            side: self.animate(self.class_markers(top, side, 7 if side else 4.5)) for side in (True, False)
        }
        self._costs = {side: self.animate(self.class_markers(bottom, side, 4.5)) for side in (True, False)}
        for tips in self._costs.values():
            tips.set_clip_on(False)
        self.person = self.animate(self.star(top, 16))

    def move(self, state: State) -> None:
        model, problem = state.hypothesis, state.fit.problem if state.fit else None
        if model is None or problem is None:
            self.clear_traces()
            return
        rows = problem.training.sample_rows(MOST_POINTS)
        z, labels = model.z(problem.training.scores[rows]), problem.training.labels[rows]
        shown, costs = z.clip(-REACH, REACH), losses(z, labels).clip(max=HIGHEST_COST)
        for side in (True, False):
            members = labels == side
            tips = np.column_stack([shown[members], costs[members]])
            self.students[side].place(np.column_stack([tips[:, 0], sigmoid(z[members])]))
            self._costs[side].place(tips)
            tall = tips[tips[:, 1] > 0.1]
            self._stems[side].place(bars(tall[:, 0], 0, tall[:, 1]))
        cut = logit(state.threshold)
        self._cut.place([(-2 * REACH, state.threshold), (cut, state.threshold), (cut, -1)])
        own = model.z_at(state.person) if state.person and not state.display.hides_star else None
        self.person.place(EMPTY if own is None else [(min(max(own, -REACH), REACH), float(sigmoid(own)))])
