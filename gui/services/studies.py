"""Runs the longer work that the Assess page is waiting for, and drops what it no longer is."""

import time
from dataclasses import replace
from typing import Any

from model.common.language import tr
from model.session import assessing
from model.session.study import Task

from .controller import Controller
from .jobs import Job, Jobs

PAUSE_SECONDS = 0.06  # so that the page is drawn first, and a slider's passing values cost nothing


class Studies:
    def __init__(self, controller: Controller, jobs: Jobs) -> None:
        self._controller, self._jobs = controller, jobs
        self._running: tuple[Task[Any], Job[Any]] | None = None
        controller.changed.connect(self._follow)

    def _follow(self) -> None:
        """Keeps the most urgent task running, and no other."""
        task = assessing.next_task(self._controller.state)
        if self._running and self._running[0] != task:
            self._running[1].abandon()
            self._running = None
        if task and not self._running:
            self._start(task)

    def _start(self, task: Task[Any]) -> None:
        def work(job: Job[Any]) -> object:
            time.sleep(PAUSE_SECONDS)
            job.report(0)
            return task.work(job.report)

        def end(result: object = None, failure: object = "") -> None:
            state = self._controller.state
            self._controller.set(replace(state, study=state.study.having(task, result, str(failure))))

        job = Job(task.title, work, end, lambda error: end(None, error), lambda: end(None, tr("Stopped.")))
        self._running = task, job
        self._jobs.start(job)
