"""The state in plain words."""

import numpy as np

from ..common.language import tr
from ..common.numbers import exact, percent, shorten, significant
from ..decision import Decision
from ..diagnosis import Remedy, diagnose, separable_sentence
from ..inference import why_no_interval
from ..status import RECENT_STEPS
from .state import Showing, State


def status(state: State) -> tuple[str, Remedy | None]:
    fit, run = state.fit, state.run
    if state.obstacle or fit is None:
        return state.obstacle or tr("Finding the best fit…"), None
    if state.showing is Showing.BEST:
        if fit.separable:
            return separable_sentence(), Remedy.ADD_LAMBDA
        return tr("This is the best fit. Press Play to watch a run find it."), None
    if state.showing is Showing.OWN:
        if state.cost is None:
            return tr("The cost at that θ is too large to compute."), None
        return tr(
            "Your θ costs {gap} more than the best fit.", gap=significant(max(state.cost - fit.floor, 0), 3)
        ), None
    step = state.run_step
    if run and run.status and step == run.steps:
        return diagnose(run, fit)
    if state.cursor > state.step:
        return tr("Computing the run…"), None
    if run is None or step == 0:
        return tr("Ready. Press Play, or Step."), None
    if run.costs[step] > run.costs[step - 1] + 1e-12:
        return tr("The cost went up: that step overshot."), None
    if (np.diff(run.costs[max(step - RECENT_STEPS, 0) : step + 1]) > 1e-12).any():
        return tr("The cost is bouncing: some steps overshoot."), None
    return tr("The cost is still falling."), None


def whose_theta(state: State) -> str:
    if state.showing is Showing.RUN and state.lane:
        return tr("{method}, step {step:,}", method=state.lane.method, step=state.run_step)
    return tr("Your θ") if state.showing is Showing.OWN else tr("Best fit")


def second_opinion(state: State) -> str:
    """What the θ on screen says of the applicant, beside the best fit's verdict."""
    if state.applicant is None or state.hypothesis is None or state.showing is Showing.BEST:
        return ""
    probability = percent(state.hypothesis.probability(state.applicant))
    if state.showing is Showing.OWN or state.lane is None:
        return tr("Your θ says {probability}.", probability=probability)
    return tr("At step {step:,}, the run says {probability}.", step=state.run_step, probability=probability)


def certainty(decision: Decision) -> str:
    parts = [tr("Best fit")]
    if decision.interval:
        low, high = (f"{100 * end:.0f}%" for end in decision.interval)
        parts.append(tr("95% interval {low} to {high}", low=low, high=high))
    else:
        parts.append(
            tr("no interval: separable")
            if decision.fit.separable
            else tr("no interval: λ > 0")
            if decision.fit.problem.settings.lam
            else tr("no interval: repeated terms")
        )
    if decision.is_close_call:
        parts.append(tr("close call"))
    if decision.is_extrapolation:
        parts.insert(0, tr("Extrapolation"))
    return " · ".join(parts)


def certainty_in_full(decision: Decision) -> list[str]:
    lines = [why_no_interval(decision.fit)]
    if decision.interval:
        low, high = map(percent, decision.interval)
        lines = [tr("The 95% interval runs from {low} to {high}.", low=low, high=high)]
    if decision.is_close_call:
        lines.append(tr("It straddles the threshold, so this is a close call."))
    if decision.is_extrapolation:
        lines.append(tr("These scores lie outside the data, so this is extrapolation."))
    return lines


def what_it_takes(decision: Decision, axis: int) -> str:
    name, mark = shorten(decision.fit.problem.dataset.names.score(axis), 24), decision.marks[axis]
    if mark is None:
        return tr("No value of {name} in the data’s range changes the verdict.", name=name)
    is_lower, shown = mark < decision.point[axis], exact(mark)
    if decision.admit:
        if is_lower:
            return tr("{name} could drop to {mark} with the same verdict.", name=name, mark=shown)
        return tr("{name} could rise to {mark} with the same verdict.", name=name, mark=shown)
    if is_lower:
        return tr("{name} would have to drop to {mark}.", name=name, mark=shown)
    return tr("{name} would have to rise to {mark}.", name=name, mark=shown)
