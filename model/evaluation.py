"""How good a hypothesis is: the confusion matrix, what follows from it, and the ROC curve."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats
from .dataset import Dataset
from .hypothesis import Hypothesis
from .logistic import logit

MOST_CORNERS = 400  # of the drawn ROC curve, from each class; the AUC uses every row


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Confusion:
    true_negatives: int
    false_positives: int
    false_negatives: int
    true_positives: int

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
    def accuracy(self) -> float:
        return (self.true_positives + self.true_negatives) / (self.positives + self.negatives)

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


class Ranking:
    """Each class's z in order. Any threshold is then a binary search."""

    def __init__(self, model: Hypothesis, dataset: Dataset) -> None:
        z = model.z(dataset.scores)
        self._negatives, self._positives = (
            np.sort(z.compress(~dataset.labels)),
            np.sort(z.compress(dataset.labels)),
        )

    def confusion(self, threshold: float) -> Confusion:
        cut = logit(threshold)
        refused, missed = (int(np.searchsorted(z, cut)) for z in (self._negatives, self._positives))
        return Confusion(refused, len(self._negatives) - refused, missed, len(self._positives) - missed)

    @cached_property
    def auc(self) -> float | None:
        """The chance that a positive outranks a negative; a tie counts half."""
        negatives, positives = self._negatives, self._positives
        if not len(negatives):
            return None
        below = np.searchsorted(negatives, positives)
        is_tied = negatives.take(below, mode="clip") == positives
        ties = np.searchsorted(negatives, positives[is_tied], "right") - below[is_tied]
        return _share(int(2 * below.sum() + ties.sum()), 2 * len(negatives) * len(positives))

    @cached_property
    def roc(self) -> Floats:
        """False and true positive rates, from (0, 0) to (1, 1)."""
        classes = (self._negatives, self._positives)
        if not all(map(len, classes)):
            return np.empty((0, 2))
        cuts = np.unique(np.concatenate([z[:: 1 + len(z) // MOST_CORNERS] for z in classes]))[::-1]
        return np.vstack([[0, 0], np.column_stack([1 - np.searchsorted(z, cuts) / len(z) for z in classes])])
