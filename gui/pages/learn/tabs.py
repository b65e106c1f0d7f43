"""The card of closer looks at a step: the formulas, the sigmoid, the landscape, the races and Check my work."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from model.session.display import TABS
from model.session.state import State

from ...services.jobs import Jobs
from ...services.notices import Notices
from ...services.player import Player
from ...widgets.basics import STRETCH, column, holder, row
from ...widgets.view import Kit, Stack, View
from .formulas import FormulasTab


def _tab(key: str, kit: Kit, player: Player, notices: Notices, jobs: Jobs) -> QWidget:
    if key == "formulas":
        return FormulasTab(kit, notices)
    from . import check, closer_plots, races  # the launch does not need these

    makers: dict[str, Callable[[], QWidget]] = {
        "sigmoid": lambda: closer_plots.SigmoidTab(kit),
        "landscape": lambda: closer_plots.LandscapeTab(kit, player),
        "races": lambda: races.RacesTab(kit),
        "check": lambda: check.CheckTab(kit, jobs),
    }
    return makers[key]()


class TabsCard(View):
    def __init__(self, kit: Kit, player: Player, notices: Notices, jobs: Jobs, has_tabs: bool = True) -> None:
        super().__init__(kit, "card")
        tabs = row(
            *(self.button(f"tab:{key}", role="tab") for key in TABS),
            STRETCH,
            spacing=0 if self.look.is_projector else 2,
        )
        if not self.look.is_projector:  # where the titles need its room, and Shift+T does the same
            tabs.addWidget(self.enlarger("tabs"))
        makers = {key: partial(_tab, key, kit, player, notices, jobs) for key in TABS}
        self.stack = Stack(kit, makers, lambda state: state.display.tab)
        self.stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # no tab moves the layout
        bar = holder(tabs)
        layout = column(bar, self.stack, spacing=2, grow=self.stack)
        layout.setContentsMargins(8, 5, 5, 5)
        self.setLayout(layout)
        bar.setVisible(has_tabs)

    def draw(self, state: State) -> None:
        """The tabs follow their commands."""
