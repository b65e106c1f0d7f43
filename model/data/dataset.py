"""The rows that a model is fitted to."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ..common.arrays import Flags, Floats, Indices, Texts
from ..common.errors import DataError
from ..common.language import tr
from .variable import Outcome, Variable, name_key

MAX_ROWS = 5_000_000
MAX_SCORE = 1e100  # its square must still be a float


class Dataset:
    """`scores` has a row for each person and a column for each predictor; `labels` has their 0 or 1.

    It never changes: an edit makes a new one.
    """

    def __init__(
        self,
        scores: ArrayLike,
        labels: ArrayLike,
        variables: Sequence[Variable] | None = None,
        outcome: Outcome | None = None,
        row_names: Texts | None = None,
    ) -> None:
        try:
            values = np.array(scores, dtype=float, order="F")  # column by column, as the mathematics reads it
        except TypeError, ValueError:
            raise DataError(tr("The scores must be numbers. For a table with words in it, use load().")) from None
        self.scores: Floats = values[:, None] if values.ndim == 1 else values
        given = np.asarray(labels)
        if given.ndim != 1 or self.scores.ndim != 2 or len(self.scores) != len(given):
            raise DataError(tr("There must be one row of scores for each label."))
        if len(given) > MAX_ROWS:
            raise too_many_rows()
        self.labels: Flags = given == 1
        self.positives = int(np.count_nonzero(self.labels))
        if self.positives + np.count_nonzero(given == 0) != len(given):
            raise DataError(tr("Every label must be 0 or 1."))
        width = self.scores.shape[1]
        if variables is None:
            names = getattr(scores, "columns", (f"x{at + 1}" for at in range(width)))
            variables = [Variable(str(name)) for name in names]
        self.variables = tuple(variables)
        self.outcome = outcome or Outcome()
        self.row_names = row_names
        # Each predictor's range; that of exam marks, while there are no rows yet.
        self.low: Floats = self.scores.min(axis=0) if len(given) else np.zeros(width)
        self.high: Floats = self.scores.max(axis=0) if len(given) else np.full(width, 100.0)
        if not np.maximum(-self.low, self.high).max(initial=0) <= MAX_SCORE:
            raise DataError(tr("Every score must be a finite number, no larger than 1e100."))
        self.scores.flags.writeable = self.labels.flags.writeable = False

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def span(self) -> Floats:
        return self.high - self.low

    @cached_property
    def is_number(self) -> Flags:
        """For each predictor."""
        return np.array([not variable.is_category for variable in self.variables], dtype=bool)

    @cached_property
    def is_whole(self) -> Flags:
        """For each predictor, whether it only takes whole values."""
        return np.array([(column == column.round()).all() for column in self.scores.T], dtype=bool)

    @cached_property
    def is_order_one(self) -> bool:
        """The course's rule of thumb for numbers that need no scaling: within ±3, and not within ±⅓."""
        ranges = zip(self.variables, self.low.tolist(), self.high.tolist(), strict=True)
        return all(
            each.is_category or (-3 <= low < 0 < high <= 3 and high - low >= 2 / 3) for each, low, high in ranges
        )

    def place_of(self, wanted: str | int) -> int:
        """The index of a predictor, given its name or its number from 1."""
        names = [variable.name for variable in self.variables]
        keys = [name_key(name) for name in names]
        if wanted in names:
            return names.index(str(wanted))
        if isinstance(wanted, str) and name_key(wanted) in keys:
            return keys.index(name_key(wanted))
        if str(wanted).isdecimal() and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        raise DataError(tr("“{name}” is not one of the predictors: {names}.", name=wanted, names=", ".join(names)))

    def require_fittable(self) -> None:
        if not len(self):
            raise DataError(tr("There are no rows yet. Add points of both classes."))
        if self.positives in (0, len(self)):
            raise one_class_only(self.outcome.group(self.positives > 0))
        for variable, low, high in zip(self.variables, self.low.tolist(), self.high.tolist(), strict=True):
            if low == high:
                raise DataError(
                    tr(
                        "“{name}” is constant: it is {value} in every row, so nothing can be learned from it.",
                        name=variable.title,
                        value=variable.text_of(low),
                    )
                )

    def take(self, rows: Indices) -> Dataset:
        row_names = None if self.row_names is None else self.row_names[rows]
        return Dataset(self.scores.T.take(rows, axis=1).T, self.labels[rows], self.variables, self.outcome, row_names)

    def select(self, predictors: Sequence[str | int]) -> Dataset:
        """The same rows, with only those predictors. With none, a model of it is the intercept alone."""
        places = [self.place_of(wanted) for wanted in predictors]
        variables = [self.variables[place] for place in places]
        return Dataset(self.scores[:, places], self.labels, variables, self.outcome, self.row_names)

    def sample_rows(self, most: int) -> Indices:
        """Every row, or a fixed random choice of `most` of them, in order."""
        return _sample(len(self), most) if len(self) > most else np.arange(len(self))


@lru_cache(maxsize=8)
def _sample(rows: int, count: int) -> Indices:
    chosen = np.sort(np.random.default_rng(0).choice(rows, count, replace=False, shuffle=False))
    chosen.flags.writeable = False
    return chosen


def one_class_only(name: str) -> DataError:
    return DataError(tr("There is only one class: every row is “{name}”. A boundary needs both.", name=name))


def too_many_rows() -> DataError:
    return DataError(tr("There are more than {limit:,} rows, which is the limit.", limit=MAX_ROWS))
