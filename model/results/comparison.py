"""Several models of the same rows, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import DataError
from ..common.progress import Progress, part_of, unwatched
from ..data.dataset import Dataset
from ..design.spec import ModelSpec
from ..fitting.best import Fit, solve
from ..fitting.cross_validation import CrossValidation, cross_validate
from ..fitting.problem import Problem
from ..fitting.settings import Settings
from .inference import Goodness, LikelihoodRatio, likelihood_ratio

FOLDS = 10


def fold_count(rows: int) -> int:
    return min(FOLDS, rows)


def validate(training: Dataset, specs: Sequence[ModelSpec], progress: Progress = unwatched) -> list[CrossValidation]:
    """Given the training rows alone, so that the test rows have no say in choosing a model."""
    settings = [
        Settings(scale=spec.penalises_scaled, degree=spec.degree, lam=spec.lam, interactions=spec.interactions)
        for spec in specs
    ]
    return cross_validate(training, settings, fold_count(len(training)), progress)


@dataclass(frozen=True, eq=False)
class Score:
    fit: Fit
    goodness: Goodness
    cost: float | None  # cross-validated; None with too few rows
    accuracy: float | None  # likewise, at an even chance

    @classmethod
    def of(cls, dataset: Dataset, spec: ModelSpec, progress: Progress = unwatched) -> Score:
        fit = solve(Problem(dataset, spec), part_of(progress, 0, FOLDS + 1))
        try:
            (unseen,) = validate(fit.problem.training, [spec], part_of(progress, 1, FOLDS + 1, FOLDS))
        except DataError:
            return cls(fit, Goodness.of(fit), None, None)
        return cls(fit, Goodness.of(fit), unseen.cost, unseen.accuracy)


def nested_test(score: Score, others: Sequence[Score]) -> tuple[Score, LikelihoodRatio] | None:
    """Against the largest of the others that is nested in it."""
    smaller = [other for other in others if other.goodness.weights < score.goodness.weights]
    for other in sorted(smaller, key=lambda other: (-other.goodness.weights, other.goodness.deviance)):
        if test := likelihood_ratio(other.fit, score.fit):
            return other, test
    return None
