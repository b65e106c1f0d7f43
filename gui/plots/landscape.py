"""The cost over two parameters, with each run's path: as contours, or as a surface."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Polygon, Rectangle

from model.common.arrays import Floats, Indices
from model.common.caching import latest_result
from model.common.language import tr
from model.common.numbers import significant
from model.fitting.best import Fit
from model.results.landscape import Landscape
from model.session.runs import Lane, Showing
from model.session.state import State
from model.words.equation import theta_name

from .legend import Legend
from .paths import drawn_steps, run_entries, runs_scene, started, up_to
from .plot import RUN_MARKERS, Plot
from .scale import Scale
from .traces import EMPTY

LEVELS = 10
WIDEST = 15  # times the distance from the start to the optimum


@latest_result
def _landscape(fit: Fit, scale: bool, plane: tuple[int, int]) -> Landscape | None:
    return Landscape.of(fit, scale, plane)


def landscape_of(state: State) -> Landscape | None:
    return _landscape(state.fit, state.runs.spec.scale, state.display.plane) if state.fit else None


@dataclass(frozen=True)
class _Trail:
    points: Floats  # for every step: the two weights and the cost
    steps: Indices
    line: Any  # on the surface, matplotlib's own
    head: Any


class _Terrain(Plot):
    land: Landscape | None = None

    def scene(self, state: State) -> tuple[object, ...]:
        return state.fit, state.runs.spec.scale, state.display.plane, runs_scene(state), state.runs.is_racing

    def moment(self, state: State) -> object:
        return state.runs

    def build(self, state: State) -> None:
        self.land = landscape_of(state)
        self.trails: dict[int, _Trail] = {}
        if self.land is None or state.fit is None:
            if state.fit:
                self.note(tr("There is no lowest point to draw. Adding λ makes one."))
            return
        paths, seen = {}, state.fit.problem.terms_seen(state.runs.spec.scale)
        for lane, run in started(state):
            weights = run.weights @ run.terms.conversion_to(seen)[list(state.display.plane)].T
            paths[lane.colour] = np.column_stack([weights, run.costs])
        starts = np.array([[0, 0], *(path[0, :2] for path in paths.values())])
        reach = np.abs(starts - self.land.centre).max(axis=0)
        if (
            state.runs.lane and state.runs.run and not state.runs.is_racing
        ):  # so that a run that overshoots stays in sight
            reach = (
                np.abs(paths[state.runs.lane.colour][:, :2] - self.land.centre).max(axis=0).clip(reach, WIDEST * reach)
            )
        self._build_ground(state, self.land, reach)
        for lane, run in started(state):
            trail = _Trail(paths[lane.colour], drawn_steps(run), *self._trail_artists(lane))
            self.trails[lane.colour] = trail
            if lane in state.runs.moving:
                self.animate(trail.line), self.animate(trail.head)
            else:
                self._place_trail(trail, run.steps)

    def move(self, state: State) -> None:
        for lane in state.runs.moving:
            if lane.colour in self.trails:
                self._place_trail(self.trails[lane.colour], state.runs.step_of(lane))

    def _place_trail(self, trail: _Trail, step: int) -> None:
        points = trail.points[up_to(trail.steps, step)]
        self._place(trail.line, points)
        self._place(trail.head, points[-1:])

    def _shades(self) -> LinearSegmentedColormap:
        return LinearSegmentedColormap.from_list("", [self.colours.card, self.colours.tint, self.colours.faint])

    def _build_ground(self, state: State, land: Landscape, reach: Floats) -> None:
        """`reach` is how far from the optimum it has to show."""
        raise NotImplementedError

    def _trail_artists(self, lane: Lane) -> tuple[Any, Any]:
        raise NotImplementedError

    def _place(self, line: Any, points: Floats) -> None:
        raise NotImplementedError


def _rise_to_cover(land: Landscape, reach: Floats) -> float:
    """The lowest contour, of a doubling series, that reaches that far along both axes."""
    rises = 2.0 ** np.arange(-6, 12, 0.5)
    return float(
        next(
            (rise for rise in rises if (np.abs(land.contour(rise) - land.centre).max(axis=0) >= reach).all()),
            rises[-1],
        )
    )


class ContourPlot(_Terrain):
    stretch = 1.0  # how much the vertical axis is magnified beside the horizontal

    def _build_ground(self, state: State, land: Landscape, reach: Floats) -> None:
        width, height = self.size
        shape = np.array([max(width - 5.7, 1), max(height - 3.9, 1)])
        half = 1.18 * np.maximum(reach, np.abs(land.contour(0.02) - land.centre).max(axis=0))
        # Equal scales show the true shape. A valley would be a bare line, so it is widened, and the plot says so.
        per_em = half / shape
        self.stretch = (
            1.0
            if per_em.max() < 12 * per_em.min()
            else float(f"{per_em[0] / per_em[1] / 2.5 ** np.sign(per_em[0] - per_em[1]):.1g}")
        )
        unit = max(per_em[0], per_em[1] * self.stretch)
        half = shape * (unit, unit / self.stretch)
        low, high = land.centre - half, land.centre + half
        across, up = (Scale(theta_name(land.plane[axis]), (low[axis], high[axis]), most=5) for axis in (0, 1))
        self.axes = axes = self.add_axes(across, up, left=4.5)
        self._limits = low - half, high + half
        rises, shades = np.geomspace(0.004, 2 * _rise_to_cover(land, half), LEVELS), self._shades()
        axes.add_artist(Rectangle(tuple(low), *(high - low), facecolor=shades(0.85), linewidth=0))
        away = np.copysign(1, land.centre[0]), -0.6  # from θ = 0, where paths start
        for level in reversed(range(LEVELS)):
            ring = land.contour(rises[level])
            axes.add_artist(
                Polygon(ring, facecolor=shades(0.8 * level / LEVELS), edgecolor=self.colours.faint, linewidth=0.6)
            )
            spot = ring[np.argmax(((ring - land.centre) / half) @ away)]
            if level > 3 and level % 2 == 0 and 0.25 < np.abs((spot - land.centre) / half).max() < 0.9:
                axes.text(
                    spot[0],
                    spot[1],
                    significant(land.floor + rises[level], 2),
                    size="small",
                    color=self.colours.muted,
                    ha="center",
                    va="center",
                )
        optimum = self.markers(axes, "+", 11, self.colours.ink, self.colours.ink, 1.8)
        optimum.place(land.centre)
        optimum.set_zorder(9)
        self.arrow = self.animate(self.line(axes, self.colours.ink, 1.6))
        self._spot = self.animate(self.markers(axes, "o", 8, self.colours.ink))
        if self.stretch != 1:
            name = theta_name(land.plane[self.stretch > 1])
            text = tr(
                "{name} is magnified {factor}×; the valley is really thinner",
                name=name,
                factor=significant(max(self.stretch, 1 / self.stretch), 2),
            )
            text = text.replace("; ", ";\n") if width < 28 else text
            axes.text(0.98, 0.98, text, transform=axes.transAxes, ha="right", va="top", size="small")

    def build(self, state: State) -> None:
        super().build(state)
        if self.land and len(self.trails) > 1:  # in a lesson no other plot may name them
            entries = run_entries(state, self.look, 11)
            starts_left = next(iter(self.trails.values())).points[0, 0] <= self.land.centre[0]
            columns = 1 + (1.2 * len(entries) > self.size[1] - 6)
            self.axes.add_artist(Legend(entries, self.axes.bbox, 0, (float(starts_left), 0), columns, "small"))

    def _trail_artists(self, lane: Lane) -> tuple[Any, Any]:
        return self.line(self.axes, self.colours.runs[lane.colour], 1.8), self.run_marker(self.axes, lane)

    def _place(self, line: Any, points: Floats) -> None:
        line.place(points[:, :2])

    def move(self, state: State) -> None:
        super().move(state)
        if self.land is None or state.evaluation is None:
            return
        (weights, _, gradient), plane = state.evaluation, list(state.display.plane)
        with np.errstate(all="ignore"):
            downhill = -gradient[plane] * (1, self.stretch)
        self._spot.place(EMPTY if state.runs.showing is Showing.RUN else weights[plane].clip(*self._limits))
        length = np.hypot(*downhill)
        if not 1e-5 < length < np.inf:
            self.arrow.place(EMPTY)
            return
        along = downhill / length * self.em
        side = np.array([-along[1], along[0]])
        tail = self.axes.transData.transform(weights[plane].clip(*self._limits))
        tip = tail + 3 * along
        outline = [tail, tip, tip - 0.6 * along + 0.35 * side, tip, tip - 0.6 * along - 0.35 * side]
        self.arrow.place(self.axes.transData.inverted().transform(outline))


class SurfacePlot(_Terrain):
    axes: Any

    def _build_ground(self, state: State, land: Landscape, reach: Floats) -> None:
        top = max(_rise_to_cover(land, reach), np.log(2) - land.floor)
        rises = top * np.linspace(0.01, 1, LEVELS) ** 2
        rings = np.array([land.contour(rise)[::2] for rise in rises])
        heights = np.broadcast_to(land.floor + rises[:, None], rings.shape[:2])
        self.axes = self.figure.add_axes((0, 0.06, 0.94, 0.98), projection="3d", computed_zorder=False, fc="none")
        axes: Any = self.axes
        axes.view_init(*state.display.angles)
        axes.set_box_aspect((4, 4, 3.4), zoom=0.92)
        axes.plot_surface(
            *rings.transpose(2, 0, 1),
            heights,
            cmap=self._shades(),
            edgecolor=self.colours.faint,
            linewidth=0.3,
            alpha=0.75,
            zorder=1,
        )
        self._low = np.array([*rings.min(axis=(0, 1)), land.floor])
        self._high = np.array([*rings.max(axis=(0, 1)), land.floor + top])
        axes.plot(*land.centre, land.floor, "+", color=self.colours.ink, markersize=10, zorder=5)
        axes.set(
            xlim=(self._low[0], self._high[0]),
            ylim=(self._low[1], self._high[1]),
            zlim=(self._low[2], self._high[2]),
        )
        for axis, title in zip(
            (axes.xaxis, axes.yaxis, axes.zaxis), (*map(theta_name, land.plane), tr("Cost")), strict=True
        ):
            axis.set_label_text(title)
            axis.labelpad = -4
            axis.set_pane_color((0, 0, 0, 0))
            axis.get_major_locator().set_params(nbins=3)
        axes.tick_params(pad=-2, labelsize="small")
        axes.mouse_init(pan_btn=[], zoom_btn=[])

    def _trail_artists(self, lane: Lane) -> tuple[Any, Any]:
        style = {"color": self.colours.runs[lane.colour], "zorder": 6}
        line = self.axes.plot([], [], [], linewidth=2 * self.look.scale, **style)[0]
        return line, self.axes.plot([], [], [], RUN_MARKERS[lane.colour], markersize=7 * self.look.scale, **style)[0]

    def _place(self, line: Any, points: Floats) -> None:
        line.set_data_3d(*points.clip(self._low, self._high).T)
