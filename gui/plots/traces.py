"""Lines and marks for the plots. matplotlib's `Line2D` can do far more, and its bookkeeping takes most of a step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, IdentityTransform, Transform
from PySide6.QtGui import QImage, QPainter

from model.common.arrays import Floats

EMPTY = np.empty((0, 2))
Points = Floats | Sequence[tuple[float, float]]


class Trace(Artist):
    """Points on linear axes. Widths and sizes are in points."""

    zorder = 2  # as matplotlib's lines
    points: Floats = EMPTY
    colour: str
    _last_use: object = None

    def place(self, points: Points) -> None:
        is_shaped = isinstance(points, np.ndarray) and points.ndim == 2
        self.points = np.asarray(points) if is_shaped else np.reshape(points, (-1, 2))

    def draw(self, renderer: RendererBase) -> None:
        if not (len(self.points) and self.axes):
            return
        # Agg's pens have no tie to their renderer, so one serves from step to step.
        use = isinstance(renderer, RendererAgg) and (renderer.width, renderer.height, renderer.dpi, self.colour)
        if not use or use != self._last_use:
            self._last_use, self._pen = use, self._pen_for(renderer)
            self._pen.set_clip_rectangle(self.axes.bbox.frozen() if self.get_clip_on() else None)
            self._to_pixels = self.axes.transData.get_affine()
        self._paint(renderer, self._pen, Path(self.points), self._to_pixels)

    def draw_at(self, renderer: RendererBase, pixels: Floats) -> None:
        """Anywhere on the figure, instead of at its own points."""
        self._paint(renderer, self._pen_for(renderer), Path(pixels), IdentityTransform())

    def set_clip_path(self, *_ignored: Any, **_too: Any) -> None:
        """It keeps within its axes by itself."""

    def _pen_for(self, renderer: RendererBase) -> GraphicsContextBase:
        raise NotImplementedError

    def _paint(self, renderer: RendererBase, pen: GraphicsContextBase, path: Path, transform: Transform) -> None:
        raise NotImplementedError


class Line(Trace):
    """A row of NaN breaks it. `dashes` are the lengths on and off, in widths."""

    def __init__(self, colour: str, width: float, dashes: Sequence[float] = (), is_blunt: bool = False) -> None:
        super().__init__()
        self.colour, self.width, self._dashes, self._is_blunt = colour, width, dashes, is_blunt

    def _pen_for(self, renderer: RendererBase) -> GraphicsContextBase:
        pen = renderer.new_gc()
        pen.set_foreground(self.colour)
        pen.set_linewidth(self.width)
        if self._dashes:
            pen.set_dashes(0, [length * self.width for length in self._dashes])
        elif not self._is_blunt:
            pen.set_capstyle("round")
        return pen

    def _paint(self, renderer: RendererBase, pen: GraphicsContextBase, path: Path, transform: Transform) -> None:
        renderer.draw_path(pen, path, transform)


class Marks(Trace):
    """`shape` is one of matplotlib's markers, or a path."""

    def __init__(self, shape: Any, size: float, colour: str, edge: str, edge_width: float) -> None:
        super().__init__()
        self.size, self.colour, self._edge, self._edge_width = size, colour, edge, edge_width
        self._style = _style_of(shape)

    def _pen_for(self, renderer: RendererBase) -> GraphicsContextBase:
        pen, style, pixels = renderer.new_gc(), self._style, cast(float, renderer.points_to_pixels(self.size))
        pen.set_foreground(self._edge)
        pen.set_linewidth(self._edge_width)
        pen.set_joinstyle(style.get_joinstyle())
        pen.set_snap(pixels >= (style.get_snap_threshold() or np.inf))
        self._sizing = Affine2D(np.diag([pixels, pixels, 1]) @ style.get_transform().get_matrix())
        self._fill = None if self.colour == "none" else to_rgba(self.colour)
        return pen

    def _paint(self, renderer: RendererBase, pen: GraphicsContextBase, path: Path, transform: Transform) -> None:
        renderer.draw_markers(pen, self._style.get_path(), self._sizing, path, transform, self._fill)


_style_of = lru_cache(maxsize=64)(MarkerStyle)


class Layer(Artist):
    """Traces that lie among moving ones, but mostly stay. While they do, the screen stamps a picture of them."""

    def __init__(self, traces: Sequence[Trace]) -> None:
        super().__init__()
        self._traces = traces
        self._drawn: list[tuple[Floats, str]] = [(EMPTY, "")] * len(traces)
        self._picture: QImage | None = None
        for trace in traces:
            trace.set_visible(False)  # to its axes, which would draw it again

    def draw(self, renderer: Any) -> None:
        before, self._drawn = self._drawn, [(trace.points, trace.colour) for trace in self._traces]
        is_same = all(old[0] is new[0] and old[1] == new[1] for old, new in zip(before, self._drawn, strict=True))
        if not (is_same and self.get_animated()):
            self._picture = None
            self._draw_traces(renderer)
        elif any(len(trace.points) for trace in self._traces):
            if self._picture is None:
                clear = RendererAgg(renderer.width, renderer.height, renderer.dpi)
                self._draw_traces(clear)
                picture = image_of(clear, QImage.Format.Format_RGBA8888)
                self._picture = picture.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
            canvas = image_of(renderer)
            with QPainter(canvas) as painter:
                painter.drawImage(0, 0, self._picture)

    def _draw_traces(self, renderer: RendererBase) -> None:
        for trace in self._traces:
            trace.draw(renderer)


def strokes(ends: Floats) -> Floats:
    """Separate strokes, each a pair of points, as the points of one broken line."""
    return np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1).reshape(-1, 2)


def bars(places: Floats, lows: Floats | float, highs: Floats) -> Floats:
    """Upright strokes."""
    return strokes(np.stack(np.broadcast_arrays(places, lows, places, highs), axis=1).reshape(-1, 2, 2))


def image_of(renderer: Any, kind: QImage.Format = QImage.Format.Format_RGBX8888) -> QImage:
    """An Agg renderer's own pixels, for Qt to read or paint on."""
    pixels = renderer.buffer_rgba()
    height, width, _ = pixels.shape
    return QImage(pixels, width, height, kind)
