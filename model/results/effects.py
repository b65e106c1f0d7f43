"""What one predictor does to the chance and to the odds, with the others held still."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats, Values
from ..data.dataset import Dataset
from ..fitting.best import Fit
from ..lecture import sigmoid
from .inference import Coefficient, chance_intervals
from .rates import Rates
from .slice import Slice

CURVE_POINTS = 80


@dataclass(frozen=True, eq=False)
class Effect:
    values: Floats  # evenly spaced; for a category, each level's index
    chances: Floats
    band: Floats | None  # the two ends of each chance's 95% interval; None where there is no honest one

    @classmethod
    def of(cls, fit: Fit, predictor: int, held: Values, limits: tuple[float, float] | None = None) -> Effect:
        """`held` has a value for every predictor. A number runs over `limits`, or else over the data's range."""
        dataset = fit.problem.dataset
        low, high = limits or (dataset.low[predictor], dataset.high[predictor])
        levels = len(dataset.variables[predictor].levels)
        values = np.arange(levels, dtype=float) if levels else np.asarray(np.linspace(low, high, CURVE_POINTS))
        along = Slice(fit.hypothesis, (predictor,), tuple(map(float, held)))
        return cls(values, sigmoid(along.along(values)), chance_intervals(fit, along.rows_at(values)))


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
