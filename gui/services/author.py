"""The lesson that a teacher is writing. Like other work, it is never lost without a question, nor to a crash."""

import uuid
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from model.common.errors import DataError
from model.common.language import tr
from model.session import lessons
from model.session.lesson import Lesson, Page

from .controller import Controller
from .file_dialogs import FileDialogs, Then
from .jobs import PATIENCE, Job, Jobs
from .notices import Notice, Notices
from .recovery import DELAY_MS, delete, is_in_use, lock_for


class Author(QObject):
    changed = Signal()
    wanted = Signal()  # the editor should come to the front

    def __init__(
        self, parent: QObject, controller: Controller, jobs: Jobs, notices: Notices, dialogs: FileDialogs, folder: Path
    ) -> None:
        super().__init__(parent)
        self._controller, self._jobs, self._notices, self._dialogs = controller, jobs, notices, dialogs
        self.lesson = Lesson("")
        self.page = 0  # the one that is being edited
        self.includes_data = True
        self.remark = ""  # how the last action went
        self.removed: tuple[Page, int] | None = None  # the page that was deleted last, and where it stood
        self._saved: Lesson | None = self.lesson
        self._draft = folder / f"draft-{uuid.uuid4().hex[:12]}{lessons.SUFFIX}"
        self._lock = lock_for(self._draft)
        self._timer = QTimer(self, interval=DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._keep_draft)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.lesson.pages) and self.lesson is not self._saved

    def once_safe(self, proceed: Then) -> None:
        """Calls `proceed` once the lesson has been saved or given up."""
        if self.is_unsaved:
            question = tr("Save the lesson that you are writing first?")
            self._dialogs.ask_to_save(partial(self.save, then=proceed), proceed, question)
        else:
            proceed()

    def begin(self, lesson: Lesson | None = None) -> None:
        """Starts writing a new lesson, or a copy of one in the user's language."""

        def proceed() -> None:
            self._saved = lessons.own_copy(lesson) if lesson else Lesson("")
            self._set(self._saved, 0)
            self.wanted.emit()

        self.once_safe(proceed)

    def add_screen(self) -> None:
        self._capture(len(self.lesson.pages))
        self.wanted.emit()

    def retake(self) -> None:
        self._capture(self.page)

    def _capture(self, index: int) -> None:
        try:
            self._set(lessons.with_screen(self.lesson, index, self._controller.state), index)
        except DataError as error:
            self._say(error)

    def choose(self, index: int) -> None:
        self.page = index
        self._say("")

    def rename(self, title: str) -> None:
        self._set(replace(self.lesson, title=title), self.page)

    def include_data(self, is_included: bool) -> None:
        self.includes_data = is_included
        self._set(replace(self.lesson), self.page)

    def set_key(self, key: str, value: Any) -> None:
        page = {**self.lesson.pages[self.page], key: value}
        if not (value or key in ("title", "text")):
            del page[key]
        self._set_pages([page if at == self.page else each for at, each in enumerate(self.lesson.pages)], self.page)

    def move(self, by: int) -> None:
        pages = list(self.lesson.pages)
        pages.insert(self.page + by, pages.pop(self.page))
        self._set_pages(pages, self.page + by)

    def remove(self) -> None:
        pages = list(self.lesson.pages)
        self.removed = pages.pop(self.page), self.page
        self._set_pages(pages, max(min(self.page, len(pages) - 1), 0))

    def bring_back(self) -> None:
        if self.removed:
            (page, index), pages, self.removed = self.removed, list(self.lesson.pages), None
            pages.insert(index, page)
            self._set_pages(pages, min(index, len(pages) - 1))

    def _set_pages(self, pages: list[Page], index: int) -> None:
        self._set(replace(self.lesson, pages=tuple(pages)), index)

    def _set(self, lesson: Lesson, index: int) -> None:
        if lesson is self._saved:
            self.removed = None
        self.lesson, self.page = lesson, index
        self._timer.start()
        self._say("")

    def _say(self, remark: object) -> None:
        self.remark = str(remark)
        self.changed.emit()

    def save(self, then: Then | None = None) -> None:
        lesson, kinds = self.lesson, {lessons.SUFFIX.lstrip("."): tr("Lesson")}
        path = self._dialogs.file_to_save(lesson.title or tr("Lesson"), kinds)
        if path is None:
            return
        named = replace(lesson if self.includes_data else lessons.without_data(lesson), title=lesson.title or path.stem)

        def done(_: None) -> None:
            self._saved = lesson
            self._keep_draft()
            self._say(tr("Saved “{name}”.", name=path.name))
            if then:
                self.once_safe(then)

        def failed(error: DataError) -> None:
            self._say(tr("“{name}” was not saved. {reason}", name=path.name, reason=error))
            self.wanted.emit()

        job = Job(tr("Saving {name}…", name=path.name), lambda _: lessons.write(named, path), done, failed)
        self._jobs.start(job, PATIENCE, file=path, is_writing=True)

    # Against a crash.

    def _keep_draft(self) -> None:
        def warn(error: DataError) -> None:
            self._say(tr("Your edits are not protected against a crash. {reason}", reason=error))

        self._lock.tryLock(0)
        lesson, file, is_unsaved = self.lesson, self._draft, self.is_unsaved
        work = partial(lessons.write, lesson, file, is_draft=True) if is_unsaved else partial(delete, file)
        self._jobs.start(Job("", lambda _: work(), lambda _: None, warn), file=file)

    def offer(self) -> None:
        """Offers back a lesson that a crash left unsaved."""
        drafts = sorted(self._draft.parent.glob(f"draft-*{lessons.SUFFIX}"))
        if file := next((file for file in drafts if not is_in_use(file)), None):
            offers: dict[str, Then] = {
                tr("Restore it"): partial(self.once_safe, partial(self._restore, file)),
                tr("Discard it"): partial(delete, file),
            }
            text = tr("Logit Lab did not close properly, and a lesson was not saved.")
            self._notices.post("draft", Notice(text, False, offers, is_lasting=True))

    def _restore(self, file: Path) -> None:
        try:
            self._set(lessons.read(file, is_draft=True), 0)
            self._lock.tryLock(0)
            file.replace(self._draft)
        except (DataError, OSError) as error:
            self._notices.alarm(error)
        self.wanted.emit()

    def close(self) -> None:
        """Deletes the draft, once the jobs have ended. Whatever is still unsaved now was discarded by the user."""
        self._timer.stop()
        delete(self._draft)
        self._lock.unlock()
