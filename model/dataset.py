"""Two scores and an outcome for each row, with the words that the file used for them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .common.arrays import Flags, Floats, Indices, Point, Texts
from .common.errors import DataError
from .common.language import phrase, tr

MAX_ROWS = 5_000_000
MAX_SCORE = 1e100  # its square must still be a float
STOCK_SCORES = (phrase("Exam 1"), phrase("Exam 2"))


@dataclass(frozen=True)
class Names:
    """What the columns and classes are called."""

    scores: tuple[str, str] = STOCK_SCORES
    outcome: str = "Admitted"
    negative: str = "= 0"  # how the outcome's name goes on: "= no", "< 10", "≠ setosa"
    positive: str = "= 1"

    def score(self, axis: int) -> str:
        name = self.scores[axis]
        return tr(name) if name in STOCK_SCORES else name

    @property
    def is_admission(self) -> bool:
        return self.outcome.casefold() in ("admit", "admitted") and self.positive == "= 1"

    def group(self, positive: bool) -> str:
        """A class, as the legend names it."""
        if self.is_admission:
            return tr("Admitted") if positive else tr("Not admitted")
        if self.positive == "= 1" and any(f" {sign} " in self.outcome for sign in "=≠≥<"):  # as exported
            return self.outcome if positive else tr("Not ({condition})", condition=self.outcome)
        return f"{self.outcome} {self.positive if positive else self.negative}"

    def verdict(self, positive: bool) -> str:
        return tr("Admit") if positive and self.is_admission else self.group(positive)


@dataclass(frozen=True)
class Box:
    """A rectangle in the plane of the two scores."""

    low: Point
    high: Point

    def holds(self, point: Point) -> bool:
        return all(low <= value <= high for low, value, high in zip(self.low, point, self.high, strict=True))

    @property
    def size(self) -> Floats:
        return np.subtract(self.high, self.low)

    def padded(self, share: float) -> Box:
        pad = np.where(self.size > 0, self.size * share, np.maximum(np.abs(self.low) * share, 1))
        return Box(as_point(self.low - pad), as_point(self.high + pad))

    def is_near(self, scores: Floats) -> Flags:
        """For each score, whether it is in range or within a twentieth of the range of being so."""
        near = self.padded(0.05)
        return (scores >= near.low) & (scores <= near.high)

    def nearest(self, point: Point) -> Point:
        return as_point(np.clip(point, self.low, self.high))


def as_point(pair: ArrayLike) -> Point:
    first, second = np.asarray(pair, dtype=float)
    return float(first), float(second)


class Dataset:
    """An n×2 array of scores and n labels of 0 or 1. It never changes; an edit makes a new one."""

    def __init__(
        self,
        scores: ArrayLike,
        labels: ArrayLike,
        names: Names | None = None,
        row_names: Texts | None = None,
    ) -> None:
        try:
            # Column by column in memory, the order in which the mathematics reads it.
            is_frozen = isinstance(scores, np.ndarray) and scores.flags.owndata and not scores.flags.writeable
            self.scores: Floats = np.array(scores, dtype=float, order="F", copy=None if is_frozen else True)
        except (TypeError, ValueError):
            raise DataError(tr("The scores must be numbers.")) from None
        given = np.asarray(labels)
        self.labels: Flags = given == 1
        self.names = names or Names()
        self.row_names = row_names
        if given.ndim != 1 or self.scores.shape != (len(given), 2):
            raise DataError(tr("There must be two scores and one label for each row."))
        if len(self) > MAX_ROWS:
            raise too_many_rows()
        if self.positives + np.count_nonzero(given == 0) != len(given):
            raise DataError(tr("Every label must be 0 or 1."))
        if not np.all(np.abs([self.box.low, self.box.high]) <= MAX_SCORE):
            raise DataError(tr("Every score must be a finite number, no larger than 1e100."))
        self.scores.flags.writeable = self.labels.flags.writeable = False

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def positives(self) -> int:
        return int(np.count_nonzero(self.labels))

    @cached_property
    def box(self) -> Box:
        """The range of the scores; of exam marks, when there are none yet."""
        if not len(self):
            return Box((0, 0), (100, 100))
        return Box(as_point(self.scores.min(axis=0)), as_point(self.scores.max(axis=0)))

    @property
    def is_order_one(self) -> bool:
        """The course's rule of thumb for scores that need no scaling: within ±3, and not within ±⅓."""
        low, high = np.array(self.box.low), np.array(self.box.high)
        return bool(np.all((low >= -3) & (low < 0) & (high > 0) & (high <= 3) & (high - low >= 2 / 3)))

    def require_fittable(self) -> None:
        if not len(self):
            raise DataError(tr("There are no rows yet. Add points of both classes."))
        if self.positives in (0, len(self)):
            raise one_class_only(self.names.group(self.positives > 0))
        for axis in (0, 1):
            if self.box.size[axis] == 0:
                raise DataError(
                    tr(
                        "“{name}” is constant: it is {value:g} in every row, so nothing can be learned from it.",
                        name=self.names.score(axis),
                        value=self.box.low[axis],
                    )
                )

    def row_name(self, row: int) -> str:
        name = "" if self.row_names is None else self.row_names[row]
        return name or tr("Row {number}", number=row + 1)

    def take(self, rows: Indices) -> Dataset:
        row_names = None if self.row_names is None else self.row_names[rows]
        return Dataset(self.scores.T.take(rows, axis=1).T, self.labels[rows], self.names, row_names)

    def sample_rows(self, most: int) -> Indices:
        """Every row, or a fixed random choice of `most` of them, in order."""
        if len(self) <= most:
            return np.arange(len(self))
        return np.sort(np.random.default_rng(0).choice(len(self), most, replace=False, shuffle=False))


def one_class_only(name: str) -> DataError:
    return DataError(tr("There is only one class: every row is “{name}”. A boundary needs both.", name=name))


def too_many_rows() -> DataError:
    return DataError(tr("There are more than {limit:,} rows, which is the limit.", limit=MAX_ROWS))
