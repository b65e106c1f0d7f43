"""The best fit's answer for one applicant, and what it would take to change it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from .boundary import boundary, closest_on
from .common.arrays import Point
from .common.numbers import decimals_for
from .dataset import Box
from .inference import probability_interval
from .logistic import predict
from .optimum import Fit

SEARCH_POINTS = 1025


@dataclass(frozen=True, eq=False)
class Decision:
    fit: Fit
    point: Point
    threshold: float = 0.5

    @cached_property
    def probability(self) -> float:
        return self.fit.hypothesis.probability(self.point)

    @cached_property
    def admit(self) -> bool:
        return self._admits(self.point)

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        return probability_interval(self.fit, self.point)

    @property
    def is_close_call(self) -> bool:
        return self.interval is not None and self.interval[0] < self.threshold < self.interval[1]

    @property
    def is_extrapolation(self) -> bool:
        return not self._range.is_near(np.array(self.point)).all()

    @cached_property
    def marks(self) -> tuple[float | None, float | None]:
        """For each score, the other fixed: the nearest mark at the boundary that is admitted.

        None where no mark in the data's range changes the verdict.
        """
        return self._mark(0), self._mark(1)

    @cached_property
    def nearest(self) -> Point | None:
        """The admitted point at the boundary that looks nearest, each score measured by its range."""
        box = self._range
        found = closest_on(boundary(self.fit.hypothesis, box, self.threshold, 160), self.point, box.size)
        if found is None:
            return None
        # The contour is only as fine as its grid, so finish along whichever score crosses sooner.
        crossings = [
            _replacing(found, axis, crossing)
            for axis in (0, 1)
            if (crossing := self._crossing(found, axis)) is not None
        ]
        rough = np.array(found)
        closest = min(crossings, key=lambda point: np.abs((point - rough) / box.size).sum(), default=found)
        return self._rounded(closest, (0, 1))

    @property
    def _range(self) -> Box:
        return self.fit.problem.dataset.box

    def _admits(self, point: Point) -> bool:
        return self.fit.hypothesis.admits(point, self.threshold)

    def _mark(self, axis: int) -> float | None:
        crossing = self._crossing(self.point, axis)
        rounded = None if crossing is None else self._rounded(_replacing(self.point, axis, crossing), (axis,))
        return None if rounded is None else rounded[axis]

    def _crossing(self, point: Point, axis: int) -> float | None:
        """The admitted side of the nearest change of verdict along one score."""
        low, high = self._range.low[axis], self._range.high[axis]
        for _ in range(3):
            marks = np.linspace(low, high, SEARCH_POINTS)
            fixed = np.array([point[1 - axis]])
            z = self.fit.hypothesis.z_on_grid(*((fixed, marks) if axis else (marks, fixed)))
            admitted = predict(z.ravel(), self.threshold)
            changes = np.flatnonzero(admitted[1:] != admitted[:-1])
            if not len(changes):
                return None
            change = changes[np.argmin(np.abs(marks[changes] - point[axis]))]
            low, high = marks[change], marks[change + 1]
        return float(low if admitted[change] else high)

    def _rounded(self, point: Point, axes: Iterable[int]) -> Point | None:
        """With few decimals, up or down, so that typing it really is admitted."""
        for extra in range(12):
            options = [[value] for value in point]
            for axis in axes:
                decimals = decimals_for(self._range.size[axis]) + extra
                down = math.floor(point[axis] * 10**decimals)
                options[axis] = [whole / 10**decimals for whole in (down, down + 1)]
            for first, second in product(*options):
                if self._admits((first, second)):
                    return first, second
        return None


def _replacing(point: Point, axis: int, value: float) -> Point:
    return (value, point[1]) if axis == 0 else (point[0], value)
