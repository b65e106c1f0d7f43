"""What it would take: the marks at which a person's chance just reaches an aim."""

import math
from itertools import product

import numpy as np

from ..common.arrays import Floats, Values
from ..common.caching import latest_result
from ..common.numbers import decimals_for
from ..data.dataset import Dataset
from ..design.blocks import stretches
from ..fitting.best import Fit
from ..lecture import logit, predict
from .box import Box, as_values
from .slice import Slice, closest_on

SEARCH_POINTS = 513  # along a curve, which may cross more than once
MOST_HALVINGS = 60


@latest_result
def notches_per_unit(dataset: Dataset) -> Floats:
    """For each predictor, how finely a mark can be had: whole marks or whole percentages, where the data's are."""

    def count(at: int) -> float:
        if dataset.is_whole[at]:
            return 1.0
        if dataset.variables[at].percent < 1 and (dataset.scores[:, at] == dataset.scores[:, at].round(2)).all():
            return 100.0
        return 10.0 ** decimals_for(dataset.span[at])

    return np.array([count(at) for at in range(len(dataset.variables))])


def marks_needed(fit: Fit, people: Floats, predictor: int, chance: float) -> Floats:
    """For each row of scores, the rest held: the nearest mark at a change of verdict that still reaches the chance.

    Marks are whole where the data's are, and within its range. NaN where no such mark changes the verdict.
    For a category, the likeliest level, if that reaches the chance and the person's own does not.
    """
    levels = len(fit.problem.dataset.variables[predictor].levels)
    found = np.empty(len(people))
    for rows in stretches(len(people), len(fit.problem.terms)):
        along, own = Slice(fit.hypothesis, (predictor,), people[rows]), people[rows, predictor]
        found[rows] = _level(along, own, levels, chance) if levels else _mark(fit, along, own, chance)
    return found


def _level(along: Slice, own: Floats, levels: int, chance: float) -> Floats:
    z = along.along(np.arange(levels, dtype=float))
    return np.where(predict(z.max(axis=1), chance) & ~predict(along.at_own(own), chance), z.argmax(axis=1), np.nan)


def _mark(fit: Fit, along: Slice, own: Floats, chance: float) -> Floats:
    """By halving, on a ruler whose notches are the marks that can be had."""
    dataset, (axis,) = fit.problem.dataset, along.axes
    per_unit = notches_per_unit(dataset)[axis]
    first, last = math.ceil(dataset.low[axis] * per_unit - 1e-6), math.floor(dataset.high[axis] * per_unit + 1e-6)
    notches = np.linspace(float(first), float(last), 2 if along.is_straight else SEARCH_POINTS).round()
    z = along.along(notches / per_unit)
    reaches = predict(z, chance)
    changes = reaches[:, 1:] != reaches[:, :-1]
    at = np.where(changes, np.abs(notches[:-1] / per_unit - own[:, None]), np.inf).argmin(axis=1)
    lower, upper = notches[at], notches[at + 1]
    if along.is_straight:  # then the crossing is known, but for rounding
        with np.errstate(all="ignore"):
            crossing = np.nan_to_num(lower + (upper - lower) * (logit(chance) - z[:, 0]) / (z[:, 1] - z[:, 0])).round()
        lower, upper = np.clip(crossing - 1, lower, upper), np.clip(crossing + 1, lower, upper)
    is_lower_good = reaches[np.arange(len(own)), at]
    good, bad = np.where(is_lower_good, lower, upper), np.where(is_lower_good, upper, lower)
    for _ in range(min(max(int(np.abs(good - bad).max()) - 1, 0).bit_length(), MOST_HALVINGS)):
        middle = np.floor((good + bad) / 2)
        is_good = predict(along.at_own(middle / per_unit), chance)
        good, bad = np.where(is_good, middle, good), np.where(is_good, bad, middle)
    marks = np.where(changes.any(axis=1), good, np.nan)
    if (any_will_do := reaches.all(axis=1)).any():  # somebody outside the range may still fall short
        marks = np.where(any_will_do & ~predict(along.at_own(own), chance), (own * per_unit).clip(first, last), marks)
    return np.asarray(marks.round() / per_unit + 0.0)


def nearest_pair(fit: Fit, values: Values, chance: float) -> Values | None:
    """In a model of two numbers, the marks at the boundary's nearest point, each measured against its range."""
    dataset = fit.problem.dataset
    if dataset.is_number.tolist() != [True, True]:
        return None
    frame, per_unit = Box(as_values(dataset.low), as_values(dataset.high)), notches_per_unit(dataset)
    point = closest_on(Slice(fit.hypothesis, (0, 1), values).boundary(frame, chance), values, dataset.span)
    if point is None:
        return None
    around = ((point * per_unit).round() + np.array(list(product(range(-2, 3), repeat=2)))) / per_unit
    is_inside = ((around >= frame.low) & (around <= frame.high)).all(axis=1)
    good = around[is_inside & predict(fit.hypothesis.z(around), chance)]
    return as_values(good[np.hypot(*((good - point) / dataset.span).T).argmin()]) if len(good) else None
