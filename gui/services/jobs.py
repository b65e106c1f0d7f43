"""Work off the window's thread.

Workers never touch Qt: they leave their news in the job, and a timer on the window's thread collects it.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.common.atomic import is_same_file
from model.common.errors import DataError
from model.common.progress import Cancelled

POLL_MS = 15
PATIENCE = 0.1  # seconds that the window usually waits for a job, so that a small one feels direct
QUIET_SECONDS = 0.4  # work that ends sooner shows no progress bar


_may_work = threading.Event()
_may_work.set()


@contextmanager
def right_of_way() -> Iterator[None]:
    """Workers wait at their next report. Sharing Python's lock with them makes a redraw five times slower."""
    _may_work.clear()
    try:
        yield
    finally:
        _may_work.set()


class Job[T]:
    """`done` gets each result that `work` publishes on the way, and the one that it returns."""

    def __init__(
        self,
        title: str,
        work: Callable[[Job[T]], T],
        done: Callable[[T], object],
        failed: Callable[[DataError], object],
        cancelled: Callable[[], object] = lambda: None,
        page: str = "",
    ) -> None:
        self.page = page  # the only one that needs it, and so shows its progress
        self.title = title  # empty for work that the user did not ask for
        self.is_writing = False  # a file that the user asked for; the window waits for it before it closes
        self.file: Path | None = None
        self.waits_for: list[threading.Thread] = []
        self.progress = 0.0
        self.started = time.monotonic()
        self._done, self._failed, self._cancelled = done, failed, cancelled
        self._is_cancelled = self._is_abandoned = False
        self._results: list[T] = []
        self._error: Exception | None = None
        self.thread = threading.Thread(target=self._run, args=(work,), daemon=True)

    def report(self, progress: float) -> None:
        _may_work.wait()
        if self._is_cancelled:
            raise Cancelled
        self.progress = progress

    def publish(self, partial: T) -> None:
        self._results.append(partial)

    def cancel(self) -> None:
        self._is_cancelled = True

    def abandon(self) -> None:
        """Cancel it, and hear no more of it."""
        self._is_cancelled = self._is_abandoned = True

    @property
    def is_wanted(self) -> bool:
        return not self._is_cancelled

    def _run(self, work: Callable[[Job[T]], T]) -> None:
        for thread in self.waits_for:
            thread.join()
        try:
            self.publish(work(self))
        except Exception as error:
            self._error = error

    def deliver(self) -> None:
        if self._is_abandoned:
            return
        if count := len(self._results):
            latest = self._results[count - 1]
            del self._results[:count]
            self._done(latest)
        error = None if self.thread.is_alive() else self._error
        if error is not None:
            self._error = None
            if isinstance(error, Cancelled):
                self._cancelled()
            elif isinstance(error, DataError):
                self._failed(error)
            else:
                self._failed(DataError(str(error) or type(error).__name__))
                raise error


class Jobs(QObject):
    ticked = Signal()
    errand = Signal(object)  # a worker emits a function, to have it called on the window's thread

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[Job[Any]] = []
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._collect)
        self.errand.connect(self._run_errand, Qt.ConnectionType.QueuedConnection)

    def _run_errand(self, errand: Callable[[], object]) -> None:
        errand()

    def start(self, job: Job[Any], patience: float = 0, file: Path | None = None, is_writing: bool = False) -> None:
        """What ends within `patience` seconds is delivered before this returns, so small work feels direct.

        Jobs on one `file` run, and are delivered, in the order in which they were started.
        """
        earlier = [other for other in self._jobs if file and other.file and is_same_file(file, other.file)]
        job.file, job.is_writing = file, is_writing
        job.waits_for = [other.thread for other in earlier]
        self._jobs.append(job)
        self._timer.start()
        job.thread.start()
        job.thread.join(max(patience, 0))
        self._collect_from(job)

    @property
    def is_idle(self) -> bool:
        return not self._jobs

    @property
    def is_writing(self) -> bool:
        return any(job.is_writing for job in self._jobs)

    def conspicuous(self, page: str) -> Job[Any] | None:
        """The newest job that has gone on long enough to deserve a progress bar on that page."""
        since = time.monotonic() - QUIET_SECONDS
        here = (job for job in reversed(self._jobs) if job.page in ("", page))
        return next((job for job in here if job.title and job.is_wanted and job.started < since), None)

    def cancel_newest(self, page: str) -> None:
        """Stops the job whose progress that page shows, or else the newest that the user asked for."""
        wanted = (job for job in reversed(self._jobs) if job.title and job.is_wanted)
        if job := self.conspicuous(page) or next(wanted, None):
            job.cancel()

    def shut_down(self) -> None:
        self._timer.stop()
        for job in self._jobs:
            job.abandon()
        while self._jobs:
            self._jobs.pop().thread.join()

    def _collect(self) -> None:
        for job in list(self._jobs):
            self._collect_from(job)
        if not self._jobs:
            self._timer.stop()
        self.ticked.emit()

    def _collect_from(self, job: Job[Any]) -> None:
        if job in self._jobs and not any(other.thread in job.waits_for for other in self._jobs):
            if not job.thread.is_alive():
                self._jobs.remove(job)
            job.deliver()
