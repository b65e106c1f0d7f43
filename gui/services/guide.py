"""Turning the pages of a lesson, from its strip or from a clicker."""

from model.session import lessons, timeline

from .controller import Controller
from .player import Player
from .saving import Saving


class Guide:
    def __init__(self, controller: Controller, player: Player, saving: Saving) -> None:
        self._controller, self._player, self._saving = controller, player, saving

    def open(self, key: str, page: int = 0) -> None:
        def turn() -> None:
            self._player.pause()
            self._controller.apply(lessons.at_page, key, page)
            if lessons.lessons()[key].pages[page].get("play"):
                self._player.play()

        place = self._controller.state.lesson
        if place and not lessons.current_page(place).get("is_editing"):
            self._saving.once_safe(turn, whole=False)
        else:
            turn()  # the user's work waits behind the lesson; a page that invites edits is a scratch pad

    def leave(self) -> None:
        if self._controller.state.lesson:
            self._saving.once_safe(lambda: self._controller.apply(lessons.left), whole=False)

    def turn(self, by: int) -> None:
        """A page in a lesson, and a step otherwise."""
        place = self._controller.state.lesson
        if place is None:
            self._controller.show(page="learn")
            self._controller.apply(timeline.stepped, by)
        elif place.page + by == len(lessons.lessons()[place.key].pages):
            self.leave()
        elif place.page + by >= 0:
            self.open(place.key, place.page + by)
