"""LaTeX as pictures. Each is made once, so that a step redraws only its numbers."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.colors import to_rgb
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser
from PySide6.QtGui import QImage


class Typeset(NamedTuple):
    image: QImage
    depth: float  # how far it reaches below the baseline


@lru_cache(maxsize=64)
def typeset(latex: str, pixels: float, colour: str, pixel_ratio: float) -> Typeset:
    font = FontProperties(size=pixels * pixel_ratio, math_fontfamily="cm")
    drawn = MathTextParser("agg").parse(f"${latex}$", 72, font)
    ink = np.asarray(drawn.image)
    rgba = np.empty((*ink.shape, 4), np.uint8)
    rgba[..., :3], rgba[..., 3] = np.multiply(to_rgb(colour), 255).round(), ink
    image = QImage(rgba.data, ink.shape[1], ink.shape[0], QImage.Format.Format_RGBA8888)
    image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    return Typeset(image, drawn.depth / pixel_ratio)
