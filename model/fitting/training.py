"""Running an optimiser, and recording where it goes."""

import time
from collections.abc import Callable

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Cancelled, Progress, unwatched
from ..data.dataset import Dataset
from ..design.hypothesis import Hypothesis
from .best import Fit, best_fit
from .objective import Objective
from .optimisers import METHODS
from .optimisers.task import Task
from .problem import blocks_of
from .run import COST, FIGURES, Run
from .settings import RunSpec, Settings
from .status import Status, judge

ARRIVED_WITHIN = 1e-13  # of the best cost, where θ has about six digits. Methods with no α get closer in a step
RUNAWAY = 1e6  # times the first cost
REPORT_SECONDS = 0.2
MOST_WEIGHTS = 250_000_000  # over all of a run's steps

type Watcher = Callable[[Run], None]
"""Is shown the run so far, about five times a second."""


def train(dataset: Dataset, settings: Settings | None = None, best: Fit | None = None) -> Run:
    """Run one optimiser. `best` saves finding the best fit again, if it is that of this very model."""
    settings = settings or Settings()
    if best is None or best.problem.dataset is not dataset or best.problem.spec != settings.model_for(dataset):
        best = best_fit(dataset, settings)
    return record_run(best, settings.run_for(dataset))


def record_run(best: Fit, spec: RunSpec, watch: Watcher | None = None, progress: Progress = unwatched) -> Run:
    """A way down to that best fit. `Cancelled` stops it, and the steps so far are kept."""
    problem, method = best.problem, METHODS[spec.method]
    if spec.steps * len(problem.terms) > MOST_WEIGHTS:
        limit = MOST_WEIGHTS // len(problem.terms)
        raise DataError(tr("The step limit must be a whole number up to {limit:,}.", limit=limit))
    start = Hypothesis.given(problem.terms, spec.start).weights_for(problem.terms_seen(spec.scale))
    task = Task(problem.objective(spec.scale), spec.alpha or 0.0, spec.scale or problem.dataset.is_order_one)
    recorder = _Recorder(best, spec, watch, progress)
    try:
        with np.errstate(all="ignore"):  # the recorder ends a run that overflows
            method.optimise(task, start, recorder.record)
        ending = Status.STALLED
    except _EndedError as ended:
        ending = ended.ending
    except Cancelled:
        ending = Status.STOPPED
    run = recorder.run(None)
    return recorder.run(judge(run.costs, run.weights, best, ending, method.is_noisy))


class _EndedError(Exception):
    """The one way to end SciPy's solvers from a callback, so it ends all of them."""

    def __init__(self, ending: Status) -> None:
        self.ending = ending


class _Recorder:
    def __init__(self, best: Fit, spec: RunSpec, watch: Watcher | None, progress: Progress) -> None:
        problem = best.problem
        self._spec, self._watch, self._progress = spec, watch, progress
        self._terms, self._objective = problem.terms_seen(spec.scale), problem.objective(spec.scale)
        # Without λ: the penalty shapes training, and is no part of how well the model predicts.
        self._test = None if problem.test is None else Objective(blocks_of(problem.test, self._terms))
        # On separable data there is always further to go; as far as the best fit went will do.
        self._goal = best.cost + (1e-6 if best.separable else ARRIVED_WITHIN / (1 if spec.alpha else 100))
        self._path = np.empty((64, FIGURES + 2 * len(self._terms)))
        self._count = 0
        self._seconds = self._resumed = self._report_at = 0.0

    def record(self, theta: Floats, cost: float, gradient: Floats, evaluations: float) -> None:
        now = time.perf_counter()
        if self._count == 0:
            if not np.isfinite(cost):
                raise DataError(tr("The cost at that θ is too large to compute."))
        elif cost < RUNAWAY * max(self._path[0, COST], 1):
            self._seconds += now - self._resumed  # the time spent here, recording or waiting, is not the method's
        else:
            raise _EndedError(Status.DIVERGED)
        self._append(theta, cost, gradient, evaluations)
        if cost <= self._goal:
            raise _EndedError(Status.CONVERGED)
        if self._count > self._spec.steps:
            raise _EndedError(Status.UNFINISHED)
        if self._watch and now > self._report_at:
            self._watch(self.run(None))
            self._report_at = now + REPORT_SECONDS
        self._progress(self._count / self._spec.steps)
        self._resumed = time.perf_counter()

    def _append(self, theta: Floats, cost: float, gradient: Floats, evaluations: float) -> None:
        if self._count == len(self._path):
            self._path = np.concatenate([self._path, np.empty_like(self._path[: self._spec.steps + 1 - self._count])])
        test_cost = 0.0 if self._test is None else self._test.cost(theta)
        figures = cost, test_cost, evaluations, self._objective.correct(theta)
        np.concatenate([figures, theta, gradient], out=self._path[self._count])
        self._count += 1

    def run(self, status: Status | None) -> Run:
        """Rows are only ever appended, so another thread can safely read this view of them."""
        return Run(self._spec, self._terms, self._path[: self._count], self._seconds, status)
