"""Text on the plots: how wide it is, how it is shortened, and how it is written."""

from typing import Any
from unicodedata import east_asian_width

from matplotlib.artist import Artist
from matplotlib.font_manager import FontProperties

from model.common.language import tr
from model.common.numbers import shorten

MIDDLE = 0.36  # of a digit, in ems above its baseline


def text_width(text: str) -> float:
    """Roughly, in ems; measuring it properly would take a layout pass."""
    return sum(
        1.0 if east_asian_width(char) in "WF" or char in "mwMW%@" else 0.33 if char in " .,:;iljtf()" else 0.62
        for char in text
    )


def fitted(text: str, ems: float) -> str:
    lengths = range(min(len(text), int(3 * ems) + 1), 2, -1)
    return next((line for most in lengths if text_width(line := shorten(text, most)) <= ems), shorten(text, 2))


def sample_note(shown: int, rows: int) -> str:
    return tr("{shown:,} of {rows:,} rows drawn; the figures use all", shown=shown, rows=rows) if shown < rows else ""


class Label(Artist):
    """One small line of text that moves at every step, at a point of its axes."""

    zorder = 3  # as matplotlib's texts

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour, self._font = colour, FontProperties(size="small")
        self.show("")

    def show(self, text: str, point: tuple[float, float] = (0, 0), anchor: float = 0, drop: float = 0) -> None:
        """The point is the share `anchor` along the text, and `drop` ems above its middle."""
        self.text, self._point, self._anchor, self._drop = text, point, anchor, drop

    def draw(self, renderer: Any) -> None:
        if self.text and self.axes:
            writer, (x, y) = Writer(renderer, self._font), self.axes.transData.transform(self._point)
            writer.write(self.text, self._colour, x, y - self._drop * writer.em, self._anchor)


class Writer:
    """Writes single lines straight to a renderer, without the layout that matplotlib's `Text` goes through."""

    def __init__(self, renderer: Any, font: FontProperties) -> None:
        self._renderer, self._font = renderer, font
        self.em: float = renderer.points_to_pixels(font.get_size_in_points())

    def width(self, text: str) -> float:
        return float(self._renderer.get_text_width_height_descent(text, self._font, False)[0]) if text else 0.0

    def write(self, text: str, colour: str, x: float, y: float, anchor: float = 0, is_upright: bool = False) -> None:
        """The pixel (x, y) is half way up the text, and the share `anchor` along it."""
        if not text:
            return
        renderer, back, down = self._renderer, anchor and anchor * self.width(text), MIDDLE * self.em
        x, y = (x + down, y - back) if is_upright else (x - back, y - down)
        if renderer.flipy():
            y = renderer.get_canvas_width_height()[1] - y
        pen = renderer.new_gc()
        pen.set_foreground(colour)
        renderer.draw_text(pen, x, y, text, self._font, 90 * is_upright)
