"""The chance along each predictor, with the others held at typical values, over the rates that the rows show."""

import math

import numpy as np

from model.common.language import tr
from model.fitting.best import Fit
from model.results.box import Box
from model.results.effects import curves, observed_rates
from model.session import assessing
from model.session.state import State
from model.session.what_if import typical
from model.words.coefficients import values_text
from model.words.verdicts import chance_heading

from .legend import Entry
from .plot import Plot
from .quality import share_scale
from .scatter import scale_of
from .text import fitted, text_width
from .traces import Trace, bars

PANEL = 17, 11  # the least room for one predictor, in ems
MOST_PANELS = 12
HEADER = 3.0  # ems, for the key and the held values


class EffectsPlot(Plot):
    """As many predictors as there is room for, the chosen one among them."""

    def grid(self, state: State) -> tuple[int, range]:
        """The number of columns, and the predictors that are shown."""
        (width, height), count = self.size, len(state.dataset.variables)
        across, down = max(int(width / PANEL[0]), 1), max(int((height - HEADER) / PANEL[1]), 1)
        room = min(across * down, MOST_PANELS, count)
        first = min(assessing.chosen_predictor(state) // room * room, count - room)
        return min(across, max(math.ceil(math.sqrt(room)), math.ceil(room / down))), range(first, first + room)

    def scene(self, state: State) -> tuple[object, ...]:
        return state.fit, self.grid(state)

    def build(self, state: State) -> None:
        if state.fit is None:
            return
        (columns, shown), (width, height), dataset = self.grid(state), self.size, state.dataset
        across, down = width / columns, (height - HEADER) / math.ceil(len(shown) / columns)
        for at, predictor in enumerate(shown):
            left, top = at % columns * across, HEADER + at // columns * down
            key = self._panel(state.fit, predictor, (left, top, across, down))
        self.legend(key)
        others = [at for at in range(len(dataset.variables)) if len(shown) > 1 or at not in shown]
        held = tr("Others held at {values}", values=values_text(dataset, typical(dataset), others))
        if text_width(held) > 1.1 * width:
            held = tr("Others held at typical values")
        if 1 < len(shown) < len(others):
            held = tr("{shown} of {count} predictors", shown=len(shown), count=len(others)) + " · " + held
        if len(dataset.variables) > 1:
            text = fitted(held, width * 1.1)
            self.figure.text(0.5, 1 - 2.1 / height, text, ha="center", va="center", size="small", c=self.colours.muted)

    def _panel(self, fit: Fit, predictor: int, room: tuple[float, float, float, float]) -> list[Entry]:
        """`room` is its left, top, width and height in ems. Returns the key's entries."""
        (left, top, across, down), (width, height) = room, self.size
        dataset, colours = fit.problem.dataset, self.colours
        variable, frame = dataset.variables[predictor], Box.around(dataset)
        x = scale_of(variable, (frame.low[predictor], frame.high[predictor]), across - 2)
        title = chance_heading(dataset)
        y = share_scale((title if text_width(title) <= down - 3 else tr("Chance")) * (not left), down)
        x.title = fitted(x.title, across - 6)
        axes = self.add_axes(x, y, top + 0.3, height - top - down + 3.2, width - left - across + 1, left + 5.2, "y")
        effect, seen = curves(fit, [predictor], typical(dataset))[0], observed_rates(fit.problem.training, predictor)
        points, aside = np.column_stack([effect.places, effect.chances]), 0.12 * variable.is_category
        if variable.is_category:
            model: Trace = self.markers(axes, "o", 8, colours.accent)
            model.place(points - (aside, 0))
            if effect.band is not None:
                self.line(axes, colours.accent + "60", 4, bars(effect.places - aside, *effect.band.T))
        else:
            model = self.line(axes, colours.accent, 2.4, points)
            if effect.band is not None:
                axes.fill_between(effect.places, *effect.band.T, color=colours.accent + "30", linewidth=0)
        rates = self.markers(axes, "D", 5, colours.card, colours.ink, 1.1)
        rates.place(np.column_stack([seen.places + aside, seen.shares]))
        return [
            ([model], tr("Model") if effect.band is None else tr("Model, 95% band")),
            ([rates], tr("Observed rate")),
        ]

    def move(self, state: State) -> None:
        """Nothing moves."""
