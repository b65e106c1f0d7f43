"""What every threshold would give: the ROC and precision–recall curves, and the areas under them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Flags, Floats, Values

MOST_CORNERS = 400  # of a drawn curve, from each class; the areas use every row
# Those that a drag can reach, the roundest first: tens of percent, then whole ones, then tenths.
THRESHOLDS = np.array(sorted(range(1, 1000), key=lambda at: (at % 100 > 0, at % 10 > 0, abs(at - 500)))) / 1000


@dataclass(frozen=True, eq=False)
class Roc:
    negatives: Floats  # each class's z, in order
    positives: Floats

    @classmethod
    def of(cls, z: Floats, y: Flags) -> Roc:
        """The rows must be of both classes."""
        return cls(np.sort(z.compress(~y)), np.sort(z.compress(y)))

    @cached_property
    def auc(self) -> float:
        """The chance that a positive outranks a negative; a tie counts half."""
        negatives, positives = self.negatives, self.positives
        below = np.searchsorted(negatives, positives)
        is_tied = negatives.take(below, mode="clip") == positives
        ties = np.searchsorted(negatives, positives[is_tied], "right") - below[is_tied]
        return float(below.sum() + ties.sum() / 2) / len(negatives) / len(positives)

    @cached_property
    def average_precision(self) -> float:
        """The mean of the precision at which each positive is found."""
        return float(self.precisions(self.positives)[:, 1].mean())

    @cached_property
    def cuts(self) -> Floats:
        """The z at each drawn corner, from the highest."""
        classes = self.negatives, self.positives
        return np.unique(np.concatenate([each[:: 1 + len(each) // MOST_CORNERS] for each in classes]))[::-1]

    @cached_property
    def curve(self) -> Floats:
        """False and true positive rates, from (0, 0) to (1, 1)."""
        return np.vstack([[0, 0], self.rates(self.cuts)])

    def rates(self, cuts: Floats) -> Floats:
        """The false and the true positive rate of saying yes from each z up."""
        return np.column_stack(self._said_yes(cuts)) / (len(self.negatives), len(self.positives))

    def precisions(self, cuts: Floats) -> Floats:
        """The recall and the precision of saying yes from each z up. Where nobody gets a yes, the precision is NaN."""
        false, true = self._said_yes(cuts)
        with np.errstate(invalid="ignore"):
            return np.column_stack([true / len(self.positives), true / (true + false)])

    def _said_yes(self, cuts: Floats) -> list[Floats]:
        return [len(each) - np.searchsorted(each, cuts).astype(float) for each in (self.negatives, self.positives)]


def log_odds(chances: Floats) -> Floats:
    return np.asarray(np.log(chances / (1 - chances)))


def nearest_threshold(places: Floats, point: Values) -> float | None:
    """`places` has a curve's point for each of `THRESHOLDS`. Of those equally near, the roundest."""
    distances = np.hypot(*(places - point).T)
    return None if np.isnan(distances).all() else float(THRESHOLDS[np.nanargmin(distances)])
