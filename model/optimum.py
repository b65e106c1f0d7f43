"""The best fit, by damped Newton, and whether a finite one exists at all."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from .common.arrays import Flags, Floats
from .common.progress import Progress, unwatched
from .dataset import Dataset, as_point
from .hypothesis import Hypothesis
from .objective import Objective, is_firm
from .optimisers.newton import NewtonStep, newton_steps
from .problem import Problem
from .separation import is_separable
from .settings import Settings
from .terms import Terms

SAMPLE_ROWS = 16_000
MOST_STEPS = 300
SEPARATED_COST = 1e-4  # low enough to centre the boundary in the gap; θ is still modest


@dataclass(frozen=True, eq=False)
class Fit:
    """The lowest cost there is. On separable data, a usable boundary on the way to infinity."""

    problem: Problem
    hypothesis: Hypothesis
    cost: float
    separable: bool
    floor: float  # what no θ can beat: `cost`, or 0 where every row can be got right

    @property
    def theta(self) -> Floats:
        return self.hypothesis.theta

    @cached_property
    def hessian(self) -> Floats:
        """Without λ, for the weights of `hypothesis`."""
        return Objective(self.problem.training, self.hypothesis.terms, keeps=False).hessian(self.hypothesis.weights)


def best_fit(dataset: Dataset, settings: Settings | None = None, progress: Progress = unwatched) -> Fit:
    problem = Problem(dataset, settings or Settings())
    training = problem.training
    sample = training.take(training.sample_rows(SAMPLE_ROWS)) if len(training) > 3 * SAMPLE_ROWS else training
    terms = _robust_terms(sample, problem.settings.degree)
    objective = problem.objective.in_terms(terms) if problem.settings.lam else Objective(training, terms, keeps=False)
    start = np.zeros(len(terms))
    with np.errstate(over="ignore", invalid="ignore"):  # a trial step may overshoot wildly
        if sample is not training:
            # A sample's optimum, if it has one, is two or three steps from the true one.
            rough = _descend(problem, Objective(sample, terms, objective.penalty), start, progress)
            if not rough.separable:
                start = _sharpened(objective, rough.hypothesis.weights)
        return _descend(problem, objective, start, progress)


def _sharpened(objective: Objective, weights: Floats) -> Floats:
    """Two Newton steps in single precision, which is quicker and leaves one exact pass to do."""
    if len(weights) > 3 or objective.reach(np.ones(3)) > 1000:
        return weights  # powers and outliers need all the digits
    quick = Objective(objective.dataset, objective.terms, objective.penalty, keeps=False, precision=np.float32)
    for _ in range(2):
        step = next(newton_steps(quick, weights))
        if not is_firm(step.hessian, 1e-4) or quick.reach(step.direction) > 1:
            break  # too long a step to take unchecked
        weights = weights + step.direction
    return weights


def _robust_terms(dataset: Dataset, degree: int) -> Terms:
    """Scaled by quartiles, because one typo would squash all other standardised scores together."""
    ordered = np.sort(dataset.scores[:: 1 + len(dataset) // 4096], axis=0)
    lower, middle, upper = ordered[np.arange(1, 4) * len(ordered) // 4]
    spread = np.where(upper > lower, upper - lower, np.where(dataset.box.size > 0, dataset.box.size, 1))
    return Terms(degree, as_point(middle), as_point(spread))


def _descend(problem: Problem, objective: Objective, start: Floats, progress: Progress) -> Fit:
    may_separate = objective.penalty is None
    for count, step in enumerate(islice(newton_steps(objective, start), MOST_STEPS)):
        progress(count / (count + 4))
        hypothesis = Hypothesis(objective.terms, step.theta)
        # One wrong row costs at least log 2, so a lower total proves that none is wrong.
        if may_separate and step.cost < min(SEPARATED_COST, 0.1 / len(objective.dataset)):
            return Fit(problem, hypothesis, step.cost, separable=True, floor=0.0)
        if step.promise > 1e-11:
            continue
        is_settled = _is_settled(objective, step)
        if may_separate and not (is_settled and is_firm(step.hessian)):
            if is_separable(objective):
                return Fit(problem, hypothesis, step.cost, separable=True, floor=step.cost)
            may_separate = False
        if is_settled and step.promise < 1e-13:
            # This close, the cost is a parabola, and the last step needs no check.
            hypothesis, cost = (
                Hypothesis(objective.terms, step.theta + step.direction),
                step.cost - step.promise,
            )
            return Fit(problem, hypothesis, cost, separable=False, floor=cost)
    separable = may_separate and is_separable(objective)
    return Fit(problem, hypothesis, step.cost, separable, floor=step.cost)


def _is_settled(objective: Objective, step: NewtonStep) -> bool:
    """On the way to infinity each step adds about 1 to some row's z. Near an optimum, none does."""

    def furthest(X: Floats, _y: Flags) -> float:
        in_play = np.abs(step.theta @ X) < 700  # beyond that, a row's cost is exactly 0
        return float(np.abs(step.direction @ X)[in_play].max(initial=0))

    return objective.reach(step.direction) < 0.1 or max(objective.map(furthest)) < 0.1
