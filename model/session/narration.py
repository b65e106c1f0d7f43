"""The state in plain words."""

import numpy as np

from ..common.language import tr
from ..common.numbers import chance, shorten, significant
from ..fitting.status import RECENT_STEPS
from ..words import advice as words
from ..words.diagnosis import Remedy, diagnose, separable_sentence
from ..words.verdicts import chance_heading, chance_of, fit_name, verdict_beside_chance
from .person import lone_blank
from .runs import Showing
from .state import State
from .what_if import as_typed


def status(state: State) -> tuple[str, Remedy | None]:
    """One sentence on the θ on screen, and the remedy to offer if its run went wrong."""
    fit, runs, run = state.fit, state.runs, state.runs.run
    if state.obstacle or fit is None:
        return state.obstacle or tr("Finding the best fit…"), None
    if runs.showing is Showing.BEST:
        if fit.separable:
            return separable_sentence(fit), Remedy.ADD_LAMBDA
        return tr("This is the best fit. Press Play to watch a run find it."), None
    if runs.showing is Showing.OWN:
        if state.cost is None:
            return tr("The cost at that θ is too large to compute."), None
        return tr(
            "Your θ costs {gap} more than the best possible.", gap=significant(max(state.cost - fit.floor, 0), 3)
        ), None
    step = runs.run_step
    if run and run.status and step == run.steps:
        return diagnose(run, fit)
    if runs.cursor > runs.step:
        return tr("Computing the run…"), None
    if run is None or step == 0:
        return tr("Nothing is learned yet. Press Play, or Step."), None
    if run.costs[step] > run.costs[step - 1] + 1e-12:
        return tr("The cost went up: that step overshot."), None
    if (np.diff(run.costs[max(step - RECENT_STEPS, 0) : step + 1]) > 1e-12).any():
        return tr("The cost is bouncing: some steps overshoot."), None
    return tr("The cost is still falling."), None


def whose_theta(state: State) -> str:
    runs = state.runs
    if runs.showing is Showing.RUN and runs.lane:
        return tr("{method}, step {step:,}", method=runs.lane.method, step=runs.run_step)
    return tr("Your θ") if runs.showing is Showing.OWN else fit_name(state.fit) if state.fit else ""


def second_opinion(state: State) -> str:
    """What the θ on screen says of the person, beside the best fit's verdict."""
    runs = state.runs
    if state.person is None or state.hypothesis is None or state.is_untrained or runs.showing is Showing.BEST:
        return ""
    words = {"probability": chance(state.hypothesis.chance_at(state.person)), "event": state.dataset.outcome.event}
    if runs.showing is Showing.OWN:
        return tr("Your θ gives a {probability} chance of {event}.", **words)
    return tr("Step {step:,} gives a {probability} chance of {event}.", step=runs.run_step, **words)


def advice(state: State) -> str:
    """What would change the person's verdict, or what they need in the one value that is left blank."""
    if blank := lone_blank(state):
        return words.for_blank(*blank, state.threshold)
    return words.what_it_takes(state.decision) if state.decision else ""


def verdict(state: State) -> str:
    """The best fit's verdict on the person, with its chance, in one line. Empty if there is none."""
    if (decision := state.decision) is None:
        return ""
    said = verdict_beside_chance(state.dataset.outcome, decision.is_positive)
    return f"{said} · {chance(decision.probability)} {chance_of(state.dataset)} · {fit_name(decision.fit)}"


def held_still(state: State) -> str:
    """The values at which the data plot holds the predictors that it does not show, and any lack of a boundary."""
    dataset = state.dataset
    pairs = enumerate(zip(dataset.variables, as_typed(dataset, state.held), strict=True))
    held = [
        f"{shorten(each.title, 24)} = {shorten(text, 16)}" for at, (each, text) in pairs if at not in state.display.axes
    ]
    if not held:
        return ""
    display, values = state.display, ", ".join(held)
    if state.fit and len(display.axes) == 2 and not display.hides_best:
        boundary = state.slice_of(state.fit.hypothesis).boundary(display.wide_frame, state.threshold, 48)
        if not len(boundary):
            return tr("The best fit’s boundary misses this slice, drawn for {values}.", values=values)
    return tr("Drawn for {values}. Rings come from the whole model.", values=values)


def about_row(state: State, row: int, with_name: bool) -> str:
    """The tooltip for a point: who it is, its values and its chance."""
    dataset, values = state.dataset, tuple(state.dataset.scores[row].tolist())
    name = shorten(state.document.row_name(row, with_name))
    lines = [f"{name} · {shorten(dataset.outcome.group(bool(dataset.labels[row])))}"]
    for variable, value in list(zip(dataset.variables, values, strict=True))[:12]:
        shown = shorten(variable.text_of(value)) if variable.is_category else significant(value, 6)
        lines.append(f"{shorten(variable.title)}: {shown}")
    if state.hypothesis and not state.is_untrained:
        lines.append(f"{chance_heading(dataset)}: {chance(state.hypothesis.chance_at(values))} ({whose_theta(state)})")
    return "\n".join(lines)
