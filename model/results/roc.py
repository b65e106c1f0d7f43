"""The ROC curve, and the area under it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Flags, Floats

MOST_CORNERS = 400  # of the drawn curve, from each class; the AUC uses every row


@dataclass(frozen=True, eq=False)
class Roc:
    curve: Floats  # false and true positive rates, from (0, 0) to (1, 1)
    auc: float  # the chance that a positive outranks a negative; a tie counts half

    @classmethod
    def of(cls, z: Floats, y: Flags) -> Roc:
        """The rows must be of both classes."""
        negatives, positives = classes = [np.sort(z.compress(rows)) for rows in (~y, y)]
        below = np.searchsorted(negatives, positives)
        is_tied = negatives.take(below, mode="clip") == positives
        ties = np.searchsorted(negatives, positives[is_tied], "right") - below[is_tied]
        cuts = np.unique(np.concatenate([each[:: 1 + len(each) // MOST_CORNERS] for each in classes]))[::-1]
        rates = np.column_stack([1 - np.searchsorted(each, cuts) / len(each) for each in classes])
        return cls(np.vstack([[0, 0], rates]), float(below.sum() + ties.sum() / 2) / len(negatives) / len(positives))
