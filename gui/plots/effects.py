"""The chance along each predictor, with the others held at typical values, over the rates that the rows show."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox, TransformedBbox

from model.common.arrays import Values
from model.common.language import tr
from model.fitting.best import Fit
from model.results.box import Box
from model.results.effects import curves, observed_rates
from model.session import assessing
from model.session.state import State
from model.session.what_if import typical
from model.words.coefficients import values_text
from model.words.verdicts import chance_heading

from .legend import Legend
from .plot import Plot
from .quality import share_scale
from .scatter import scale_of
from .text import fitted, text_width
from .traces import Line, Trace, bars

PANEL = 17, 11  # the least room for one predictor, in ems
MOST_PANELS = 12
HEADER = 3.0  # ems, for the key and the held values
DASHES, SHAPES = ((), (3, 1.5), (1, 1.2), (5, 1.2, 1, 1.2)), "os^v"  # so that no level is known by its colour alone
ASIDE = 0.12  # of a level's width, so that the model's dots and the observed ones stand apart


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
            self._panel(state.fit, predictor, (left, top, across, down))
        named = tr("Model") if state.fit.spread is None else tr("Model, 95% band")
        observed = tr("Observed, nothing held") if len(dataset.variables) > 1 else tr("Observed rate")
        partners = [_partner_of(state.fit, predictor) for predictor in shown]
        model = Line(self.colours.accent if None in partners else self.colours.muted, 2.4 * self.look.scale)
        self.legend([([model], named), ([self._rates], observed)])
        others = [at for at in range(len(dataset.variables)) if len(shown) > 1 or at not in (*shown, *partners)]
        held = tr("Others held at {values}", values=values_text(dataset, typical(dataset), others))
        if text_width(held) > 1.1 * width:
            held = tr("Others held at typical values")
        if 1 < len(shown) < len(others):
            held = tr("{shown} of {count} predictors", shown=len(shown), count=len(others)) + " · " + held
        if others:
            text = fitted(held, width * 1.1)
            self.figure.text(0.5, 1 - 2.1 / height, text, ha="center", va="center", size="small", c=self.colours.muted)

    def _panel(self, fit: Fit, predictor: int, room: tuple[float, float, float, float]) -> None:
        """`room` is its left, top, width and height in ems."""
        (left, top, across, down), (width, height) = room, self.size
        dataset, colours = fit.problem.dataset, self.colours
        variable, frame = dataset.variables[predictor], Box.around(dataset)
        x = scale_of(variable, (frame.low[predictor], frame.high[predictor]), across - 2)
        title = chance_heading(dataset)
        y = share_scale((title if text_width(title) <= down - 3 else tr("Chance")) * (not left), down)
        x.title = fitted(x.title, across - 6)
        partner = _partner_of(fit, predictor)
        above = 0.3 if partner is None else 1.7  # room for its levels' key
        axes = self.add_axes(x, y, top + above, height - top - down + 3.2, width - left - across + 1, left + 5.2, "y")
        self._add_rates(axes, fit, predictor)
        if partner is None:
            self._add_curve(axes, fit, predictor, typical(dataset), colours.accent)
            return
        other, entries = dataset.variables[partner], []
        for level, name in enumerate(other.levels):
            held = (*typical(dataset)[:partner], float(level), *typical(dataset)[partner + 1 :])
            trace = self._add_curve(axes, fit, predictor, held, colours.runs[level], level, len(other.levels))
            title = name if level else f"{other.title} = {name}"
            entries.append(([trace], fitted(title, (across - 7) / (len(other.levels) + 1) * (1 + (not level)))))
        top_edge = TransformedBbox(Bbox([[0, 1], [1, 1]]), axes.transAxes)
        axes.add_artist(Legend(entries, top_edge, 0, (0.5, 0), len(entries), "small"))

    def _add_rates(self, axes: Axes, fit: Fit, predictor: int) -> None:
        seen, aside = (
            observed_rates(fit.problem.training, predictor),
            ASIDE * (not fit.problem.dataset.is_number[predictor]),
        )
        spots = np.column_stack([seen.places + aside, seen.shares])
        self._rates = self.markers(axes, "D", 5, self.colours.card, self.colours.ink, 1.1, spots)
        self._rates.set_zorder(3)

    def _add_curve(
        self, axes: Axes, fit: Fit, predictor: int, held: Values, colour: str, series: int = 0, of: int = 1
    ) -> Trace:
        places, chances, band = curves(fit, [predictor], held)[0]
        if fit.problem.dataset.is_number[predictor]:
            if band is not None:
                axes.fill_between(places, *band.T, color=colour + "30", linewidth=0)
            return self.line(axes, colour, 2.4, np.column_stack([places, chances]), DASHES[series])
        places = places - ASIDE * (1 + 0.7 * (of - 1 - series))
        if band is not None:
            self.line(axes, colour + "60", 4, bars(places, *band.T))
        return self.markers(axes, SHAPES[series], 8, colour, points=np.column_stack([places, chances]))

    def move(self, state: State) -> None:
        """Nothing moves."""


def _partner_of(fit: Fit, predictor: int) -> int | None:
    """A category with few levels that it interacts with. Each level then has a curve of its own."""
    others = (sum(pair) - predictor for pair in fit.problem.terms.layout.pairs if predictor in pair)
    return next((at for at in others if 0 < len(fit.problem.dataset.variables[at].levels) <= len(DASHES)), None)
