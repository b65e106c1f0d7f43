"""The cost that the optimisers minimise: J(θ) + λ/(2m)·Σθⱼ². It knows no solver."""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from . import logistic
from .blocks import BLOCK_ROWS, blocks, on_cores
from .common.arrays import Flags, Floats, Indices
from .dataset import Dataset
from .terms import Terms

T = TypeVar("T")
MOST_KEPT = 4_000_000  # numbers: 32 MB
MOST_REMEMBERED = 20_000  # evaluations
FEW_TERMS = 6
NOT_ASKED = np.zeros((0, 0))


class Evaluation(NamedTuple):
    cost: float
    gradient: Floats
    hessian: Floats


class Objective:
    """The cost of weights for `terms` on a data set.

    `penalty` is a matrix P that adds |P·θ|²/2. X is kept from pass to pass if it is small, or if `keeps`
    asks and it is moderate. Otherwise it is expanded block by block, so that memory does not grow with the degree.
    """

    def __init__(
        self,
        dataset: Dataset,
        terms: Terms,
        penalty: Floats | None = None,
        keeps: bool = True,
        precision: DTypeLike = np.float64,
    ) -> None:
        self.dataset = dataset
        self.terms = terms
        self.penalty = penalty
        self._precision = precision
        self.is_large = len(dataset) > BLOCK_ROWS
        self._keeps = not self.is_large or (keeps and len(dataset) * len(terms) <= MOST_KEPT)
        self._remembered: dict[bytes, tuple[float, Floats]] = {}

    def cost(self, theta: Floats) -> float:
        return self.evaluate(theta).cost

    def cost_and_gradient(self, theta: Floats, rows: Indices | None = None) -> tuple[float, Floats]:
        """Where passes are slow they are remembered, so stepping through a recorded run repeats none."""
        known = self._remembered.get(theta.tobytes()) if rows is None else None
        return known or self.evaluate(theta, rows=rows)[:2]

    def hessian(self, theta: Floats) -> Floats:
        return self.evaluate(theta, with_hessian=True).hessian

    def evaluate(self, theta: Floats, with_hessian: bool = False, rows: Indices | None = None) -> Evaluation:
        """Everything from one pass over the rows, or over a batch of them."""

        def on_block(X: Floats, y: Flags) -> tuple[Any, ...]:
            z = theta.astype(X.dtype, copy=False) @ X
            h = logistic.sigmoid(z)
            hessian = logistic.hessian(X, h) if with_hessian else NOT_ASKED
            return len(y), logistic.cost(z, h, y), logistic.gradient(X, h, y), hessian

        parts = self.map(on_block, rows)
        _, cost, gradient, hessian = parts[0]
        if len(parts) > 1:
            total = sum(part[0] for part in parts)
            means: list[Any] = [sum(part[0] * part[at] for part in parts) / total for at in (1, 2, 3)]
            cost, gradient, hessian = means
        if self.penalty is not None:
            penalised = self.penalty @ theta
            cost, gradient = cost + penalised @ penalised / 2, gradient + penalised @ self.penalty
            if with_hessian:
                hessian = hessian + self.penalty.T @ self.penalty
        if self.is_large and rows is None:
            if len(self._remembered) > MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[theta.tobytes()] = float(cost), gradient
        return Evaluation(float(cost), gradient, hessian)

    def map(self, work: Callable[[Floats, Flags], T], rows: Indices | None = None) -> list[T]:
        """`work(X, y)` for each block of the rows."""
        if rows is not None:
            return self._map_afresh(work, self.dataset.scores[rows], self.dataset.labels[rows])
        if self._keeps:
            return self._each(lambda block: work(*block), self._kept)
        return self._map_afresh(work, self.dataset.scores, self.dataset.labels)

    @cached_property
    def _kept(self) -> list[tuple[Floats, Flags]]:
        return self._map_afresh(lambda X, y: (X, y), self.dataset.scores, self.dataset.labels)

    def _map_afresh(self, work: Callable[[Floats, Flags], T], scores: Floats, labels: Flags) -> list[T]:
        parts = blocks(len(labels), BLOCK_ROWS if len(self.terms) <= FEW_TERMS else BLOCK_ROWS // 8)
        return self._each(lambda part: work(self.terms.expand(scores[part], self._precision), labels[part]), parts)

    def _each(self, work: Callable[[Any], T], items: list[Any]) -> list[T]:
        # With many terms the matrix products spread over the cores by themselves.
        return on_cores(work, items) if len(self.terms) <= FEW_TERMS else [work(item) for item in items]

    def reach(self, move: Floats) -> float:
        """A bound on how far a change of weights moves any row's z, without a pass over the rows."""
        return float(np.abs(move) @ self._largest_terms)

    @cached_property
    def _largest_terms(self) -> Floats:
        box = self.dataset.box
        corners = np.array(list(product(*zip(box.low, box.high, strict=True))))
        return np.asarray(np.abs(self.terms.expand(corners)).max(axis=1))

    def in_terms(self, terms: Terms) -> "Objective":
        """The same cost as a function of other weights."""
        penalty = None if self.penalty is None else self.penalty @ terms.conversion_to(self.terms)
        return Objective(self.dataset, terms, penalty, keeps=False)


def whitening(hessian: Floats, flat_below: float = 1e-14) -> Floats:
    """B with B·Bᵀ = the inverse of the Hessian, leaving out directions in which the cost is flat.

    Collinear scores make the Hessian singular, so plain `solve` would raise. Its diagonal is
    evened out first, so that a term is not called flat merely for its unit.
    """
    diagonal = np.sqrt(np.diag(hessian))
    diagonal = np.where(diagonal > 0, diagonal, 1)
    values, vectors = np.linalg.eigh(hessian / diagonal / diagonal[:, None])
    curved = values > values[-1] * flat_below
    return np.asarray(vectors[:, curved] / np.sqrt(values[curved]) / diagonal[:, None])


def is_firm(hessian: Floats, flat_below: float = 1e-10) -> bool:
    """Whether the cost clearly curves in every direction, so that each weight is pinned down."""
    return len(whitening(hessian, flat_below).T) == len(hessian)
