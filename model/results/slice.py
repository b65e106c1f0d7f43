"""A model along one or two predictors, with the others held still. Every picture of a model is read from one."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp

from ..common.arrays import Floats, Values
from ..design.hypothesis import Hypothesis, finite
from ..design.terms import Terms
from ..lecture import logit
from .box import Box, as_values

NO_LINE = np.empty((0, 2))
_TRACING: dict[str, Any] = {
    "line_type": LineType.ChunkCombinedNan,
    "fill_type": FillType.OuterCode,
    "z_interp": ZInterp.Linear,
    "mask": None,
    "corner_mask": False,
    "quad_as_tri": False,
}


@dataclass(frozen=True, eq=False)
class Slice:
    """Each term is the product of what the axes give it and what the held predictors do, so a grid is one product."""

    model: Hypothesis
    axes: tuple[int, ...]
    held: Values | Floats  # a value for every predictor, or a row of them for each of many people

    @cached_property
    def _weights(self) -> Floats:
        """With the held predictors' share multiplied in."""
        held, is_held = np.asarray(self.held, dtype=float), np.ones(len(self.model.terms.variables), dtype=bool)
        is_held[list(self.axes)] = False
        with np.errstate(all="ignore"):
            weights = self.model.terms.expand(np.atleast_2d(held), is_held) * self.model.weights
        return weights if held.ndim == 2 else weights[0]

    def along(self, values: Floats) -> Floats:
        """z at each value of the one axis; with many people, a row for each."""
        with np.errstate(all="ignore"):
            return finite(self._weights @ _share(self.model.terms, self.axes[0], values).T)

    @property
    def is_straight(self) -> bool:
        """Whether z is a line or a plane over the axes."""
        terms = self.model.terms
        is_crossed = any(set(pair) == set(self.axes) for pair in terms.layout.pairs)
        return terms.layout.degree == 1 and not is_crossed and not any(terms.variables[at].levels for at in self.axes)

    def grid(self, frame: Box, size: int) -> Grid:
        """Over two axes. `frame` has every predictor's range."""
        (across, first), (up, second) = (
            _marks(self.model.terms, axis, frame.low[axis], frame.high[axis], size) for axis in self.axes
        )
        with np.errstate(all="ignore"):
            return Grid(across, up, finite(second * self._weights @ first.T))

    def boundary(self, frame: Box, threshold: float, size: int = 72) -> Floats:
        """A plane's contour is exact from the four corners."""
        return self.grid(frame, 2 if self.is_straight else size).boundary(threshold)


def _share(terms: Terms, axis: int, values: Floats) -> Floats:
    """What one predictor gives each term, at each of its values."""
    count = len(terms.variables)
    return terms.expand(np.broadcast_to(values[:, None], (len(values), count)), np.arange(count) == axis)


@lru_cache(maxsize=32)
def _marks(terms: Terms, axis: int, low: float, high: float, size: int) -> tuple[Floats, Floats]:
    """Places along an axis, and their share of each term. A level has one at either edge of its band."""
    if levels := len(terms.variables[axis].levels):
        edges: Floats = np.add.outer(np.arange(levels), (-0.4999, 0.4999)).ravel()
        return edges, _share(terms, axis, edges.round())
    places = np.linspace(low, high, size)
    with np.errstate(all="ignore"):
        return places, _share(terms, axis, places)


@dataclass(frozen=True, eq=False)
class Grid:
    across: Floats
    up: Floats
    z: Floats  # a row for each place up

    def boundary(self, threshold: float) -> Floats:
        """Points along it, with a row of NaN between its separate pieces."""
        # Built directly: `contour_generator` spends longer checking its input than tracing it.
        across, up = self.across + np.zeros_like(self.z), self.up[:, None] + np.zeros_like(self.z)
        generator = SerialContourGenerator(across, up, self.z, **_TRACING)
        points = cast(tuple[list[Floats | None]], generator.lines(logit(threshold)))[0][0]
        return NO_LINE if points is None else points


def crossings(values: Floats, z: Floats, threshold: float) -> Floats:
    """Where a curve passes the threshold."""
    above = z - logit(threshold)
    at = np.flatnonzero((above[1:] >= 0) != (above[:-1] >= 0))
    return np.asarray(values[at] + (values[at + 1] - values[at]) * (above[at] / (above[at] - above[at + 1])))


def closest_on(line: Floats, point: Values, unit: Floats) -> Values | None:
    """The point of a line nearest to `point`, with each axis measured in its `unit`."""
    starts, moves = (line[:-1] - point) / unit, np.diff(line, axis=0) / unit
    with np.errstate(all="ignore"):
        along = np.clip(-(starts * moves).sum(axis=1) / (moves**2).sum(axis=1), 0, 1)
        distances = np.hypot(*(starts + along[:, None] * moves).T)
    if not np.isfinite(distances).any():
        return None
    nearest = np.nanargmin(distances)
    return as_values(line[nearest] + along[nearest] * (line[nearest + 1] - line[nearest]))
