"""Holds the state, applies changes to it, and has whatever it lacks computed: the best fit, and the runs."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from model.common.errors import DataError
from model.common.language import tr
from model.optimum import Fit, best_fit
from model.session import timeline
from model.session.state import Lane, State
from model.training import Run, train

from .jobs import Job, Jobs

P = ParamSpec("P")
PATIENCE_SECONDS = 0.1
SMALL_ROWS = 20_000  # with more, waiting for a result would only stall a drag


class Controller(QObject):
    changed = Signal()
    replaced = Signal()  # other data has taken the place of what was open; `changed` follows

    def __init__(self, parent: QObject, jobs: Jobs, state: State) -> None:
        super().__init__(parent)
        self.state = state
        self._jobs = jobs
        self._work: dict[tuple[object, ...], Job[Any]] = {}
        self._is_settling = False
        self.holds_runs = True  # until the first paint, which should not wait for them
        self.set(state)

    def apply(self, change: Callable[Concatenate[State, P], State], *args: P.args, **kwargs: P.kwargs) -> None:
        self.set(change(self.state, *args, **kwargs))

    def change_settings(self, **changes: Any) -> None:
        self.apply(timeline.with_settings, **changes)

    def update(self, **fields: Any) -> None:
        self.set(replace(self.state, **fields))

    def set(self, state: State) -> None:
        is_other = state.origin.identity is not self.state.origin.identity
        self.state = state
        if is_other:
            self.replaced.emit()
        if self._is_settling:
            return  # a result that came at once; the change under way will announce it
        self._is_settling = True
        try:
            self._settle()
        finally:
            self._is_settling = False
        self.changed.emit()

    def release_runs(self) -> None:
        self.holds_runs = False
        self.set(self.state)

    def _settle(self) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS * (len(self.state.dataset) <= SMALL_ROWS)
        while True:
            wanted = self._wanted()
            for key in self._work.keys() - wanted.keys():
                self._work.pop(key).abandon()  # it is finished, or its data has since changed
            # One at a time, but the current lane never waits behind the others.
            if not wanted:
                return
            key = next(iter(wanted))
            if key in self._work or (self._work and wanted[key] is not self.state.lane):
                return
            lane, fit = wanted[key], self.state.fit
            job = self._work[key] = self._run_job(lane, fit) if lane and fit else self._fit_job()
            self._jobs.start(job, deadline - time.monotonic())

    def _wanted(self) -> dict[tuple[object, ...], Lane | None]:
        """What the state lacks, most urgent first, each under a key that changes when its inputs do."""
        state = self.state
        if state.obstacle:
            return {}
        lanes = [lane for lane in state.lanes if not lane.is_complete]
        lanes.sort(key=lambda lane: lane is not state.lane)
        if state.fit is None:
            return {(state.dataset, state.settings.landscape, state.settings.scale): None}
        if self.holds_runs and not state.cursor:
            return {}
        return {(state.dataset, lane.settings): lane for lane in lanes}

    def _fit_job(self) -> Job[Fit]:
        dataset, settings = self.state.dataset, self.state.settings

        def work(job: Job[Fit]) -> Fit:
            fit = best_fit(dataset, settings, job.report)
            _ = fit.hessian, fit.problem.objective  # computed here, so that no view has to wait for them
            return fit

        return Job(
            tr("Finding the best fit…"),
            work,
            lambda fit: self.apply(timeline.with_fit, fit),
            self._obstructed,
            lambda: self.update(obstacle=tr("The fit was stopped. Press Restart to try again.")),
        )

    def _run_job(self, lane: Lane, fit: Fit) -> Job[Run]:
        dataset = self.state.dataset

        def work(job: Job[Run]) -> Run:
            return train(dataset, lane.settings, fit, job.publish, job.report)

        title = tr("Computing {run}…", run=lane.title(dataset))
        return Job(title, work, lambda run: self.apply(timeline.with_run, run), self._obstructed)

    def _obstructed(self, error: DataError) -> None:
        self.update(obstacle=str(error))
