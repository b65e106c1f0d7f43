"""Turning the pages of a lesson, from its strip or from a clicker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from model.session import lessons, timeline

if TYPE_CHECKING:
    from .lab import Lab


class Guide:
    def __init__(self, lab: Lab) -> None:
        self._lab = lab

    def open(self, key: str, page: int = 0) -> None:
        lab = self._lab

        def turn() -> None:
            lab.player.pause()
            lab.controller.apply(lessons.at_page, key, page)
            if lessons.lessons()[key].pages[page].get("play"):
                lab.player.play()

        if lab.state.lesson and not lessons.current_page(lab.state.lesson).get("is_editing"):
            lab.documents.once_safe(turn, whole=False)
        else:
            turn()  # the user's work waits behind the lesson; a page that invites edits is a scratch pad

    def leave(self) -> None:
        lab = self._lab
        if lab.state.lesson:
            lab.documents.once_safe(lambda: lab.controller.apply(lessons.left), whole=False)

    def turn(self, by: int) -> None:
        """A page in a lesson, and a step otherwise."""
        place = self._lab.state.lesson
        if place is None:
            self._lab.controller.apply(timeline.stepped, by)
        elif place.page + by == len(lessons.lessons()[place.key].pages):
            self.leave()
        elif place.page + by >= 0:
            self.open(place.key, place.page + by)
