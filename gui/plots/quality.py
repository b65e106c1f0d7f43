"""How well the best fit ranks the rows, and whether its chances come true."""

import numpy as np
from matplotlib.axes import Axes

from model.common.arrays import Floats
from model.common.language import tr
from model.common.numbers import fixed, short_percent
from model.results.predictions import Predictions
from model.results.roc import Roc, log_odds
from model.session import assessing
from model.session.state import State
from model.words.verdicts import chance_heading

from .plot import Plot
from .scale import Scale
from .text import fitted, text_width
from .traces import EMPTY, bars

DOTTED = (1, 2.5)
DIAGONAL = np.array([(0.0, 0.0), (1.0, 1.0)])


def share_scale(title: str, ems: float) -> Scale:
    """From 0 to 100%."""
    marks = np.linspace(0, 1, 5 if ems > 17 else 3).tolist()
    return Scale(title, (-0.025, 1.025), {mark: short_percent(mark) if mark else "0" for mark in marks})


class QualityPlot(Plot):
    """Two shares against each other. Only the axes hold still, so that a change of model redraws little."""

    axes: Axes
    has_words = True  # on the screen a label shows the headline, as text is what makes a drag slow
    _drawn: object = None

    def scene(self, state: State) -> tuple[object, ...]:
        return state.dataset.outcome, assessing.judged_kind(state), self.has_words and self.headline(state)

    def titles(self, state: State) -> tuple[str, str]:
        raise NotImplementedError

    def score(self, said: Predictions, roc: Roc) -> str:
        raise NotImplementedError

    def show(self, said: Predictions, roc: Roc) -> None:
        raise NotImplementedError

    def headline(self, state: State) -> str:
        if (said := assessing.predictions(state)) is None:
            return ""
        return self.score(said, said.roc) if said.roc else tr("These rows are all of one class.")

    def build(self, state: State) -> None:
        (across, up), (width, height) = self.titles(state), self.size
        if (kind := assessing.judged_kind(state)) != "training":
            across = f"{across} · {tr(assessing.ROW_TITLES[kind])}"
        top = 2 if self.has_words else 0.6
        self.axes = self.add_axes(
            share_scale(across, width - 5), share_scale(up, height), top=top, right=1.6, grid="xy"
        )
        if self.has_words:
            self.figure.text(0.5, 1 - 1 / height, fitted(self.headline(state), width), ha="center", va="center")
        self._drawn = None

    def move(self, state: State) -> None:
        said = assessing.predictions(state)
        if self._drawn != (said,):
            self._drawn = (said,)
            for artist in self.moving:
                artist.set_visible(bool(said and said.roc))
            if said and said.roc:
                self.show(said, said.roc)


class ThresholdPlot(QualityPlot):
    """A curve with a point for every threshold, and a dot at the one in use."""

    falls = False  # from left to right

    def points(self, roc: Roc, cuts: Floats) -> Floats:
        raise NotImplementedError

    def build(self, state: State) -> None:
        super().build(state)
        axes, colours = self.axes, self.colours
        self.area = self.animate(axes.fill([0], [0], color=colours.accent + "24", linewidth=0)[0])
        self.guess = self.animate(self.line(axes, colours.muted, 1.2, dashes=DOTTED))
        self.curve = self.animate(self.line(axes, colours.accent, 2.2))
        self.dot = self.animate(self.markers(axes, "o", 11, colours.ink, edge_width=1.5))
        self.dot.set_clip_on(False)
        self._label = self.animate(self.label(axes, colours.ink))

    def trace(self, curve: Floats, guess: Floats) -> None:
        self.curve.place(curve)
        self.guess.place(guess)
        self.area.set_xy(np.vstack([(0, 0), curve, (1, 0)]))

    def move(self, state: State) -> None:
        super().move(state)
        said = assessing.predictions(state)
        point = self.points(said.roc, log_odds(np.array([state.threshold]))) if said and said.roc else EMPTY
        point = point[np.isfinite(point).all(axis=1)]
        self.dot.place(point)
        self._label.show("")
        for across, up in point.tolist():
            words = f"  {tr('threshold {share}', share=short_percent(state.threshold))}  "
            reach = 0.85 * text_width(words) * self.em / self.axes.bbox.width
            is_left = across > (reach if self.falls else 1 - reach)  # under the curve, if there is room
            self._label.show(words, (across, up), anchor=is_left, drop=-1.2 if up < 0.15 else 1.5)


class RocPlot(ThresholdPlot):
    def titles(self, state: State) -> tuple[str, str]:
        return tr("False positive rate"), tr("True positive rate")

    def points(self, roc: Roc, cuts: Floats) -> Floats:
        return roc.rates(cuts)

    def show(self, said: Predictions, roc: Roc) -> None:
        self.trace(roc.curve, DIAGONAL)

    def score(self, said: Predictions, roc: Roc) -> str:
        return tr("AUC {area} · guessing 0.5", area=fixed(roc.auc, 3))


class PrecisionPlot(ThresholdPlot):
    falls = True

    def titles(self, state: State) -> tuple[str, str]:
        return tr("Recall"), tr("Precision")

    def points(self, roc: Roc, cuts: Floats) -> Floats:
        return roc.precisions(cuts)

    def show(self, said: Predictions, roc: Roc) -> None:
        corners, share = roc.precisions(roc.cuts), float(said.labels.mean())
        # In steps, whose area is the average precision. A slope would promise what no threshold gives.
        steps = np.column_stack([np.append(0, corners[:, 0].repeat(2)[:-1]), corners[:, 1].repeat(2)])
        self.trace(steps, np.array([(0, share), (1, share)]))

    def score(self, said: Predictions, roc: Roc) -> str:
        area, share = fixed(roc.average_precision, 3), fixed(float(said.labels.mean()), 3)
        return tr("Average precision {area} · guessing {share}", area=area, share=share)


class CalibrationPlot(QualityPlot):
    def titles(self, state: State) -> tuple[str, str]:
        return chance_heading(state.dataset), tr("Observed rate")

    def build(self, state: State) -> None:
        super().build(state)
        axes, colours = self.axes, self.colours
        self.line(axes, colours.muted, 1.2, DIAGONAL, dashes=DOTTED)
        self._bars = self.animate(self.line(axes, colours.accent + "80", 1.5))
        self.groups = self.animate(self.markers(axes, "o", 7.5, colours.accent))

    def show(self, said: Predictions, roc: Roc) -> None:
        rates = said.calibration
        self._bars.place(bars(rates.places, *rates.intervals.T))
        self.groups.place(np.column_stack([rates.places, rates.shares]))

    def score(self, said: Predictions, roc: Roc) -> str:
        score, baseline = fixed(said.brier, 3), fixed(said.baseline_brier, 3)
        return tr("Brier score {score} · no model {baseline}", score=score, baseline=baseline)
