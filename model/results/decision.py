"""The best fit's answer for one person, or for many."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

import numpy as np

from ..common.arrays import Flags, Floats, Values
from ..data.dataset import Dataset
from ..fitting.best import Fit
from ..lecture import predict, sigmoid
from .effects import Curve, curves
from .inference import chance_intervals
from .needed import marks_needed

NEARLY_INSIDE = 0.05  # of a number's range
GROUP_TERMS = 300


def lies_beyond(dataset: Dataset, scores: Floats, ranges: float) -> Flags:
    """For each score, whether it is further outside the data than that many times its predictor's range."""
    room = ranges * dataset.span
    return np.asarray(((scores < dataset.low - room) | (scores > dataset.high + room)) & dataset.is_number)


@dataclass(frozen=True, eq=False)
class Decisions:
    """Each array has an entry for each row of scores. Where there is no verdict, the numbers are NaN."""

    fit: Fit
    scores: Floats  # NaN where a value is missing or unreadable
    threshold: float = 0.5

    def of(self, rows: slice) -> Decisions:
        return Decisions(self.fit, self.scores[rows], self.threshold)

    @cached_property
    def doubtful(self) -> Flags:
        """For each score, whether it rules a verdict out: it is missing, or so far out that it is surely a typo."""
        return np.isnan(self.scores) | lies_beyond(self.fit.problem.dataset, self.scores, 1)

    @cached_property
    def has_verdict(self) -> Flags:
        return np.asarray(~self.doubtful.any(axis=1))

    @cached_property
    def z(self) -> Floats:
        return np.where(self.has_verdict, self.fit.hypothesis.z(self.scores), np.nan)

    @cached_property
    def probabilities(self) -> Floats:
        return sigmoid(self.z)

    @cached_property
    def are_positive(self) -> Flags:
        return predict(self.z, self.threshold)

    @cached_property
    def are_extrapolated(self) -> Flags:
        return np.asarray(lies_beyond(self.fit.problem.dataset, self.scores, NEARLY_INSIDE).any(axis=1))

    @cached_property
    def intervals(self) -> Floats | None:
        ends = chance_intervals(self.fit, self.scores)
        return None if ends is None else np.where(self.has_verdict[:, None], ends, np.nan)

    @property
    def are_close_calls(self) -> Flags:
        if self.intervals is None:
            return np.zeros(len(self.scores), dtype=bool)
        return _is_close(self.probabilities, self.intervals, self.threshold)

    @property
    def expected(self) -> float:
        """How many of those with a verdict are expected to be positive: the sum of their chances."""
        return float(np.nansum(self.probabilities))

    def lack_only(self, predictor: int) -> Flags:
        """The rows that have every value but that number. The mark that they need does not depend on it."""
        is_missing = np.isnan(self.scores[:, predictor]) & self.fit.problem.dataset.is_number[predictor]
        return np.asarray(is_missing & (self.doubtful.sum(axis=1) == 1))

    def needed(self, predictor: int, chance: float | None = None) -> Floats:
        """See `marks_needed`. The chance is the threshold, unless another is given."""
        marks, (rows, people) = np.full(len(self.scores), np.nan), self._answerable(predictor)
        marks[rows] = marks_needed(self.fit, people, predictor, chance or self.threshold)
        return marks

    def fall_short(self, predictor: int, chance: float) -> Flags:
        """Where no mark is needed, this tells those for whom none will do from those for whom any will."""
        found, (rows, people) = np.zeros(len(self.scores), dtype=bool), self._answerable(predictor)
        found[rows] = ~predict(self.fit.hypothesis.z(people), chance)
        return found

    def _answerable(self, predictor: int) -> tuple[Flags, Floats]:
        """The rows that can be told their mark, and their scores, with a stand-in where that mark is missing."""
        rows = self.has_verdict | self.lack_only(predictor)
        return rows, np.nan_to_num(self.scores[rows], nan=self.fit.problem.dataset.low[predictor])


def _is_close(probabilities: Floats, intervals: Floats, threshold: float) -> Flags:
    """The interval straddles the threshold. At a chance of nearly 0 or 1 that is ignorance, not closeness."""
    straddles = (intervals[..., 0] < threshold) & (threshold < intervals[..., 1])
    return np.asarray(straddles & (probabilities > 0.01) & (probabilities < 0.99))


@dataclass(frozen=True, eq=False)
class Decision:
    fit: Fit
    values: Values
    threshold: float = 0.5
    _marks: dict[tuple[int, float], float] = field(default_factory=dict, init=False)
    _curves: dict[int, Curve] = field(default_factory=dict, init=False)

    @cached_property
    def _scores(self) -> Floats:
        return np.array([self.values], dtype=float)

    @cached_property
    def z(self) -> float:
        return self.fit.hypothesis.z_at(self.values)

    @property
    def probability(self) -> float:
        return float(sigmoid(self.z))

    @property
    def is_positive(self) -> bool:
        return self.reaches(self.threshold)

    def reaches(self, chance: float) -> bool:
        return bool(predict(np.array(self.z), chance))

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        ends = chance_intervals(self.fit, self._scores)
        return None if ends is None else (float(ends[0, 0]), float(ends[0, 1]))

    @property
    def is_close_call(self) -> bool:
        return bool(self.interval and _is_close(np.array(self.probability), np.array(self.interval), self.threshold))

    @property
    def is_extrapolation(self) -> bool:
        return bool(lies_beyond(self.fit.problem.dataset, self._scores, NEARLY_INSIDE).any())

    def needed(self, predictor: int, chance: float | None = None) -> float | None:
        """See `marks_needed`. The chance is the threshold, unless another is given."""
        chance = chance or self.threshold
        if (predictor, chance) not in self._marks:
            group = self._group_of(predictor)
            marks = marks_needed(self.fit, self._scores.repeat(len(group), axis=0), np.array(group), chance)
            self._marks.update(zip(product(group, [chance]), marks.tolist(), strict=True))
        return None if math.isnan(mark := self._marks[predictor, chance]) else mark

    def curve(self, predictor: int) -> Curve:
        """This person's chance as one predictor changes."""
        if predictor not in self._curves:
            group = self._group_of(predictor)
            self._curves.update(zip(group, curves(self.fit, group, self.values), strict=True))
        return self._curves[predictor]

    def _group_of(self, predictor: int) -> range:
        """Those that are worked out with it. In a small model a dozen take hardly longer than one."""
        size = max(GROUP_TERMS // len(self.fit.problem.terms), 1)
        first = predictor - predictor % size
        return range(first, min(first + size, len(self.values)))
