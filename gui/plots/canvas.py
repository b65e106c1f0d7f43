"""A plot as a widget."""

from typing import Any

import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from model.session.state import State

from ..services.jobs import right_of_way
from ..theme import Look
from .lettering import QtLettering
from .plot import Plot
from .stage import Stage
from .traces import image_of


def _raise(error: Exception) -> None:
    raise error


class Canvas[P: Plot](FigureCanvasQTAgg):
    """It renders when Qt paints, so several changes within one frame cost one render."""

    _lettering: QtLettering | None = None

    def __init__(self, parent: QWidget, kind: type[P], look: Look, title: str) -> None:
        super().__init__(Figure(dpi=100))  # type: ignore[no-untyped-call]
        self.setParent(parent)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.callbacks.exception_handler = _raise  # or matplotlib would only print a mouse handler's error
        self.plot = kind(self.figure, look)
        self._stage = Stage(self.plot, self)
        self.shown: State | None = None
        self.painted: State | None = None  # it follows `shown` at the next paint

    def show_state(self, state: State) -> None:
        self.shown = state
        if not self._stage.is_showing(state):
            self.update()

    @property
    def is_behind(self) -> bool:
        """Its axes are not yet those of the state, so a place on it means nothing."""
        return self.shown is None or not self._stage.is_built_for(self.shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In whole pixels, rounded up. At 125% or 150% a part of one would be left unpainted, as a black line."""
        width, height = np.ceil(np.multiply((self.width(), self.height()), self.device_pixel_ratio)) + 1e-6
        self.figure.set_size_inches(width / self.figure.dpi, height / self.figure.dpi, forward=False)
        self.draw()

    def get_renderer(self) -> QtLettering:
        shape = *self.get_width_height(physical=True), self.figure.dpi
        if self._lettering is None or shape != (self._lettering.width, self._lettering.height, self._lettering.dpi):
            self._lettering = QtLettering(*shape)  # type: ignore[no-untyped-call]
        return self._lettering

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 110)

    def draw(self) -> None:
        """matplotlib calls this, or `draw_idle`, on a resize and when the surface is turned."""
        self._stage.is_stale = True
        self.update()

    def draw_idle(self, *_args: Any, **_kwargs: Any) -> None:
        self.draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown is None:
            return
        if self.shown is not self.painted or self._stage.is_stale:
            with right_of_way():
                self._stage.render(self.shown)
            self.painted = self.shown
        image = image_of(self.renderer)
        image.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawImage(0, 0, image)
