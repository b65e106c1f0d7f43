"""Typing, moving and pinning the person who is asked about."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..common.arrays import Indices, Values
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import parse_typed, shorten
from ..data.people import People
from ..results.decision import Decision
from ..words.advice import mark_text
from . import what_if
from .state import State


def typing(state: State, predictor: int, text: str) -> State:
    return replace(state, what_if=state.what_if.typing(predictor, text))


def _retyped(state: State, predictor: int, value: float) -> State:
    """Types a value for one predictor, as a percentage if the old text was one."""
    return typing(
        state, predictor, mark_text(state.dataset.variables[predictor], value, state.what_if.typed[predictor])
    )


def moved(state: State, predictors: Sequence[int], places: Sequence[float]) -> State:
    """Moves the person to those places on those predictors' axes."""
    for predictor, place in zip(predictors, places, strict=False):
        state = _retyped(state, predictor, what_if.rounded(state.dataset, predictor, place))
    return state


def nudged(state: State, predictor: int, direction: int) -> State:
    value = what_if.nudged(state.dataset, predictor, state.held[predictor], direction)
    return _retyped(state, predictor, value)


def nudged_on_plot(state: State, axis: int, direction: int) -> State:
    return nudged(state, state.display.axes[axis], direction) if axis < len(state.display.axes) else state


def lone_blank(state: State) -> tuple[Decision, int] | None:
    """If just one value is left empty, as for an exam not yet sat: the person with a typical one, and its place."""
    unread = [at for at, value in enumerate(state.typed_values) if isinstance(value, str)]
    if state.fit is None or len(unread) != 1 or state.what_if.typed[unread[0]].strip():
        return None
    return Decision(state.fit, state.held, state.threshold), unread[0]


def reach(state: State) -> Values:
    """The person, if the data plot would have to widen to show them."""
    person, display = state.person, state.display
    return () if person is None or display.hides_star or display.frame.holds(person) else person


def pinned(state: State) -> State:
    pins = state.what_if.pinned
    if state.person is None or state.person in pins or len(pins) == what_if.MOST_PINNED:
        return state
    return state.with_what_if(pinned=(*pins, state.person))


def unpinned(state: State, pin: int) -> State:
    return state.with_what_if(pinned=tuple(each for at, each in enumerate(state.what_if.pinned) if at != pin))


def from_pin(state: State, pin: int) -> State:
    typed = what_if.as_typed(state.dataset, state.what_if.pinned[pin])
    return state.with_what_if(typed=typed).with_display(listed=None)


def from_list(state: State, row: int) -> State:
    """Makes a row of the list the person. A cell that cannot be read is left empty, as it may hold a name."""
    if (people := state.what_if.people) is None:
        return state
    typed = (
        "" if math.isnan(value) else mark_text(variable, value, people.written(row, at))
        for at, (variable, value) in enumerate(zip(state.dataset.variables, people.scores[row].tolist(), strict=True))
    )
    return state.with_what_if(typed=tuple(typed)).with_display(listed=row)


def listed_row(state: State) -> int | None:
    people, row = state.what_if.people, state.display.listed
    return row if people and row is not None and row < len(people) else None


def title(state: State, with_name: bool) -> str:
    """The heading for the person: a name from the list, a pin's letter, or “What if?”."""
    people, row, pins = state.what_if.people, listed_row(state), state.what_if.pinned
    if people and row is not None:
        name, is_same = shorten(people.name(row, with_name)), from_list(state, row).what_if == state.what_if
        return name if is_same else tr("{name}, with changes", name=name)
    return (
        tr("Pin {letter}", letter=what_if.pin_name(pins.index(state.person)))
        if state.person in pins
        else tr("What if?")
    )


def aiming(state: State, text: str) -> State:
    """Sets the chance to reach, which may be typed as 70%, 70 or 0.7."""
    value = parse_typed(text)
    aim = value if value < 1 and not text.strip().endswith(("%", "％")) else float(f"{value / 100:.15g}")
    if not 0.001 <= aim <= 0.999:
        raise DataError(tr("Type a chance from 0.1% to 99.9%."))
    return state.with_what_if(own_aim=None if aim == state.threshold else aim)


def lever(state: State) -> int:
    """The predictor whose needed marks a list shows: as chosen, or else the number that can move z furthest."""
    names = [variable.name for variable in state.dataset.variables]
    if state.display.lever in names:
        return names.index(state.display.lever)
    if state.fit is None:
        return int(state.dataset.is_number.argmax())
    dataset, count = state.fit.problem.dataset, len(names)
    middle = np.where(dataset.is_number, dataset.low + dataset.span / 2, dataset.low)
    sweeps = middle + np.linspace(-0.5, 0.5, 5)[:, None, None] * np.diag(dataset.span * dataset.is_number)
    return int(np.ptp(state.fit.hypothesis.z(sweeps.reshape(-1, count)).reshape(-1, count), axis=0).argmax())


def without_stand_in(state: State) -> State:
    """With nobody typed in, if the person is still the one that the file opened with."""
    is_stand_in = state.what_if.typed == what_if.WhatIf.of(state.dataset).typed
    return state.with_what_if(typed=("",) * len(state.what_if.typed)) if is_stand_in else state


def lists_to_save(state: State, rows: Indices | None = None) -> dict[str, People]:
    """The list and the pins, each under its sheet's title. Given `rows` of the list, nobody else: not even the pins."""
    people, pins = state.what_if.people, what_if.pinned_people(state.dataset, state.what_if.pinned)
    if people and rows is not None:
        return {tr("Decisions"): people.take(rows)}
    return {title: each for title, each in ((tr("Decisions"), people), (tr("Pinned"), pins)) if each}
