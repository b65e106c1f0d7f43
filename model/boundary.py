"""Where a hypothesis changes its mind, straight or curved."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp

from .common.arrays import Floats, Point
from .dataset import Box, as_point
from .hypothesis import Hypothesis
from .logistic import logit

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
class Grid:
    """z at evenly spaced scores."""

    across: Floats
    up: Floats
    z: Floats

    @classmethod
    def of(cls, model: Hypothesis, box: Box, size: int) -> Grid:
        shares = np.arange(size) / (size - 1)
        across, up = (low + shares * (high - low) for low, high in zip(box.low, box.high, strict=True))
        return cls(across, up, model.z_on_grid(across, up))

    def boundary(self, threshold: float) -> Floats:
        """Points along it, with a row of NaN between its separate pieces."""
        # Built directly: `contour_generator` spends longer checking its input than tracing it.
        across, up = np.broadcast_arrays(self.across, self.up[:, None])
        generator = SerialContourGenerator(across, up, self.z, **_TRACING)
        points = cast(tuple[list[Floats | None]], generator.lines(logit(threshold)))[0][0]
        return NO_LINE if points is None else points


def boundary(model: Hypothesis, box: Box, threshold: float, size: int = 96) -> Floats:
    """A plane's contour is exact from the four corners."""
    return Grid.of(model, box, 2 if model.terms.degree == 1 else size).boundary(threshold)


def closest_on(line: Floats, point: Point, unit: Floats) -> Point | None:
    """The point of a line nearest to `point`, with each score measured in its `unit`."""
    starts, moves = (line[:-1] - point) / unit, np.diff(line, axis=0) / unit
    with np.errstate(all="ignore"):
        along = np.clip(-(starts * moves).sum(axis=1) / (moves**2).sum(axis=1), 0, 1)
        distances = np.hypot(*(starts + along[:, None] * moves).T)
    if not np.isfinite(distances).any():
        return None
    nearest = np.nanargmin(distances)
    return as_point(line[nearest] + along[nearest] * (line[nearest + 1] - line[nearest]))
