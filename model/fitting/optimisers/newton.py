"""Newton's method: θ ← θ − H⁻¹·∇J, with the step halved until the cost does not rise."""

from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats
from ..objective import Objective
from .task import Record, Task

ROUNDING = 1e-15
MOST_HALVINGS = 100


class Lower(NamedTuple):
    theta: Floats
    cost: float
    tries: int


def newton(task: Task, theta: Floats, record: Record) -> None:
    objective, evaluations = task.objective, 0
    cost = objective.cost(theta)
    while True:
        gradient = objective.gradient(theta)
        record(theta, cost, gradient, evaluations)
        lower = halved_until_lower(objective, theta, cost, objective.inverse_hessian(theta).newton_step(gradient))
        if lower is None or lower.cost >= cost:
            return
        theta, cost, evaluations = lower.theta, lower.cost, evaluations + lower.tries


def halved_until_lower(objective: Objective, theta: Floats, cost: float, move: Floats) -> Lower | None:
    """None if no part of the move helps."""
    for halvings in range(MOST_HALVINGS):
        trial = theta + move / 2.0**halvings
        if (found := objective.cost(trial)) <= cost + ROUNDING:
            return None if np.array_equal(trial, theta) else Lower(trial, found, halvings + 1)
    return None
