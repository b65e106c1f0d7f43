"""How sure the best fit is: standard errors, p-values and intervals, all Wald's, as in statsmodels."""

import math
from dataclasses import dataclass

import numpy as np

from .common.arrays import Floats, Point
from .common.language import tr
from .logistic import sigmoid
from .objective import is_firm, whitening
from .optimum import Fit
from .terms import Terms

Z_95 = 1.959963984540054


def why_no_interval(fit: Fit) -> str:
    """Empty where the usual intervals are honest."""
    if fit.separable:
        return tr("No interval: the classes can be separated, so θ has no finite best value.")
    if fit.problem.settings.lam > 0:
        return tr("No interval: λ pulls θ towards zero, so the usual one would mislead.")
    if not is_firm(fit.hessian):
        return tr("No interval: some terms repeat others, so the data cannot tell their weights apart.")
    return ""


def _standard_errors(fit: Fit, combinations: Floats) -> Floats:
    """Of each row of `combinations` times the weights."""
    spread = combinations @ whitening(fit.hessian)
    return np.asarray(np.hypot.reduce(spread, axis=1) / math.sqrt(len(fit.problem.training)))


def probability_interval(fit: Fit, point: Point) -> tuple[float, float] | None:
    """95%, worked out on z so that it stays between 0 and 1."""
    if why_no_interval(fit):
        return None
    with np.errstate(all="ignore"):
        margin = Z_95 * _standard_errors(fit, fit.hypothesis.terms.expand(np.array([point])).T)[0]
    if not math.isfinite(margin):
        return 0.0, 1.0
    z = fit.hypothesis.z_at(point)
    return float(sigmoid(z - margin)), float(sigmoid(z + margin))


@dataclass(frozen=True)
class Coefficient:
    estimate: float
    standard_error: float | None

    @property
    def p_value(self) -> float | None:
        return math.erfc(abs(self.estimate / self.standard_error) / math.sqrt(2)) if self.standard_error else None

    @property
    def odds_ratio(self) -> float:
        return _capped_exp(self.estimate)

    @property
    def odds_interval(self) -> tuple[float, float] | None:
        if self.standard_error is None:
            return None
        margin = Z_95 * self.standard_error
        return _capped_exp(self.estimate - margin), _capped_exp(self.estimate + margin)


def _capped_exp(value: float) -> float:
    return math.exp(min(value, 709))


def coefficients(fit: Fit) -> list[Coefficient]:
    """In the file's units, the intercept first."""
    if why_no_interval(fit):
        return [Coefficient(float(estimate), None) for estimate in fit.theta]
    terms = fit.hypothesis.terms
    errors = _standard_errors(fit, terms.conversion_to(Terms(terms.degree)))
    return [Coefficient(float(estimate), float(error)) for estimate, error in zip(fit.theta, errors, strict=True)]


def mcfadden_r2(fit: Fit) -> float:
    """1 − the cost without λ's penalty ÷ the cost of knowing only the share of each class."""
    training, cost = fit.problem.training, fit.cost
    if fit.problem.settings.lam:
        penalised = fit.hypothesis.weights_for(fit.problem.terms)[1:]
        cost -= fit.problem.settings.lam / (2 * len(training)) * float(penalised @ penalised)
    share = training.positives / len(training)
    return 1 + cost / (share * math.log(share) + (1 - share) * math.log(1 - share))
