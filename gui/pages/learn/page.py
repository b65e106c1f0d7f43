"""Where each view of the Learn page goes."""

from model.session.state import State

from ...plots.cost import CostPlot
from ...services.jobs import Jobs
from ...services.notices import Notices
from ...services.player import Player
from ...widgets.basics import column, holder, in_corner, row
from ...widgets.view import GAP, Kit, Page, View
from .data_card import DataCard
from .settings import MoreBar
from .tabs import TabsCard
from .transport import Transport
from .what_if import WhatIfCard

NARROWEST_SIDE = 440


class CostCard(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "card")
        self.canvas = self.canvas_for(CostPlot, "cost")
        self.canvas.setObjectName("costPlot")
        in_corner(self.canvas, self.enlarger("cost"))
        self.canvas.plot.corner = 1.2
        self.setLayout(column(self.canvas, margin=5))

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)


class LearnPage(Page):
    def __init__(self, kit: Kit, player: Player, notices: Notices, jobs: Jobs) -> None:
        super().__init__(kit)
        data, cost, tabs, what_if = DataCard(kit), CostCard(kit), TabsCard(kit, player, notices, jobs), WhatIfCard(kit)
        self.cards = {"data": data, "cost": cost, "tabs": tabs, "whatIf": what_if}
        cards = column(cost, tabs, what_if, spacing=GAP)
        cards.setStretchFactor(cost, 42)
        cards.setStretchFactor(tabs, 58)
        self._side, self._more = holder(cards), MoreBar(kit, player, notices)
        self._side.setMinimumWidth(
            round(NARROWEST_SIDE * min(self.look.scale, 1.1 if self.look.is_projector else 1.05))
        )
        middle = row(data, self._side, spacing=GAP)
        middle.setStretchFactor(data, 57)
        middle.setStretchFactor(self._side, 43)
        self.setLayout(column(middle, Transport(kit, player, notices), self._more, spacing=GAP, grow=middle))
        self.draw(self.state)

    def draw(self, state: State) -> None:
        enlarged, spotlight = state.display.enlarged, state.display.spotlight if state.lesson else ""
        if self.is_new("cards", enlarged, spotlight):
            beside = ["tabs", "whatIf"] if spotlight == "whatIf" else [spotlight] if spotlight else self.cards
            shown = {enlarged} if enlarged in self.cards else {"data", *beside}
            for name, card in self.cards.items():
                card.setVisible(name in shown)
            self._side.setVisible(shown != {"data"})
        self._more.setVisible(state.display.shows_more)
