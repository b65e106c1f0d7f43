"""The best fit: the cost plot's floor, the judge of every run, and the source of every verdict."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress, unwatched
from ..data.dataset import Dataset
from ..design.hypothesis import Hypothesis
from ..design.repeats import refuse_determined_predictors, repeated_terms
from ..lecture import losses, penalty
from .bottom import Start, find_bottom, first_guess
from .curvature import invert, whitening
from .objective import Objective
from .problem import Problem, blocks_of, restated, steady_terms
from .settings import Settings


@dataclass(frozen=True, eq=False)
class Fit:
    """The lowest cost there is. On separable data, a usable boundary on the way to infinity."""

    problem: Problem
    hypothesis: Hypothesis
    separable: bool
    is_clean_cut: bool  # every row can be got strictly right
    left_out: tuple[int, ...] = ()  # powers and products that repeat earlier terms; their weights stay 0

    @property
    def theta(self) -> Floats:
        return self.hypothesis.theta

    @cached_property
    def z(self) -> Floats:
        """Of each training row."""
        return self.hypothesis.z(self.problem.training.scores)

    @cached_property
    def loss(self) -> float:
        """The cost without λ's penalty."""
        return float(losses(self.z, self.problem.training.labels).mean())

    @cached_property
    def cost(self) -> float:
        problem = self.problem
        if not problem.spec.lam:
            return self.loss
        penalised = self.hypothesis.weights_for(problem.terms_seen(problem.spec.penalises_scaled))
        return self.loss + penalty(penalised, problem.spec.lam, len(problem.training))

    @property
    def floor(self) -> float:
        """What no θ can beat."""
        return 0.0 if self.is_clean_cut else self.cost

    @cached_property
    def spread(self) -> Floats | None:
        """S, where S·Sᵀ is the covariance of `hypothesis.weights`. None where that would mislead."""
        if self.separable or self.problem.spec.lam:
            return None
        terms, training = self.hypothesis.terms, self.problem.training
        kept = np.delete(np.arange(len(terms)), self.left_out)
        hessian = Objective(blocks_of(training, terms)).hessian(self.hypothesis.weights)[np.ix_(kept, kept)]
        if not invert(hessian).is_firm:
            return None
        basis = whitening(hessian * len(training))
        spread = np.zeros((len(terms), basis.shape[1]))
        spread[kept] = basis
        return spread


def best_fit(dataset: Dataset, settings: Settings | None = None, progress: Progress = unwatched) -> Fit:
    return solve(Problem(dataset, (settings or Settings()).model_for(dataset)), progress)


def solve(problem: Problem, progress: Progress = unwatched, near: Hypothesis | None = None) -> Fit:
    """`near` is an earlier answer. With λ there is just one bottom, so the search may start from it."""
    terms, spec = steady_terms(problem.terms, problem.training), problem.spec
    blocks = blocks_of(problem.training, terms)
    objective = restated(blocks, spec.lam, problem.terms_seen(spec.penalises_scaled)) if spec.lam else Objective(blocks)
    kept, repeated = list(range(len(terms))), {}
    with np.errstate(over="ignore", invalid="ignore"):  # a trial step may overshoot wildly
        is_near = near and spec.lam and near.terms == terms
        warm = near and is_near and Start(near.weights, objective.inverse_hessian(near.weights), is_borrowed=True)
        start = warm if warm and warm.inverse.is_firm else first_guess(objective)
        if not (start.inverse.is_firm or spec.lam):
            repeated = repeated_terms((X for X, _ in blocks), len(terms))
            refuse_determined_predictors(blocks, repeated)
            kept = [term for term in kept if term not in repeated]
            objective = Objective(replace(blocks, columns=tuple(kept)))
            start = first_guess(objective)
        bottom = find_bottom(objective, start, not spec.lam, progress)
    if not bottom.is_reached:
        raise DataError(
            tr("The best fit cannot be found, as a few far values swamp the rest. Check them, or lower the degree.")
        )
    weights = np.zeros(len(terms))
    weights[kept] = bottom.weights
    return Fit(problem, Hypothesis(terms, weights), bottom.separable, bottom.is_clean_cut, tuple(repeated))
