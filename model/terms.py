"""From two scores to the terms that the model sees: scaling first, then polynomial powers."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb

import numpy as np
from numpy.typing import DTypeLike

from .common.arrays import Floats, Point
from .dataset import as_point


@cache
def powers(degree: int) -> tuple[tuple[int, int], ...]:
    """The powers of the two scores in each term, in the course's order: 1, x₁, x₂, x₁², x₁x₂, x₂², …"""
    return tuple((total - second, second) for total in range(degree + 1) for second in range(total + 1))


@dataclass(frozen=True)
class Terms:
    """Powers of (score − centre) / spread. The defaults are the file's own units."""

    degree: int = 1
    centre: Point = (0.0, 0.0)
    spread: Point = (1.0, 1.0)

    @classmethod
    def standardising(cls, scores: Floats, degree: int) -> Terms:
        spread = scores.std(axis=0)
        return cls(degree, as_point(scores.mean(axis=0)), as_point(np.where(spread > 0, spread, 1)))

    def __len__(self) -> int:
        return len(powers(self.degree))

    def expand(self, scores: Floats, precision: DTypeLike = np.float64) -> Floats:
        """X, terms × rows, from rows × 2 scores."""
        X = np.empty((len(self), len(scores)), precision)
        X[0] = 1
        for axis in (0, 1):
            np.subtract(scores[:, axis], self.centre[axis], out=X[1 + axis])
            X[1 + axis] *= 1 / self.spread[axis]
        for total in range(2, self.degree + 1):
            first = total * (total + 1) // 2
            np.multiply(X[first - total : first], X[1], out=X[first : first + total])
            np.multiply(X[first - 1], X[2], out=X[first + total])
        return X

    def conversion_to(self, other: Terms) -> Floats:
        """The matrix that turns weights of these terms into weights of `other` with the same z."""
        return _conversion(self, other)


@lru_cache(maxsize=32)
def _conversion(terms: Terms, other: Terms) -> Floats:
    first, second = np.array(powers(terms.degree)).T
    along_first = _substitution(terms, other, 0)[np.ix_(first, first)]
    return np.asarray(along_first * _substitution(terms, other, 1)[np.ix_(second, second)])


def _substitution(terms: Terms, other: Terms, axis: int) -> Floats:
    """Column n holds the binomial expansion of (slope·u + shift)ⁿ, u being `other`'s score."""
    slope = np.float64(other.spread[axis]) / terms.spread[axis]
    shift = np.float64(other.centre[axis] - terms.centre[axis]) / terms.spread[axis]
    matrix = np.zeros((terms.degree + 1, terms.degree + 1))
    for n in range(terms.degree + 1):
        for k in range(n + 1):
            matrix[k, n] = comb(n, k) * slope**k * shift ** (n - k)
    return matrix
