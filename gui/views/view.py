"""What every view shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QToolButton

from model.common.language import tr
from model.session.state import State

from .. import widgets
from ..plots import PLOTS
from ..plots.canvas import Canvas
from ..plots.plot import Plot

if TYPE_CHECKING:
    from ..lab import Lab

P = TypeVar("P", bound=Plot)


class View(QFrame):
    """Draws from the state whenever that changes. A hidden view does nothing until it is shown."""

    def __init__(self, lab: Lab, role: str = "") -> None:
        super().__init__(lab.window)
        self.lab = lab
        self.look = lab.look
        self.commands = lab.actions
        self.apply = lab.controller.apply
        self._seen: dict[str, object] = {}
        self.setProperty("role", role)
        lab.controller.changed.connect(self.refresh)
        lab.controller.replaced.connect(self.forget)

    def draw(self, state: State) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.isVisible():
            self.draw(self.lab.state)

    def forget(self) -> None:
        """Lets go of the data that was open, which a hidden view would keep until it next draws."""
        self._seen.clear()

    def showEvent(self, event: QShowEvent) -> None:
        self.draw(self.lab.state)

    def is_new(self, part: str, *inputs: object) -> bool:
        """Whether a part's inputs differ from the last time, so that a step can skip what it does not change."""
        changed = self._seen.get(part) != inputs
        self._seen[part] = inputs
        return changed

    def button(
        self, command: str, text: str | None = None, symbol: str = "", role: str = "", colour: str = ""
    ) -> QToolButton:
        return widgets.button(self.commands[command], self.look, text, symbol, role, colour)

    def canvas_for(self, kind: type[P], name: str) -> Canvas[P]:
        """A right click on it offers to export or copy the plot called `name`."""
        canvas = Canvas(self, kind, self.look, tr(PLOTS[name]))
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        canvas.addAction(tr("Export this plot…")).triggered.connect(self.commands[f"export:{name}"].trigger)
        canvas.addAction(tr("Copy this plot")).triggered.connect(self.commands[f"copy:{name}"].trigger)
        return canvas
