"""What it would take: the marks at which a person's chance just reaches an aim."""

from itertools import product

import numpy as np

from ..common.arrays import Floats, Indices, Values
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


def marks_needed(fit: Fit, people: Floats, predictors: Indices | int, chance: float) -> Floats:
    """For each row of scores, the rest held: the nearest mark at a change of verdict that still reaches the chance.

    Each row may be asked about a predictor of its own. Marks are whole where the data's are, and within its range.
    NaN where no such mark changes the verdict. For a category, the likeliest level, if that reaches the chance and
    the person's own does not.
    """
    dataset, found = fit.problem.dataset, np.empty(len(people))
    asked = np.broadcast_to(predictors, len(people))
    for stretch in stretches(len(people), len(fit.problem.terms)):
        scores, axes, marks = people[stretch], asked[stretch], found[stretch]
        if (is_number := dataset.is_number[axes]).any():
            marks[is_number] = _mark(fit, scores[is_number], axes[is_number], chance)
        for axis in set(axes[~is_number].tolist()):
            marks[axes == axis] = _level(fit, scores[axes == axis], axis, chance)
    return found


def _level(fit: Fit, people: Floats, axis: int, chance: float) -> Floats:
    levels = np.arange(len(fit.problem.dataset.variables[axis].levels), dtype=float)
    z = Slice(fit.hypothesis, (axis,), people).along(levels)
    own = z[np.arange(len(z)), people[:, axis].astype(np.intp)]
    return np.where(predict(z.max(axis=1), chance) & ~predict(own, chance), z.argmax(axis=1), np.nan)


@latest_result
def _rulers(dataset: Dataset, length: int) -> Floats:
    """For each predictor, that many of its notches, from the first in the data's range to the last."""
    per_unit = notches_per_unit(dataset)
    first, last = np.ceil(dataset.low * per_unit - 1e-6), np.floor(dataset.high * per_unit + 1e-6)
    return np.asarray(np.linspace(first, last, length, axis=1).round())


def _mark(fit: Fit, people: Floats, axes: Indices, chance: float) -> Floats:
    """By halving, on a ruler whose notches are the marks that can be had."""
    model, units, rows = fit.hypothesis, notches_per_unit(fit.problem.dataset), np.arange(len(people))
    is_straight, per_unit, moved = model.terms.layout.degree == 1, units[axes], people.copy()
    rulers = _rulers(fit.problem.dataset, 2 if is_straight else SEARCH_POINTS)

    def z_at(notches: Floats) -> Floats:
        moved[rows, axes] = notches / per_unit
        return model.z(moved)

    notches, own = rulers[axes], people[rows, axes] * per_unit
    z = np.empty(notches.shape)
    if is_straight:
        z[:, 0], z[:, 1] = map(z_at, notches.T)
    else:
        for axis in set(axes.tolist()):
            z[axes == axis] = Slice(model, (axis,), people[axes == axis]).along(rulers[axis] / units[axis])
    reaches = predict(z, chance)
    changes = reaches[:, 1:] != reaches[:, :-1]
    at = np.where(changes, np.abs(notches[:, :-1] - own[:, None]), np.inf).argmin(axis=1)
    lower, upper = notches[rows, at], notches[rows, at + 1]
    if is_straight:  # then the crossing is known, but for rounding
        with np.errstate(all="ignore"):
            crossing = np.nan_to_num(lower + (upper - lower) * (logit(chance) - z[:, 0]) / (z[:, 1] - z[:, 0])).round()
        lower, upper = np.clip(crossing - 1, lower, upper), np.clip(crossing + 1, lower, upper)
    good, bad = np.where(reaches[rows, at], (lower, upper), (upper, lower))
    for _ in range(min(max(int(np.abs(good - bad).max()) - 1, 0).bit_length(), MOST_HALVINGS)):
        middle = np.floor((good + bad) / 2)
        good, bad = np.where(predict(z_at(middle), chance), (middle, bad), (good, middle))
    marks = np.where(changes.any(axis=1), good, np.nan)
    if (any_will_do := reaches.all(axis=1)).any():  # somebody outside the range may still fall short
        falls_short = any_will_do & ~predict(model.z(people), chance)
        marks = np.where(falls_short, own.clip(notches[:, 0], notches[:, -1]), marks)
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
