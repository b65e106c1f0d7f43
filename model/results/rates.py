"""The share of positives among rows that are alike."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Flags, Floats, Indices
from .inference import Z_95

MOST_GROUPS = 10
FEWEST_ROWS = 10  # in a group, roughly


@dataclass(frozen=True, eq=False)
class Rates:
    """Each array has an entry for each group."""

    places: Floats  # the mean value
    shares: Floats
    rows: Indices

    @classmethod
    def by_value(cls, values: Floats, labels: Flags) -> Rates:
        """In up to ten groups of about equal size. Where there are no more values than that, each is a group."""
        ordered = np.sort(values)
        edges = ordered[:-1][np.diff(ordered) > 0]
        if len(edges) >= MOST_GROUPS:
            count = min(max(len(values) // FEWEST_ROWS, 3), MOST_GROUPS)
            edges = np.quantile(ordered, np.arange(1, count) / count)
        return cls.by_group(np.searchsorted(edges, values), values, labels)

    @classmethod
    def by_group(cls, groups: Indices, values: Floats, labels: Flags) -> Rates:
        rows = np.bincount(groups)
        places, shares = (np.bincount(groups, each)[rows > 0] / rows[rows > 0] for each in (values, labels))
        return cls(places, shares, rows[rows > 0])

    @property
    def intervals(self) -> Floats:
        """Wilson's 95% interval for each share, which is sound at 0 and 1 too."""
        pull = Z_95**2 / self.rows
        margin = np.sqrt(pull * self.shares * (1 - self.shares) + pull**2 / 4)
        return np.column_stack([(self.shares + pull / 2 + side * margin) / (1 + pull) for side in (-1, 1)])
