"""What one predictor does to the chance and to the odds, with the others held still."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats, Values
from ..common.caching import latest_result
from ..data.dataset import Dataset
from ..fitting.best import Fit
from ..lecture import sigmoid
from .inference import Coefficient, chance_intervals
from .rates import Rates

CURVE_POINTS = 65


class Curve(NamedTuple):
    places: Floats  # a category's levels, or across a number's range in the data and on to the held value
    chances: Floats
    band: Floats | None  # the two ends of each chance's 95% interval; None where there is no honest one


def curves(fit: Fit, predictors: Sequence[int], held: Values) -> list[Curve]:
    """The chance along each of those predictors. `held` has a value for every predictor."""
    usual = _places(fit.problem.dataset)
    places = [_reaching(usual[at], held[at]) for at in predictors]
    lengths = list(map(len, places))
    rows = np.tile(np.array(held, dtype=float), (sum(lengths), 1))
    rows[np.arange(len(rows)), np.repeat(predictors, lengths)] = np.concatenate(places)
    chances, band = sigmoid(fit.hypothesis.z(rows)), chance_intervals(fit, rows)
    parts = [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]
    return [
        Curve(along, chances[part], None if band is None else band[part])
        for along, part in zip(places, parts, strict=True)
    ]


def _reaching(places: Floats, own: float) -> Floats:
    if places[0] <= own <= places[-1]:
        return places
    return np.linspace(min(places[0], own), max(places[-1], own), CURVE_POINTS)


@latest_result
def _places(dataset: Dataset) -> list[Floats]:
    ends = zip(dataset.variables, dataset.low, dataset.high, strict=True)
    return [
        np.arange(len(variable.levels), dtype=float) if variable.levels else np.linspace(low, high, CURVE_POINTS)
        for variable, low, high in ends
    ]


def observed_rates(dataset: Dataset, predictor: int) -> Rates:
    """Along one predictor, whatever the others are."""
    values = dataset.scores[:, predictor]
    if dataset.variables[predictor].is_category:
        return Rates.by_group(values.astype(np.intp), values, dataset.labels)
    return Rates.by_value(values, dataset.labels)


def contrast(fit: Fit, before: Values, after: Values) -> Coefficient:
    """The change in log-odds from one person to another, through all the terms."""
    first, second = fit.hypothesis.terms.expand(np.array([before, after], dtype=float))
    error = None if fit.spread is None else float(np.linalg.norm((second - first) @ fit.spread))
    return Coefficient(float((second - first) @ fit.hypothesis.weights), error or None)
