"""The model, edited in place: its predictors and interactions, the degree, λ and the hold-out."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from model.common.language import tr
from model.common.numbers import short_percent
from model.session.state import State

from ...services.documents import Documents
from ...services.notices import Notices
from ...widgets.basics import (
    STRETCH,
    combo_box,
    describe,
    having,
    holder,
    row,
    show_quietly,
)
from ...widgets.curve_controls import CurveControls
from ...widgets.view import Kit, View
from .chips import Chips

HOLDOUTS = (0.0, 0.1, 0.2, 0.25, 0.3, 0.5)


class ModelBar(View):
    """On one line if that fits, or else on two."""

    def __init__(self, kit: Kit, documents: Documents, notices: Notices) -> None:
        super().__init__(kit, "card")
        self._chips, self._shares = Chips(kit, documents), list(HOLDOUTS)
        self._holdout = combo_box(lambda at: self.controller.change_settings(holdout=self._shares[at]))
        describe(self._holdout, self.commands, "holdoutShare")
        curves = CurveControls(kit, notices)
        curves.setFixedWidth(self.look.px(290))
        self._settings = holder(row(curves, self._holdout, STRETCH))
        self._grid = having(QGridLayout(self), spacing=4)
        self._grid.setContentsMargins(12, 5, 8, 5)
        self._grid.addWidget(self._chips, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self._chips.draw(self.state)
        self.draw(self.state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        room = self.width() - 24 - self._settings.sizeHint().width()
        is_one_line = room >= min(self._chips.whole_width, self.look.px(900))
        if self.is_new("lines", is_one_line):
            self._grid.addWidget(self._settings, *((0, 1) if is_one_line else (1, 0)))

    def draw(self, state: State) -> None:
        if self.is_new("holdout", share := state.model.holdout):
            self._shares = sorted({*HOLDOUTS, share})
            titles = [tr("Hold out {share}", share=short_percent(each)) for each in self._shares[1:]]
            show_quietly(self._holdout, self._shares.index(share), [tr("No hold-out"), *titles])
        if self.is_new("terms", state.dataset.variables, state.dataset.outcome, state.model.interactions):
            self._chips.draw(state)
            self._arrange()
