"""Newton's method: θ ← θ − H⁻¹·∇J, with the step halved until the cost does not rise."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..objective import Objective, whitening
from .task import Record, Task

ROUNDING = 1e-15
MOST_HALVINGS = 60


@dataclass(frozen=True)
class NewtonStep:
    theta: Floats
    cost: float
    hessian: Floats
    direction: Floats  # the next full step
    promise: float  # by how much that step would lower the cost, were the cost a parabola
    evaluations: int


def newton_steps(objective: Objective, theta: Floats) -> Iterator[NewtonStep]:
    """From step 0 until no step helps."""
    cost, gradient, hessian = objective.evaluate(theta, with_hessian=True)
    evaluations = 0
    while True:
        basis = whitening(hessian)
        slope = gradient @ basis
        direction = -basis @ slope
        yield NewtonStep(theta, cost, hessian, direction, float(slope @ slope) / 2, evaluations)
        # A step that moves no z by 0.01 changes the Hessian by under 1%, so the old one will do.
        is_far = objective.reach(direction) > 0.01
        for halvings in range(MOST_HALVINGS):
            trial = theta + direction / 2**halvings
            found = objective.evaluate(trial, with_hessian=is_far)
            evaluations += 1
            if found.cost <= cost + ROUNDING:
                break
        if not found.cost <= cost + ROUNDING or np.array_equal(trial, theta):
            return
        theta, cost, gradient, hessian = (
            trial,
            found.cost,
            found.gradient,
            found.hessian if is_far else hessian,
        )


def newton(task: Task, theta: Floats, record: Record) -> None:
    previous = np.inf
    for step in newton_steps(task.objective, theta):
        if step.cost >= previous:
            return
        record(step.theta, step.cost, step.evaluations)
        previous = step.cost
