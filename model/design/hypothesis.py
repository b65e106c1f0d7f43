"""A θ with the terms that it weighs: enough to answer for anyone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Floats, Values
from ..common.errors import DataError
from ..common.language import tr
from ..lecture import sigmoid
from .blocks import stretches
from .terms import Terms

MAX_WEIGHT = 1e100
LARGEST_Z = 1e300


@dataclass(frozen=True, eq=False)
class Hypothesis:
    terms: Terms
    weights: Floats  # θ in the units of `terms`; they keep digits that the file's units can lose

    @classmethod
    def given(cls, terms: Terms, theta: Sequence[float] | None) -> Hypothesis:
        """From θ in the file's units, or None for zeros."""
        if theta is not None and len(theta) != len(terms):
            raise DataError(tr("θ needs {count} numbers, the intercept first.", count=len(terms)))
        weights = np.zeros(len(terms)) if theta is None else np.array(theta, dtype=float)
        if not np.abs(weights).max() <= MAX_WEIGHT:
            raise DataError(tr("Every number in θ must be finite, and no larger than 1e100."))
        return cls(terms.unscaled, weights)

    @cached_property
    def theta(self) -> Floats:
        """θ in the file's units, the intercept first."""
        return self.weights_for(self.terms.unscaled)

    def weights_for(self, terms: Terms) -> Floats:
        if (terms.centre, terms.spread) == (self.terms.centre, self.terms.spread):
            return self.weights
        with np.errstate(all="ignore"):
            return finite(self.terms.conversion_to(terms) @ self.weights)

    def z(self, scores: Floats) -> Floats:
        z = np.empty(len(scores))
        with np.errstate(all="ignore"):
            for rows in stretches(len(scores), len(self.terms)):
                z[rows] = self.terms.expand(scores[rows]) @ self.weights
            return finite(z)

    def z_at(self, values: Values) -> float:
        return float(self.z(np.array([values], dtype=float))[0])

    def chance_at(self, values: Values) -> float:
        return float(sigmoid(self.z_at(values)))

    def probability(self, person: Sequence[float | str]) -> float:
        """Of the positive class, given a number for each numeric predictor and a level for each category."""
        variables = self.terms.variables
        if len(person) != len(variables):
            names = ", ".join(variable.name for variable in variables)
            raise DataError(tr("Give one value for each predictor: {names}.", names=names))
        given = zip(variables, person, strict=True)
        return self.chance_at(tuple(variable.value_of(str(value)) for variable, value in given))


def finite(values: Floats) -> Floats:
    """Absurd scores or weights can overflow; the screen must still get numbers."""
    if np.isfinite(values.sum()):
        return values
    return np.nan_to_num(values, posinf=LARGEST_Z, neginf=-LARGEST_Z)
