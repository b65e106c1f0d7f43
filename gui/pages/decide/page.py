"""Where each view of the Decide page goes."""

from PySide6.QtWidgets import QSizePolicy

from model.session.state import State

from ...services.jobs import Jobs
from ...services.lists import Lists
from ...services.notices import Notices
from ...widgets.basics import column, holder, row
from ...widgets.view import GAP, Kit, Page
from .people import Invitation, ListCard, PinsCard
from .people_table import ROW_HEIGHT
from .person import PersonCard

MOST_PINS_IN_SIGHT = 6


class DecidePage(Page):
    """The person has whatever room the list and the pins do not need."""

    def __init__(self, kit: Kit, jobs: Jobs, notices: Notices, lists: Lists) -> None:
        super().__init__(kit)
        person, people = PersonCard(kit, notices), ListCard(kit, jobs, lists)
        self.cards = {"person": person, "list": people}
        self._pins, self._invitation = PinsCard(kit), Invitation(kit)
        self._below = holder(row(people, self._pins, spacing=GAP, grow=people))
        layout = column(person, self._below, self._invitation, spacing=GAP)
        for part in (person, self._below):
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        self.draw(self.state)

    def draw(self, state: State) -> None:
        has_list, pins = bool(state.what_if.people), len(state.what_if.pinned)
        alone = state.display.enlarged if state.display.enlarged in ("person", "list" * has_list) else ""
        if not self.is_new("arrangement", has_list, pins, alone):
            return
        self.cards["person"].setVisible(alone != "list")
        self.cards["list"].setVisible(has_list)
        self._pins.setVisible(pins > 0 and not alone)
        self._below.setVisible((has_list or pins > 0) and alone != "person")
        self._below.setMaximumHeight(
            1 << 16 if has_list else self.look.px(86 + ROW_HEIGHT * min(pins, MOST_PINS_IN_SIGHT))
        )
        self._invitation.setVisible(not has_list and not alone)
