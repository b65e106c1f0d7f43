"""Learn on the projector, in a lesson: the data has the full height, and the words and one card stand beside it."""

from PySide6.QtWidgets import QSizePolicy

from model.session.display import TABS
from model.session.state import State

from ...services.guide import Guide
from ...services.jobs import Jobs
from ...services.notices import Notices
from ...services.player import Player
from ...widgets.basics import column, holder, row
from ...widgets.lesson_panel import LessonPanel
from ...widgets.view import GAP, Kit, Stack, View
from .data_card import DataCard
from .page import CostCard
from .tabs import TabsCard
from .transport import Transport
from .what_if import WhatIfCard

DATA_SHARE = 63  # of the width, in per cent


def _card_of(state: State) -> str:
    """There is room for one. A page that shows them all keeps the cost curve, unless a tab was chosen for it."""
    return state.display.spotlight or ("cost" if state.display.tab == TABS[0] else "tabs")


class Stage(View):
    def __init__(self, kit: Kit, guide: Guide, player: Player, notices: Notices, jobs: Jobs) -> None:
        super().__init__(kit)
        makers = {
            "cost": lambda: CostCard(kit),
            "tabs": lambda: TabsCard(kit, player, notices, jobs, has_tabs=False),
            "whatIf": lambda: WhatIfCard(kit, is_narrow=True),
            "data": lambda: holder(row()),
        }
        self._data, self._panel = DataCard(kit, is_bare=True), LessonPanel(kit, guide, is_column=True)
        self._card, self._transport = Stack(kit, makers, _card_of), Transport(kit, player, notices, is_narrow=True)
        self._column = column(self._panel, self._card, self._transport, spacing=GAP)
        self._side = holder(self._column)
        for part in (self._data, self._side):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = row(self._data, self._side, spacing=GAP)
        layout.setStretchFactor(self._data, DATA_SHARE)
        layout.setStretchFactor(self._side, 100 - DATA_SHARE)
        self.setLayout(layout)
        self.draw(self.state)

    def draw(self, state: State) -> None:
        card, enlarged = _card_of(state), state.display.enlarged
        if self.is_new("cards", card, enlarged):
            is_plot = card in ("cost", "tabs")
            self._column.setStretchFactor(self._card, is_plot)
            self._column.setStretchFactor(self._panel, not is_plot)
            self._card.setVisible(card != "data")
            self._side.setVisible(enlarged != "data")
            self._data.setVisible(enlarged != card or not is_plot)
