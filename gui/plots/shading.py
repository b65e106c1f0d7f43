"""The chance as shading, with its key. On screen Qt scales it up, ten times faster than matplotlib's resampling."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.image import AxesImage, BboxImage
from matplotlib.transforms import Bbox, TransformedBbox
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from model.common.arrays import Floats
from model.lecture import logit, sigmoid
from model.results.box import Box

from ..theme import Colours
from .plot import Plot
from .text import text_width
from .traces import image_of

STRENGTH = 0.24  # of the class's colour, where the model is certain
SHADES = 255
BANDS = 72
KEY_BAR, KEY_END = 4.6, 3.0  # ems


class Shading(AxesImage):
    """Clear at the threshold, and each class's colour on its side of that."""

    def __init__(self, axes: Axes, frame: Box, colours: Colours, threshold: float) -> None:
        extent = (frame.low[0], frame.high[0], frame.low[1], frame.high[1])
        super().__init__(axes, extent=extent, origin="upper", interpolation="bilinear")
        sureness = np.linspace(-1, 1, SHADES)[:, None]
        ink = np.where(sureness < 0, to_rgba(colours.negative), to_rgba(colours.positive))
        blend = STRENGTH * np.abs(sureness)
        self._palette = np.rint(255 * (ink * blend + np.array(to_rgba(colours.card)) * (1 - blend))).astype(np.uint8)
        self._cut = logit(threshold)
        self._pixels = self.colours_of(np.zeros((2, 2)))
        self.set_data(self._pixels)
        self._area = axes.bbox
        axes.add_image(self)

    def colours_of(self, z: Floats) -> NDArray[np.uint8]:
        shades = (sigmoid(z - self._cut) * (SHADES - 1) + 0.5).astype(np.intp)
        return np.asarray(self._palette.take(shades, axis=0))

    def shade(self, z: Floats) -> None:
        """The first row is the bottom one. A single row is for the whole height."""
        self._pixels = self.colours_of(z[::-1]).repeat(1 if len(z) > 1 else BANDS, axis=0)

    def draw(self, renderer: Any) -> None:
        if not self.get_animated():
            self.set_data(self._pixels)
            super().draw(renderer)
            return
        opaque = QImage.Format.Format_RGB32  # Qt's fastest; it only blends, so the order of channels is no matter
        rows, columns, _ = self._pixels.shape
        canvas, source = image_of(renderer, opaque), QImage(self._pixels.data, columns, rows, opaque)
        left, bottom, across, up = self._area.bounds
        with QPainter(canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Each value belongs to a point, not a cell, so the outer half pixels lie beyond the frame.
            painter.drawImage(
                QRectF(left, canvas.height() - bottom - up, across, up), source, QRectF(0.5, 0.5, columns - 1, rows - 1)
            )


def key_width(title: str) -> float:
    return 0.85 * text_width(f"{title}  0 ") + KEY_BAR + KEY_END


def add_key(plot: Plot, shading: Shading, title: str, right: float, middle: float) -> None:
    """`right` and `middle` are in ems, from the figure's left and bottom."""
    (width, height), figure = plot.size, plot.figure
    left, end, level = (right - KEY_END - KEY_BAR) / width, (right - KEY_END) / width, middle / height
    bar = Bbox([[left, level - 0.4 / height], [end, level + 0.4 / height]])
    image = BboxImage(TransformedBbox(bar, figure.transSubfigure), interpolation="nearest")
    image.set_data(shading.colours_of(np.array([[logit(chance) for chance in np.linspace(0.005, 0.995, 60)]])))
    figure.add_artist(image)
    style: dict[str, Any] = {"va": "center_baseline", "size": "small", "color": plot.colours.muted}
    figure.text(left - 0.3 / width, level, f"{title}   0", ha="right", **style)
    figure.text(end + 0.3 / width, level, "100%", **style)
