"""Holds the state, applies changes to it, and has whatever it lacks computed: the best fit, and the runs."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Concatenate

from PySide6.QtCore import QObject, Signal

from model.common.errors import DataError
from model.common.language import tr
from model.design.hypothesis import Hypothesis
from model.fitting.best import Fit, solve
from model.fitting.problem import Problem
from model.fitting.run import Run
from model.fitting.training import record_run
from model.session import editing, timeline
from model.session.runs import Lane
from model.session.state import State

from .jobs import PATIENCE, Job, Jobs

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
        self._last_best: Hypothesis | None = None  # so that each λ of a drag starts from the one before
        self.holds_runs = True  # until new data has been painted, which they would slow down
        self.set(state)

    def apply[**P](self, change: Callable[Concatenate[State, P], State], *args: P.args, **kwargs: P.kwargs) -> None:
        self.set(change(self.state, *args, **kwargs))

    def change_settings(self, **changes: Any) -> None:
        self.apply(timeline.with_settings, **changes)

    def ask(self, **changes: Any) -> None:
        """Changes fields of the what-if."""
        self.apply(State.with_what_if, **changes)

    def show(self, page: str = "", **changes: Any) -> None:
        """Changes fields of the display."""
        state = editing.at_page(self.state, page) if page not in ("", self.state.display.page) else self.state
        if state is not self.state or any(getattr(state.display, field) != value for field, value in changes.items()):
            self.set(state.with_display(**changes))

    def toggle_enlarged(self, card: str) -> None:
        self.show(enlarged="" if self.state.display.enlarged == card else card)

    def obstruct(self, reason: object) -> None:
        self.set(replace(self.state, obstacle=str(reason)))

    def set(self, state: State, patience: float = PATIENCE) -> None:
        is_other = state.origin.identity is not self.state.origin.identity
        stay_hidden = is_other and self.state.display.names is False  # the class may still be watching
        self.state = state.with_display(names=False) if stay_hidden else state
        if is_other:
            self.holds_runs = True
            self.replaced.emit()
        if self._is_settling:
            return  # a result that came at once; the change under way will announce it
        self._is_settling = True
        try:
            self._settle(patience)
        finally:
            self._is_settling = False
        self.changed.emit()

    def release_runs(self) -> None:
        self.holds_runs = False
        self.set(self.state, patience=0)

    def _settle(self, patience: float) -> None:
        deadline = time.monotonic() + patience * (len(self.state.dataset) <= SMALL_ROWS)
        while True:
            wanted = self._wanted()
            for key in self._work.keys() - wanted.keys():
                self._work.pop(key).abandon()  # it is finished, or its data has since changed
            # One at a time, but the current lane never waits behind the others.
            if not wanted:
                return
            key = next(iter(wanted))
            if key in self._work or (self._work and wanted[key] is not self.state.runs.lane):
                return
            lane, fit = wanted[key], self.state.fit
            job = self._work[key] = self._run_job(lane, fit) if lane and fit else self._fit_job()
            self._jobs.start(job, deadline - time.monotonic())

    def _wanted(self) -> dict[tuple[object, ...], Lane | None]:
        """What the state lacks, most urgent first, each under a key that changes when its inputs do."""
        state, runs = self.state, self.state.runs
        if state.obstacle:
            return {}
        if state.fit is None:
            return {(state.document, state.model): None}
        if (self.holds_runs and not runs.cursor) or state.document.question:
            return {}
        lanes = sorted((lane for lane in runs.lanes if not lane.is_complete), key=lambda lane: lane is not runs.lane)
        return {(state.fit, lane.spec): lane for lane in lanes}

    def _fit_job(self) -> Job[Fit]:
        document, model = self.state.document, self.state.model

        def work(job: Job[Fit]) -> Fit:
            if document.problem and not len(document.dataset):
                raise DataError(str(document.problem))
            fit = solve(Problem(document.dataset, model), job.report, self._last_best)
            _ = fit.cost, fit.spread  # computed here, so that no view has to wait for them
            self._last_best = fit.hypothesis
            return fit

        return Job(
            tr("Finding the best fit…"),
            work,
            lambda fit: self.set(replace(self.state, fit=fit)),
            self.obstruct,
            lambda: self.obstruct(tr("The fit was stopped. Press Restart to try again.")),
        )

    def _run_job(self, lane: Lane, fit: Fit) -> Job[Run]:
        return Job(
            tr("Computing {run}…", run=lane.title(fit.problem.dataset)),
            lambda job: record_run(fit, lane.spec, job.publish, job.report),
            lambda run: self.apply(timeline.with_run, run),
            self.obstruct,
            page="learn",
        )
