"""Leaving what is open: for another file, a sample or a lesson's page, or to quit.

Such a request may wait for a file to load, for an answer or for a save. A newer one takes its place, so there is never
more than one, and it asks before any work is lost.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from model.common.errors import DataError
from model.common.language import tr
from model.session import lessons

from .controller import Controller
from .file_dialogs import FileDialogs, Then
from .jobs import Job, Jobs
from .notices import Notices
from .saving import Saving


class Leaving:
    def __init__(
        self, controller: Controller, jobs: Jobs, notices: Notices, dialogs: FileDialogs, saving: Saving
    ) -> None:
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._dialogs, self._saving = dialogs, saving
        self._newest = 0  # the number of the request that still counts
        self._loading: Job[Any] | None = None

    def drop_requests(self) -> None:
        """Gives up any that is waiting, with its load or its question."""
        self._newest += 1
        self._dialogs.withdraw_question()
        if self._loading:
            self._loading.abandon()
        self._loading = None

    def load[T](
        self, name: str, work: Callable[[Job[T]], T], done: Callable[[T], object], file: Path | None, patience: float
    ) -> None:
        """Starts a request by reading a file. `done` waits for any dialog, which is about what is open now."""
        self.drop_requests()
        request = self._newest

        def deliver(result: T) -> None:
            if request == self._newest:
                done(result)

        def failed(error: DataError) -> None:
            self._notices.alarm(tr("“{name}” was not opened. {reason}", name=name, reason=error))

        self._loading = Job(
            tr("Opening {name}…", name=name), work, lambda result: self._dialogs.after(partial(deliver, result)), failed
        )
        self._jobs.start(self._loading, patience, file)

    def once_safe(self, proceed: Then, whole: bool = True) -> None:
        """Calls `proceed` once unsaved work is saved or given up. `whole` counts the work behind a lesson too."""
        self.drop_requests()
        request, controller = self._newest, self._controller

        def ask() -> None:
            if request != self._newest:
                return
            if controller.state.has_unsaved_work:
                # After the save it looks again, since there may be new changes by then.
                self._dialogs.ask_to_save(partial(self._saving.save, then=ask), go_on)
            else:
                go_on()

        def go_on() -> None:
            if whole and (lesson := controller.state.lesson) and lesson.home.has_unsaved_work:
                controller.apply(lessons.left)
                ask()
            else:
                proceed()

        ask()
