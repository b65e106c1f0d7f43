"""Typing, moving and pinning the person who is asked about."""

from collections.abc import Sequence
from dataclasses import replace

from . import what_if
from .state import State


def typing(state: State, predictor: int, text: str) -> State:
    return replace(state, what_if=state.what_if.typing(predictor, text))


def moved(state: State, predictors: Sequence[int], places: Sequence[float]) -> State:
    """To those places on the predictors' axes."""
    for predictor, place in zip(predictors, places, strict=False):
        value = what_if.rounded(state.dataset, predictor, place)
        state = typing(state, predictor, state.dataset.variables[predictor].text_of(value))
    return state


def nudged(state: State, predictor: int, direction: int) -> State:
    value = what_if.nudged(state.dataset, predictor, state.held[predictor], direction)
    return typing(state, predictor, state.dataset.variables[predictor].text_of(value))


def nudged_on_plot(state: State, axis: int, direction: int) -> State:
    return nudged(state, state.display.axes[axis], direction) if axis < len(state.display.axes) else state


def pinned(state: State) -> State:
    pins = state.what_if.pinned
    if state.person is None or state.person in pins or len(pins) == what_if.MOST_PINNED:
        return state
    return state.with_what_if(pinned=(*pins, state.person))
