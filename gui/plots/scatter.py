"""The rows as points: on the plane of two predictors, or at 0 and 1 against one."""

import numpy as np

from model.common.arrays import Flags, Floats, Indices
from model.common.numbers import shorten
from model.data.dataset import Dataset
from model.data.variable import Variable
from model.results.box import Box
from model.session.state import State
from model.words.verdicts import chance_heading

from .plot import Plot
from .scale import Scale
from .style import BODY_POINTS
from .text import fitted, sample_note, text_width
from .traces import Trace

MOST_POINTS = 1000
CHANCE_ROOM = 0.13  # beyond 0 and 1, where the rows lie
_STRIDES = 0.754877666, 0.569840291  # whose multiples fall evenly over a square, as random numbers do not


def view_of(state: State) -> Box:
    """What the plot shows, across and up."""
    frame = state.display.wide_frame.of(state.display.axes)
    return frame if len(frame.low) == 2 else Box((frame.low[0], -CHANCE_ROOM), (frame.high[0], 1 + CHANCE_ROOM))


def scale_of(variable: Variable, limits: tuple[float, float], ems: float, is_across: bool = True) -> Scale:
    """A predictor's axis, with as many marks as there is room for."""
    if not variable.is_category:
        scale = Scale(variable.title, limits, most=min(ems / (5 if is_across else 3.5), 9))
        is_wide = is_across and max(map(len, scale.labels), default=0) > 6
        return Scale(variable.title, limits, most=ems / 12) if is_wide else scale
    every = 1 + int(len(variable.levels) * (4 if is_across else 1.6) / max(ems, 1))
    room = (ems - 5) * every / len(variable.levels) - 0.5 if is_across else 7
    ticks = {float(at): fitted(shorten(level), room) for at, level in list(enumerate(variable.levels))[::every]}
    return Scale(variable.title, limits, ticks)


class Scatter(Plot):
    rows: Indices = np.arange(0)  # those that are drawn
    spots: Floats = np.empty((0, 2))  # where

    def scene(self, state: State) -> tuple[object, ...]:
        dataset, rows = state.dataset, len(state.dataset)
        counts = rows > 300, rows > MOST_POINTS and rows
        return view_of(state), state.display.axes, dataset.variables, dataset.outcome, state.model.holdout > 0, counts

    def build(self, state: State) -> None:
        view, dataset, (width, height) = view_of(state), state.dataset, self.size
        shown = [dataset.variables[axis] for axis in state.display.axes]
        self.is_plane = len(shown) == 2
        titles, room = self._legend_titles(state), width - 1 - self.corner
        # A little smaller, if that keeps it on one line.
        shrink = 0.88 if room <= _legend_width(titles, len(titles)) < room / 0.88 else 1
        columns = next(
            (count for count in range(len(titles), 1, -1) if _legend_width(titles, count) * shrink < room), 1
        )
        across = scale_of(shown[0], (view.low[0], view.high[0]), width)
        limits = view.low[1], view.high[1]
        up = Scale(chance_heading(dataset), limits, {0: "0", 0.25: "", 0.5: "50%", 0.75: "", 1: "100%"})
        up = scale_of(shown[1], limits, height - 6, is_across=False) if self.is_plane else up
        note = sample_note(MOST_POINTS, len(dataset))
        self._footer = 1.2 * bool(note or not self._has_room_for_key(state, across))
        top = 0.9 + 1.45 * -(-len(titles) // columns)
        self.axes = self.add_axes(across, up, top=top, bottom=3.2 + self._footer, right=0.9)
        self.figure.text(0.01, 0.75 / height, note, va="center_baseline", color=self.colours.muted, size="small")
        self._drawn: object = None
        handles = self._add_artists(state, 4.5 if len(dataset) > 300 else 7)
        entries = [([handle], title) for handle, title in zip(handles, titles, strict=True)]
        self.legend(entries, columns, shrink * BODY_POINTS * self.look.scale)

    def _has_room_for_key(self, state: State, across: Scale) -> bool:
        raise NotImplementedError

    def _legend_titles(self, state: State) -> list[str]:
        return [fitted(state.dataset.outcome.group(side), min(self.size[0] - 4, 16)) for side in (True, False)]

    def _add_artists(self, state: State, size: float) -> list[Trace]:
        """Returns the legend's handles."""
        # In a crowd, the smaller class goes on top.
        is_rare = size < 5 and state.dataset.positives < len(state.dataset) / 2
        self.points = {
            (positive, hollow): self.class_markers(self.axes, positive, size, hollow)
            for hollow in (False, True)
            for positive in (not is_rare, is_rare)
        }
        for marks in self.points.values():
            marks.set_clip_on(False)  # one may be dragged right to the edge
        self.layer(*self.points.values())
        return [self.points[True, False], self.points[False, False]]

    def move(self, state: State) -> None:
        dataset, held_out = state.dataset, state.fit.problem.held_out if state.fit else None
        rows = _visible_rows(dataset)
        self.is_test: Flags = np.zeros(len(rows), dtype=bool) if held_out is None else held_out[rows]
        if self._drawn == (drawn := (dataset, self.is_test.tobytes())):
            return
        self._drawn, self.rows = drawn, rows
        self.scores, self.labels = dataset.scores[rows], dataset.labels[rows]
        self.spots = self.spots_of(state, rows)
        for (positive, hollow), line in self.points.items():
            line.place(self.spots[(self.labels == positive) & (self.is_test == hollow)])

    def spots_of(self, state: State, rows: Indices) -> Floats:
        """Spread a little where rows would hide each other: within a level, and beyond 0 and 1."""
        dataset, axes, spread = state.dataset, list(state.display.axes), 2 * (np.outer(rows, _STRIDES) % 1) - 1
        spots = dataset.scores[rows][:, axes] + 0.32 * spread[:, : len(axes)] * ~dataset.is_number[axes]
        if self.is_plane:
            return np.asarray(spots)
        beyond = CHANCE_ROOM * (0.45 + 0.35 * spread[:, 1])
        return np.column_stack([spots, np.where(dataset.labels[rows], 1 + beyond, -beyond)])


def _visible_rows(dataset: Dataset) -> Indices:
    rows = dataset.sample_rows(MOST_POINTS).copy()
    # The newest row may be one that was just added by hand.
    rows[-1:] = len(dataset) - 1
    return rows


def _legend_width(titles: list[str], columns: int) -> float:
    parts = np.array_split(np.array([text_width(title) for title in titles]), columns)
    return float(sum(part.max() + 2.4 for part in parts))
