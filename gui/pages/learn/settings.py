"""The settings of a run, and the further ones behind “More”."""

from model.common.language import tr
from model.common.numbers import exact, parse_typed, parse_whole
from model.fitting.optimisers import METHODS
from model.session import timeline
from model.session.state import State

from ...services.notices import Notices
from ...services.player import SPEEDS, Player
from ...widgets.basics import check_box, combo_box, describe, holder, label, row, show_quietly
from ...widgets.curve_controls import CurveControls
from ...widgets.fields import SettingField
from ...widgets.view import Kit, View


class RunSettings(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit)
        change, titles = self.controller.change_settings, [tr(method.title) for method in METHODS.values()]
        self._method = combo_box(lambda at: change(method=list(METHODS)[at]), titles)
        describe(self._method, self.commands, "method")
        self._alpha = SettingField(kit, notices, "alpha", lambda text: change(alpha=parse_typed(text)), 60)
        rate = label("α" if self.look.has_large_text else " " + tr("Learning rate α"))
        self.setLayout(row(self._method, rate, self._alpha, check_box(self.commands["scale"]), self.button("more")))

    def draw(self, state: State) -> None:
        spec = state.runs.spec
        if self.is_new("spec", spec):
            show_quietly(self._method, list(METHODS).index(spec.method))
            self._alpha.setPlaceholderText("" if spec.alpha else tr("auto"))
            self._alpha.show_value(exact(spec.alpha) if spec.alpha else "")


class MoreBar(View):
    def __init__(self, kit: Kit, player: Player, notices: Notices) -> None:
        super().__init__(kit, "card")
        self._player, change = player, self.controller.change_settings
        self._start = combo_box(self._choose_start, [tr("Zeros"), tr("A bad guess"), tr("The θ on screen")])
        self._steps = SettingField(kit, notices, "steps", lambda text: change(steps=parse_whole(text)), 76)
        self._speed = combo_box(lambda at: player.set_speed(SPEEDS[at]), [f"{speed:g}×" for speed in SPEEDS])
        describe(self._start, self.commands, "start")
        describe(self._speed, self.commands, "speed")
        titled = (tr("Start from"), self._start), (tr("Step limit"), self._steps), (tr("Speed"), self._speed)
        seldom = holder(row(*(item for title, control in titled for item in (label("  " + title), control))))
        curves = CurveControls(kit, notices)
        layout = row(curves, seldom, grow=curves)
        layout.setContentsMargins(12, 4, 8, 4)
        self.setLayout(layout)
        seldom.setVisible(not self.look.is_projector)
        player.changed.connect(self._show_speed)
        self._show_speed()

    def _show_speed(self) -> None:
        show_quietly(self._speed, SPEEDS.index(self._player.speed))

    def _choose_start(self, index: int) -> None:
        self.commands[("zeros", "badGuess", "startHere")[index]].trigger()
        self._show_start(self.state)

    def _show_start(self, state: State) -> None:
        start = state.runs.spec.start
        is_bad = start and start == timeline.starting_badly(state).runs.spec.start
        show_quietly(self._start, 0 if start is None else 1 if is_bad else 2)

    def draw(self, state: State) -> None:
        if self.is_new("spec", state.runs.spec):
            self._steps.show_value(str(state.runs.spec.steps))
            self._show_start(state)
