"""How a run ended, judged against the best fit and never by the solver's own word."""

from enum import StrEnum

import numpy as np

from ..common.arrays import Floats
from .best import Fit

CONVERGED_WITHIN = 1e-8  # of the best cost
RECENT_STEPS = 50


class Status(StrEnum):
    CONVERGED = "converged"
    UNFINISHED = "unfinished"
    OSCILLATING = "oscillating"
    DIVERGED = "diverged"
    STALLED = "stalled"
    SEPARABLE = "separable"
    STOPPED = "stopped"


def judge(costs: Floats, thetas: Floats, best: Fit, ending: Status, is_noisy: bool) -> Status:
    """`ending` is why recording ended. A noisy method's cost may rise now and then by design."""
    if ending in (Status.STOPPED, Status.DIVERGED):
        return ending
    if costs[-1] - best.floor <= CONVERGED_WITHIN and not best.separable:
        return Status.CONVERGED
    if ending is Status.UNFINISHED and _is_bouncing(costs, thetas, is_noisy):
        return Status.OSCILLATING
    return Status.SEPARABLE if best.separable else ending


def _is_bouncing(costs: Floats, thetas: Floats, is_noisy: bool) -> bool:
    recent = costs[-RECENT_STEPS:]
    if len(recent) < 2:
        return False
    if is_noisy:
        has_fallen_back = (
            len(costs) > 2 * RECENT_STEPS and recent.mean() > 1.25 * costs.min() and np.diff(recent).max() > 0
        )
        return bool(recent.mean() > costs[0] or has_fallen_back)
    # Jumping between two points can hold the cost level, so look at the direction of travel too.
    moves = np.diff(thetas[-RECENT_STEPS:], axis=0)
    reverses = len(moves) > 1 and np.mean(np.sum(moves[1:] * moves[:-1], axis=1) < 0) > 0.5
    is_level = recent[len(recent) // 2] - recent[-1] < 1e-12
    return bool(np.any(np.diff(recent) > 1e-12) or (reverses and is_level))
