"""What every view shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from model.common.language import tr
from model.session.state import State

from ..plots import PLOTS
from ..plots.canvas import Canvas
from ..plots.plot import Plot
from ..services.controller import Controller
from ..theme import Look, icon
from . import basics

GAP = 8  # between cards


@dataclass(frozen=True)
class Kit:
    """What every view uses. One that needs a service is handed that too."""

    window: QWidget
    controller: Controller
    commands: Mapping[str, QAction]
    look: Look


class View(QFrame):
    """Draws from the state whenever that changes. A hidden view does nothing until it is shown."""

    def __init__(self, kit: Kit, role: str = "") -> None:
        super().__init__(kit.window)
        self.kit, self.controller, self.commands, self.look = kit, kit.controller, kit.commands, kit.look
        self.apply = kit.controller.apply
        self._seen: dict[str, object] = {}
        self.setProperty("role", role)
        kit.controller.changed.connect(self.refresh)
        kit.controller.replaced.connect(self.forget)

    @property
    def state(self) -> State:
        return self.controller.state

    @property
    def shows_names(self) -> bool:
        """On the projector, people's names are hidden until the teacher shows them."""
        return self.state.display.shows_names(self.look.is_projector)

    @property
    def is_on_stage(self) -> bool:
        """In a lesson on the projector, where the lesser controls give way to the picture."""
        return self.look.is_projector and self.state.lesson is not None

    def draw(self, state: State) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self.isVisible():
            self.draw(self.state)

    def forget(self) -> None:
        """Lets go of the data that was open, which a hidden view would keep until it next draws."""
        self._seen.clear()

    def showEvent(self, event: QShowEvent) -> None:
        self.draw(self.state)

    def hideEvent(self, event: QHideEvent) -> None:
        """Or Qt would pass the focus to the next control, where End or an arrow could change the model."""
        if not event.spontaneous() and self.isAncestorOf(self.window().focusWidget()):
            self.window().setFocus()

    def is_new(self, part: str, *inputs: object) -> bool:
        """Whether a part's inputs differ from the last time, so that a step can skip what it does not change."""
        changed = self._seen.get(part) != inputs
        self._seen[part] = inputs
        return changed

    def button(
        self, command: str, text: str | None = None, symbol: str = "", role: str = "", colour: str = ""
    ) -> QToolButton:
        return basics.button(self.commands[command], self.look, text, symbol, role, colour)

    def enlarger(self, card: str) -> QToolButton:
        """A button that makes the page's card of that name fill the page, or puts it back."""
        button = basics.tool_button(tr("Enlarge, or put back"), lambda: self.controller.toggle_enlarged(card), "corner")
        button.setIcon(icon("enlarge", self.look.colours.muted))
        button.setObjectName(f"enlarge:{card}")
        return button

    def canvas_for[P: Plot](self, kind: type[P], name: str) -> Canvas[P]:
        """A right click on it offers to export or copy the plot called `name`."""
        canvas = Canvas(self, kind, self.look, tr(PLOTS[name]))
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        canvas.addAction(tr("Export this plot…")).triggered.connect(self.commands[f"export:{name}"].trigger)
        canvas.addAction(tr("Copy this plot")).triggered.connect(self.commands[f"copy:{name}"].trigger)
        return canvas


class Page(View):
    """Shows all its cards, or just the one that is enlarged."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.cards: dict[str, QWidget] = {}

    def draw(self, state: State) -> None:
        enlarged = state.display.enlarged
        if self.is_new("enlarged", enlarged):
            for name, card in self.cards.items():
                card.setVisible(enlarged not in self.cards or name == enlarged)


class Stack(View):
    """One of several views, each built when it is first wanted."""

    def __init__(self, kit: Kit, makers: Mapping[str, Callable[[], QWidget]], chosen: Callable[[State], str]) -> None:
        super().__init__(kit)
        self._makers, self._chosen = makers, chosen
        self.views: dict[str, QWidget] = {}
        self._layout = basics.column()
        self.setLayout(self._layout)
        self.draw(self.state)

    def forget(self) -> None:
        super().forget()
        for key in self.views.keys() - {self._chosen(self.state)}:
            stale = self.views.pop(key)
            stale.hide()
            stale.deleteLater()

    def draw(self, state: State) -> None:
        key = self._chosen(state)
        if not self.is_new("chosen", key):
            return
        for other in self.views.keys() - {key}:
            self.views[other].hide()
        if key not in self.views:
            self.views[key] = self._makers[key]()
            self._layout.addWidget(self.views[key])
        self.views[key].show()
