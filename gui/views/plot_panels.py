"""The panels that are mostly one plot: the sigmoid and the landscape."""

from itertools import combinations

from matplotlib.backend_bases import MouseButton, MouseEvent

from model.common.language import tr
from model.equation import theta_name
from model.hypothesis import Hypothesis
from model.landscape import MOST_ROWS
from model.session import timeline
from model.session.state import State
from model.terms import powers

from ..lab import Lab
from ..plots.landscape import ContourPlot, SurfacePlot, landscape_of
from ..plots.sigmoid import SigmoidPlot
from ..widgets import STRETCH, check_box, column, combo_box, describe, label, row, show_quietly
from .view import View


class SigmoidPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.canvas = self.canvas_for(SigmoidPlot, "sigmoid")
        caption = label(tr("Each stem is one row’s own cost. J(θ) is their mean."), "caption", wrap=True)
        self.setLayout(column(self.canvas, caption, spacing=2, grow=self.canvas))

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)


class LandscapePanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._planes: list[tuple[int, int]] = []
        self._plane = combo_box(lambda at: lab.controller.update(plane=self._planes[at]), characters=7)
        describe(self._plane, self.commands, "plane")
        self.contours = self.canvas_for(ContourPlot, "landscape")
        self.contours.mpl_connect("button_press_event", self._start_at)
        self.surface = self.canvas_for(SurfacePlot, "landscape")
        self.surface.plot.angles = lab.surface_angles
        self._caption = label(role="caption", wrap=True)
        options = row(label(tr("Plane")), self._plane, STRETCH, check_box(self.commands["surface"]))
        self.setLayout(column(options, self.contours, self.surface, self._caption, spacing=4))

    def _start_at(self, event: MouseEvent) -> None:
        state = self.lab.state
        land = landscape_of(state)
        if (
            land
            and state.problem
            and event.button is MouseButton.LEFT
            and event.xdata is not None
            and event.ydata is not None
        ):
            self.apply(
                timeline.starting_at,
                Hypothesis(state.problem.terms, land.weights_at((event.xdata, event.ydata))),
            )
            self.lab.player.play()

    def draw(self, state: State) -> None:
        (self.surface if state.is_3d else self.contours).show_state(state)
        if not self.is_new("words", state.fit, state.plane, state.is_3d):
            return
        self.contours.setVisible(not state.is_3d)
        self.surface.setVisible(state.is_3d)
        count = len(powers(state.settings.degree))
        self._planes = sorted({*combinations(range(min(count, 6)), 2), state.plane})
        titles = [" – ".join(map(theta_name, plane)) for plane in self._planes]
        show_quietly(self._plane, self._planes.index(state.plane), titles)
        others = [theta_name(at) for at in range(count) if at not in state.plane]
        sentences = [
            tr("The cost in scaled units.") if state.settings.scale else tr("The cost in the file’s units."),
            tr("{name} is held at its best value, so each path is a shadow on this plane.", name=others[0])
            if len(others) == 1
            else tr("The other weights are held at their best values, so each path is a shadow on this plane."),
            tr("Paths are at their true cost. Drag to turn.")
            if state.is_3d
            else tr("+ is the optimum, and the arrow is −gradient. Click to start there."),
        ]
        if (land := landscape_of(state)) and land.is_sampled:
            sentences.append(tr("The shape is estimated from {rows:,} rows.", rows=MOST_ROWS))
        self._caption.setText(sentences[1] if self.look.is_projector else " ".join(sentences))
