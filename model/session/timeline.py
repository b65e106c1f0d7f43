"""Choosing runs and moving the cursor along them."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..design.hypothesis import MAX_WEIGHT, Hypothesis
from ..design.terms import Terms
from ..fitting.optimisers import METHODS
from ..fitting.run import Run
from ..fitting.settings import MAX_STEPS, RunSpec
from ..results.guesses import bad_guess
from ..words.diagnosis import Remedy
from .runs import MOST_LANES, Lane, Runs, Showing
from .state import State

END = MAX_STEPS
COMPARED_RATES = (0.01, 0.1, 1, 10, 100)  # times the usual one


def at_step(state: State, step: int) -> State:
    """Shows the current run at that step, or at its end if it is shorter."""
    runs = with_lane(state.runs)
    lanes = runs.lanes
    if step > 0 and runs.lane and not runs.lane.is_kept:
        lanes = tuple(replace(lane, is_kept=True) if lane is runs.lane else lane for lane in lanes)
    runs = replace(runs, lanes=lanes, cursor=max(0, min(step, runs.last_step)), showing=Showing.RUN)
    return replace(state, runs=runs, obstacle="")


def stepped(state: State, by: int) -> State:
    """Moves by so many steps. From the best fit or one's own θ, the first press only returns to the run."""
    runs = state.runs
    if runs.showing is not Showing.RUN:
        return at_step(state, runs.cursor)
    return at_step(state, (min(runs.cursor, runs.last_step) if by > 0 else runs.step) + by)


def showing_best(state: State) -> State:
    return state.with_runs(showing=Showing.BEST)


def with_own_theta(state: State, model: Hypothesis) -> State:
    return state.with_runs(own_theta=_theta_of(model), showing=Showing.OWN)


def _theta_of(model: Hypothesis) -> tuple[float, ...]:
    return tuple(model.theta.clip(-MAX_WEIGHT, MAX_WEIGHT).tolist())


def starting_at(state: State, model: Hypothesis | None) -> State:
    return at_step(with_settings(state, start=_theta_of(model) if model and model.weights.any() else None), 0)


def starting_here(state: State) -> State:
    return starting_at(state, state.hypothesis)


def starting_badly(state: State) -> State:
    return starting_at(state, bad_guess(state.fit)) if state.fit else state


def with_settings(state: State, /, **changes: Any) -> State:
    """Changes fields of `Settings`. A new cost shows its best fit at once; anything else is a new run, at step 0."""
    old = state.runs.spec
    if changes.get("method", old.method) != old.method:
        # A method comes back as it was last used.
        earlier = (lane.spec for lane in reversed(state.runs.lanes) if lane.spec.method == changes["method"])
        previous = next((spec for spec in earlier if spec.scale == old.scale), None)
        changes = {"alpha": previous and previous.alpha, "steps": (previous or old).steps} | changes
    elif "alpha" in changes and not METHODS[old.method].alpha:
        changes["method"] = "gd"
    settings = replace(state.settings, **changes)
    model, spec = settings.model_for(state.dataset), settings.run_for(state.dataset)
    if (model.degree, model.interactions) != (state.model.degree, state.model.interactions):
        spec = spec if "start" in changes else replace(spec, start=None)
        state = state.with_runs(own_theta=None).with_display(plane=(0, 1))
    if "start" in changes:
        Hypothesis.given(Terms.of(state.dataset, model), spec.start)
    if model != state.model:
        return unfitted(replace(state.with_runs(spec=spec), model=model))
    if spec == old:
        return state
    kept = tuple(lane for lane in state.runs.lanes if lane.is_kept or lane.spec == spec)
    return replace(
        state, runs=with_lane(replace(state.runs, spec=spec, lanes=kept, cursor=0, showing=Showing.RUN)), obstacle=""
    )


def unfitted(state: State) -> State:
    """Drops the fit and the runs, after a change to the cost itself."""
    return replace(state.with_runs(lanes=(), cursor=0, showing=Showing.BEST, is_racing=False), fit=None, obstacle="")


def with_lane(runs: Runs) -> Runs:
    """With a lane for the current settings. When all are taken, the oldest gives way."""
    if runs.lane:
        return runs
    lanes = runs.lanes[1 - MOST_LANES :]
    taken = {lane.colour for lane in lanes}
    usual = list(METHODS).index(runs.spec.method) % MOST_LANES
    colour = next(colour for colour in (usual, *range(2, MOST_LANES), 0, 1) if colour not in taken)
    return replace(runs, lanes=(*lanes, Lane(runs.spec, colour)))


def with_run(state: State, run: Run) -> State:
    return state.with_runs(
        lanes=tuple(replace(lane, run=run) if lane.spec == run.spec else lane for lane in state.runs.lanes)
    )


def choosing(state: State, spec: RunSpec) -> State:
    """With another of the lanes as the current one."""
    return state.with_runs(spec=spec, showing=Showing.RUN)


def choosing_next(state: State, by: int) -> State:
    lanes, lane = state.runs.lanes, state.runs.lane
    return choosing(state, lanes[((lanes.index(lane) if lane else 0) + by) % len(lanes)].spec)


def running_tnc(state: State) -> State:
    return at_step(with_settings(state, method="tnc").with_runs(is_racing=False), 0)


def racing(state: State, entrants: list[dict[str, Any]]) -> State:
    """Replaces the runs with these variations on the current one, to be played together down the same cost."""
    base, runs = state.runs.spec, replace(state.runs, lanes=())
    for changes in entrants:
        alpha = base.alpha if changes.get("method", base.method) == base.method else None
        settings = replace(replace(state.settings, alpha=alpha), **changes)
        if settings.model_for(state.dataset) == state.model:
            runs = with_lane(replace(runs, spec=settings.run_for(state.dataset)))
    lanes = tuple(replace(lane, is_kept=True) for lane in with_lane(runs).lanes)
    current = base if any(lane.spec == base for lane in lanes) else lanes[0].spec
    return choosing(state.with_runs(lanes=lanes, cursor=0, is_racing=True), current)


def racing_methods(state: State) -> State:
    return racing(state, [{"method": method, "alpha": None} for method in METHODS]).with_display(tab="races")


def racing_rates(state: State) -> State:
    spec = state.runs.spec
    method = spec.method if spec.alpha else "gd"
    usual = (METHODS[method].alpha or 1) * (1 if spec.scale or state.dataset.is_order_one else 1e-4)
    rates = [{"method": method, "alpha": float(f"{usual * factor:.1g}")} for factor in COMPARED_RATES]
    return racing(state, rates).with_display(tab="races")


def without_other_lanes(state: State) -> State:
    return state.with_runs(lanes=(state.runs.lane,) if state.runs.lane else (), is_racing=False)


def remedied(state: State, remedy: Remedy) -> State:
    runs, spec = state.runs, state.runs.spec
    match remedy:
        case Remedy.LOWER_ALPHA:
            return with_settings(state, alpha=_safe_alpha(state))
        case Remedy.SCALE:
            return with_settings(state, scale=True, alpha=None) if spec.alpha else with_settings(state, scale=True)
        case Remedy.ADD_LAMBDA:
            return at_step(with_settings(state, lam=1.0), 0)
        case Remedy.NEWTON:
            return with_settings(state, method="newton")
    # Every method repeats itself exactly, so continuing is the same run with twice the limit.
    is_at_limit = runs.run is not None and runs.run.steps >= spec.steps
    longer = replace(spec, steps=min(max(2 * spec.steps, 100), MAX_STEPS)) if is_at_limit else spec
    others = (lane for lane in runs.lanes if lane is runs.lane or lane.spec != longer)
    lanes = tuple(Lane(longer, lane.colour, None, True) if lane is runs.lane else lane for lane in others)
    return state.with_runs(spec=longer, lanes=lanes, cursor=runs.run_step)


def _safe_alpha(state: State) -> float:
    """An α of at most a third of the last, and low enough that the cost must fall at every step."""
    lowered = (state.runs.spec.alpha or 1) / 3
    if state.fit:
        # The cost curves most at θ = 0, and descent cannot overshoot below 2 / that curvature.
        objective = state.fit.problem.objective(state.runs.spec.scale)
        lowered = min(lowered, 1.3 / float(objective.hessian(np.zeros(objective.blocks.width)).trace()))
    return float(f"{lowered:.1g}")
