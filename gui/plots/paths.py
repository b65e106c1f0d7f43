"""Long runs, thinned out for drawing."""

from itertools import pairwise

import numpy as np

from model.common.arrays import Indices
from model.fitting.run import Run
from model.session.runs import Lane
from model.session.state import State

EVERY_STEP_UP_TO = 60
STRETCHES = 60


def drawn_steps(run: Run) -> Indices:
    """The first steps, then the lowest and highest cost of ever longer stretches, so that bouncing shows."""
    if run.steps <= 2 * EVERY_STEP_UP_TO:
        return np.arange(run.steps + 1)
    edges = np.unique(np.geomspace(EVERY_STEP_UP_TO, run.steps, STRETCHES).astype(np.intp))
    extremes = [start + pick(run.costs[start:end]) for start, end in pairwise(edges) for pick in (np.argmin, np.argmax)]
    return np.unique([*range(EVERY_STEP_UP_TO), *extremes, run.steps])


def up_to(steps: Indices, step: int) -> Indices:
    return np.append(steps[: np.searchsorted(steps, step)], step)


def started(state: State) -> list[tuple[Lane, Run]]:
    return [(lane, lane.run) for lane in state.runs.lanes if lane.run]


def runs_scene(state: State) -> tuple[object, ...]:
    return tuple((lane.run, lane.colour, lane in state.runs.moving) for lane in state.runs.lanes if lane.run)
