"""A list of applicants to decide, with every cell of their rows kept as it was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .arrays import Flags, Floats, Texts
from .dataset import Box, Names
from .hypothesis import Hypothesis
from .language import tr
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

    def verdict(self, row: int) -> str:
        return self.names.verdict(bool(self.admitted[row])) if self.has_scores[row] else ""

    def note(self, row: int) -> str:
        if not self.has_scores[row]:
            return tr("A score is missing or is not a number.")
        return tr("Extrapolation") if self.is_outside[row] else ""

    def table(self) -> Iterator[list[str | float]]:
        """The header and the rows, with the decisions added."""
        yield [*self.applicants.header, tr("Probability"), tr("Verdict"), tr("Note")]
        verdicts = {side: self.names.verdict(side) for side in (False, True)}
        for row, cells in enumerate(self.applicants.cells):
            answer = [self.probabilities.item(row), verdicts[self.admitted.item(row)]]
            yield [*cells.tolist(), *(answer if self.has_scores[row] else ["", ""]), self.note(row)]
