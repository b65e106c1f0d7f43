"""What every plot shares: a still layer that is drawn once, and a few artists that move over it."""

from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure

from model.common.arrays import Floats
from model.session.runs import Lane
from model.session.state import State

from ..theme import Look
from .legend import Entry, Legend
from .scale import Ruler, Scale
from .style import BODY_POINTS
from .text import Label, fitted, text_width
from .traces import EMPTY, Layer, Line, Marks, Trace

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
        x: Scale,
        y: Scale,
        top: float = 0.7,
        bottom: float = 3.2,
        right: float = 1.2,
        left: float = 0,
        grid: str = "",
    ) -> Axes:
        """The margins are in ems. For `grid`, see `Ruler`."""
        left, (width, height) = left or 2.3 + max(map(text_width, y.labels), default=0), self.size
        axes = self._empty_axes(self.rectangle(left, bottom, right, top))
        axes.set_xlim(x.limits)
        axes.set_ylim(y.limits)
        x.title, y.title = fitted(x.title, width), fitted(y.title, height - abs(bottom - top))
        axes.add_artist(Ruler(x, y, left, grid, self.colours))
        return axes

    def _empty_axes(self, rectangle: tuple[float, float, float, float]) -> Axes:
        """The last build's, if there are any: making axes takes longer than drawing them."""
        axes = self.figure.add_axes(self._spare_axes.pop(0) if self._spare_axes else rectangle)
        for artist in (*axes.lines, *axes.texts, *axes.patches, *axes.collections, *axes.images, *axes.artists):
            artist.remove()
        axes.set_axis_off()  # a `Ruler` takes its place
        axes.set_title("", y=1)  # or matplotlib measures the axes to place it
        axes.set_position(rectangle)
        return axes

    def note(self, text: str) -> None:
        self.figure.text(0.5, 0.5, text, ha="center", va="center", color=self.colours.muted, wrap=True)

    def animate[A: Artist](self, artist: A) -> A:
        self.moving.append(artist)
        artist.set_zorder(10 + len(self.moving))
        return artist

    def overlaid[A: Artist](self, artist: A) -> A:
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

    def label(self, axes: Axes, colour: str) -> Label:
        axes.add_artist(label := Label(colour))
        return label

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
        self.figure.add_artist(Legend(entries, self.figure.bbox, self.corner, (0.5, 1), columns or len(entries), size))


def _added[T: Trace](axes: Axes, trace: T, points: Floats) -> T:
    trace.place(points)
    axes.add_artist(trace)
    return trace
