"""Plots, tables, scripts and reports: asks where each should go, and has it written off the window's thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from model.common.arrays import Indices
from model.common.atomic import refuse_overwriting
from model.common.language import tr
from model.common.progress import Progress
from model.export.script import write_script
from model.export.tables import Sheet, data_sheet, history_sheet, write_csv, write_decisions
from model.results.decision import Decisions
from model.session import person
from model.session.lesson import Lesson

from ..plots import FORMATS
from ..services.controller import Controller
from ..services.file_dialogs import FileDialogs
from ..services.jobs import Job, Jobs
from ..services.notices import Notices
from ..services.preferences import Preferences

if TYPE_CHECKING:
    from model.export.pages import Page
    from model.export.report import Painter

    from ..plots.pictures import Picture


class Exports:
    """Each method takes the file to write, or asks for one."""

    def __init__(
        self,
        controller: Controller,
        jobs: Jobs,
        notices: Notices,
        preferences: Preferences,
        dialogs: FileDialogs,
    ) -> None:
        self._controller, self._jobs, self._notices = controller, jobs, notices
        self._preferences, self._dialogs = preferences, dialogs

    def plot(self, name: str, path: Path | None = None) -> None:
        picture = self._picture(name)
        kinds = {suffix: suffix.upper() for suffix in FORMATS}
        self._write(path, name, kinds, lambda target, _: picture.save(target))

    def copy_plot(self, name: str) -> None:
        picture = self._picture(name)

        def done(png: bytes) -> None:
            QApplication.clipboard().setImage(QImage.fromData(png))

        self._jobs.start(Job(tr("Drawing the plot…"), lambda _: picture.encoded("png"), done, self._notices.alarm))

    def animation(self, path: Path | None = None) -> None:
        from ..plots.animation import write_gif

        state, look = self._controller.state, self._preferences.look
        self._write(path, "run", {"gif": "GIF"}, lambda target, progress: write_gif(target, state, look, progress))

    def history(self, path: Path | None = None) -> None:
        if run := self._controller.state.runs.run:
            self._write_table(path, "history", history_sheet(run))

    def data(self, path: Path | None = None) -> None:
        self._write_table(path, "data", data_sheet(self._controller.state.dataset))

    def script(self, path: Path | None = None) -> None:
        state = self._controller.state
        if fit := state.fit:
            self._write(
                path,
                "fit",
                {"py": "Python"},
                lambda target, progress: write_script(target, fit, state.threshold, progress),
            )

    def decisions(self, path: Path | None = None, rows: Indices | None = None) -> None:
        """The list and the pins with their answers, or only those `rows` of the list."""
        state = self._controller.state
        if fit := state.fit:
            asked, chosen = state.what_if, person.lists_to_save(state, rows)
            lists = {name: (each, Decisions(fit, each.scores, state.threshold)) for name, each in chosen.items()}
            kinds = {"xlsx": "Excel", "csv": "CSV"}
            self._write(
                path,
                "decisions",
                kinds,
                lambda target, progress: write_decisions(target, lists, asked.aim, progress),
                asked.people.file_name if asked.people else "",
            )

    def report(self, path: Path | None = None) -> None:
        from model.export.report import report

        state = person.without_stand_in(self._controller.state)
        if fit := state.fit:
            self._write_page(path, "report", partial(report, state, fit))

    def handout(self, lesson: Lesson, with_answers: bool, path: Path | None = None) -> None:
        from model.export.handout import handout

        what = "answers" if with_answers else "handout"
        self._write_page(path, what, partial(handout, lesson, self._controller.state, with_answers))

    def _write_page(self, path: Path | None, what: str, write: Callable[[Painter, Progress], Page]) -> None:
        from ..services.printing import PAGE_KINDS
        from .reporting import save_from_worker

        errand = self._jobs.errand.emit
        self._write(path, what, PAGE_KINDS, lambda target, progress: save_from_worker(target, write, errand, progress))

    def _write_table(self, path: Path | None, what: str, sheet: Sheet) -> None:
        self._write(path, what, {"csv": "CSV"}, lambda target, progress: write_csv(target, sheet, progress))

    def _picture(self, name: str) -> Picture:
        from ..plots.pictures import Picture  # with every kind of plot, which the launch does not need

        return Picture(name, self._controller.state, self._preferences.look)

    def _write(
        self,
        path: Path | None,
        what: str,
        kinds: dict[str, str],
        write: Callable[[Path, Progress], None],
        source: str = "",
    ) -> None:
        """The name that is offered comes from `source`, or else from the data's file."""
        state = self._controller.state
        name = f"{Path(source or state.origin.name).stem}-{what}"
        target = path or self._dialogs.file_to_save(name, kinds)
        if target is None:
            return

        sources = [*state.source_files, *self._preferences.recent]

        def work(job: Job[None]) -> None:
            refuse_overwriting(target, *sources)
            write(target, job.report)

        def done(_: None) -> None:
            self._notices.mention(tr("Saved “{name}”.", name=target.name))

        def cancelled() -> None:
            self._notices.alarm(tr("“{name}” was not saved, because the saving was stopped.", name=target.name))

        job = Job(tr("Saving {name}…", name=target.name), work, done, self._notices.alarm, cancelled)
        self._jobs.start(job, file=target, is_writing=True)
