"""The cost on seen and on unseen rows, over a range of λ or of degrees."""

from dataclasses import dataclass, replace
from math import comb

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress, part_of, unwatched
from ..data.dataset import Dataset
from ..design.spec import MAX_DEGREE, ModelSpec
from ..fitting.best import solve
from ..fitting.problem import Problem
from .comparison import FOLDS, validate

LAMBDAS = (0.0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0)
MOST_POWERS = 100  # no degree above 2 that has more is tried


@dataclass(frozen=True, eq=False)
class Tuning:
    setting: str  # "lam" or "degree"
    values: tuple[float, ...]
    seen: Floats  # the cost on the training rows, without the penalty
    unseen: Floats  # cross-validated

    @classmethod
    def of(cls, dataset: Dataset, spec: ModelSpec, setting: str, scale: bool, progress: Progress = unwatched) -> Tuning:
        """The rest of `spec` holds still. With `scale`, λ weighs the terms of standardised numbers."""
        if setting == "lam":
            specs = [replace(spec, lam=lam, penalises_scaled=scale and lam > 0) for lam in LAMBDAS]
        else:
            specs = [replace(spec, degree=degree) for degree in _degrees(dataset)]
        seen, training = [], Problem(dataset, specs[0]).training
        for at, each in enumerate(specs):
            seen.append(solve(Problem(dataset, each), part_of(progress, at, len(specs) * (FOLDS + 1))).loss)
        unseen = [each.cost for each in validate(training, specs, part_of(progress, 1, FOLDS + 1, FOLDS))]
        return cls(setting, tuple(getattr(each, setting) for each in specs), np.array(seen), np.array(unseen))

    @property
    def best(self) -> float:
        """The value with the lowest cost on unseen rows."""
        return self.values[int(self.unseen.argmin())]


def _degrees(dataset: Dataset) -> list[int]:
    numbers = int(dataset.is_number.sum())
    if not numbers:
        raise DataError(tr("The degree applies to numbers, and this model has only categories."))
    return [1, 2, *(degree for degree in range(3, MAX_DEGREE + 1) if comb(numbers + degree, degree) <= MOST_POWERS)]
