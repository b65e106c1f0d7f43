"""What can be chosen about a model and a run."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from .common.errors import DataError
from .common.language import tr
from .dataset import Dataset
from .optimisers import METHODS

MAX_DEGREE = 8
MAX_STEPS = 5_000_000
MAX_WEIGHT = 1e100


@dataclass(frozen=True)
class Settings:
    method: str = "tnc"
    alpha: float | None = None  # None: the method's own default
    steps: int = 10_000
    scale: bool | None = None  # None: on, unless the scores are of order one already
    degree: int = 1
    lam: float = 0.0
    holdout: float = 0.0  # the share of rows kept back for testing
    start: tuple[float, ...] | None = None  # θ in the file's units; None: zeros

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise DataError(tr("The method must be one of {names}.", names=", ".join(METHODS)))
        if self.alpha is not None and not 0 < self.alpha < math.inf:
            raise DataError(tr("The learning rate must be a number above 0."))
        if not (isinstance(self.steps, int) and 0 <= self.steps <= MAX_STEPS):
            raise DataError(tr("The step limit must be a whole number up to {limit:,}.", limit=MAX_STEPS))
        if not (isinstance(self.degree, int) and 1 <= self.degree <= MAX_DEGREE):
            raise DataError(tr("The degree must be a whole number from 1 to {limit}.", limit=MAX_DEGREE))
        if not 0 <= self.lam <= 1e12:
            raise DataError(tr("λ must be a number from 0 to 1e12."))
        if not 0 <= self.holdout <= 0.9:
            raise DataError(tr("The hold-out must be a share from 0 to 0.9."))
        if self.start is not None:
            check_theta(self.start, self.degree)

    def resolved(self, dataset: Dataset) -> Settings:
        """With the defaults filled in, so that equal settings mean equal runs."""
        default_alpha = METHODS[self.method].alpha
        return replace(
            self,
            alpha=default_alpha and (self.alpha or default_alpha),
            scale=not dataset.is_order_one if self.scale is None else self.scale,
        )

    @property
    def landscape(self) -> tuple[object, ...]:
        """Equal for settings that minimise the same cost. Scaling changes that only through λ."""
        return self.degree, self.lam, self.holdout, self.lam > 0 and self.scale


def check_theta(theta: tuple[float, ...], degree: int) -> None:
    count = (degree + 1) * (degree + 2) // 2
    if len(theta) != count:
        raise DataError(tr("θ needs {count} numbers, the intercept first.", count=count))
    if not all(abs(weight) <= MAX_WEIGHT for weight in theta):
        raise DataError(tr("Every number in θ must be finite, and no larger than 1e100."))
