"""All that the mouse can do on the data plot. A point is a place across and a place up."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.backend_bases import MouseButton, MouseEvent
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolTip

from model.common.arrays import Floats, Values
from model.design.hypothesis import Hypothesis
from model.results import guesses
from model.results.box import as_values
from model.results.slice import closest_on, crossings
from model.session import editing, narration, person, timeline
from model.session.what_if import rounded

from ...plots.canvas import Canvas
from ...plots.data import DataPlot
from ...plots.scatter import view_of
from ...services.controller import Controller
from ...widgets.basics import plain_tip

GRIP = 0.75  # in ems
DRAG_FROM = 0.25
type Drag = Callable[[Values], None]


class Pointer:
    def __init__(self, canvas: Canvas[DataPlot], controller: Controller, shows_names: Callable[[], bool]) -> None:
        self._canvas, self._plot, self._controller, self._shows_names = canvas, canvas.plot, controller, shows_names
        self._drag: Drag | None = None
        self._click: Callable[[], None] | None = None
        self._pressed_at = np.zeros(2)
        self._has_moved = False
        handlers: dict[Any, Any] = {
            "button_press_event": self._press,
            "motion_notify_event": self._move,
            "button_release_event": self._release,
        }
        for event, handler in handlers.items():
            canvas.mpl_connect(event, handler)

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def _is_editing(self) -> bool:
        return self._controller.state.display.is_editing and self._controller.state.document.is_editable

    def _point(self, event: MouseEvent) -> Values:
        return view_of(self._controller.state).nearest(
            self._plot.axes.transData.inverted().transform((event.x, event.y))
        )

    def _em(self) -> Floats:
        """The height of the text, in each axis's units."""
        return np.asarray(view_of(self._controller.state).size / self._plot.axes.bbox.size * self._plot.em)

    def _is_near(self, point: Values, other: Values | Floats | None, grip: float = GRIP) -> bool:
        return other is not None and bool(np.hypot(*np.subtract(point, other) / self._em()) < grip)

    def _row_at(self, point: Values) -> int | None:
        state = self._controller.state
        rows = self._plot.rows[self._plot.rows < len(state.dataset)]
        if not len(rows):
            return None
        spots = self._plot.spots_of(state, rows)
        nearest = np.argmin(np.hypot(*((spots - point) / self._em()).T))
        return int(rows[nearest]) if self._is_near(point, spots[nearest]) else None

    def _is_on_star(self, point: Values) -> bool:
        star = self._plot.person
        return len(star.points) > 0 and self._is_near(point, star.points[0], 1.1)

    def _is_on_boundary(self, point: Values) -> bool:
        return self._is_near(point, closest_on(self._plot.boundary_points, point, self._em()), 0.6)

    def _press(self, event: MouseEvent) -> None:
        self._drag = self._click = None
        if event.inaxes is None or self._canvas.is_behind:
            return
        point = self._point(event)
        row, is_on_star = self._row_at(point), self._is_on_star(point)
        self._pressed_at, self._has_moved = np.array([event.x, event.y], float), False
        if event.button is not MouseButton.LEFT:
            if self._is_editing and row is not None and event.button is MouseButton.RIGHT:
                self._controller.apply(editing.with_point_deleted, row)
        elif self._controller.state.display.is_drawing:
            self._drag = self._reshaping(self._through(point))
        elif self._is_editing and (row is not None or not is_on_star):
            self._press_to_edit(point, row, event.dblclick)
        elif self._is_on_boundary(point) and not is_on_star:
            self._drag, self._click = self._reshaping(self._gripped(point)), lambda: self._move_star(point)
        else:
            self._drag = self._move_star
            if not is_on_star:
                self._move_star(point)

    def _move(self, event: MouseEvent) -> None:
        if self._canvas.is_behind:
            return
        if self._drag is None:
            self._hover(self._point(event) if event.inaxes else None)
        elif self._has_moved or np.hypot(*(self._pressed_at - (event.x, event.y))) > DRAG_FROM * self._plot.em:
            self._drag(self._point(event))
            self._has_moved = True

    def _release(self, _event: MouseEvent) -> None:
        if self._click and not self._has_moved:
            self._click()
        if self._drag and self._has_moved and self._controller.state.display.is_drawing:
            self._controller.show(is_drawing=False)
        self._drag = self._click = None

    def _hover(self, point: Values | None) -> None:
        state, shape = self._controller.state, Qt.CursorShape
        row = self._row_at(point) if point else None
        can_grip = (
            point
            and not state.display.is_drawing
            and (self._is_on_star(point) or (row is not None if self._is_editing else self._is_on_boundary(point)))
        )
        self._canvas.setCursor(shape.OpenHandCursor if can_grip else shape.CrossCursor if point else shape.ArrowCursor)
        tip = "" if row is None else plain_tip(narration.about_row(state, row, self._shows_names()))
        QToolTip.showText(QCursor.pos(), tip, self._canvas)

    def _move_star(self, point: Values) -> None:
        self._controller.apply(person.moved, self._controller.state.display.axes, point)
        self._controller.show(hides_star=False)

    def _placed(self, values: Values | Floats, point: Values) -> Values:
        """Those values, moved to the point on the plot's axes."""
        state, moved = self._controller.state, np.array(values)
        for axis, place in zip(state.display.axes, point, strict=False):
            moved[axis] = rounded(state.dataset, axis, place)
        return as_values(moved)

    def _press_to_edit(self, point: Values, row: int | None, is_double: bool) -> None:
        controller, state = self._controller, self._controller.state
        if row is not None and is_double:
            controller.apply(editing.with_point_relabelled, row)
            return
        if row is None:
            is_positive = state.display.adds_positive if self._plot.is_plane else point[1] > 0.5
            controller.apply(editing.with_point_added, self._placed(state.held, point), is_positive)
        else:
            controller.show(selected=row)
        held = len(state.dataset) if row is None else row

        def drag(to: Values) -> None:
            if controller.state.display.selected == held:  # an undo or a load during the drag lets go of it
                values = self._placed(controller.state.dataset.scores[held], to)
                controller.apply(editing.with_point_moved, held, values, continuing=self._has_moved or row is None)

        self._drag = drag

    def _reshaping(self, reshape: Callable[[Values], Hypothesis] | None) -> Drag | None:
        fit = self._controller.state.fit

        def drag(to: Values) -> None:
            if reshape and self._controller.state.fit is fit:
                self._controller.apply(timeline.with_own_theta, reshape(to))

        return drag

    def _through(self, pivot: Values) -> Callable[[Values], Hypothesis] | None:
        """A new line, or S-curve, through the pivot and the mouse."""
        state = self._controller.state
        if state.fit is None or state.hypothesis is None or not state.dataset.is_number[list(state.display.axes)].all():
            return None
        seen = state.slice_of(state.hypothesis)
        like = state.slice_of(state.fit.hypothesis) if state.display.is_drawing else seen
        if self._plot.is_plane:
            return lambda to: guesses.line_through(seen, pivot, to, state.display.wide_frame, state.threshold, like)
        return lambda to: guesses.curve_through(seen, pivot, to)

    def _gripped(self, grip: Values) -> Callable[[Values], Hypothesis] | None:
        """The middle of a straight line or an S-curve slides it, and either end turns or bends it."""
        state, line, view = self._controller.state, self._plot.boundary_points, view_of(self._controller.state)
        if state.hypothesis is None:
            return None
        seen = state.slice_of(state.hypothesis)
        if self._plot.is_plane:
            distances = np.hypot(*((line[[0, -1]] - grip) / view.size).T)
            if seen.is_straight and distances.min() < distances.sum() / 3:
                return self._through(as_values(line[[0, -1]][np.argmax(distances)]))
            return lambda to: guesses.slid_through(seen, to, state.threshold)
        if seen.is_straight and (state.is_untrained or abs(grip[1] - 0.5) > 0.2):
            middles = [] if state.is_untrained else crossings(line[:, 0], seen.along(line[:, 0]), 0.5).tolist()
            return self._through(((middles or [view.low[0] + view.size[0] / 2])[0], 0.5))
        is_level = state.dataset.variables[seen.axes[0]].is_category
        return lambda to: guesses.slid_through(seen, (grip if is_level else to)[:1], min(max(to[1], 0.01), 0.99))
