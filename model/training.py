"""A run: the recorded path of one optimiser, from step 0."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .common.arrays import Floats
from .common.errors import DataError
from .common.language import tr
from .common.progress import Cancelled, Progress, unwatched
from .dataset import Dataset
from .hypothesis import Hypothesis
from .optimisers import METHODS
from .optimisers.task import Task
from .optimum import Fit, best_fit
from .problem import Problem
from .settings import Settings
from .status import Status, judge
from .terms import Terms

ARRIVED_WITHIN = 1e-13  # of the best cost; θ is then right to about six digits
RUNAWAY = 1e6  # times the first cost
REPORT_SECONDS = 0.2
COST, TEST_COST, EVALUATIONS, WEIGHTS = 0, 1, 2, slice(3, None)


@dataclass(frozen=True, eq=False)
class Run:
    settings: Settings
    terms: Terms
    path: Floats  # a row for each step: cost, test cost, evaluations so far, θ in the units of `terms`
    seconds: float
    status: Status | None  # None while it is still being computed

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def costs(self) -> Floats:
        return self.path[:, COST]

    @property
    def test_costs(self) -> Floats:
        return self.path[:, TEST_COST]

    @property
    def evaluations(self) -> Floats:
        return self.path[:, EVALUATIONS]

    @property
    def weights(self) -> Floats:
        return self.path[:, WEIGHTS]

    @property
    def cost(self) -> float:
        return float(self.costs[-1])

    @property
    def theta(self) -> Floats:
        """The last θ, in the file's units."""
        return self.at(self.steps).theta

    def at(self, step: int) -> Hypothesis:
        return Hypothesis(self.terms, self.weights[min(step, self.steps)])


Watcher = Callable[[Run], None]
"""Is shown the run so far, about five times a second."""


def train(
    dataset: Dataset,
    settings: Settings | None = None,
    best: Fit | None = None,
    watch: Watcher | None = None,
    progress: Progress = unwatched,
) -> Run:
    """Run one optimiser. `best` saves finding the best fit again, if it is known. `Cancelled` stops the run."""
    settings = (settings or Settings()).resolved(dataset)
    best = best or best_fit(dataset, settings)
    problem = best.problem if best.problem.settings.scale == settings.scale else Problem(dataset, settings)
    recorder = _Recorder(problem, settings, best, watch, progress)
    task = Task(problem.objective, settings.alpha or 0.0, problem.is_well_scaled)
    try:
        with np.errstate(all="ignore"):  # the recorder ends a run that overflows
            METHODS[settings.method].optimise(task, problem.weights(settings.start), recorder.record)
        ending = Status.STALLED
    except _EndedError as ended:
        ending = ended.ending
    except Cancelled:
        ending = Status.STOPPED
    run = recorder.run(None)
    is_noisy = settings.method in ("sgd", "momentum", "adam")
    return recorder.run(judge(run.costs, run.weights, best, ending, is_noisy))


class _EndedError(Exception):
    """The one way to end SciPy's solvers from a callback, so it ends all of them."""

    def __init__(self, ending: Status) -> None:
        self.ending = ending


class _Recorder:
    def __init__(
        self, problem: Problem, settings: Settings, best: Fit, watch: Watcher | None, progress: Progress
    ) -> None:
        self._problem = problem
        self._settings = settings
        self._watch, self._progress = watch, progress
        # On separable data there is always further to go; as far as the best fit went will do.
        self._goal = best.cost + (1e-6 if best.separable else ARRIVED_WITHIN)
        self._path = np.empty((64, 3 + len(problem.terms)))
        self._count = 0
        self._started = 0.0
        self._report_at = 0.0

    def record(self, theta: Floats, cost: float, evaluations: float) -> None:
        if self._count == 0:
            if not np.isfinite(cost):
                raise DataError(tr("The cost at that θ is too large to compute."))
            self._started = time.perf_counter()
        elif not cost < RUNAWAY * max(self._path[0, COST], 1):
            raise _EndedError(Status.DIVERGED)
        self._append(theta, cost, evaluations)
        if cost <= self._goal:
            raise _EndedError(Status.CONVERGED)
        if self._count > self._settings.steps:
            raise _EndedError(Status.UNFINISHED)
        now = time.perf_counter()
        if self._watch and now > self._report_at:
            self._watch(self.run(None))
            self._report_at = now + REPORT_SECONDS
        self._progress(self._count / self._settings.steps)
        self._started += time.perf_counter() - now  # the time spent waiting on others is not the method's

    def _append(self, theta: Floats, cost: float, evaluations: float) -> None:
        if self._count == len(self._path):
            self._path = np.concatenate([self._path, np.empty_like(self._path)])
        test = self._problem.test_objective
        row = self._path[self._count]
        row[COST], row[EVALUATIONS], row[WEIGHTS] = cost, evaluations, theta
        row[TEST_COST] = 0.0 if test is None else test.cost(theta)
        self._count += 1

    def run(self, status: Status | None) -> Run:
        """Rows are only ever appended, so another thread can safely read this view of them."""
        seconds = time.perf_counter() - self._started
        return Run(self._settings, self._problem.terms, self._path[: self._count], seconds, status)
