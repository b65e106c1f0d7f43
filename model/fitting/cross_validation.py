"""How a model does on rows that it has not seen: each fold is held out in turn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Flags, Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import is_whole_number
from ..common.progress import Progress, unwatched
from ..data.dataset import Dataset
from ..design.hypothesis import Hypothesis
from ..design.spec import ModelSpec
from ..lecture import losses, predict
from .bottom import Start, find_bottom, first_guess
from .objective import Objective
from .problem import Problem, blocks_of, restated, steady_terms
from .settings import Settings


@dataclass(frozen=True, eq=False)
class CrossValidation:
    z: Floats  # each row's, from the model that was fitted without its fold
    labels: Flags

    @property
    def cost(self) -> float:
        """The mean cost of the held-out rows, without the penalty."""
        return float(losses(self.z, self.labels).mean())

    @property
    def accuracy(self) -> float:
        return float(np.mean(predict(self.z) == self.labels))


def assign_folds(labels: Flags, folds: int) -> Indices:
    """Each row's fold. The classes are shuffled with a fixed seed, then dealt out like cards."""
    if not (is_whole_number(folds) and 2 <= folds <= len(labels)):
        raise DataError(tr("The folds must be a whole number from 2 to the {rows:,} rows.", rows=len(labels)))
    if min(np.count_nonzero(labels), np.count_nonzero(~labels)) < 2:
        raise DataError(tr("Cross-validation needs at least two rows of each class."))
    random = np.random.default_rng(0)
    dealt = np.concatenate([random.permutation(np.flatnonzero(labels == side)) for side in (True, False)])
    assigned = np.empty(len(labels), dtype=np.intp)
    assigned[dealt] = np.arange(len(labels)) % folds
    return assigned


def cross_validate(
    dataset: Dataset, candidates: Sequence[Settings], folds: int = 10, progress: Progress = unwatched
) -> list[CrossValidation]:
    """One result for each, on the same folds of all the rows; a hold-out plays no part.

    Scaling is learnt inside each fold. As many folds as rows is leave-one-out.
    """
    specs = [settings.model_for(dataset) for settings in candidates]
    families: dict[ModelSpec, list[int]] = {}  # those with the same terms, the largest λ first
    for at in sorted(range(len(specs)), key=lambda at: -specs[at].lam):
        families.setdefault(ModelSpec(specs[at].degree, specs[at].interactions), []).append(at)
    problems = [Problem(dataset, family) for family in families]
    assigned = assign_folds(dataset.labels, folds)
    z, done = np.empty((len(specs), len(dataset))), 0

    def report(share: float) -> None:
        progress((done + share) / (folds * len(specs)))

    for fold in range(folds):
        held = np.flatnonzero(assigned == fold)
        training, unseen = dataset.take(np.flatnonzero(assigned != fold)), dataset.scores[held]
        for problem, members in zip(problems, families.values(), strict=True):
            blocks = blocks_of(training, steady_terms(problem.terms, training))
            penalised = {False: problem.terms, True: problem.terms.standardising(training.scores)}
            start: Start | None = None
            for at in members:
                spec = specs[at]
                objective = (
                    restated(blocks, spec.lam, penalised[spec.penalises_scaled]) if spec.lam else Objective(blocks)
                )
                with np.errstate(over="ignore", invalid="ignore"):
                    start = start if start and spec.lam else first_guess(objective)
                    bottom = find_bottom(objective, start, not spec.lam, report)
                start, done = Start(bottom.weights, bottom.inverse, is_borrowed=True), done + 1
                z[at, held] = Hypothesis(blocks.terms, bottom.weights).z(unseen)
    return [CrossValidation(each, dataset.labels) for each in z]
