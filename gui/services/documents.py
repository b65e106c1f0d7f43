"""Opening data files, pasted cells, samples, .logit files and lessons, and reading the open table another way."""

from argparse import Namespace
from collections.abc import Callable, Sequence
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
from model.common.numbers import shorten
from model.data.reading import Choice, read_tables
from model.session import editing, lessons, opening, storage
from model.session.document import Document, Origin
from model.session.state import State
from model.session.table_files import Files, as_remembered, in_order, memory_of, tables_in

from .controller import Controller
from .file_dialogs import FileDialogs
from .guide import Guide
from .jobs import PATIENCE, Job, Jobs
from .leaving import Leaving
from .lists import Lists
from .notices import Notice, Notices
from .preferences import Preferences

FIRST_FILE_PATIENCE = 2.0  # seconds; a small file is there at the first paint


def _restore(path: Path, _job: Job[State]) -> State:
    stamp = stamp_of(path)  # first, so that a change during the reading is noticed later
    state = storage.restore(path)
    return state.after_saving(state, path, stamp)


def _read(files: Files, memory: dict[str, Any] | None, options: Namespace | None, job: Job[State]) -> State:
    """The state for a table's files. Unless the command line's `options` choose, it is read as it was last time."""
    choice = choice_from(options) if options else Choice()
    files = (*files, options.outcomes.absolute()) if options and options.outcomes else in_order(files, job.report)
    is_as_before = choice == Choice() and len(files) == 1
    found = as_remembered(files[0], memory, job.report) if memory and is_as_before else None
    document, files = found or (Document.read(tables_in(files, choice, job.report), choice, job.report), files)
    job.report(1)
    settings = settings_from(options, document) if options and len(document.dataset) else opening.FIRST_SETTINGS
    return opening.opened(document, Origin(files[0].name, files[0], files), settings)


def _read_pasted(text: str, job: Job[State]) -> State:
    document = Document.read(read_tables(text, progress=job.report), Choice(), job.report)
    return replace(opening.opened(document, Origin(tr("Pasted cells"))), saved=None)


class Documents:
    def __init__(
        self,
        controller: Controller,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        dialogs: FileDialogs,
        leaving: Leaving,
        guide: Guide,
        lists: Lists,
    ) -> None:
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._preferences, self._dialogs, self._leaving = preferences, dialogs, leaving
        self._guide, self._lists = guide, lists
        self._choosing: Job[Document] | None = None
        self._behind_edit: list[Callable[[], object]] | None = None
        self._remembered: Choice | None = None
        self._awaits_fit: object = None  # the identity of a table that has just been opened
        controller.replaced.connect(self._stop_choosing)
        controller.changed.connect(self._remember)
        controller.changed.connect(self._show_obstacle)

    def open_first(self, path: Path | None, options: Namespace | None) -> None:
        """Opens the file named at launch, or else the one that was open at the last clean quit."""
        last = self._preferences.take_last_file()
        if first := path or (last if stamp_of(last) else None):
            self.open(first, options if path else None, FIRST_FILE_PATIENCE)

    def close(self) -> None:
        self._preferences.set_last_file(lessons.left(self._controller.state).origin.path)

    def choose_and_open(self) -> None:
        self.open_together(self._dialogs.files_to_open())

    def choose_second_file(self) -> None:
        """Asks for the outcomes that go with the open predictors, or the other way round."""
        if other := self._dialogs.file_to_open():
            self.open_together([self._controller.state.origin.sources[0], other])

    def open_together(self, paths: Sequence[Path]) -> None:
        """Opens one file, or the predictors' and the outcomes' in either order."""
        files = tuple(dict.fromkeys(path.absolute() for path in paths))
        if len(files) == 1:
            self.open(files[0])
        elif len(files) > 2 or any(map(storage.is_saved_work, files)):
            self._notices.alarm(tr("Open one file, or two: a table of predictors and a table of their outcomes."))
        elif files:
            self._load(" + ".join(file.name for file in files), partial(_read, files, None, None), files[0], PATIENCE)

    def open(self, path: Path, options: Namespace | None = None, patience: float = PATIENCE) -> None:
        path = path.absolute()
        if lessons.is_lesson_file(path):
            self._guide.open_file(path, patience, partial(self._preferences.remember, path, {}))
            return
        reading = partial(_read, (path,), self._preferences.choice_for(path), options)
        self._load(path.name, partial(_restore, path) if storage.is_saved_work(path) else reading, path, patience)

    def paste(self) -> None:
        self._load(tr("Pasted cells"), partial(_read_pasted, QApplication.clipboard().text()), None, PATIENCE)

    def open_sample(self, key: str) -> None:
        self.replace_with(opening.sample(key))

    def start_blank(self) -> None:
        self.replace_with(opening.blank())

    def choose(self, choice: Choice, interactions: tuple[tuple[str, str], ...] | None = None) -> None:
        """Reads the open sheets another way, as one step of undo. Interactions stay, unless others are given."""
        if self._waits(partial(self.choose, choice, interactions)):
            return
        state = self._controller.state
        document, files = state.document, state.origin.sources
        is_read_anew = state.is_as_in_files and document.needs_files_for(choice)

        def work(job: Job[Document]) -> Document:
            sheets = tables_in(files, choice, job.report) if is_read_anew else document.sheets
            return document.read_again(sheets, choice, job.report)

        self._read_again(work, interactions)

    def type_over(self, row: int, column: int, text: str) -> None:
        """Changes a cell of the table. A row that was set aside comes back once it can be used."""
        if self._waits(partial(self.type_over, row, column, text)):
            return
        document = self._controller.state.document
        try:
            cell = editing.typed_cell(document, column, text)
        except DataError as error:
            self._notices.alarm(error)
            return
        self._notices.withdraw("file")
        point = document.point_at(row)
        if point is not None and not isinstance(cell, str):
            values = document.dataset.scores[point].tolist()
            values[document.columns.index(column)] = cell
            self._controller.apply(editing.with_point_moved, point, tuple(values))
        else:
            sheets = document.sheets_with(document.table.with_cells(row, {column: cell}))
            self._behind_edit = []
            self._read_again(lambda job: document.read_again(sheets, document.choice, job.report))

    def _waits(self, change: Callable[[], object]) -> bool:
        """While an edited table is being read, other changes wait their turn, or they would drop the edit."""
        if self._behind_edit is not None:
            self._behind_edit.append(change)
        return self._behind_edit is not None

    def _go_on(self) -> None:
        waiting, self._behind_edit = self._behind_edit, None
        for change in waiting or ():
            change()

    def _read_again(
        self, work: Callable[[Job[Document]], Document], interactions: tuple[tuple[str, str], ...] | None = None
    ) -> None:
        before = self._controller.state.document

        def done(document: Document) -> None:
            state = self._controller.state
            if state.document.sheets is before.sheets and state.document.choice is before.choice:
                model = state.model if interactions is None else replace(state.model, interactions=interactions)
                self._controller.apply(editing.with_reading, document, model)
            self._go_on()

        def failed(error: DataError) -> None:
            self._notices.alarm(error)
            self._controller.set(self._controller.state)  # so that the controls show what still holds
            self._go_on()

        if self._choosing:
            self._choosing.abandon()
        self._choosing = Job(tr("Reading the table…"), work, done, failed, self._stop_choosing)
        self._jobs.start(self._choosing, PATIENCE)

    def _stop_choosing(self) -> None:
        if self._choosing:
            self._choosing.abandon()
        self._choosing = self._behind_edit = None  # they hold the table

    def replace_with(self, state: State) -> None:
        """Opens that state, once any unsaved work has been saved or given up."""

        def proceed() -> None:
            document, path = state.document, state.origin.path
            if path:
                self._preferences.remember(path, {})
                self._remembered = None
            self._awaits_fit = state.origin.identity if state.origin.is_table_file else None
            self._controller.set(state)
            if document.set_aside and self._controller.state.display.page != "data":
                self._announce_set_aside(document)

        self._leaving.once_safe(proceed)

    def _remember(self) -> None:
        """Notes how a table's file is read, whenever that is settled: by an answer, by Continue, or by undo."""
        state = self._controller.state
        document, origin = state.document, state.origin
        is_settled = not (document.problem or state.lesson) and document.choice is not self._remembered
        if is_settled and origin.is_table_file and state.saved:
            self._remembered = document.choice
            self._preferences.remember(origin.sources[0], memory_of(state))

    def _show_obstacle(self) -> None:
        """Turns to Data if a table that has just been opened has no fit, as with a total beside its parts."""
        state = self._controller.state
        if state.origin.identity is self._awaits_fit and (state.fit or state.obstacle):
            self._awaits_fit = None
            if state.obstacle:
                self._controller.show(page="data")

    def _load(self, name: str, work: Callable[[Job[State]], State], file: Path | None, patience: float) -> None:
        self._leaving.load(name, work, self._offer_or_replace, file, patience)

    def _offer_or_replace(self, opened: State) -> None:
        """Before a list closes the model that could decide it, that is offered."""
        state = self._controller.state
        if not opening.looks_like_list(opened, state):
            self.replace_with(opened)
            return
        file, outcome = opened.origin.sources[0], shorten(opening.outcome_title(state.document))
        text = tr("“{name}” has this model’s predictors, but no “{outcome}”.", name=file.name, outcome=outcome)
        offers: dict[str, Callable[[], object]] = {
            tr("Decide it as a list"): partial(self._lists.open, file),
            tr("Open it as data"): partial(self.replace_with, opened),
        }
        self._notices.post("file", Notice(text, False, offers))

    def _announce_set_aside(self, document: Document) -> None:
        offers: dict[str, Callable[[], object]] = {
            tr("List them"): partial(self._controller.show, page="data", lists_set_aside=True)
        }
        if document.undecided:
            offers[tr("Decide the {count:,} with no outcome", count=len(document.undecided))] = (
                self._lists.take_undecided
            )
        self._notices.post(
            "file", Notice(tr("Rows set aside: {count:,}.", count=len(document.set_aside)), False, offers)
        )
