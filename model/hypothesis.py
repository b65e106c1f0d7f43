"""A θ with the terms that it weighs: enough to answer for any scores."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Point
from .blocks import in_blocks
from .dataset import Dataset
from .logistic import predict, sigmoid
from .terms import Terms, powers

LARGEST_Z = 1e300


@dataclass(frozen=True, eq=False)
class Hypothesis:
    terms: Terms
    weights: Floats  # θ in the units of `terms`; they keep digits that the file's units can lose

    @cached_property
    def theta(self) -> Floats:
        """θ in the file's units, the intercept first."""
        return self.weights_for(Terms(self.terms.degree))

    def weights_for(self, terms: Terms) -> Floats:
        if terms == self.terms:
            return self.weights
        with np.errstate(all="ignore"):
            return _finite(self.terms.conversion_to(terms) @ self.weights)

    def z(self, scores: Floats) -> Floats:
        return np.concatenate(in_blocks(len(scores), len(self.terms), lambda rows: self._z(scores[rows])))

    def z_at(self, point: Point) -> float:
        return float(self._z(np.array([point]))[0])

    def probability(self, point: Point) -> float:
        return float(sigmoid(self.z_at(point)))

    def admits(self, point: Point, threshold: float = 0.5) -> bool:
        return bool(predict(self._z(np.array([point])), threshold)[0])

    def correct(self, dataset: Dataset, threshold: float = 0.5) -> int:
        """How many rows it gets right."""

        def count(rows: slice) -> int:
            return int(np.count_nonzero(predict(self._z(dataset.scores[rows]), threshold) == dataset.labels[rows]))

        return sum(in_blocks(len(dataset), len(self.terms), count))

    def accuracy(self, dataset: Dataset, threshold: float = 0.5) -> float:
        return self.correct(dataset, threshold) / len(dataset)

    def z_on_grid(self, across: Floats, up: Floats) -> Floats:
        """z at every pairing of the two scores, with one row for each value of `up`."""
        terms = self.terms
        first, second = (
            np.vander((values - terms.centre[axis]) / terms.spread[axis], terms.degree + 1, increasing=True)
            for axis, values in enumerate((across, up))
        )
        table = np.zeros((terms.degree + 1, terms.degree + 1))
        table[tuple(np.array(powers(terms.degree)).T)] = self.weights
        with np.errstate(all="ignore"):
            return _finite(second @ table.T @ first.T)

    def _z(self, scores: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return _finite(self.weights @ self.terms.expand(scores))


def _finite(values: Floats) -> Floats:
    """Absurd scores or weights can overflow; the screen must still get numbers."""
    if np.isfinite(values.sum()):
        return values
    return np.nan_to_num(values, posinf=LARGEST_Z, neginf=-LARGEST_Z)
