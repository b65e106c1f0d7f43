"""Handouts: asks where each should go, and has it written off the window's thread."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from model.common.language import tr
from model.common.progress import Progress
from model.export.atomic import refuse_overwriting
from model.export.script import write_script
from model.export.tables import Sheet, data_sheet, decision_sheet, history_sheet, write_csv

from . import asking
from .jobs import Job
from .plots import FORMATS

if TYPE_CHECKING:
    from .lab import Lab
    from .plots.pictures import Picture


class Exports:
    """Each method takes the file to write, or asks for one."""

    def __init__(self, lab: Lab) -> None:
        self._lab = lab

    def plot(self, name: str, path: Path | None = None) -> None:
        picture = self._picture(name)
        kinds = {suffix: suffix.upper() for suffix in FORMATS}
        self._write(path, name, kinds, lambda target, _: picture.save(target))

    def copy_plot(self, name: str) -> None:
        picture, lab = self._picture(name), self._lab

        def done(png: bytes) -> None:
            QApplication.clipboard().setImage(QImage.fromData(png))

        lab.jobs.start(Job(tr("Drawing the plot…"), lambda _: picture.encoded("png"), done, lab.notices.alarm))

    def animation(self, path: Path | None = None) -> None:
        from .plots.animation import write_gif

        state, look = self._lab.state, self._lab.look
        self._write(path, "run", {"gif": "GIF"}, lambda target, progress: write_gif(target, state, look, progress))

    def history(self, path: Path | None = None) -> None:
        if run := self._lab.state.run:
            self._write_table(path, "history", history_sheet(run))

    def data(self, path: Path | None = None) -> None:
        self._write_table(path, "data", data_sheet(self._lab.state.dataset))

    def script(self, path: Path | None = None) -> None:
        state = self._lab.state
        if fit := state.fit:
            self._write(
                path,
                "fit",
                {"py": "Python"},
                lambda target, progress: write_script(target, fit, state.threshold, progress),
            )

    def decisions(self, path: Path | None = None) -> None:
        if decided := self._lab.state.decided:
            self._write_table(path, "decisions", decision_sheet(decided))

    def _write_table(self, path: Path | None, what: str, sheet: Sheet) -> None:
        self._write(path, what, {"csv": "CSV"}, lambda target, progress: write_csv(target, sheet, progress))

    def _picture(self, name: str) -> Picture:
        from .plots.pictures import Picture  # with every kind of plot, which the launch does not need

        return Picture(name, self._lab.state, self._lab.look, self._lab.surface_angles)

    def _write(
        self, path: Path | None, what: str, kinds: dict[str, str], write: Callable[[Path, Progress], None]
    ) -> None:
        lab, state = self._lab, self._lab.state
        name = f"{Path(state.origin.name).stem}-{what}"
        target = path or asking.file_to_save(lab.window, lab.preferences, name, kinds)
        if target is None:
            return

        sources = [*state.source_files, *lab.preferences.recent]

        def work(job: Job[None]) -> None:
            refuse_overwriting(target, *sources)
            write(target, job.report)

        def done(_: None) -> None:
            lab.notices.mention(tr("Saved “{name}”.", name=target.name))

        lab.jobs.start(Job(tr("Saving {name}…", name=target.name), work, done, lab.notices.alarm), is_writing=True)
