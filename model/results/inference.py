"""How sure the best fit is, as R's `summary(glm(…))` gives it. Errors, p-values and intervals are Wald's."""

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..design.blocks import stretches
from ..design.repeats import repeated_terms
from ..fitting.best import Fit
from ..lecture import sigmoid

Z_95 = 1.959963984540054


def chance_intervals(fit: Fit, people: Floats) -> Floats | None:
    """95%, with a row of two ends for each row of scores. Worked out on z, so that it stays between 0 and 1."""
    if fit.spread is None:
        return None
    terms, margins = fit.hypothesis.terms, np.empty(len(people))
    with np.errstate(all="ignore"):
        for rows in stretches(len(people), len(terms)):
            margins[rows] = Z_95 * np.linalg.norm(terms.expand(people[rows]) @ fit.spread, axis=1)
    return sigmoid(
        fit.hypothesis.z(people)[:, None] + np.nan_to_num(margins, nan=1e305, posinf=1e305)[:, None] * (-1, 1)
    )


@dataclass(frozen=True)
class Coefficient:
    estimate: float
    standard_error: float | None  # None where there is no honest one

    @property
    def z(self) -> float | None:
        return self.estimate / self.standard_error if self.standard_error else None

    @property
    def p_value(self) -> float | None:
        return None if self.z is None else math.erfc(abs(self.z) / math.sqrt(2))

    @property
    def odds_ratio(self) -> float:
        return _capped_exp(self.estimate)

    @property
    def interval(self) -> tuple[float, float] | None:
        if self.standard_error is None:
            return None
        return self.estimate - Z_95 * self.standard_error, self.estimate + Z_95 * self.standard_error

    @property
    def odds_interval(self) -> tuple[float, float] | None:
        return self.interval and (_capped_exp(self.interval[0]), _capped_exp(self.interval[1]))


def _capped_exp(value: float) -> float:
    return math.exp(min(value, 709))


def coefficients(fit: Fit) -> list[Coefficient]:
    """In the file's units, the intercept first."""
    terms, errors = fit.hypothesis.terms, np.zeros(len(fit.theta))
    if fit.spread is not None:
        errors = np.hypot.reduce(terms.conversion_to(terms.unscaled) @ fit.spread, axis=1, initial=0)
    pairs = zip(fit.theta.tolist(), errors.tolist(), strict=True)
    return [Coefficient(estimate, error or None) for estimate, error in pairs]


@dataclass(frozen=True)
class Goodness:
    """How well the best fit explains the training rows. λ's penalty is no part of it."""

    deviance: float
    null_deviance: float  # of knowing only the share of each class
    rows: int
    weights: int

    @classmethod
    def of(cls, fit: Fit) -> Goodness:
        rows, positives = len(fit.problem.training), fit.problem.training.positives
        null = -2 * sum(count * math.log(count / rows) for count in (positives, rows - positives))
        return cls(2 * rows * fit.loss, null, rows, len(fit.problem.terms) - len(fit.left_out))

    @property
    def aic(self) -> float:
        return self.deviance + 2 * self.weights

    @property
    def bic(self) -> float:
        return self.deviance + math.log(self.rows) * self.weights

    @property
    def mcfadden_r2(self) -> float:
        return 1 - self.deviance / self.null_deviance


@dataclass(frozen=True)
class LikelihoodRatio:
    statistic: float  # the fall in deviance
    freedom: int
    p_value: float


def likelihood_ratio(first: Fit, second: Fit) -> LikelihoodRatio | None:
    """In either order. None unless one model is nested in the other, on the same rows, with no λ or separation."""
    from scipy.special import chdtrc  # too slow to import at launch

    small, large = sorted((first, second), key=lambda fit: Goodness.of(fit).weights)
    freedom = Goodness.of(large).weights - Goodness.of(small).weights
    if any(fit.separable or fit.problem.spec.lam for fit in (small, large)) or not freedom:
        return None
    if not (np.array_equal(small.problem.training.labels, large.problem.training.labels) and _is_nested(small, large)):
        return None
    statistic = max(Goodness.of(small).deviance - Goodness.of(large).deviance, 0.0)
    return LikelihoodRatio(statistic, freedom, float(chdtrc(freedom, statistic)))


def _is_nested(small: Fit, large: Fit) -> bool:
    """Whether each of the small model's columns is a mix of the large one's, whatever they are called."""
    first, width = len(large.problem.terms), len(large.problem.terms) + len(small.problem.terms)
    side_by_side = (
        np.hstack([fit.hypothesis.terms.expand(fit.problem.training.scores[rows]) for fit in (large, small)])
        for rows in stretches(len(large.problem.training), width)
    )
    return repeated_terms(side_by_side, width).keys() >= set(range(first, width))
