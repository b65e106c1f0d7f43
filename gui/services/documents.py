"""Opening data files, pasted cells, samples and .logit files."""

import hashlib
import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QApplication

from model.cli.options import settings_from
from model.cli.reading_options import choice_from
from model.common.atomic import stamp_of
from model.common.errors import DataError
from model.common.language import tr
from model.data.reading import Choice, Table, read_tables
from model.session import editing, lessons, opening, storage
from model.session.document import Document, Origin
from model.session.state import State

from .controller import Controller
from .file_dialogs import FileDialogs
from .jobs import Job, Jobs
from .notices import Notice, Notices
from .preferences import Preferences
from .saving import Saving

FIRST_FILE_PATIENCE = 2.0  # seconds; a small file is there at the first paint
PATIENCE = 0.1


def _restore(path: Path, _job: Job[State]) -> State:
    stamp = stamp_of(path)  # first, so that a change during the reading is noticed later
    state = storage.restore(path)
    return state.after_saving(state, path, stamp)


def _read(source: Path | str, remembered: dict[str, Any] | None, options: Namespace | None, job: Job[State]) -> State:
    """`options` are the command line's. Where they choose nothing, the file is read as it was last time."""
    choice, outcomes = (choice_from(options), options.outcomes) if options else (Choice(), None)
    sheets, document = read_tables(source, choice, job.report, outcomes), None
    if remembered and choice == Choice() and remembered.get("columns") == _fingerprint(sheets):
        with suppress(ValueError, KeyError, TypeError):  # the settings are damaged
            document = Document.read(sheets, Choice.from_json(remembered["choice"]), job.report)
    if document is None or document.problem:
        document = Document.read(sheets, choice, job.report)
    job.report(1)
    if not isinstance(source, Path):
        return replace(opening.opened(document, Origin(tr("Pasted cells"))), saved=None)
    origin = Origin(source.name, source, (source, outcomes) if outcomes else (source,))
    return opening.opened(document, origin, settings_from(options, document) if options else opening.FIRST_SETTINGS)


def _fingerprint(sheets: Sequence[Table]) -> str:
    """Changes with the file's sheets and columns, and gives none of its text away."""
    return hashlib.sha256(json.dumps([(table.sheet, table.header) for table in sheets]).encode()).hexdigest()


class Documents:
    def __init__(
        self,
        controller: Controller,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        dialogs: FileDialogs,
        saving: Saving,
    ) -> None:
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._preferences, self._dialogs, self._saving = preferences, dialogs, saving
        self._loading: Job[State] | None = None
        self._choosing: Job[Document] | None = None
        self._remembered: Choice | None = None
        controller.changed.connect(self._remember)

    def open_first(self, path: Path | None, options: Namespace | None) -> None:
        """The file named at launch, or else the one that was open at the last clean quit."""
        last = self._preferences.take_last_file()
        if first := path or (last if stamp_of(last) else None):
            self.open(first, options if path else None, FIRST_FILE_PATIENCE)

    def close(self) -> None:
        self._preferences.set_last_file(lessons.left(self._controller.state).origin.path)

    def choose_and_open(self) -> None:
        if path := self._dialogs.file_to_open():
            self.open(path)

    def open(self, path: Path, options: Namespace | None = None, patience: float = PATIENCE) -> None:
        path = path.absolute()
        reading = partial(_read, path, self._preferences.choice_for(path), options)
        self._load(path.name, partial(_restore, path) if storage.is_saved_work(path) else reading, path, patience)

    def paste(self) -> None:
        self._load(tr("Pasted cells"), partial(_read, QApplication.clipboard().text(), None, None), None, PATIENCE)

    def open_sample(self, key: str) -> None:
        self.replace_with(opening.sample(key))

    def start_blank(self) -> None:
        self.replace_with(opening.blank())

    def choose(self, choice: Choice, interactions: tuple[tuple[str, str], ...] | None = None) -> None:
        """Reads the open sheets another way, as one step of undo. Interactions stay, unless others are given."""
        before = self._controller.state.document

        def done(document: Document) -> None:
            state = self._controller.state
            if state.document.sheets is before.sheets and state.document.choice is before.choice:
                model = state.model if interactions is None else replace(state.model, interactions=interactions)
                self._controller.apply(editing.with_document, document, model)

        if self._choosing:
            self._choosing.abandon()
        self._choosing = Job(
            tr("Reading the table…"),
            lambda job: Document.read(before.sheets, choice, job.report),
            done,
            self._notices.alarm,
        )
        self._jobs.start(self._choosing, PATIENCE)

    def replace_with(self, state: State) -> None:
        """Once any unsaved work has been saved or given up."""

        def proceed() -> None:
            document, path = state.document, state.origin.path
            self._stop_loading()
            if path:
                self._preferences.remember(path, {})
                self._remembered = None
            self._controller.set(state)
            if document.set_aside and state.display.page != "data":
                self._announce_set_aside(document)

        self._saving.once_safe(proceed)

    def _remember(self) -> None:
        """How a table's file is read, whenever that is settled: by an answer, by accepting the guess, or by undo."""
        state = self._controller.state
        document, origin = state.document, state.origin
        is_settled = not (document.problem or state.lesson) and document.choice is not self._remembered
        if is_settled and origin.path and origin.path in origin.sources and state.saved:
            self._remembered = document.choice
            how = {"columns": _fingerprint(state.saved), "choice": document.choice.to_json()}
            self._preferences.remember(origin.path, how)

    def _load(self, name: str, work: Callable[[Job[State]], State], file: Path | None, patience: float) -> None:
        def failed(error: DataError) -> None:
            self._notices.alarm(tr("“{name}” was not opened. {reason}", name=name, reason=error))

        self._stop_loading()
        self._loading = Job(tr("Opening {name}…", name=name), work, self.replace_with, failed)
        self._jobs.start(self._loading, patience, file)

    def _stop_loading(self) -> None:
        if self._loading:
            self._loading.abandon()
        self._loading = None

    def _announce_set_aside(self, document: Document) -> None:
        controller = self._controller

        def decide() -> None:
            controller.ask(people=controller.state.document.undecided)
            controller.show(page="decide")

        offers: dict[str, Callable[[], object]] = {
            tr("List them"): partial(controller.show, page="data", lists_set_aside=True)
        }
        if document.undecided:
            offers[tr("Decide the {count:,} with no outcome", count=len(document.undecided))] = decide
        self._notices.post(
            "file", Notice(tr("Rows set aside: {count:,}.", count=len(document.set_aside)), False, offers)
        )
