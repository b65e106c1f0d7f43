"""What it would take: the value of one predictor at which a person's verdict changes."""

import math

import numpy as np

from ..common.arrays import Floats
from ..common.numbers import decimals_for
from ..design.blocks import stretches
from ..fitting.best import Fit
from ..lecture import predict
from .slice import Slice

SEARCH_POINTS = 513  # along a curve, which may cross more than once
MOST_HALVINGS = 60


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
    per_unit = 1.0 if dataset.is_whole[axis] else 10.0 ** decimals_for(dataset.span[axis])
    first, last = math.ceil(dataset.low[axis] * per_unit - 1e-6), math.floor(dataset.high[axis] * per_unit + 1e-6)
    notches = np.linspace(float(first), float(last), 2 if along.is_straight else SEARCH_POINTS).round()
    reaches = predict(along.along(notches / per_unit), chance)
    changes = reaches[:, 1:] != reaches[:, :-1]
    at = np.where(changes, np.abs(notches[:-1] / per_unit - own[:, None]), np.inf).argmin(axis=1)
    is_lower_good = reaches[np.arange(len(own)), at]
    good, bad = notches[at + ~is_lower_good], notches[at + is_lower_good]
    for _ in range(min(int(np.abs(good - bad).max()).bit_length(), MOST_HALVINGS)):
        middle = np.floor((good + bad) / 2)
        is_good = predict(along.at_own(middle / per_unit), chance)
        good, bad = np.where(is_good, middle, good), np.where(is_good, bad, middle)
    return np.where(changes.any(axis=1), good / per_unit + 0.0, np.nan)
