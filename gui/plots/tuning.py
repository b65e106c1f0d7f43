"""The cost on seen and on unseen rows, over λ or the degree."""

import numpy as np

from model.common.language import tr
from model.common.numbers import significant
from model.results.tuning import Tuning
from model.session import comparing
from model.session.state import State

from .legend import Entry
from .plot import Plot
from .scale import Scale
from .traces import EMPTY

WORST = 2.2  # times the lowest cost on unseen rows; an overfit's can be hundreds, and would flatten the rest


class TuningPlot(Plot):
    """The values tried are evenly spaced, which for λ is a log scale with 0 at its left."""

    found: Tuning | None = None

    def scene(self, state: State) -> tuple[object, ...]:
        return state.study.finding(comparing.tuning_task(state)), state.display.tuned

    def build(self, state: State) -> None:
        self.found = found = comparing.tuned(state)
        if found is None:
            task = comparing.tuning_task(state)
            is_wanted = (state.display.page, state.display.chart) == ("assess", "tuning")
            self.note(state.study.failure(task) or (task.title if task and is_wanted else tr("Nothing is tuned yet.")))
            return
        colours, (width, height), count = self.colours, self.size, len(found.values)
        is_lam, places = found.setting == "lam", np.arange(count)
        every = 1 if not is_lam or width > 48 else 2 if width > 27 else 4
        marks = {float(at): significant(found.values[at]) for at in places.tolist() if (at - 1) % every == 0}
        title = tr("λ (simpler →)") if is_lam else tr("Degree (more flexible →)")
        low, high = found.seen.min(), min(max(found.unseen.max(), found.seen.max()), WORST * found.unseen.min())
        pad = 0.08 * (high - low) or 0.01
        up = Scale(tr("Cost, without the penalty"), (max(low - pad, 0), high + pad), most=min(height / 3, 6))
        self.axes = axes = self.add_axes(Scale(title, (-0.5, count - 0.5), marks), up, top=2, grid="y")
        key: list[Entry] = []
        for costs, title, colour, thickness, shape in (
            (found.seen, tr("Training"), colours.muted, 1.6, "s"),
            (found.unseen, tr("Cross-validated"), colours.accent, 2.2, "o"),
        ):
            points = np.column_stack([places, costs])
            line = self.line(axes, colour, thickness, points)
            key.append(([line, self.markers(axes, shape, 2.2 * thickness, colour, colour, points=points)], title))
        best = self.star(axes, 17)
        best.place([(float(found.unseen.argmin()), found.unseen.min())])
        self.in_use = self.animate(self.line(axes, colours.ink, 1.2, dashes=(2, 2)))
        self.legend([*key, ([self.in_use], tr("In use"))])

    def move(self, state: State) -> None:
        if found := self.found:
            value = getattr(state.model, found.setting)
            at = float(np.interp(np.log(value + 1e-9), np.log(np.add(found.values, 1e-9)), range(len(found.values))))
            self.in_use.place([(at, end) for end in self.axes.get_ylim()] if value <= found.values[-1] else EMPTY)
