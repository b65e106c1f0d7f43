"""Presenting a lesson: opening it, and turning its pages from the panel or from a clicker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from model.common.errors import DataError
from model.session import lessons, timeline
from model.session.lesson import Lesson
from model.session.state import State

from .controller import Controller
from .jobs import Job
from .leaving import Leaving
from .notices import Notices
from .player import Player


class Guide:
    def __init__(self, controller: Controller, player: Player, leaving: Leaving, notices: Notices) -> None:
        self._controller, self._player, self._leaving, self._notices = controller, player, leaving, notices
        self.shows_answers = False  # at once, rather than when they are asked for
        self._on_page: State | None = None
        controller.changed.connect(self._follow)

    def _follow(self) -> None:
        state = self._controller.state
        if not lessons.changes(state):
            self._on_page = state if state.lesson else None

    def words(self) -> lessons.Words | None:
        """What the page says.

        Once the controls leave the page, its numbers stop following, or its claims would be false.
        """
        state = self._controller.state
        if state.lesson is None:
            return None
        return lessons.words_of(state.lesson, self._on_page if self._on_page and lessons.changes(state) else state)

    def open_file(self, path: Path, patience: float, then: Callable[[], object]) -> None:
        home = self._controller.state

        def work(job: Job[Lesson]) -> Lesson:
            lesson = lessons.read(path)
            lessons.rehearse(lesson, home, job.report)
            return lesson

        def done(lesson: Lesson) -> None:
            then()
            self.open(lesson)

        self._leaving.load(path.name, work, done, path, patience)

    def open(self, lesson: Lesson, page: int = 0, is_revealed: bool = False) -> None:
        is_revealed = (is_revealed or self.shows_answers) and lessons.asks(lesson.pages[page])
        self._go(partial(lessons.at_page, lesson=lesson, index=page, is_revealed=is_revealed))

    def put_back(self) -> None:
        if place := self._controller.state.lesson:
            self.open(place.lesson, place.page, place.is_revealed)

    def leave(self) -> None:
        if self._controller.state.lesson:
            self._go(lessons.left)

    def toggle_answers(self) -> None:
        self.shows_answers = not self.shows_answers
        place = self._controller.state.lesson
        if place and lessons.asks(place.lesson.pages[place.page]):
            self.open(place.lesson, place.page)

    def turn(self, by: int) -> None:
        """In a lesson, one click of a clicker: an answer is a click of its own. Otherwise, a step."""
        place = self._controller.state.lesson
        if place is None:
            self._controller.show(page="learn")
            self._controller.apply(timeline.stepped, by)
        elif place.is_finished and by > 0:
            after = lessons.following(place.lesson)
            self.open(after) if after else self.leave()
        elif place.is_finished:
            self._controller.apply(lessons.finished, False)
        elif by > 0 and lessons.is_asking(place):
            self._go(lessons.revealed)
        elif by < 0 and place.is_revealed and not self.shows_answers:
            self.open(place.lesson, place.page)
        elif place.page + by == len(place.lesson.pages):
            self._controller.apply(lessons.finished)
        elif place.page + by >= 0:
            self.open(place.lesson, place.page + by, is_revealed=by < 0)

    def _go(self, change: Callable[[State], State]) -> None:
        def proceed() -> None:
            self._player.pause()
            try:
                self._controller.apply(change)
            except DataError as error:
                self._notices.alarm(error)
                return
            if (place := self._controller.state.lesson) and lessons.current_page(place).get("play"):
                self._player.play()

        place = self._controller.state.lesson
        if place and not place.start.display.is_editing:
            self._leaving.once_safe(proceed, whole=False)
        else:
            self._leaving.drop_requests()
            proceed()  # the user's work waits behind the lesson; a page that invites edits is a scratch pad
