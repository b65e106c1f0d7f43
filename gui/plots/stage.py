"""Keeps a canvas's pixels up to date with as little drawing as it can."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg

from model.session.state import State

from .plot import Plot


class Stage:
    """The plot's still layer is redrawn only when its scene changes."""

    def __init__(self, plot: Plot, canvas: FigureCanvasAgg) -> None:
        self.plot = plot
        self.is_stale = True  # the still layer must be drawn again, though its scene is the same
        self._canvas = canvas
        self._scene: object = None
        self._moment: object = None
        self._still: Any = None
        self._beneath: Any = None  # all but the overlay

    def _scene_of(self, state: State) -> tuple[object, ...]:
        return self.plot.figure.bbox.bounds, *self.plot.scene(state)

    def is_built_for(self, state: State) -> bool:
        return self._scene == self._scene_of(state)

    def is_showing(self, state: State) -> bool:
        return not self.plot.overlay and self.plot.moment(state) == self._moment and self.is_built_for(state)

    def render(self, state: State) -> None:
        plot, canvas = self.plot, self._canvas
        if (scene := self._scene_of(state)) != self._scene:
            plot.rebuild(state)
            self._scene, self.is_stale = scene, True
            for artist in plot.moving + plot.overlay:
                artist.set_animated(True)
        if self.is_stale:
            FigureCanvasAgg.draw(canvas)
            self._still, self._moment, self.is_stale = np.array(canvas.buffer_rgba()), None, False
        pixels, moment = np.asarray(canvas.buffer_rgba()), plot.moment(state)
        if moment == self._moment and self._beneath is not None:
            np.copyto(pixels, self._beneath)
        else:
            np.copyto(pixels, self._still)
            plot.move(state)
            self._draw(plot.moving)
            # Only once it has been wanted twice, so that a step does not pay for the copy.
            self._beneath, self._moment = pixels.copy() if moment == self._moment else None, moment
        plot.move_overlay(state)
        self._draw(plot.overlay)

    def _draw(self, artists: list[Artist]) -> None:
        renderer = self._canvas.get_renderer()
        for artist in artists:
            if artist.get_visible():
                artist.draw(renderer)
