"""A range for each predictor."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..common.arrays import Floats, Values
from ..data.dataset import Dataset

MARGIN = 0.05  # of a number's range


@dataclass(frozen=True)
class Box:
    low: Values
    high: Values

    @classmethod
    def around(cls, dataset: Dataset) -> Box:
        """With a margin. A category's levels are the places 0, 1, 2, …, each one unit wide."""
        pad = np.where(dataset.span > 0, dataset.span * MARGIN, np.maximum(np.abs(dataset.low) * MARGIN, 1))
        levels = np.array([len(variable.levels) for variable in dataset.variables])
        return cls(
            as_values(np.where(levels, -0.5, dataset.low - pad)),
            as_values(np.where(levels, levels - 0.5, dataset.high + pad)),
        )

    @property
    def size(self) -> Floats:
        return np.subtract(self.high, self.low)

    def of(self, axes: Sequence[int]) -> Box:
        return Box(tuple(self.low[axis] for axis in axes), tuple(self.high[axis] for axis in axes))

    def holds(self, point: Values | Floats) -> bool:
        return bool(np.all(np.less_equal(self.low, point) & np.less_equal(point, self.high)))

    def reaching(self, point: Values) -> Box:
        """Widened, with a margin, on each side that the point lies beyond."""
        pad = self.size * MARGIN
        return Box(
            as_values(np.where(np.less(point, self.low), point - pad, self.low)),
            as_values(np.where(np.greater(point, self.high), point + pad, self.high)),
        )

    def nearest(self, point: ArrayLike) -> Values:
        return as_values(np.clip(np.asarray(point), self.low, self.high))


def as_values(values: ArrayLike) -> Values:
    return tuple(np.asarray(values, dtype=float).tolist())
