"""Boundaries and curves made by hand rather than by an optimiser. Each changes a model along a slice's axes only."""

from dataclasses import replace

import numpy as np

from ..common.arrays import Floats, Values
from ..design.hypothesis import Hypothesis
from ..fitting.best import Fit
from ..lecture import logit
from .box import Box
from .slice import Slice

BOLD = 12.0  # the change in z across the frame, for a line drawn where there was none


def bad_guess(fit: Fit) -> Hypothesis:
    """Confident, off centre, and turned 120° from the best fit in its first two weights, so that it has to swing."""
    dataset = fit.problem.dataset
    terms = fit.problem.terms.scaled(dataset.low + dataset.span / 2, dataset.span / 4)
    slopes = fit.hypothesis.weights_for(terms)[1 : 1 + min(len(terms.layout.factors), 2)]
    angle = np.arctan2(slopes[1:].sum(), slopes[0]) + 2 * np.pi / 3
    weights = np.zeros(len(terms))
    weights[: 1 + len(slopes)] = (1, 3 * np.cos(angle), 3 * np.sin(angle))[: 1 + len(slopes)]
    return Hypothesis(terms, weights)


def slid_through(seen: Slice, point: Values, chance: float) -> Hypothesis:
    """With the intercept changed, so that the point on the axes has that chance."""
    weights = seen.model.weights.copy()
    weights[0] += logit(chance) - seen.model.z_at(tuple(_whole(seen, point)))
    return replace(seen.model, weights=weights)


def line_through(seen: Slice, first: Values, second: Values, frame: Box, threshold: float, like: Slice) -> Hypothesis:
    """A straight boundary through two points of a plane, as steep as before, with yes on the side that `like` has."""
    size = frame.of(seen.axes).size
    across, up = np.subtract(second, first) / size
    if not (length := np.hypot(across, up)):
        return seen.model
    normal = np.array([up, -across]) / length * (np.hypot(*_slopes(seen, first, size)) or BOLD)
    normal *= 1 if normal @ _slopes(like, first, size) >= 0 else -1
    return slid_through(_with_slopes(seen, normal / size), first, threshold)


def curve_through(seen: Slice, first: Values, second: Values) -> Hypothesis:
    """An S-curve through two points, each a value and its chance."""
    if first[0] == second[0]:
        return seen.model
    chances = np.clip([first[1], second[1]], 0.01, 0.99).tolist()
    slope = (logit(chances[1]) - logit(chances[0])) / (second[0] - first[0])
    return slid_through(_with_slopes(seen, np.array([slope])), first[:1], chances[0])


def _whole(seen: Slice, point: Values) -> Floats:
    values = np.array(seen.held, dtype=float)
    variables = seen.model.terms.variables
    values[list(seen.axes)] = [
        round(at) if variables[axis].levels else at for axis, at in zip(seen.axes, point, strict=True)
    ]
    return values


def _slopes(seen: Slice, point: Values, size: Floats) -> Floats:
    """The change in z across the frame along each axis, at the pace that it has by the point."""
    z = seen.model.z(np.array([_whole(seen, tuple(point + move)) for move in (0 * size, *np.diag(size / 100))]))
    return np.asarray(100 * (z[1:] - z[0]))


def _with_slopes(seen: Slice, slopes: Floats) -> Slice:
    """Straight along the axes, which are numbers: their powers and products are dropped."""
    terms = seen.model.terms
    weights, layout = seen.model.weights.copy(), terms.layout
    for term in range(len(terms)):
        if set(owners := layout.predictors_of(term)) & set(seen.axes):
            weights[term] = slopes[seen.axes.index(owners[0])] * terms.spread[owners[0]] if len(owners) == 1 else 0
    return replace(seen, model=Hypothesis(terms, weights))
