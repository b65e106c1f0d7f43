"""How far each training row pulls the best fit."""

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Floats, Indices
from ..common.progress import Progress, unwatched
from ..fitting.best import Fit, solve
from ..fitting.curvature import whitening
from ..fitting.problem import Problem, blocks_of, restated
from ..lecture import sigmoid


@dataclass(frozen=True, eq=False)
class Influence:
    rows: Indices  # of the data set
    distances: Floats  # Cook's, as R's `cooks.distance` gives them
    distinct: Indices  # places in those. Of a group's people with the same outcome, only one is there

    @classmethod
    def of(cls, fit: Fit, groups: Indices | None = None) -> Influence | None:
        """None where θ is not pinned down. With λ, the bowl is the penalised one, and weights count by their pull.

        `groups` has a number for each row of the data set, the same for those that share a line of the file.
        """
        problem, spread = fit.problem, fit.spread
        blocks = blocks_of(problem.training, fit.hypothesis.terms)
        if problem.spec.lam:
            objective = restated(blocks, problem.spec.lam, problem.terms_seen(problem.spec.penalises_scaled))
            spread = whitening(objective.hessian(fit.hypothesis.weights) * len(blocks))
        if spread is None:
            return None
        yes, no = sigmoid(fit.z), sigmoid(-fit.z)
        variances = np.concatenate([np.square(X @ spread).sum(axis=1) for X, _ in blocks])  # of each row's z
        leverages, errors = yes * no * variances, np.where(blocks.labels, no, yes)
        distances = errors**2 * variances / np.maximum(1 - leverages, 1e-9) ** 2 / leverages.sum()
        rows = training_rows(problem)
        kinds = 2 * (rows if groups is None else groups[rows]) + blocks.labels
        return cls(rows, distances, np.flatnonzero(np.diff(kinds, prepend=-1)))

    def strongest(self, count: int) -> Indices:
        """Places in `rows` and `distances`, the most influential first."""
        count = min(count, len(self.distinct))
        found = self.distinct[np.sort(np.argpartition(-self.distances[self.distinct], count - 1)[:count])]
        return found[np.argsort(-self.distances[found], kind="stable")]

    def distance_of(self, row: int | None) -> float | None:
        """None for a row that the fit never saw."""
        at = np.flatnonzero(self.rows == row)
        return float(self.distances[at[0]]) if len(at) else None


def training_rows(problem: Problem) -> Indices:
    return np.arange(len(problem.dataset)) if problem.held_out is None else np.flatnonzero(~problem.held_out)


def fit_without(fit: Fit, row: int, progress: Progress = unwatched) -> Fit:
    """The same model on the same training rows, less one row of the data set."""
    problem, rows = fit.problem, training_rows(fit.problem)
    return solve(Problem(problem.dataset.take(rows[rows != row]), replace(problem.spec, holdout=0.0)), progress)
