"""Reopening where the app was left, and offering back the edits that a crash would have lost."""

from __future__ import annotations

import json
import uuid
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer

from model.common.errors import DataError
from model.common.language import tr
from model.reading.choice import Choice
from model.session import lessons, opening, storage
from model.session.state import State

from .jobs import Job
from .notices import Notice
from .preferences import Preferences

if TYPE_CHECKING:
    from .lab import Lab

DELAY_MS = 1000


def _stamp(path: Path | None) -> list[int] | None:
    try:
        return [path.stat().st_mtime_ns, path.stat().st_size] if path else None
    except OSError:
        return None


def last_state(preferences: Preferences) -> tuple[State, bool]:
    """Where the app was left, and whether its file has changed since and should be read again."""
    try:
        state = storage.restore(preferences.folder / "last.logit")
        source = json.loads(preferences.get("last_source"))
        path = Path(source["path"]) if source["path"] and source["name"] == state.origin.name else None
        origin = replace(state.origin, path=path, choice=Choice(**source["choice"]))
        return replace(state, origin=origin), _stamp(path) not in (None, source["stamp"])
    except (ValueError, KeyError, TypeError):
        return opening.sample(), False


class Recovery(QObject):
    """Each running app keeps its unsaved edits in a file of its own, under a lock that dies with it."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._folder = lab.preferences.folder
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._file = self._folder / f"unsaved-{uuid.uuid4().hex[:12]}.logit"
        self._lock = self._lock_for(self._file)
        self._kept: object = (lab.state.dataset, lab.state.saved)
        self._origin, self._stamp = lab.state.origin, _stamp(lab.state.origin.path)
        self._writing: Job[None] | None = None
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._keep)
        lab.controller.changed.connect(self._notice_change)

    @staticmethod
    def _lock_for(file: Path) -> QLockFile:
        lock = QLockFile(str(file.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # stale only when its process is gone
        return lock

    def offer(self) -> None:
        for file in sorted(self._folder.glob("unsaved-*.logit")):
            lock = self._lock_for(file)
            if file != self._file and lock.tryLock(0):
                lock.unlock()
                offers = {
                    tr("Restore them"): partial(self._restore, file),
                    tr("Discard them"): partial(self._drop, file),
                }
                text = tr("Logit Lab did not close properly, and there were unsaved edits.")
                self._lab.notices.post("recovery", Notice(text, False, dict(offers)))
                return

    def _restore(self, file: Path) -> None:
        def adopt() -> None:
            try:
                state = storage.restore(file)
            except DataError as error:
                self._lab.notices.alarm(error)
                return
            self._lab.controller.set(replace(state, saved=None))
            self._lock.tryLock(0)
            file.replace(self._file)
            self.offer()

        self._lab.documents.once_safe(adopt)

    def _drop(self, file: Path) -> None:
        file.unlink(missing_ok=True)
        self.offer()

    def _at_stake(self) -> State:
        state = self._lab.state
        home = lessons.left(state)
        return state if state.has_unsaved_edits and not home.has_unsaved_edits else home

    def _notice_change(self) -> None:
        state = self._at_stake()
        if state.origin is not self._origin:
            self._origin, self._stamp = state.origin, _stamp(state.origin.path)
        if self._kept != (state.dataset, state.saved) and not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        if self._writing and self._writing.thread.is_alive():
            self._timer.start()
            return
        state = self._at_stake()
        self._kept = (state.dataset, state.saved)
        if state.has_unsaved_edits:
            self._lock.tryLock(0)
            target = self._file
        else:
            self._file.unlink(missing_ok=True)
            self._note_source(state)
            target = self._folder / "last.logit"
        self._writing = Job("", lambda job: storage.save(state, target, job.report), lambda _: None, self._warn)
        self._lab.jobs.start(self._writing)

    def _warn(self, error: DataError) -> None:
        if self._at_stake().has_unsaved_edits:
            self._lab.notices.alarm(tr("Your edits are not protected against a crash. {reason}", reason=error))

    def _note_source(self, state: State) -> None:
        origin = state.origin
        source = {
            "name": origin.name,
            "path": origin.path and str(origin.path),
            "stamp": self._stamp,
            "choice": asdict(origin.choice),
        }
        self._lab.preferences.set("last_source", json.dumps(source))

    def close(self) -> None:
        """Any edits that are still unsaved now were discarded by the user."""
        self._timer.stop()
        state: State | None = lessons.left(self._lab.state)
        if state and state.has_unsaved_edits:
            if storage.is_saved_work(state.origin.path):
                self._stamp = None  # the file has the runs and settings that go with the saved data
            state = opening.opened(state.saved, state.origin) if state.saved else None
        with suppress(DataError, OSError):
            self._file.unlink(missing_ok=True)
            if state:
                storage.save(state, self._folder / "last.logit")
                self._note_source(state)
        self._lock.unlock()
