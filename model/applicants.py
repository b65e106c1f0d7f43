"""A list of applicants to decide, with every cell of their rows kept as it was written."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .common.arrays import Flags, Floats, Texts
from .common.language import tr
from .dataset import Box, Names
from .hypothesis import Hypothesis
from .logistic import predict, sigmoid


@dataclass(frozen=True, eq=False)
class Applicants:
    header: tuple[str, ...]
    cells: Texts  # a row for each applicant
    scores: Floats  # NaN where a row has no usable score
    name_column: int | None = None
    path: Path | None = None

    def __len__(self) -> int:
        return len(self.cells)


@dataclass(frozen=True, eq=False)
class DecidedList:
    applicants: Applicants
    names: Names
    probabilities: Floats
    admitted: Flags
    has_scores: Flags
    is_outside: Flags

    @classmethod
    def of(cls, applicants: Applicants, model: Hypothesis, threshold: float, names: Names, box: Box) -> "DecidedList":
        scores = applicants.scores
        z = model.z(scores)
        is_outside = np.asarray(~box.is_near(scores).all(axis=1))
        has_scores = np.asarray(np.isfinite(scores).all(axis=1))
        return cls(applicants, names, sigmoid(z), predict(z, threshold), has_scores, is_outside)

    def verdicts(self, rows: slice) -> Texts:
        words = np.array([self.names.verdict(False), self.names.verdict(True), ""], dtype=object)
        return words.take(np.where(self.has_scores[rows], self.admitted[rows], 2))

    def notes(self, rows: slice) -> Texts:
        words = np.array(["", tr("Extrapolation"), tr("A score is missing or is not a number.")], dtype=object)
        return words.take(np.where(self.has_scores[rows], self.is_outside[rows], 2))
