"""Inverting a Hessian, which is singular where the cost is flat in some direction."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..common.arrays import Floats

MOST_INFLATION = 1e10  # of a weight's variance, by the other terms
FLAT_BELOW = 1e-14


class Inverse(NamedTuple):
    matrix: Floats  # the inverse if it is firm; else B, where B·Bᵀ is the inverse but would round its small parts away
    is_firm: bool  # the cost clearly curves in every direction, so that each weight is pinned down

    def newton_step(self, gradient: Floats) -> Floats:
        return np.asarray(self.matrix @ (-gradient if self.is_firm else -gradient @ self.matrix))


def invert(hessian: Floats) -> Inverse:
    """Directions in which the cost is flat are left out."""
    with suppress(np.linalg.LinAlgError):
        matrix = np.asarray(np.linalg.inv(hessian))
        if all(0.5 < inflation < MOST_INFLATION for inflation in (matrix.diagonal() * hessian.diagonal()).tolist()):
            return Inverse(matrix, is_firm=True)
    return Inverse(whitening(hessian), is_firm=False)


def invert_root(root: Floats) -> Inverse:
    """From R, where Rᵀ·R is the Hessian. It has twice the digits, so far fewer directions look flat."""
    size = np.linalg.norm(root, axis=0) + 1e-150
    return Inverse(np.linalg.pinv(root / size, FLAT_BELOW) / size[:, None], is_firm=False)


def whitening(hessian: Floats) -> Floats:
    """B with B·Bᵀ = the inverse of the Hessian: the directions in which the bottom of the bowl is round."""
    # The diagonal is evened out first, so that a term is not called flat merely for its unit.
    diagonal = np.sqrt(np.diag(hessian))
    diagonal = np.where(diagonal > 0, diagonal, 1)
    values, vectors = np.linalg.eigh(hessian / diagonal / diagonal[:, None])
    curved = values > values[-1] * FLAT_BELOW
    return np.asarray(vectors[:, curved] / np.sqrt(values[curved]) / diagonal[:, None])
