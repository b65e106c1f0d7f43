"""How good a hypothesis is at one threshold: the confusion matrix, and what follows from it."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Flags, Floats
from ..data.dataset import Dataset
from ..design.hypothesis import Hypothesis
from ..lecture import predict


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Confusion:
    true_negatives: int
    false_positives: int
    false_negatives: int
    true_positives: int

    @classmethod
    def of(cls, z: Floats, y: Flags, threshold: float = 0.5) -> Confusion:
        said = predict(z, threshold)
        positives, called, both = (int(np.count_nonzero(rows)) for rows in (y, said, y & said))
        return cls(len(y) - positives - called + both, called - both, positives - both, both)

    @classmethod
    def on(cls, model: Hypothesis, dataset: Dataset, threshold: float = 0.5) -> Confusion:
        return cls.of(model.z(dataset.scores), dataset.labels, threshold)

    def count(self, actual: bool, predicted: bool) -> int:
        return (self.true_negatives, self.false_positives, self.false_negatives, self.true_positives)[
            2 * actual + predicted
        ]

    @property
    def positives(self) -> int:
        return self.true_positives + self.false_negatives

    @property
    def negatives(self) -> int:
        return self.true_negatives + self.false_positives

    @property
    def correct(self) -> int:
        return self.true_positives + self.true_negatives

    @property
    def accuracy(self) -> float:
        return self.correct / (self.positives + self.negatives)

    @property
    def baseline(self) -> float:
        """The accuracy of always naming the larger class."""
        return max(self.positives, self.negatives) / (self.positives + self.negatives)

    @property
    def precision(self) -> float | None:
        return _share(self.true_positives, self.true_positives + self.false_positives)

    @property
    def recall(self) -> float | None:
        return _share(self.true_positives, self.positives)

    @property
    def false_positive_rate(self) -> float | None:
        return _share(self.false_positives, self.negatives)

    @property
    def f1(self) -> float | None:
        return _share(2 * self.true_positives, 2 * self.true_positives + self.false_positives + self.false_negatives)

    def price(self, false_alarm: float, miss: float) -> float:
        """Of all the mistakes, given that of one of each kind."""
        return self.false_positives * false_alarm + self.false_negatives * miss


def cheapest_threshold(false_alarm: float, miss: float) -> float:
    """At a chance p, a yes is expected to cost (1 − p)·false_alarm and a no p·miss. This is where they are equal."""
    return false_alarm / (false_alarm + miss)
