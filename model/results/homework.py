"""The exercise at one θ, in the parts from which a student's code puts its answer together."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .. import lecture
from ..common.arrays import Floats
from ..design.blocks import Blocks
from ..design.terms import Terms

Answer = Any  # a cost, or a number for each term


@dataclass(frozen=True, eq=False)
class Rows:
    """X and y, in the file's units or scaled, and the other ways in which a student may have prepared them."""

    blocks: Blocks

    @cached_property
    def unscaled(self) -> Rows:
        return self._seen_as(self.blocks.terms.unscaled)

    @cached_property
    def scaled(self) -> Rows:
        return self._seen_as(self.blocks.terms.standardising(self.blocks.scores))

    @cached_property
    def scaled_as_sample(self) -> Rows:
        scores = self.blocks.scores
        return self._seen_as(self.blocks.terms.scaled(scores.mean(axis=0), scores.std(axis=0, ddof=1)))

    @cached_property
    def is_scaled(self) -> bool:
        return self.blocks.terms != self.blocks.terms.unscaled

    @cached_property
    def y(self) -> Floats:
        return self.blocks.labels.astype(float)

    def _seen_as(self, terms: Terms) -> Rows:
        return Rows(replace(self.blocks, terms=terms))


@dataclass(frozen=True, eq=False)
class Homework:
    rows: Rows
    theta: Floats
    lam: float
    is_gradient: bool = False  # or else the cost is asked for
    penalised: Terms | None = None  # the terms whose weights λ weighs, where these are not θ itself

    @property
    def m(self) -> int:
        return len(self.y)

    @property
    def y(self) -> Floats:
        return self.rows.y

    @cached_property
    def z(self) -> Floats:
        return np.concatenate([X @ self.theta for X, _ in self.rows.blocks])

    @cached_property
    def h(self) -> Floats:
        return lecture.sigmoid(self.z)

    @property
    def right(self) -> Answer:
        return self.mean + self.penalty

    @cached_property
    def mean(self) -> Answer:
        """The rows' part of the answer."""
        return self.mean_for(self.z, self.y)

    @cached_property
    def penalty(self) -> Answer:
        """λ's part of the answer."""
        if self.penalised is None:
            weights = pull = np.concatenate([[0.0], self.theta[1:]])
        else:
            conversion = self.rows.blocks.terms.conversion_to(self.penalised)[1:]
            weights = conversion @ self.theta
            pull = weights @ conversion
        return self.lam / self.m * (pull if self.is_gradient else weights @ weights / 2)

    def mean_for(self, z: Floats, y: Any) -> Answer:
        return self.weighted(lecture.sigmoid(z) - y) if self.is_gradient else lecture.losses(z, y).mean()

    def weighted(self, errors: Floats) -> Floats:
        """1/m·Xᵀ·errors."""
        total, start = np.zeros(len(self.theta)), 0
        for X, _ in self.rows.blocks:
            total += errors[start : start + len(X)] @ X
            start += len(X)
        return total / self.m
