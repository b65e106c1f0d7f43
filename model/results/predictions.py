"""What a model said of some rows, beside what they were. Each measure of its quality is read from this."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Floats
from ..lecture import sigmoid
from .confusion import Confusion
from .rates import Rates
from .roc import Roc


@dataclass(frozen=True, eq=False)
class Predictions:
    z: Floats
    labels: Flags

    def confusion(self, threshold: float) -> Confusion:
        return Confusion.of(self.z, self.labels, threshold)

    @cached_property
    def roc(self) -> Roc | None:
        """None unless the rows are of both classes."""
        return Roc.of(self.z, self.labels) if self.labels.any() and not self.labels.all() else None

    @cached_property
    def calibration(self) -> Rates:
        """How often it happened, among rows that were given about the same chance."""
        return Rates.by_value(sigmoid(self.z), self.labels)

    @cached_property
    def brier(self) -> float:
        """The mean squared gap between the chance given and the 0 or 1 that happened."""
        return float(np.square(sigmoid(self.z) - self.labels).mean())

    @property
    def baseline_brier(self) -> float:
        """Of giving everyone the share of positives as their chance."""
        return float(self.labels.var())
