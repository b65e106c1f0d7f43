"""The probability shading. On screen Qt scales it up, ten times faster than matplotlib's resampling."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.image import AxesImage
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from model.common.arrays import Floats
from model.dataset import Box

from ..theme import Colours

STRENGTH = 0.24  # of the class's colour, where the model is certain
SHADES = 255


class Shading(AxesImage):
    def __init__(self, axes: Axes, frame: Box, colours: Colours) -> None:
        extent = (frame.low[0], frame.high[0], frame.low[1], frame.high[1])
        super().__init__(axes, extent=extent, origin="upper", interpolation="bilinear")
        sureness = np.linspace(-1, 1, SHADES)[:, None]
        ink = np.where(sureness < 0, to_rgba(colours.negative), to_rgba(colours.positive))
        blend = STRENGTH * np.abs(sureness)
        self._palette = np.rint(255 * (ink * blend + np.array(to_rgba(colours.card)) * (1 - blend))).astype(np.uint8)
        self._pixels = self._palette[SHADES // 2].reshape(1, 1, 4)
        self.set_data(self._pixels)
        self._area = axes.bbox
        axes.add_image(self)

    def shade(self, probabilities: Floats) -> None:
        """The first row is the bottom one."""
        self._pixels = self._palette.take((probabilities[::-1] * (SHADES - 1) + 0.5).astype(np.intp), axis=0)

    def draw(self, renderer: Any) -> None:
        if not self.get_animated():
            self.set_data(self._pixels)
            super().draw(renderer)
            return
        opaque = QImage.Format.Format_RGB32  # Qt's fastest; it only blends, so the order of channels is no matter
        buffer = renderer.buffer_rgba()
        height, width, _ = buffer.shape
        rows, columns, _ = self._pixels.shape
        canvas, source = (
            QImage(buffer, width, height, opaque),
            QImage(self._pixels.data, columns, rows, opaque),
        )
        left, bottom, across, up = self._area.bounds
        with QPainter(canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Each value belongs to a point, not a cell, so the outer half pixels lie beyond the frame.
            painter.drawImage(
                QRectF(left, height - bottom - up, across, up),
                source,
                QRectF(0.5, 0.5, columns - 1, rows - 1),
            )
