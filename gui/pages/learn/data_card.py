"""The data plot, with the choice of its axes and the tools for editing."""

from PySide6.QtCore import Qt, QTimer

from model.common.language import tr
from model.common.numbers import shorten
from model.session import narration, person
from model.session.state import State

from ...plots.data import DataPlot
from ...widgets.basics import (
    STRETCH,
    LiveText,
    column,
    combo_box,
    describe,
    having,
    holder,
    in_corner,
    label,
    row,
    show_quietly,
)
from ...widgets.view import Kit, View
from .lit import LitStrip
from .pointer import Pointer

SETTLING_MS = 400  # “3” is only on its way to being 31


class DataCard(View):
    def __init__(self, kit: Kit, is_bare: bool = False) -> None:
        """A bare one gives the room of its buttons and margins to the plot."""
        super().__init__(kit, "card")
        self.canvas = having(self.canvas_for(DataPlot, "data"), objectName="dataPlot")
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._pointer = Pointer(self.canvas, self.controller, lambda: self.shows_names)
        self._settling = QTimer(self, interval=SETTLING_MS, singleShot=True)
        self._settling.timeout.connect(self._reach_person)
        if not is_bare:
            tools = [self.button(name, "", name, "corner", self.look.colours.muted) for name in ("draw", "edit")]
            in_corner(self.canvas, *tools, self.enlarger("data"))
            self.canvas.plot.corner = 6

        self._axes = [combo_box(lambda at, axis=axis: self._choose(axis, at), characters=8) for axis in (0, 1)]  # type: ignore[misc]
        for box, name in zip(self._axes, ("across", "up"), strict=True):
            describe(box, self.commands, name)
        self._held = LiveText("caption", "held")
        choosing = row(
            label(tr("Across"), "caption"), self._axes[0], label(" " + tr("Up"), "caption"), self._axes[1], STRETCH
        )
        for box in self._axes:
            choosing.setStretchFactor(box, 2)
        self._slicing = holder(column(choosing, self._held, spacing=2))

        self._new_class = combo_box(lambda at: self.controller.show(adds_positive=at == 0), characters=12)
        tip = self.commands["addsPositive"].toolTip()
        having(self._new_class, accessibleName=tip, toolTip=tip)
        self._hint = LiveText("caption", "hint", lines=2)
        self._adding = holder(row(label(tr("Click adds")), self._new_class))
        self._editing = holder(row(self._adding, self._hint, self.button("undo"), grow=self._hint))
        self.setLayout(
            column(
                self._slicing,
                self._editing,
                LitStrip(kit),
                self.canvas,
                margin=3 if is_bare else 8,
                spacing=4,
                grow=self.canvas,
            )
        )
        self.draw(self.state)

    def _choose(self, axis: int, at: int) -> None:
        """The first choice for the upright axis is the chance itself."""
        old, chosen = self.state.display.axes, at - axis
        axes = [old[0], old[1] if len(old) > 1 else -1]
        if axes[1 - axis] == chosen:
            axes[1 - axis] = axes[axis] if axes[axis] >= 0 else int(chosen == 0)
        axes[axis] = chosen
        self.controller.show(axes=tuple(each for each in axes if each >= 0))

    def _reach_person(self) -> None:
        """The axes never move under the mouse."""
        if self._pointer.is_dragging:
            self._settling.start()
        else:
            self.controller.show(reach=person.reach(self.state))

    def draw(self, state: State) -> None:
        dataset, display = state.dataset, state.display
        self.canvas.show_state(state)
        if self.is_new("axes", dataset.variables, display.axes):
            names = [shorten(variable.title) for variable in dataset.variables]
            self._slicing.setVisible(len(names) > 2 or not (dataset.is_number.all() or len(names) == 1))
            show_quietly(self._axes[0], display.axes[0], names)
            show_quietly(self._axes[1], display.axes[1] + 1 if len(display.axes) > 1 else 0, [tr("The chance"), *names])
        is_moved = self.is_new("person", state.person, display.frame, display.reach, display.hides_star)
        if is_moved and person.reach(state) != display.reach:
            self._settling.start()
        seen = dataset.variables, display.axes, display.frame, display.reach, display.hides_best
        if self.is_new("held", state.off_axes, state.fit, state.threshold, seen):
            self._held.setText(narration.held_still(state))
            self._held.setVisible(bool(self._held.text()))
        is_editing = display.is_editing and state.document.is_editable
        if self.is_new("tools", is_editing, display.is_drawing, display.adds_positive, dataset.outcome, display.axes):
            self._editing.setVisible(is_editing)
            self._adding.setVisible(len(display.axes) == 2)
            self._hint.setText(tr("Drag to move, double-click to relabel, right-click to delete."))
            classes = [shorten(dataset.outcome.group(side)) for side in (True, False)]
            show_quietly(self._new_class, not display.adds_positive, classes)
            policy = Qt.ContextMenuPolicy
            self.canvas.setContextMenuPolicy(policy.PreventContextMenu if is_editing else policy.ActionsContextMenu)
