"""Opening and saving: data files, pasted cells, samples and .logit files."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from model.applicants import Applicants
from model.common.errors import DataError
from model.common.language import tr
from model.reading.choice import Choice, ChoiceNeededError
from model.session import lessons, opening, storage
from model.session.state import Origin, State

from . import asking
from .jobs import Job
from .notices import Notice

if TYPE_CHECKING:
    from model.reading.importing import Imported

    from .lab import Lab


@dataclass(frozen=True)
class _Unsettled:
    """A table that was read, but not turned into data."""

    origin: Origin
    error: DataError


def _read(source: Path | str, origin: Origin, job: Job[Any]) -> State | _Unsettled:
    if isinstance(source, Path) and storage.is_saved_work(source):
        state = storage.restore(source)
        return replace(state, origin=replace(state.origin, name=source.name, path=source, sample=""))
    from model.reading.importing import import_tables, read_tables  # the launch does not need these

    tables = read_tables(source, job.report)
    origin = replace(origin, tables=tables, table_path=origin.path)
    try:
        return _opened(import_tables(tables, origin.choice), origin)
    except DataError as error:
        return _Unsettled(origin, error)
    finally:
        job.report(1)


def _opened(imported: Imported, origin: Origin) -> State:
    if storage.is_saved_work(origin.path):  # other columns are a fresh start, and Save must not overwrite that work
        origin = replace(
            origin, path=origin.table_path, name=origin.table_path.name if origin.table_path else tr("Pasted cells")
        )
    origin = replace(origin, choice=imported.choice, set_aside=imported.set_aside, undecided=imported.undecided)
    state = opening.opened(imported.dataset, origin)
    return state if origin.path else replace(state, saved=None)


class Documents(QObject):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._lab = lab
        self._loading: Job[Any] | None = None

    def choose_and_open(self) -> None:
        if path := asking.file_to_open(self._lab.window, self._lab.preferences):
            self.open(path)

    def open(self, path: Path, patience: float = 0) -> None:
        path = path.absolute()
        self._load(path, Origin(path.name, path), self._arrived, patience)

    def paste(self) -> None:
        self._load(QApplication.clipboard().text(), Origin(tr("Pasted cells")), self._arrived)

    def open_sample(self, key: str) -> None:
        self.replace_with(opening.sample(key))

    def start_blank(self) -> None:
        self.replace_with(opening.blank())

    def choose_list(self) -> None:
        if path := asking.file_to_open(self._lab.window, self._lab.preferences):
            self.open_list(path)

    def paste_list(self) -> None:
        self.open_list(QApplication.clipboard().text())

    def open_list(self, source: Path | str) -> None:
        lab, names = self._lab, self._lab.state.dataset.names

        def work(job: Job[Applicants]) -> Applicants:
            from model.reading.importing import read_list

            return read_list(source, names, Choice(), job.report)

        def done(applicants: Applicants) -> None:
            lab.notices.withdraw("file")
            lab.controller.update(applicants=applicants, view="whatif")

        lab.jobs.start(Job(tr("Reading the list…"), work, done, lab.notices.alarm))

    def choose_columns(self) -> None:
        origin = self._lab.state.origin
        if origin.tables:
            self._ask_for_columns(origin)
        elif origin.path:  # reopened from last time, so the table has to be read again
            self._load(origin.path, origin, lambda found: self._ask_for_columns(found.origin))

    def _load(self, source: Path | str, origin: Origin, done: Callable[[Any], object], patience: float = 0) -> None:
        def failed(error: DataError) -> None:
            self._lab.notices.alarm(tr("“{name}” was not opened. {reason}", name=origin.name, reason=error))

        if self._loading:
            self._loading.abandon()
        self._loading = Job(tr("Opening {name}…", name=origin.name), partial(_read, source, origin), done, failed)
        self._lab.jobs.start(self._loading, patience)

    def _arrived(self, found: State | _Unsettled) -> None:
        if isinstance(found, State):
            self.replace_with(found)
        elif isinstance(found.error, ChoiceNeededError):
            self._ask_for_columns(found.origin)
        else:
            text = tr("“{name}” was not opened. {reason}", name=found.origin.name, reason=found.error)
            has_others = any(len(table.header) > 3 for table in found.origin.tables or [])
            offers = {tr("Choose columns…"): partial(self._ask_for_columns, found.origin)} if has_others else {}
            self._lab.notices.post("file", Notice(text, True, dict(offers)))

    def _ask_for_columns(self, origin: Origin) -> None:
        from .views.import_dialog import ImportDialog

        ImportDialog(self._lab, origin, lambda imported: self.replace_with(_opened(imported, origin))).open()

    def replace_with(self, state: State) -> None:
        def proceed() -> None:
            lab, origin = self._lab, state.origin
            if self._loading:
                self._loading.abandon()
            lab.notices.withdraw("file")
            lab.controller.set(state)
            if origin.path:
                lab.preferences.remember(origin.path)
            if origin.set_aside:
                self._announce_set_aside(origin)

        self.once_safe(proceed)

    def _announce_set_aside(self, origin: Origin) -> None:
        update = self._lab.controller.update
        offers: dict[str, Callable[[], object]] = {tr("List them"): partial(update, view="data", lists_set_aside=True)}
        if origin.undecided:
            text = tr("Decide the {count:,} with no outcome", count=len(origin.undecided))
            offers[text] = partial(update, view="whatif", applicants=origin.undecided)
        self._lab.notices.post(
            "file", Notice(tr("Rows set aside: {count:,}.", count=len(origin.set_aside)), False, offers)
        )

    def once_safe(self, proceed: Callable[[], object], whole: bool = True) -> None:
        """Asks first if edits would be lost. `whole` counts the work that waits behind a lesson too."""
        state = self._lab.state
        if state.has_unsaved_edits:
            after = partial(self._once_home_is_safe, proceed) if whole else proceed
            asking.about_unsaved_edits(self._lab.window, partial(self.save, after), after)
        elif whole:
            self._once_home_is_safe(proceed)
        else:
            proceed()

    def _once_home_is_safe(self, proceed: Callable[[], object]) -> None:
        if self._lab.state.lesson and self._lab.state.lesson.home.has_unsaved_edits:
            self._lab.controller.apply(lessons.left)
            self.once_safe(proceed)
        else:
            proceed()

    def save(self, then: Callable[[], object] | None = None) -> None:
        state = self._lab.state
        path = state.origin.path
        # A lesson borrows the user's file, and must not overwrite it with its own page.
        if path and storage.is_saved_work(path) and not state.lesson:
            self.save_to(path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        name = Path(self._lab.state.origin.name).stem
        if path := asking.file_to_save(self._lab.window, self._lab.preferences, name, {"logit": "Logit Lab"}):
            self.save_to(path, then)

    def save_to(self, path: Path, then: Callable[[], object] | None = None) -> None:
        lab, state = self._lab, self._lab.state

        def work(job: Job[None]) -> None:
            if not storage.is_saved_work(path):
                raise DataError(tr("The name must end in .logit."))
            storage.save(state, path, job.report)

        def done(_: None) -> None:
            now = lab.state
            if now.origin is state.origin:
                now = replace(
                    now, origin=replace(state.origin, name=path.name, path=path, sample=""), saved=state.dataset
                )
            if now.lesson and now.lesson.home.origin.path == path:  # the work behind the lesson has lost its file
                now = replace(now, lesson=replace(now.lesson, home=replace(now.lesson.home, saved=None)))
            lab.controller.set(now)
            lab.preferences.remember(path)
            if then:
                self.once_safe(then, whole=False)  # there may be new edits by now

        job = Job(tr("Saving {name}…", name=path.name), work, done, lab.notices.alarm)
        lab.jobs.start(job, patience=0.1, is_writing=True)
