"""A renderer whose text is drawn by Qt, for the screen.

Qt keeps its glyphs where matplotlib draws each afresh, and it finds a font for any script that the system has one for.
"""

from functools import cache, lru_cache
from typing import Any

from matplotlib import font_manager
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

from .traces import image_of

FAMILY = "DejaVu Sans"  # matplotlib's own, so that the screen and the exports look alike
ASCENT, DESCENT, LINE_GAP = 0.76, 0.24, 0.2  # its own, in ems


@cache
def _offer_family() -> None:
    if not QFontDatabase.hasFamily(FAMILY):
        for weight in ("normal", "bold"):
            QFontDatabase.addApplicationFont(str(font_manager.findfont(FontProperties(FAMILY, weight=weight))))


@lru_cache(maxsize=64)
def _font(pixels: int, is_bold: bool) -> QFont:
    _offer_family()
    font = QFont(FAMILY)
    font.setPixelSize(max(pixels, 1))
    font.setBold(is_bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


class QtLettering(RendererAgg):
    def _font_for(self, prop: FontProperties) -> QFont:
        return _font(round(prop.get_size_in_points() * self.dpi / 72), prop.get_weight() in ("bold", "semibold"))

    def _get_font_height_metrics(self, prop: FontProperties) -> tuple[float, float, float]:
        """matplotlib asks this first, and else looks up every fallback font for every text."""
        em = prop.get_size_in_points() * self.dpi / 72
        return ASCENT * em, DESCENT * em, LINE_GAP * em

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> tuple[float, float, float]:
        metrics = QFontMetricsF(self._font_for(prop))
        ink = metrics.tightBoundingRect(s)
        return metrics.horizontalAdvance(s), ink.height(), ink.bottom()

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        image = image_of(self)
        with QPainter(image) as painter:
            if (clip := gc.get_clip_rectangle()) is not None:
                painter.setClipRect(QRectF(clip.x0, image.height() - clip.y1, clip.width, clip.height))
            painter.setFont(self._font_for(prop))
            painter.setPen(QColor.fromRgbF(*gc.get_rgb()))
            painter.translate(round(x), round(y))
            painter.rotate(-angle)
            painter.drawText(QPointF(), s)
