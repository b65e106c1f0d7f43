"""Offering back the work that a crash would have lost. Rows are kept only for as long as there is such work."""

import uuid
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from model.common.atomic import remove_stale_drafts
from model.common.errors import DataError
from model.common.language import tr
from model.session import lessons, storage
from model.session.state import State
from model.session.unused import without_unused

from .controller import Controller
from .jobs import Job, Jobs
from .leaving import Leaving
from .notices import Notice, Notices

DELAY_MS = 1000


def lock_for(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process is gone
    return lock


def is_in_use(file: Path) -> bool:
    lock = lock_for(file)
    is_free = lock.tryLock(0)
    lock.unlock()
    return not is_free


def delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


class Recovery(QObject):
    """Each window keeps its unsaved work in a file of its own, under a lock that dies with it."""

    def __init__(
        self, parent: QObject, controller: Controller, jobs: Jobs, notices: Notices, leaving: Leaving, folder: Path
    ) -> None:
        super().__init__(parent)
        self._controller, self._jobs, self._notices, self._leaving = controller, jobs, notices, leaving
        self._folder = folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not any(map(is_in_use, folder.glob("unsaved-*.lock"))):
            remove_stale_drafts(folder, seconds=0)  # nobody is writing them, and they hold rows
        self._file = folder / f"unsaved-{uuid.uuid4().hex[:12]}.logit"
        self._left_by_version_1 = folder / "last.logit"
        self._lock = lock_for(self._file)
        self._kept: object = None  # the work in the file; None while there is no file
        self._writing: Job[None] | None = None
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._keep)
        controller.changed.connect(self._follow)

    def offer(self) -> None:
        """Offers back work that a crash left unsaved."""
        if self._left_by_version_1.exists():
            file: Path | None = self._left_by_version_1
            text = tr("An earlier Logit Lab kept the rows that were last open. They will be deleted when you quit.")
        else:
            file = next((file for file in sorted(self._folder.glob("unsaved-*.logit")) if not is_in_use(file)), None)
            text = tr("Logit Lab did not close properly, and there were unsaved edits.")
        if file:
            offers = {tr("Restore them"): partial(self._restore, file), tr("Discard them"): partial(self._drop, file)}
            self._notices.post("recovery", Notice(text, False, dict(offers), is_lasting=True))

    def close(self) -> None:
        """Deletes the copy, once the jobs have ended. Whatever is still unsaved now was discarded by the user."""
        self._timer.stop()
        delete(self._file)
        delete(self._left_by_version_1)
        self._lock.unlock()

    def _restore(self, file: Path) -> None:
        def adopt() -> None:
            try:
                state = storage.restore(file)
            except DataError as error:
                self._notices.alarm(error)
                return
            # It has no path, so it cannot be saved over any file without a question.
            self._controller.set(replace(state, saved=None))
            self._lock.tryLock(0)
            self._kept = state.work
            self._write(Job("", lambda _: _move(file, self._file), lambda _: self.offer(), self._warn))

        self._leaving.once_safe(adopt)

    def _drop(self, file: Path) -> None:
        delete(file)
        self.offer()

    def _at_stake(self) -> State | None:
        """The work that a crash would lose: the user's own before a lesson's."""
        state = self._controller.state
        return next((each for each in (lessons.left(state), state) if each.has_unsaved_work), None)

    def _follow(self) -> None:
        state = self._at_stake()
        if state is None and self._kept is not None:
            self._kept = None
            self._write(Job("", lambda _: delete(self._file), lambda _: None, self._warn))
        elif state and state.work != self._kept and not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        if self._writing and self._writing.thread.is_alive():
            self._timer.start()
        elif state := self._at_stake():
            self._lock.tryLock(0)
            self._kept = state.work
            kept = without_unused(state)  # nobody was asked about this copy
            self._write(Job("", lambda job: storage.save(kept, self._file, job.report), lambda _: None, self._warn))

    def _write(self, job: Job[None]) -> None:
        if self._writing:
            self._writing.abandon()
        self._writing = job
        self._jobs.start(job, file=self._file)

    def _warn(self, error: DataError) -> None:
        self._notices.alarm(tr("Your edits are not protected against a crash. {reason}", reason=error))


def _move(source: Path, target: Path) -> None:
    with suppress(OSError):  # it stays where it is, and is offered again
        source.replace(target)
