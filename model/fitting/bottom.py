"""The quickest way to the bottom of a cost: damped Newton, started from a subsample's answer."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats
from ..common.progress import Progress
from .curvature import Inverse
from .objective import Objective
from .optimisers.newton import halved_until_lower
from .separation import is_separable

MOST_STEPS, MOST_IDLE = 1500, 300  # high powers of a long tail take hundreds; an idle one gains next to nothing
FEW_STEPS = 6
UNFINISHED = 1e-7  # a promise that could show in a printed cost
SEPARATED_COST = 1e-4  # low enough to centre the boundary in the gap; θ is still modest
QUICK = 1e-3  # while each step promises this share of the last one's gain, the Hessian need not be renewed
LAST_DIGIT = 3e-17  # of a cost; the next promise is lost in it
LEAST_UNEXPLAINED = 0.2
WILD = 0.1  # a promise beyond which the cost is nothing like a parabola
THINNING = 13  # a subsample is every 13th row
ROWS_FOR_EACH_TERM = 50


class Start(NamedTuple):
    weights: Floats
    inverse: Inverse  # of a Hessian at or near the weights
    is_borrowed: bool = False  # from another λ, so an outlier may be holding it short of this bottom


class Bottom(NamedTuple):
    weights: Floats
    inverse: Inverse
    separable: bool = False
    is_clean_cut: bool = False  # every row can be got strictly right, so the cost falls to 0
    is_reached: bool = True


class _Step(NamedTuple):
    weights: Floats
    inverse: Inverse
    direction: Floats  # the next full step
    promise: float  # by how much that would lower the cost, were the cost a parabola
    shrinkage: float  # this promise over the last


def first_guess(objective: Objective) -> Start:
    """A subsample's optimum, if it has one, is a few steps from the true one. Otherwise least squares' is."""
    blocks = objective.blocks
    if len(blocks) > THINNING * ROWS_FOR_EACH_TERM * blocks.width:
        sample = objective.on(slice(None, None, THINNING))
        for step in islice(_steps(sample, first_guess(sample)), 12):
            if step.inverse.is_firm and step.promise < 1e-5 and step.shrinkage < 0.05:
                weights = step.weights + step.direction
                return Start(weights, sample.inverse_hessian(weights))
    zeros = np.zeros(blocks.width)
    origin, gradient = Start(zeros, objective.inverse_hessian(zeros)), objective.gradient(zeros)
    # Newton's first step is the least-squares line. Divided by 1 − R², it is the answer for bell-shaped classes.
    line = origin.inverse.newton_step(gradient)
    weights = line / max(1 + float(gradient @ line), LEAST_UNEXPLAINED)
    guess = Start(weights, objective.inverse_hessian(weights)) if origin.inverse.is_firm else origin
    return guess if guess.inverse.is_firm else origin


def find_bottom(objective: Objective, start: Start, may_separate: bool, progress: Progress) -> Bottom:
    """On separable data, a usable boundary on the way to infinity."""
    has_crawled, idle = start.is_borrowed, 0
    for count, step in enumerate(islice(_steps(objective, start), MOST_STEPS)):
        progress(count / (count + 4))
        # One wrong row costs at least log 2, so a lower total proves that none is wrong.
        is_slow = may_separate and count and step.promise < SEPARATED_COST and step.shrinkage > 0.1
        if is_slow and objective.cost(step.weights) < min(SEPARATED_COST, 0.1 / len(objective.blocks)):
            return Bottom(step.weights, step.inverse, separable=True, is_clean_cut=True)
        if step.promise > 1e-11:
            continue
        # From then on, a promise may shrink by rounding alone, or because an outlier hides the rest of the way.
        has_crawled |= step.shrinkage >= QUICK or count > FEW_STEPS
        is_settled = not has_crawled or _moves_no_row(objective, step.weights)
        if may_separate and not (is_settled and step.inverse.is_firm):
            if is_separable(objective.blocks):
                return Bottom(step.weights, step.inverse, separable=True)
            may_separate = False
        if is_settled and step.promise * (step.shrinkage if step.shrinkage < QUICK else 1e-4) < LAST_DIGIT:
            return Bottom(step.weights + step.direction, step.inverse)  # this close, the last step needs no check
        if (idle := idle + 1) == MOST_IDLE:
            break
    separable = may_separate and is_separable(objective.blocks)
    return Bottom(step.weights, step.inverse, separable, is_reached=separable or step.promise < UNFINISHED)


def _steps(objective: Objective, start: Start) -> Iterator[_Step]:
    """Until no step helps."""
    weights, inverse, _ = start
    gradient, last = objective.gradient(weights), 0.0
    if not -float(gradient @ inverse.newton_step(gradient)) / 2 < WILD:  # the guess put an outlier on the wrong side
        weights = np.zeros_like(weights)
        gradient, inverse = objective.gradient(weights), objective.inverse_hessian(weights)
    while True:
        direction = inverse.newton_step(gradient)
        promise = -float(gradient @ direction) / 2
        if last and not promise < QUICK * last:
            inverse = objective.inverse_hessian(weights)
            direction = inverse.newton_step(gradient)
            promise = -float(gradient @ direction) / 2
        yield _Step(weights, inverse, direction, promise, promise / last if last else 1.0)
        trial, last = weights + direction, promise
        gradient = objective.gradient(trial)
        # The cost is convex, so it can only have risen if the step ends clearly uphill, or was wild.
        if not gradient @ direction <= promise < WILD:
            lower = halved_until_lower(objective, weights, objective.cost(weights), direction)
            if lower is None:
                return
            trial, gradient = lower.theta, objective.gradient(lower.theta)
        weights = trial


def _moves_no_row(objective: Objective, weights: Floats) -> bool:
    """On the way to infinity, or away from a huge outlier, each step adds about 1 to some row's z."""
    step = objective.inverse_hessian(weights).newton_step(objective.gradient(weights))  # an older Hessian may hide it
    # Beyond a z of 700, a row's cost is exactly 0.
    return not any(((np.abs(X @ step) > 0.1) & (np.abs(X @ weights) < 700)).any() for X, _ in objective.blocks)
