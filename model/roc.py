"""The ROC curve, and the area under it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .blocks import BLOCK_ROWS, LIGHT_BLOCK_ROWS, blocks, on_cores
from .common.arrays import Flags, Floats, Indices

MOST_CORNERS = 400  # of the drawn curve, from each class; the AUC uses every row
BINS = 8192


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

    @classmethod
    def to_decimals(cls, z: Floats, y: Flags, decimals: int) -> Roc:
        """Its AUC rounds as the exact one does. Counting many rows into bins is far quicker than sorting them."""
        if len(y) > BLOCK_ROWS:
            rates = np.vstack([[0, 0], _counts_by_bin(z, y)[::-1].cumsum(axis=0)])
            rates = rates / rates[-1]
            # The order within a bin is unknown, so the area lies between those of two staircases.
            widths = np.diff(rates[:, 0])
            least, most = float((widths * rates[:-1, 1]).sum()), float((widths * rates[1:, 1]).sum())
            if round(least, decimals) == round(most, decimals):
                _, corners = np.unique(np.ceil(rates.sum(axis=1) * MOST_CORNERS), return_index=True)
                return cls(rates[[*corners, -1]], (least + most) / 2)
        return cls.of(z, y)


def _counts_by_bin(z: Floats, y: Flags) -> Indices:
    """The negatives and positives in each band of z, lowest first. The outer bands take the outliers."""
    low, high = np.sort(z[:: len(z) // 1000])[[5, -6]]

    def count(rows: slice) -> Indices:
        places = z[rows].clip(low, high)
        places -= low
        places *= (BINS - 1) / max(high - low, 1e-300)
        cells = places.astype(np.int16)
        return np.bincount(cells + cells + y[rows], minlength=2 * BINS)

    return np.reshape(sum(on_cores(count, blocks(len(z), LIGHT_BLOCK_ROWS))), (BINS, 2))
