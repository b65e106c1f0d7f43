"""Opening lists of people to decide, and choosing whom of them to save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import shorten
from model.data.people import People
from model.data.reading import Choice, ChoiceNeededError, read_list, rescored
from model.session import person
from model.session.roster import Column, Looking, Roster

from .controller import Controller
from .file_dialogs import FileDialogs
from .jobs import PATIENCE, Job, Jobs
from .notices import Notice, Notices

MOST_ANSWERS = 6
NOTHING_CHOSEN = Choice()


class Lists:
    def __init__(self, controller: Controller, jobs: Jobs, notices: Notices, dialogs: FileDialogs) -> None:
        self._controller, self._jobs, self._notices, self._dialogs = controller, jobs, notices, dialogs
        self._loading: Job[People] | None = None
        self.looking: Looking | None = None  # the Decide page keeps it up to date
        controller.replaced.connect(self._stop_loading)

    def choose_and_open(self) -> None:
        if path := self._dialogs.file_to_open():
            self.open(path)

    def paste(self) -> None:
        self.open(QApplication.clipboard().text())

    def take_undecided(self) -> None:
        self._show(self._controller.state.document.undecided)

    def open(self, source: Path | str, choice: Choice = NOTHING_CHOSEN) -> None:
        """Reads a list from a file or from pasted text.

        A question about it gets a notice, with a button for each answer.
        """
        dataset = self._controller.state.dataset

        def show(people: People) -> None:
            now = self._controller.state.dataset
            if loading.is_wanted:
                self._show(people if now.variables == dataset.variables else rescored(people, now))

        def done(people: People) -> None:
            self._dialogs.after(partial(show, people))  # one may be asking whom of the present list to save

        def failed(error: DataError) -> None:
            answers = error.answers[:MOST_ANSWERS] if isinstance(error, ChoiceNeededError) else ()
            offers: dict[str, Callable[[], object]] = {
                shorten(text): partial(self.open, source, answer) for text, answer in answers
            }
            self._notices.post("file", Notice(str(error), not offers, offers))

        self._stop_loading()
        self._loading = loading = Job(
            tr("Reading the list…"), lambda job: read_list(source, dataset, choice, job.report), done, failed
        )
        self._jobs.start(loading, PATIENCE, source if isinstance(source, Path) else None)

    def choose_and_save(self, save: Callable[..., object]) -> None:
        """Where the screen shows only some of the list, asks first whether `save` is to get just those `rows`."""
        state, looking = self._controller.state, self.looking
        if looking and (people := state.what_if.people) and (decisions := state.list_decisions):
            roster = Roster(people, decisions, looking.shows_names, person.lever(state), state.what_if.aim)
            by = looking.by if looking.by in roster.columns else Column("chance")  # the model may have changed since
            rows = roster.order(by, looking.descending, looking.only, looking.search)
            if len(rows) < len(people):
                shown_only = self._dialogs.either(
                    tr("The filter or the search hides some of the list. Whom do you want to save?"),
                    tr("The {count:,} shown", count=len(rows)),
                    tr("All {count:,}", count=len(people)),
                )
                if shown_only and not len(rows):
                    self._notices.alarm(tr("Nobody is shown, so nothing was saved."))
                elif shown_only is not None:
                    save(rows=rows if shown_only else None)
                return
        save()

    def _show(self, people: People | None) -> None:
        self._notices.withdraw("file")
        self._controller.set(self._controller.state.with_what_if(people=people).with_display(listed=None))
        self._controller.show(page="decide", enlarged="")

    def _stop_loading(self) -> None:
        if self._loading:
            self._loading.abandon()
        self._loading = None
