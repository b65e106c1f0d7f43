"""The tabs that are mostly one plot: the sigmoid and the landscape."""

from itertools import combinations

from matplotlib.backend_bases import MouseButton, MouseEvent
from PySide6.QtWidgets import QSizePolicy

from model.common.language import tr
from model.common.numbers import fixed
from model.design.hypothesis import Hypothesis
from model.lecture import penalty
from model.results.landscape import MOST_ROWS
from model.session import timeline
from model.session.state import State
from model.words.equation import theta_name

from ...plots.canvas import Canvas
from ...plots.landscape import ContourPlot, SurfacePlot, landscape_of
from ...plots.odds import ChancesPlot, OddsPlot
from ...plots.plot import Plot
from ...plots.sigmoid import SigmoidPlot
from ...services.player import Player
from ...widgets.basics import LiveText, check_box, column, combo_box, describe, holder, label, row, show_quietly
from ...widgets.view import Kit, View


class SigmoidTab(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        kinds: dict[str, type[Plot]] = {"sigmoid": SigmoidPlot, "odds": OddsPlot, "chances": ChancesPlot}
        self._canvases = {name: self.canvas_for(kind, name) for name, kind in kinds.items()}
        names = "caption", "sigmoidCaption"
        self._caption = label("", *names, wrap=True) if self.look.is_projector else LiveText(*names)
        self.setLayout(column(*self._canvases.values(), self._caption, spacing=0))

    @property
    def canvas(self) -> Canvas[Plot]:
        return self._canvases[self.state.display.sigmoid_view]

    def draw(self, state: State) -> None:
        view = state.display.sigmoid_view
        self.canvas.show_state(state)
        if self.is_new("view", view):
            for name, canvas in self._canvases.items():
                canvas.setVisible(name == view)
        if view == "odds":
            self._caption.setText(tr("The odds of {event}: p / (1 − p).", event=state.dataset.outcome.event))
        elif view == "chances":
            self._caption.setText(tr("The chance that the model gave to what really happened."))
        elif state.model.lam and state.fit and state.evaluation and state.cost is not None:
            charge = fixed(penalty(state.evaluation[0], state.model.lam, len(state.fit.problem.training)))
            self._caption.setText(tr("J(θ) is the mean of the stems, plus λ’s penalty of {penalty}.", penalty=charge))
        else:
            self._caption.setText(tr("Each stem is one row’s own cost. J(θ) is their mean."))


class LandscapeTab(View):
    def __init__(self, kit: Kit, player: Player) -> None:
        super().__init__(kit)
        self._player = player
        self._planes: list[tuple[int, int]] = []
        self._plane = combo_box(lambda at: self.controller.show(plane=self._planes[at]), characters=6)
        describe(self._plane, self.commands, "plane")
        self.contours = self.canvas_for(ContourPlot, "landscape")
        self.contours.mpl_connect("button_press_event", self._start_at)
        self.surface = self.canvas_for(SurfacePlot, "landscape")
        self.surface.mpl_connect("button_release_event", self._keep_angles)
        self._caption = LiveText("caption", lines=2)
        self._plane.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        options = row(self._plane, check_box(self.commands["surface"]), self._caption, spacing=8, grow=self._caption)
        self._options = holder(options)
        self.setLayout(column(self.contours, self.surface, self._options, spacing=0))

    def _keep_angles(self, _event: object) -> None:
        if self.surface.plot.land:
            self.controller.show(angles=(self.surface.plot.axes.elev, self.surface.plot.axes.azim))

    def _start_at(self, event: MouseEvent) -> None:
        state, land = self.state, landscape_of(self.state)
        if (
            land
            and state.fit
            and event.button is MouseButton.LEFT
            and event.xdata is not None
            and event.ydata is not None
        ):
            terms = state.fit.problem.terms_seen(state.runs.spec.scale)
            self.apply(timeline.starting_at, Hypothesis(terms, land.weights_at((event.xdata, event.ydata))))
            self._player.play()

    def draw(self, state: State) -> None:
        display, is_scaled = state.display, state.runs.spec.scale
        (self.surface if display.is_3d else self.contours).show_state(state)
        self._options.setVisible(not self.is_on_stage)
        if not self.is_new("words", state.fit, display.plane, display.is_3d, is_scaled):
            return
        self.contours.setVisible(not display.is_3d)
        self.surface.setVisible(display.is_3d)
        count = len(state.fit.problem.terms) if state.fit else 2
        self._planes = sorted({*combinations(range(min(count, 6)), 2), display.plane})
        titles = [" – ".join(map(theta_name, plane)) for plane in self._planes]
        show_quietly(self._plane, self._planes.index(display.plane), titles)
        land = landscape_of(state)
        shown = [
            tr("Drag to turn.") if display.is_3d else tr("Click to start there."),
            *[tr("Other weights are held at their best.")] * (count > 2),
            *[tr("The shape is estimated from {rows:,} rows.", rows=MOST_ROWS)] * bool(land and land.is_sampled),
        ]
        units = tr("The cost in scaled units.") if is_scaled else tr("The cost in the file’s units.")
        key = (
            tr("Paths are at their true cost.")
            if display.is_3d
            else tr("+ is the optimum, and the arrow is −gradient.")
        )
        self._caption.setText(" ".join(shown))
        self.setToolTip(f"{units} {key}")
