"""Choosing runs and moving the cursor along them."""

from dataclasses import replace
from typing import Any

from ..diagnosis import Remedy
from ..guesses import bad_guess
from ..hypothesis import Hypothesis
from ..optimisers import METHODS
from ..optimum import Fit
from ..settings import MAX_STEPS, MAX_WEIGHT, Settings, check_theta
from ..training import Run
from .state import MOST_LANES, Lane, Showing, State

END = MAX_STEPS
COMPARED_RATES = (0.01, 0.1, 1, 10, 100)  # times the usual one


def at_step(state: State, step: int) -> State:
    state = with_lane(state)
    lanes = state.lanes
    if step > 0 and state.lane and not state.lane.is_kept:
        lanes = tuple(replace(lane, is_kept=True) if lane is state.lane else lane for lane in lanes)
    return replace(state, lanes=lanes, cursor=max(0, min(step, state.last_step)), showing=Showing.RUN, obstacle="")


def stepped(state: State, by: int) -> State:
    """From the best fit or one's own θ, the first press returns to the run where it stood."""
    if state.showing is not Showing.RUN:
        return at_step(state, state.cursor)
    return at_step(state, (min(state.cursor, state.last_step) if by > 0 else state.step) + by)


def showing_best(state: State) -> State:
    return replace(state, showing=Showing.BEST)


def with_own_theta(state: State, theta: tuple[float, ...]) -> State:
    check_theta(theta, state.settings.degree)
    return replace(state, own_theta=theta, showing=Showing.OWN)


def theta_of(model: Hypothesis) -> tuple[float, ...]:
    return tuple(model.theta.clip(-MAX_WEIGHT, MAX_WEIGHT).tolist())


def starting_at(state: State, model: Hypothesis | None) -> State:
    theta = theta_of(model) if model and model.weights.any() else None
    return at_step(with_settings(state, start=theta), 0)


def starting_here(state: State) -> State:
    return starting_at(state, state.hypothesis)


def starting_badly(state: State) -> State:
    return starting_at(state, bad_guess(state.fit)) if state.fit else state


def with_settings(state: State, /, **changes: Any) -> State:
    """A new cost shows its best fit at once. Anything else is a new run, at step 0."""
    old = state.settings
    if changes.get("method", old.method) != old.method:
        # A method comes back as it was last used.
        earlier = (lane.settings for lane in reversed(state.lanes) if lane.settings.method == changes["method"])
        previous = next((settings for settings in earlier if settings.scale == old.scale), None)
        changes = {"alpha": previous and previous.alpha, "steps": (previous or old).steps} | changes
    elif "alpha" in changes and not METHODS[old.method].alpha:
        changes["method"] = "gd"
    own_theta = state.own_theta
    if changes.get("degree", old.degree) != old.degree:
        changes, own_theta = {"start": None} | changes, None
    settings = replace(old, **changes).resolved(state.dataset)
    if settings == old:
        return state
    state = replace(state, settings=settings, own_theta=own_theta, cursor=0)
    if settings.landscape != old.landscape:
        plane = state.plane if settings.degree == old.degree else (0, 1)
        return replace(unfitted(state), plane=plane)
    kept = tuple(lane for lane in state.lanes if lane.is_kept or lane.settings == settings)
    # The same optimum, but the fit also holds the terms that the optimiser sees.
    fit = state.fit if settings.scale == old.scale else None
    return with_lane(replace(state, lanes=kept, fit=fit, obstacle="", showing=Showing.RUN))


def unfitted(state: State) -> State:
    """After a change to the cost itself, which no run so far has minimised."""
    return replace(state, fit=None, obstacle="", lanes=(), cursor=0, showing=Showing.BEST, is_racing=False)


def with_lane(state: State) -> State:
    """With a lane for the current settings. When all are taken, the oldest gives way."""
    if state.lane:
        return state
    lanes = state.lanes[1 - MOST_LANES :]
    taken = {lane.colour for lane in lanes}
    usual = list(METHODS).index(state.settings.method)
    colour = next(colour for colour in (usual, *range(2, MOST_LANES), 0, 1) if colour not in taken)
    return replace(state, lanes=(*lanes, Lane(state.settings, colour)))


def with_fit(state: State, fit: Fit) -> State:
    return replace(state, fit=fit)


def with_run(state: State, run: Run) -> State:
    lanes = tuple(replace(lane, run=run) if lane.settings == run.settings else lane for lane in state.lanes)
    return replace(state, lanes=lanes)


def choosing(state: State, settings: Settings) -> State:
    """With another of the lanes as the current one."""
    fit = state.fit if settings.scale == state.settings.scale else None
    return replace(state, settings=settings, fit=fit, showing=Showing.RUN)


def choosing_next(state: State, by: int) -> State:
    at = state.lanes.index(state.lane) if state.lane else 0
    return choosing(state, state.lanes[(at + by) % len(state.lanes)].settings)


def running_tnc(state: State) -> State:
    return at_step(replace(with_settings(state, method="tnc"), is_racing=False), 0)


def racing(state: State, entrants: list[dict[str, Any]]) -> State:
    """With just these variations on the current settings, to be played together."""
    base = state.settings
    state = replace(state, lanes=())
    for changes in entrants:
        entrant = base if changes.get("method", base.method) == base.method else replace(base, alpha=None)
        state = with_lane(replace(state, settings=replace(entrant, **changes).resolved(state.dataset)))
    lanes = tuple(replace(lane, is_kept=True) for lane in state.lanes)
    current = base if any(lane.settings == base for lane in lanes) else lanes[0].settings
    return choosing(replace(state, settings=base, lanes=lanes, cursor=0, is_racing=True), current)


def racing_methods(state: State) -> State:
    return replace(racing(state, [{"method": method, "alpha": None} for method in METHODS]), view="races")


def racing_rates(state: State) -> State:
    method = state.settings.method if state.settings.alpha else "gd"
    is_well_scaled = state.settings.scale or state.dataset.is_order_one
    usual = (METHODS[method].alpha or 1) * (1 if is_well_scaled else 1e-4)
    rates = [{"method": method, "alpha": float(f"{usual * factor:.1g}")} for factor in COMPARED_RATES]
    return replace(racing(state, rates), view="races")


def without_other_lanes(state: State) -> State:
    return replace(state, lanes=(state.lane,) if state.lane else (), is_racing=False)


def remedied(state: State, remedy: Remedy) -> State:
    settings = state.settings
    match remedy:
        case Remedy.LOWER_ALPHA:
            return with_settings(state, alpha=_safe_alpha(state))
        case Remedy.SCALE:
            return with_settings(state, scale=True, alpha=None) if settings.alpha else with_settings(state, scale=True)
        case Remedy.ADD_LAMBDA:
            return at_step(with_settings(state, lam=1.0), 0)
        case Remedy.NEWTON:
            return with_settings(state, method="newton")
    # Every method repeats itself exactly, so continuing is the same run with twice the limit.
    is_at_limit = state.run is not None and state.run.steps >= settings.steps
    longer = replace(settings, steps=min(max(2 * settings.steps, 100), MAX_STEPS)) if is_at_limit else settings
    others = (lane for lane in state.lanes if lane is state.lane or lane.settings != longer)
    lanes = tuple(Lane(longer, lane.colour, None, True) if lane is state.lane else lane for lane in others)
    return replace(state, settings=longer, lanes=lanes, cursor=state.run_step)


def _safe_alpha(state: State) -> float:
    """At most a third of the last rate, and low enough that the cost must fall at every step."""
    lowered = (state.settings.alpha or 1) / 3
    if state.problem:
        # The cost curves most at θ = 0, and descent cannot overshoot below 2 / that curvature.
        curvature = state.problem.objective.hessian(state.problem.weights(None)).trace()
        lowered = min(lowered, 1.3 / curvature)
    return float(f"{lowered:.1g}")
