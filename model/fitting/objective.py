"""The lecture's cost over all the rows. It knows no solver."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import lecture
from ..common.arrays import Flags, Floats, Indices
from ..design.blocks import Blocks
from .curvature import Inverse, invert, invert_root


@dataclass(frozen=True, eq=False)
class Objective:
    blocks: Blocks
    lam: float = 0.0

    def cost(self, theta: Floats) -> float:
        return float(self._mean(lecture.cost, theta))

    def gradient(self, theta: Floats) -> Floats:
        return np.asarray(self._mean(lecture.gradient, theta))

    def hessian(self, theta: Floats) -> Floats:
        return np.asarray(self._mean(lecture.hessian, theta))

    def inverse_hessian(self, theta: Floats) -> Inverse:
        return invert(self.hessian(theta))

    def correct(self, theta: Floats) -> int:
        """The rows on the right side of an even chance."""
        return sum(int(np.count_nonzero(lecture.predict(X @ theta) == y)) for X, y in self.blocks)

    def on(self, rows: Indices | slice) -> Objective:
        """An estimate of the same cost, from some of the rows."""
        blocks = self.blocks.take(rows)
        return replace(self, blocks=blocks, lam=self.lam * len(blocks) / len(self.blocks))

    def _mean(self, formula: Callable[[Floats, Floats, Flags, float], Any], theta: Floats) -> Any:
        """Each block counts by its share of the rows, and bears that share of λ."""
        total, rows = 0, len(self.blocks.labels)
        for X, y in self.blocks:
            share = len(y) / rows
            total += share * formula(theta, X, y, self.lam * share)
        return total


@dataclass(frozen=True, eq=False, kw_only=True)
class Restated(Objective):
    """The same cost in other units, which may suit the arithmetic better. λ still weighs the original terms."""

    penalty: Floats  # P, which adds |P·θ|² / 2

    def cost(self, theta: Floats) -> float:
        return super().cost(theta) + float(np.square(self.penalty @ theta).sum()) / 2

    def gradient(self, theta: Floats) -> Floats:
        return np.asarray(super().gradient(theta) + self.penalty @ theta @ self.penalty)

    def hessian(self, theta: Floats) -> Floats:
        return np.asarray(super().hessian(theta) + self.penalty.T @ self.penalty)

    def inverse_hessian(self, theta: Floats) -> Inverse:
        """With λ no direction is flat, however nearly. Unscaled high powers come near enough to need the root."""
        if (inverse := super().inverse_hessian(theta)).is_firm:
            return inverse
        root = self.penalty
        for X, _ in self.blocks:
            z = X @ theta
            weights = np.sqrt(lecture.sigmoid(z) * lecture.sigmoid(-z) / len(self.blocks))
            root = np.asarray(np.linalg.qr(np.vstack([weights[:, None] * X, root]), mode="r"))
        return invert_root(root)
