"""Opening data files, pasted cells, samples, .logit files and lists."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QApplication

from model.applicants import Applicants
from model.common.errors import DataError
from model.common.language import tr
from model.export.atomic import stamp_of
from model.reading.choice import Choice, ChoiceNeededError
from model.session import lessons, opening, storage
from model.session.state import Origin, State

from .controller import Controller
from .file_dialogs import FileDialogs
from .jobs import Job, Jobs
from .notices import Notice, Notices
from .preferences import Preferences
from .saving import Saving

if TYPE_CHECKING:
    from model.reading.importing import Imported

    ColumnChooser = Callable[[Origin, Callable[[Imported], object]], object]

FIRST_FILE_PATIENCE = 2.0  # seconds; a small file is there at the first paint


@dataclass(frozen=True)
class _Unsettled:
    """A table that was read, but not turned into data."""

    origin: Origin
    error: DataError


def _read(source: Path | str, origin: Origin, remembered: dict[str, Any] | None, job: Job[Any]) -> State | _Unsettled:
    if isinstance(source, Path) and storage.is_saved_work(source):
        stamp = stamp_of(source)  # first, so that a change during the reading is noticed later
        state = storage.restore(source)
        return state.after_saving(state, source, stamp)
    from model.reading.importing import import_tables, read_tables  # the launch does not need these

    tables = read_tables(source, job.report)
    origin = replace(origin, tables=tables, table_path=origin.path)
    try:
        if remembered and remembered.get("columns") == _fingerprint(origin):
            with suppress(DataError, KeyError, TypeError):  # it no longer suits the rows, or the settings are damaged
                return _opened(import_tables(tables, Choice(**remembered["choice"])), origin)
        return _opened(import_tables(tables, origin.choice), origin)
    except DataError as error:
        return _Unsettled(origin, error)
    finally:
        job.report(1)


def _fingerprint(origin: Origin) -> str:
    """Changes with the file's sheets and columns, and gives none of its text away."""
    headers = [(table.sheet, table.header) for table in origin.tables or []]
    return hashlib.sha256(json.dumps(headers).encode()).hexdigest()


def _opened(imported: Imported, origin: Origin) -> State:
    """A fresh start, which belongs to the table even if work on other columns was saved: Save must not replace that."""
    path = origin.table_path
    name = path.name if path else tr("Pasted cells")
    origin = Origin(name, path, path, "", origin.tables, imported.choice, imported.set_aside, imported.undecided)
    state = opening.opened(imported.dataset, origin)
    return state if path else replace(state, saved=None)


class Documents:
    def __init__(
        self,
        controller: Controller,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        dialogs: FileDialogs,
        saving: Saving,
        choose_columns: ColumnChooser,
    ) -> None:
        """`choose_columns` asks how to read an origin's tables, and hands the result to its second argument."""
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._preferences, self._dialogs, self._saving = preferences, dialogs, saving
        self._choose_columns = choose_columns
        self._loading: dict[str, Job[Any]] = {}  # at most one "data" and one "list"
        controller.replaced.connect(lambda: self._stop_loading("list"))

    def open_first(self, path: Path | None) -> None:
        """The file named at launch, or else the one that was open at the last clean quit."""
        last = self._preferences.take_last_file()
        if path := path or (last if stamp_of(last) else None):
            self.open(path, FIRST_FILE_PATIENCE)

    def close(self) -> None:
        self._preferences.set_last_file(lessons.left(self._controller.state).origin.path)

    def choose_and_open(self) -> None:
        if path := self._dialogs.file_to_open():
            self.open(path)

    def open(self, path: Path, patience: float = 0) -> None:
        path = path.absolute()
        self._load(path, Origin(path.name, path), patience)

    def paste(self) -> None:
        self._load(QApplication.clipboard().text(), Origin(tr("Pasted cells")))

    def open_sample(self, key: str) -> None:
        self.replace_with(opening.sample(key))

    def start_blank(self) -> None:
        self.replace_with(opening.blank())

    def choose_list(self) -> None:
        if path := self._dialogs.file_to_open():
            self.open_list(path)

    def paste_list(self) -> None:
        self.open_list(QApplication.clipboard().text())

    def open_list(self, source: Path | str) -> None:
        names = self._controller.state.dataset.names

        def work(job: Job[Applicants]) -> Applicants:
            from model.reading.importing import read_list

            return read_list(source, names, Choice(), job.report)

        def done(applicants: Applicants) -> None:
            self._notices.withdraw("file")
            self._controller.update(applicants=applicants, view="whatif")

        self._start_loading("list", Job(tr("Reading the list…"), work, done, self._notices.alarm), source)

    def choose_columns(self) -> None:
        self._ask_for_columns(self._controller.state.origin)

    def replace_with(self, state: State) -> None:
        """Once any unsaved work has been saved or given up."""

        def proceed() -> None:
            origin = state.origin
            self._stop_loading("data")
            self._controller.set(state)
            if origin.path:
                how = {"columns": _fingerprint(origin), "choice": asdict(origin.choice)} if origin.tables else {}
                self._preferences.remember(origin.path, how)
            if origin.set_aside:
                self._announce_set_aside(origin)

        self._saving.once_safe(proceed)

    def _load(self, source: Path | str, origin: Origin, patience: float = 0) -> None:
        def failed(error: DataError) -> None:
            self._notices.alarm(tr("“{name}” was not opened. {reason}", name=origin.name, reason=error))

        work = partial(_read, source, origin, self._preferences.choice_for(origin.path) if origin.path else None)
        job = Job(tr("Opening {name}…", name=origin.name), work, self._arrived, failed)
        self._start_loading("data", job, source, patience)

    def _start_loading(self, what: str, job: Job[Any], source: Path | str, patience: float = 0) -> None:
        self._stop_loading(what)
        self._loading[what] = job
        self._jobs.start(job, patience, file=source if isinstance(source, Path) else None)

    def _stop_loading(self, what: str) -> None:
        if job := self._loading.pop(what, None):
            job.abandon()

    def _arrived(self, found: State | _Unsettled) -> None:
        if isinstance(found, State):
            self.replace_with(found)
        elif isinstance(found.error, ChoiceNeededError):
            self._ask_for_columns(found.origin)
        else:
            text = tr("“{name}” was not opened. {reason}", name=found.origin.name, reason=found.error)
            has_others = any(len(table.header) > 3 for table in found.origin.tables or [])
            offers = {tr("Choose columns…"): partial(self._ask_for_columns, found.origin)} if has_others else {}
            self._notices.post("file", Notice(text, True, dict(offers)))

    def _ask_for_columns(self, origin: Origin) -> None:
        self._choose_columns(origin, lambda imported: self.replace_with(_opened(imported, origin)))

    def _announce_set_aside(self, origin: Origin) -> None:
        update = self._controller.update
        offers: dict[str, Callable[[], object]] = {tr("List them"): partial(update, view="data", lists_set_aside=True)}
        if origin.undecided:
            text = tr("Decide the {count:,} with no outcome", count=len(origin.undecided))
            offers[text] = partial(update, view="whatif", applicants=origin.undecided)
        self._notices.post("file", Notice(tr("Rows set aside: {count:,}.", count=len(origin.set_aside)), False, offers))
