"""A θ with the terms that it weighs: enough to answer for any scores."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .blocks import LIGHT_BLOCK_ROWS, blocks, on_cores
from .common.arrays import Floats, Point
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
        z = np.empty(len(scores))
        on_cores(lambda rows: np.copyto(z[rows], self._z(*scores[rows].T)), blocks(len(scores), LIGHT_BLOCK_ROWS))
        return z

    def z_at(self, point: Point) -> float:
        return float(self._z(*point))

    def probability(self, point: Point) -> float:
        return float(sigmoid(self.z_at(point)))

    def admits(self, point: Point, threshold: float = 0.5) -> bool:
        return bool(predict(self._z(*point), threshold))

    def z_on_grid(self, across: Floats, up: Floats) -> Floats:
        """z at every pairing of the two scores, with one row for each value of `up`."""
        terms = self.terms
        with np.errstate(all="ignore"):
            first, second = (
                _powers_of((values - terms.centre[axis]) / terms.spread[axis], terms.degree)
                for axis, values in enumerate((across, up))
            )
            return _finite(second.T @ self._table @ first)

    @cached_property
    def _table(self) -> Floats:
        return _by_powers(self.weights, self.terms.degree)

    @cached_property
    def _polynomials(self) -> list[list[float]]:
        """For each power of the centred second score, its factor as a polynomial in the first. Highest powers first."""
        degree = self.terms.degree
        table = _by_powers(self.weights_for(Terms(degree, self.terms.centre)), degree)
        return [table[power, degree - power :: -1].tolist() for power in range(degree, -1, -1)]

    def _z(self, first: Floats | float, second: Floats | float) -> Floats:
        with np.errstate(all="ignore"):
            first, second = np.subtract(first, self.terms.centre[0]), np.subtract(second, self.terms.centre[1])
            return _finite(_horner((_horner(factors, first) for factors in self._polynomials), second))


def _powers_of(values: Floats, degree: int) -> Floats:
    """A row for each power. `np.vander` takes several times as long."""
    rows = np.ones((degree + 1, len(values)))
    for power in range(degree):
        np.multiply(rows[power], values, out=rows[power + 1])
    return rows


def _by_powers(weights: Floats, degree: int) -> Floats:
    """A row for each power of the second score, and a column for each of the first."""
    table = np.zeros((degree + 1, degree + 1))
    table.T[tuple(zip(*powers(degree), strict=True))] = weights
    return table


def _horner(factors: Iterable[Any], x: Floats | float) -> Any:
    """a·x² + b·x + c as (a·x + b)·x + c, which needs no array for each power."""
    rest = iter(factors)
    total = next(rest)
    for factor in rest:
        total *= x
        total += factor
    return total


def _finite(values: Floats) -> Floats:
    """Absurd scores or weights can overflow; the screen must still get numbers."""
    if np.isfinite(values.sum()):
        return values
    return np.nan_to_num(values, posinf=LARGEST_Z, neginf=-LARGEST_Z)
