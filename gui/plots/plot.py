"""What every plot shares: a still layer that is drawn once, and a few artists that move over it."""

from collections.abc import Sequence
from typing import Any, TypeVar
from unicodedata import east_asian_width

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure, SubFigure
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from model.common.arrays import Floats
from model.common.language import tr
from model.common.numbers import significant
from model.session.runs import Lane
from model.session.state import State

from ..theme import Look
from .legend import Entry, Legend
from .style import BODY_POINTS
from .traces import EMPTY, Layer, Line, Marks, Trace

A = TypeVar("A", bound=Artist)
T = TypeVar("T", bound=Trace)
RUN_MARKERS = "oDs^vPph"  # so that no run is known by its colour alone


class Plot:
    def __init__(self, figure: Figure | SubFigure, look: Look) -> None:
        self.figure = figure
        self.look = look
        self.colours = look.colours
        self.moving: list[Artist] = []
        self.overlay: list[Artist] = []  # over those, and able to move without them
        self.corner = 0.0  # ems at the top right that buttons cover
        self._spare_axes: list[Axes] = []

    def scene(self, state: State) -> tuple[object, ...]:
        """Everything that the still layer depends on."""
        raise NotImplementedError

    def build(self, state: State) -> None:
        """Draws the still layer, and makes the moving artists."""
        raise NotImplementedError

    def move(self, state: State) -> None:
        raise NotImplementedError

    def moment(self, state: State) -> object:
        """Everything that `move` depends on."""
        return state

    def move_overlay(self, state: State) -> None:
        """Most plots have none."""

    def pose(self, state: State) -> None:
        """Readies the figure for an ordinary `draw` or `savefig`."""
        self.rebuild(state)
        self.move(state)
        self.move_overlay(state)

    def rebuild(self, state: State) -> None:
        self._spare_axes = [axes for axes in self.figure.axes if axes.name == "rectilinear"]
        for axes in list(self.figure.axes):
            self.figure.delaxes(axes)  # clearing them first, as `Figure.clear` does, takes a third of a redraw
        self.figure.clear()
        self.moving, self.overlay = [], []
        self.build(state)

    @property
    def em(self) -> float:
        """The height of the text, in pixels."""
        return BODY_POINTS * self.look.scale * self.figure.dpi / 72

    @property
    def size(self) -> tuple[float, float]:
        """In ems."""
        return self.figure.bbox.width / self.em, self.figure.bbox.height / self.em

    def rectangle(self, left: float, bottom: float, right: float, top: float) -> tuple[float, float, float, float]:
        """From margins in ems. A layout engine would double the time of every redraw."""
        width, height = self.size
        return (
            left / width,
            bottom / height,
            max(1 - (left + right) / width, 0.05),
            max(1 - (bottom + top) / height, 0.05),
        )

    def add_axes(
        self,
        x: "Scale",
        y: "Scale",
        top: float = 0.7,
        bottom: float = 3.2,
        right: float = 1.2,
        left: float = 0,
    ) -> Axes:
        left = left or 2.3 + max(map(text_width, y.labels), default=0)
        axes = self._empty_axes(self.rectangle(left, bottom, right, top))
        axes.set(xlim=x.limits, ylim=y.limits)
        axes.set_xticks(x.ticks, x.labels)
        axes.set_yticks(y.ticks, y.labels)
        width, height = self.size
        axes.set_xlabel(fitted(x.title, width))
        axes.set_ylabel(fitted(y.title, height - abs(bottom - top)))
        # Placed by hand, or matplotlib measures every tick label twice more to place them.
        box = axes.bbox
        overhang = max(0, text_width(axes.get_xlabel()) / 2 - (width - left + right) / 2)
        axes.xaxis.set_label_coords(0.5 - overhang * self.em / box.width, -1.85 * self.em / box.height)
        axes.yaxis.set_label_coords(-(left - 1.4) * self.em / box.width, 0.5)
        axes.set_title("", y=1)
        return axes

    def _empty_axes(self, rectangle: tuple[float, float, float, float]) -> Axes:
        """The last build's, if there are any: making axes and their ticks takes as long as drawing them."""
        if not self._spare_axes:
            return self.figure.add_axes(rectangle)
        axes = self.figure.add_axes(self._spare_axes.pop(0))
        for artist in (*axes.lines, *axes.texts, *axes.patches, *axes.collections, *axes.images, *axes.artists):
            artist.remove()
        axes.grid(False)
        axes.set(position=rectangle, facecolor=self.colours.card)
        return axes

    def note(self, text: str) -> None:
        self.figure.text(0.5, 0.5, text, ha="center", va="center", color=self.colours.muted, wrap=True)

    def animate(self, artist: A) -> A:
        self.moving.append(artist)
        artist.set_zorder(10 + len(self.moving))
        return artist

    def overlaid(self, artist: A) -> A:
        self.overlay.append(artist)
        artist.set_zorder(1000 + len(self.overlay))
        return artist

    def clear_traces(self) -> None:
        """The moving ones."""
        for artist in self.moving:
            if isinstance(artist, Trace):
                artist.place(EMPTY)

    def layer(self, *traces: Trace) -> None:
        """Has them move as one, at this place in the order of the moving artists."""
        traces[0].axes.add_artist(self.animate(Layer(traces)))  # type: ignore[union-attr]

    def line(
        self,
        axes: Axes,
        colour: str,
        width: float = 2,
        points: Floats = EMPTY,
        dashes: Sequence[float] = (),
        is_blunt: bool = False,
    ) -> Line:
        return _added(axes, Line(colour, width * self.look.scale, dashes, is_blunt), points)

    def markers(
        self,
        axes: Axes,
        shape: Any,
        size: float,
        fill: str,
        edge: str = "",
        edge_width: float = 0.8,
        points: Floats = EMPTY,
    ) -> Marks:
        scale = self.look.scale
        return _added(axes, Marks(shape, size * scale, fill, edge or self.colours.card, edge_width * scale), points)

    def class_markers(self, axes: Axes, positive: bool, size: float, hollow: bool = False) -> Marks:
        shape, colour = ("o", self.colours.positive) if positive else ("X", self.colours.negative)
        size *= 1 if positive else 1.15
        if hollow:
            return self.markers(axes, shape, size, self.colours.card, colour, 1.2)
        return self.markers(axes, shape, size, colour, edge_width=0.5)

    def star(self, axes: Axes, size: float) -> Marks:
        star = self.markers(axes, "*", size, self.colours.star, "#0f172a", 1)
        star.set_clip_on(False)
        return star

    def run_marker(self, axes: Axes, lane: Lane) -> Marks:
        return self.markers(axes, RUN_MARKERS[lane.colour], 7.5, self.colours.runs[lane.colour], edge_width=1)

    def legend(self, entries: Sequence[Entry], columns: int = 0, size: float | str = "small") -> None:
        """Above the axes, on one line unless `columns` says otherwise."""
        area = Bbox(self.figure.bbox.get_points() - [(0, 0), (self.corner * self.em, 0)])
        self.figure.add_artist(Legend(entries, area, 0.5, 1, columns or len(entries), size))


def _added(axes: Axes, trace: T, points: Floats) -> T:
    trace.place(points)
    axes.add_artist(trace)
    return trace


class Scale:
    """An axis with its ticks worked out once."""

    def __init__(
        self, title: str, limits: tuple[float, float], ticks: dict[float, str] | None = None, most: float = 6
    ) -> None:
        self.title, self.limits = title, limits
        if ticks is None:
            found = MaxNLocator(max(int(most), 2), steps=[1, 2, 5, 10]).tick_values(*limits)
            values = np.where(np.abs(found) < 1e-9 * (limits[1] - limits[0]), 0, found)
            digits = next(
                (at for at in range(4, 16) if len({significant(value, at) for value in values}) == len(values)),
                16,
            )
            ticks = {value: significant(value, digits) for value in values}
        shown = {value: text for value, text in ticks.items() if limits[0] <= value <= limits[1]}
        self.ticks, self.labels = list(shown), list(shown.values())


def text_width(text: str) -> float:
    """Roughly, in ems; measuring it properly would take a layout pass."""
    return sum(
        1.0 if east_asian_width(char) in "WF" or char in "mwMW%@" else 0.33 if char in " .,:;iljtf()" else 0.62
        for char in text
    )


def fitted(text: str, ems: float) -> str:
    text = " ".join("".join(char if char.isprintable() else " " for char in text[:200]).split())
    while len(text) > 2 and text_width(text) > ems:
        text = text[:-2] + "…"
    return text


def sample_note(shown: int, rows: int) -> str:
    return tr("{shown:,} of {rows:,} rows drawn; the figures use all", shown=shown, rows=rows) if shown < rows else ""


class Stage:
    """Keeps a canvas's pixels up to date, redrawing the still layer only when its scene changes."""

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
