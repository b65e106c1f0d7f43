"""Edits to the data, with undo and redo."""

from dataclasses import replace

import numpy as np

from ..common.arrays import Point
from ..dataset import Dataset, Names
from .opening import MARGIN
from .state import State
from .timeline import unfitted

MOST_UNDO = 200
MOST_UNDO_ROWS = 5_000_000  # over all the copies together


def with_point_added(state: State, point: Point, positive: bool) -> State:
    old = state.dataset
    row_names = None if old.row_names is None else np.append(old.row_names, "")
    dataset = Dataset(np.vstack([old.scores, point]), np.append(old.labels, positive), old.names, row_names)
    return replace(_edited(state, dataset), selected=len(old))


def with_applicant_added(state: State) -> State:
    if state.applicant is None:
        return state
    return replace(with_point_added(state, state.applicant, state.adds_positive), is_editing=True)


def with_point_moved(state: State, row: int, point: Point, continuing: bool = False) -> State:
    """`continuing` makes a whole drag one step of undo."""
    old = state.dataset
    scores = old.scores.copy(order="F")
    scores[row] = point
    edited = _edited(state, Dataset(scores, old.labels, old.names, old.row_names))
    return replace(edited, selected=row, undo=state.undo if continuing else edited.undo)


def with_point_relabelled(state: State, row: int) -> State:
    old = state.dataset
    labels = old.labels.copy()
    labels[row] = not labels[row]
    return replace(_edited(state, Dataset(old.scores, labels, old.names, old.row_names)), selected=row)


def with_point_deleted(state: State, row: int) -> State:
    return _edited(state, state.dataset.take(np.delete(np.arange(len(state.dataset)), row)))


def with_names(state: State, names: Names, swapped: bool) -> State:
    old = state.dataset
    if names == old.names and not swapped:
        return state
    if swapped:
        names = replace(names, negative=names.positive, positive=names.negative)
    return _edited(state, Dataset(old.scores, old.labels ^ swapped, names, old.row_names))


def undone(state: State) -> State:
    if not state.undo:
        return state
    return replace(_with_dataset(state, state.undo[-1]), undo=state.undo[:-1], redo=(*state.redo, state.dataset))


def redone(state: State) -> State:
    if not state.redo:
        return state
    return replace(_with_dataset(state, state.redo[-1]), undo=(*state.undo, state.dataset), redo=state.redo[:-1])


def _edited(state: State, dataset: Dataset) -> State:
    depth = max(1, min(MOST_UNDO, MOST_UNDO_ROWS // max(len(dataset), 1)))
    return replace(_with_dataset(state, dataset), undo=(*state.undo, state.dataset)[-depth:], redo=())


def _with_dataset(state: State, dataset: Dataset) -> State:
    frame, box = state.frame, dataset.box
    # Reframe only for a point out of sight, or once a far outlier has gone.
    is_lost = len(dataset) > 20 and bool((box.size < frame.size / 4).any() and box.size.all())
    if is_lost or (len(dataset) and not (frame.holds(box.low) and frame.holds(box.high))):
        frame = box.padded(MARGIN)
    return replace(unfitted(state), dataset=dataset, frame=frame, selected=None)
