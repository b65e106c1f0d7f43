"""Every student on the sigmoid at their z, and below it what each adds to the cost."""

import numpy as np

from model.common.language import tr
from model.logistic import logit, sigmoid, student_costs
from model.session.state import State

from .plot import EMPTY, Plot, Scale, place, sample_note

MOST_POINTS = 300
REACH = 10.0
HIGHEST_COST = 4.0
APART = 0.035  # the classes ride just above and below the curve, or one would hide the other


class SigmoidPlot(Plot):
    def scene(self, state: State) -> tuple[object, ...]:
        return (state.problem and len(state.problem.training) > MOST_POINTS and len(state.problem.training),)

    def build(self, state: State) -> None:
        colours, height = self.colours, self.size[1]
        limits, marks = (-1.05 * REACH, 1.05 * REACH), np.linspace(-REACH, REACH, 5)
        split = 3.2 + (height - 4) * 0.33
        top = self.add_axes(
            Scale("", limits, dict.fromkeys(marks, "")),
            Scale("σ(z)", (-0.1, 1.1), {0: "0", 0.5: "0.5", 1: "1"}),
            bottom=split + 0.9,
            left=4,
        )
        ends = {-REACH: "≤ −10", -REACH / 2: "−5", 0: "0", REACH / 2: "5", REACH: "≥ 10"}
        costs = Scale(tr("Cost"), (0, HIGHEST_COST * 1.08), {0: "0", 2: "2", HIGHEST_COST: "≥ 4"})
        bottom = self.add_axes(Scale("z = θ·x", limits, ends), costs, top=height - split, left=4)
        note = sample_note(MOST_POINTS, len(state.problem.training)) if state.problem else ""
        top.text(0.02, 1, note, transform=top.transAxes, va="top", size="x-small", color=colours.muted)
        z = np.linspace(*limits, 200)
        self.line(top, colours.faint, 2, np.column_stack([z, sigmoid(z)]))
        for positive, colour in ((True, colours.positive), (False, colours.negative)):
            self.line(bottom, colour + "60", 1, np.column_stack([z, student_costs(z, np.full(len(z), positive))]))
        self._cut = self.animate(self.line(top, colours.ink, 1, linestyle=(0, (3, 3))))
        self._stems = {
            side: self.animate(self.line(bottom, colour + "90", 1.2))
            for side, colour in ((True, colours.positive), (False, colours.negative))
        }
        self.students = {side: self.animate(self.class_markers(top, side, 5.5)) for side in (True, False)}
        self._costs = {side: self.animate(self.class_markers(bottom, side, 4.5)) for side in (True, False)}
        self.applicant = self.animate(self.star(top, 16))

    def move(self, state: State) -> None:
        model, problem = state.hypothesis, state.problem
        if model is None or problem is None:
            for artist in self.moving:
                artist.set_visible(False)
            return
        rows = problem.training.sample_rows(MOST_POINTS)
        z, labels = model.z(problem.training.scores[rows]), problem.training.labels[rows]
        shown, costs = z.clip(-REACH, REACH), student_costs(z, labels).clip(max=HIGHEST_COST)
        for side in (True, False):
            members = labels == side
            tips = np.column_stack([shown[members], costs[members]])
            place(
                self.students[side],
                np.column_stack([tips[:, 0], sigmoid(z[members]) + (APART if side else -APART)]),
            )
            place(self._costs[side], tips)
            tall = tips[tips[:, 1] > 0.1]
            place(self._stems[side], np.stack([tall * (1, 0), tall, tall * np.nan], axis=1))
        cut = logit(state.threshold)
        place(self._cut, [(-2 * REACH, state.threshold), (cut, state.threshold), (cut, -1)])
        own = model.z_at(state.applicant) if state.applicant else None
        place(self.applicant, EMPTY if own is None else [(min(max(own, -REACH), REACH), float(sigmoid(own)))])
