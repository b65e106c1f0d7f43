"""The data plot, and all that the mouse can do on it."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.backend_bases import MouseButton, MouseEvent
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolTip, QWidget

from model import guesses
from model.boundary import closest_on
from model.common.arrays import Floats, Point
from model.common.language import tr
from model.common.numbers import percent, shorten, significant
from model.dataset import as_point
from model.session import editing, timeline, what_if
from model.session.opening import rounded
from model.session.state import State

from ..lab import Lab
from ..plots.data import DataPlot
from ..widgets import STRETCH, LiveText, column, combo_box, label, plain_tip, row, show_quietly
from .view import View

GRIP = 0.75  # in ems
DRAG_FROM = 0.25


class DataCard(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        self.canvas = self.canvas_for(DataPlot, "data")
        self.canvas.setObjectName("dataPlot")
        self.canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._drag: Callable[[Point], None] | None = None
        self._click: Callable[[], None] | None = None
        self._pressed_at = np.zeros(2)
        self._has_moved = False
        handlers: dict[Any, Any] = {
            "button_press_event": self._press,
            "motion_notify_event": self._move,
            "button_release_event": self._release,
        }
        for event, handler in handlers.items():
            self.canvas.mpl_connect(event, handler)
        self._new_class = combo_box(lambda at: lab.controller.update(adds_positive=at == 0), characters=12)
        self._new_class.setAccessibleName(self.commands["addsPositive"].toolTip())
        self._new_class.setToolTip(self.commands["addsPositive"].toolTip())
        hint = LiveText("caption")
        hint.setText(tr("Drag to move, double-click to relabel, right-click to delete."))
        self._tools = QWidget(self)
        adding = row(
            label(tr("Click adds")), self._new_class, STRETCH, self.button("undo"), self.button("edit", symbol="edit")
        )
        self._tools.setLayout(column(adding, hint, spacing=2))
        self._tools.hide()
        self.setLayout(column(self._tools, self.canvas, margin=8, grow=self.canvas))

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)
        if self.is_new("tools", state.is_editing, state.adds_positive, state.dataset.names):
            self._tools.setVisible(state.is_editing)
            show_quietly(
                self._new_class,
                not state.adds_positive,
                [shorten(state.dataset.names.group(side)) for side in (True, False)],
            )
            policy = Qt.ContextMenuPolicy
            self.canvas.setContextMenuPolicy(
                policy.PreventContextMenu if state.is_editing else policy.ActionsContextMenu
            )

    def _point(self, event: MouseEvent) -> Point:
        point = as_point(self.canvas.plot.axes.transData.inverted().transform((event.x, event.y)))
        return self.lab.state.frame.nearest(point)

    def _em_in_scores(self) -> Floats:
        plot = self.canvas.plot
        return np.asarray(self.lab.state.frame.size / plot.axes.bbox.size * plot.em)

    def _is_near(self, point: Point, other: Point | None, grip: float = GRIP) -> bool:
        return other is not None and bool(np.hypot(*np.subtract(point, other) / self._em_in_scores()) < grip)

    def _row_at(self, point: Point) -> int | None:
        dataset = self.lab.state.dataset
        rows = self.canvas.plot.rows[self.canvas.plot.rows < len(dataset)]
        if not len(rows):
            return None
        row = int(rows[np.argmin(np.hypot(*((dataset.scores[rows] - point) / self._em_in_scores()).T))])
        return row if self._is_near(point, as_point(dataset.scores[row])) else None

    def _is_on_star(self, point: Point) -> bool:
        state = self.lab.state
        return self._is_near(point, state.applicant and state.frame.nearest(state.applicant), 1.1)

    def _is_on_boundary(self, point: Point) -> bool:
        return self._is_near(point, closest_on(self.canvas.plot.boundary_points, point, self._em_in_scores()), 0.6)

    def _press(self, event: MouseEvent) -> None:
        self._drag = self._click = None
        if event.inaxes is None:
            return
        state, point = self.lab.state, self._point(event)
        row = self._row_at(point)
        self._pressed_at, self._has_moved = np.array([event.x, event.y]), False
        if event.button is not MouseButton.LEFT:
            if state.is_editing and row is not None and event.button is MouseButton.RIGHT:
                self.apply(editing.with_point_deleted, row)
        elif state.is_editing and (row is not None or not (len(state.dataset) and self._is_on_star(point))):
            self._press_to_edit(point, row, event.dblclick)
        elif state.view == "data" and row is not None:
            self.lab.controller.update(selected=row)
        elif self._is_on_boundary(point) and not self._is_on_star(point):
            self._drag = self._boundary_drag(point)
            self._click = lambda: self._move_star(point)
        else:
            self._drag = self._move_star
            if not self._is_on_star(point):
                self._move_star(point)

    def _press_to_edit(self, point: Point, row: int | None, is_double: bool) -> None:
        state = self.lab.state
        if row is not None and is_double:
            self.apply(editing.with_point_relabelled, row)
            return
        if row is None:
            self.apply(editing.with_point_added, rounded(point, state.frame), state.adds_positive)
        else:
            self.lab.controller.update(selected=row)
        held = len(state.dataset) if row is None else row

        def drag(to: Point) -> None:
            now = self.lab.state
            if now.selected == held:  # an undo or a load during the drag lets go of it
                self.apply(
                    editing.with_point_moved,
                    held,
                    rounded(to, now.frame),
                    continuing=self._has_moved or row is None,
                )

        self._drag = drag

    def _move_star(self, point: Point) -> None:
        self.apply(what_if.with_applicant_at, point)

    def _boundary_drag(self, grip: Point) -> Callable[[Point], None] | None:
        """The middle of a straight line slides it, and either end turns it about the other."""
        state, line = self.lab.state, self.canvas.plot.boundary_points
        model, pivot = state.hypothesis, None
        if model is None:
            return None
        if model.terms.degree == 1:
            distances = np.hypot(*((line[[0, -1]] - grip) / state.frame.size).T)
            if distances.min() < distances.sum() / 3:
                pivot = as_point(line[[0, -1]][np.argmax(distances)])

        def drag(to: Point) -> None:
            if self.lab.state.fit is not state.fit:
                return
            moved = (
                guesses.turned_through(model, pivot, to, state.frame, state.threshold)
                if pivot
                else guesses.slid_through(model, to, state.threshold)
            )
            self.apply(timeline.with_own_theta, timeline.theta_of(moved))

        return drag

    def _move(self, event: MouseEvent) -> None:
        if self._drag is None:
            self._hover(self._point(event) if event.inaxes else None)
        elif self._has_moved or np.hypot(*(self._pressed_at - (event.x, event.y))) > DRAG_FROM * self.canvas.plot.em:
            self._drag(self._point(event))
            self._has_moved = True

    def _release(self, _event: MouseEvent) -> None:
        if self._click and not self._has_moved:
            self._click()
        self._drag = self._click = None

    def _hover(self, point: Point | None) -> None:
        state = self.lab.state
        row = self._row_at(point) if point else None
        can_grip = point and (
            self._is_on_star(point) or (row is not None if state.is_editing else self._is_on_boundary(point))
        )
        shape = Qt.CursorShape
        self.canvas.setCursor(shape.OpenHandCursor if can_grip else shape.CrossCursor if point else shape.ArrowCursor)
        QToolTip.showText(QCursor.pos(), "" if row is None else plain_tip(_about_row(state, row)), self.canvas)


def _about_row(state: State, row: int) -> str:
    dataset, point = state.dataset, as_point(state.dataset.scores[row])
    lines = [
        f"{shorten(dataset.row_name(row))} · {shorten(dataset.names.group(bool(dataset.labels[row])))}",
        *(f"{shorten(dataset.names.score(axis))}: {significant(point[axis], 6)}" for axis in (0, 1)),
    ]
    if state.hypothesis:
        lines.append(f"{tr('Probability')}: {percent(state.hypothesis.probability(point))}")
    return "\n".join(lines)
