"""Runs on the plots: which are drawn, at which steps, and under what name."""

from itertools import pairwise

import numpy as np

from model.common.arrays import Indices
from model.fitting.run import Run
from model.session.runs import Lane
from model.session.state import State

from ..theme import Look
from .legend import Entry
from .plot import RUN_MARKERS
from .text import fitted, text_width
from .traces import Line, Marks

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


def run_entries(state: State, look: Look, room: float) -> list[Entry]:
    """A legend's entry for each run. If any title is over `room` ems, only the part that tells the runs apart."""
    entries: list[Entry] = []
    is_brief = any(text_width(lane.title(state.dataset)) > room for lane, _ in started(state))
    for lane, _ in started(state):
        title, colour = lane.title(state.dataset), look.colours.runs[lane.colour]
        if is_brief:
            is_shared = sum(other.spec.method == lane.spec.method for other in state.runs.lanes) > 1
            title = title.removeprefix(f"{lane.method}, ") if is_shared else lane.method
        head = Marks(RUN_MARKERS[lane.colour], 6 * look.scale, colour, colour, 0)
        entries.append(([Line(colour, 2), head], fitted(title, room)))
    return entries
