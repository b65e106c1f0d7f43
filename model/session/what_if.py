"""Moving and pinning the applicant."""

import math
from dataclasses import replace

from ..common.arrays import Point
from .opening import rounded
from .state import MOST_PINNED, State, as_typed


def with_applicant_at(state: State, point: Point) -> State:
    return replace(state, typed=as_typed(rounded(point, state.frame)))


def nudged(state: State, axis: int, direction: int) -> State:
    """By one mark, or by what is like one mark on this scale."""
    if state.applicant is None:
        return state
    size = 10.0 ** (math.ceil(math.log10(state.dataset.box.size[axis] or 100)) - 2)
    point = list(state.applicant)
    point[axis] = float(f"{point[axis] + direction * size:.15g}")
    moved = as_typed((round(point[0], 12), round(point[1], 12)))
    return replace(state, typed=(moved[0], state.typed[1]) if axis == 0 else (state.typed[0], moved[1]))


def with_applicant_pinned(state: State) -> State:
    if state.applicant is None or state.applicant in state.pinned or len(state.pinned) == MOST_PINNED:
        return state
    return replace(state, pinned=(*state.pinned, state.applicant), applicants=None, view="whatif")


def without_list(state: State) -> State:
    return replace(state, applicants=None) if state.applicants else replace(state, pinned=())
