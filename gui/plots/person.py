"""One person's curves, for export. The Decide page paints the same ones itself, which is quicker under a drag."""

import math

import numpy as np

from model.common.language import tr
from model.results.box import Box
from model.results.decision import Decision
from model.session.state import State
from model.words.advice import mark_text
from model.words.verdicts import chance_heading

from .plot import Plot
from .scale import Scale
from .text import fitted

MOST_CURVES = 20
MOST_LEVELS_NAMED = 8
CHANCES = {0.0: "0%", 0.5: "50%", 1.0: "100%"}


def scale_of(state: State, predictor: int, ems: float) -> Scale:
    """A predictor's axis, of that length."""
    variable, frame = state.dataset.variables[predictor], Box.around(state.dataset).reaching(state.held)
    limits = frame.low[predictor], frame.high[predictor]
    if not variable.is_category:
        is_percent = "%" in state.what_if.typed[predictor]
        scale = Scale(variable.title, limits, most=min(ems / (3.4 if is_percent else 2.6), 7))
        if is_percent:
            scale.labels = [mark_text(variable, tick, "%") for tick in scale.ticks]
        return scale
    named = list(enumerate(variable.levels))[:: math.ceil(len(variable.levels) / min(MOST_LEVELS_NAMED, ems / 2.5))]
    return Scale(variable.title, limits, {at: fitted(level, ems / len(named) - 0.3) for at, level in named})


class PersonPlot(Plot):
    def scene(self, state: State) -> tuple[object, ...]:
        return (state.decision,)

    def move(self, state: State) -> None:
        """Nothing moves."""

    def build(self, state: State) -> None:
        if state.decision is None:
            self.note(tr("There is no verdict to draw."))
            return
        count = min(len(state.dataset.variables), MOST_CURVES)
        rows = max(round(math.sqrt(count * 0.7)), 1)
        abreast, (width, height) = math.ceil(count / rows), self.size
        wide, tall = (width - 5.5) / abreast, height / rows
        for at in range(count):
            left, top = 5.2 + at % abreast * wide, at // abreast * tall
            up = Scale("", (-0.02, 1.02), CHANCES if at % abreast == 0 else dict.fromkeys(CHANCES, ""))
            margins = top + 0.7, height - top - tall + 3.4, width - left - wide + 1, left
            across = scale_of(state, at, wide - 1)
            across.title = fitted(across.title, wide)
            self.add_axes(across, up, *margins)
            self._add_curve(state.decision, at)
        title = fitted(chance_heading(state.dataset), height - 2)
        self.figure.text(0.9 / width, 0.53, title, rotation=90, ha="center", va="center")

    def _add_curve(self, decision: Decision, at: int) -> None:
        axes, colours, (places, chances, band) = self.figure.axes[-1], self.colours, decision.curve(at)
        axes.axhline(decision.threshold, color=colours.muted, linewidth=1, linestyle=(0, (1, 2)))
        if decision.fit.problem.dataset.is_number[at]:
            if band is not None:
                axes.fill_between(places, band[:, 0], band[:, 1], color=colours.tint, linewidth=0)
            self.line(axes, colours.accent, 2, np.column_stack([places, chances]))
        else:
            if band is not None:
                axes.bar(places, band[:, 1] - band[:, 0], 0.3, band[:, 0], color=colours.tint)
            self.markers(axes, "o", 7, colours.accent).place(np.column_stack([places, chances]))
        self.star(axes, 16).place([(decision.values[at], decision.probability)])
