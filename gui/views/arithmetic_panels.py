"""The panels that show the arithmetic: of this step, and at one's own θ."""

from PySide6.QtCore import Qt

from model.common.language import tr
from model.common.numbers import parse_typed_list
from model.session import narration, timeline, working
from model.session.state import State

from ..lab import Lab
from ..widgets import STRETCH, LiveText, column, label, row
from .fields import SettingField
from .table import Table
from .view import View

MOST_ROWS = 7


class StepPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._heading = LiveText("heading")
        self.table = Table(self.look, tr("This step"), even=True)
        self._rule, self._units = label(wrap=True), label(role="caption", wrap=True)
        self._costs = LiveText("heading")
        self._converted = LiveText(lines=3)
        self._converted.setAlignment(Qt.AlignmentFlag.AlignTop)
        copy = self.button("copyWorking", tr("Copy"), "copy")
        self.setLayout(
            column(
                row(self._heading, copy),
                self._rule,
                self.table,
                self._costs,
                self._units,
                self._converted,
                STRETCH,
                spacing=8,
            )
        )

    def draw(self, state: State) -> None:
        shown = working.this_step(state)
        self._heading.setText(shown.heading if shown else tr("There is no step to show. Press Play."))
        self.table.show_rows(shown.table if shown else [])
        rule, costs, *units = shown.notes if shown else ["", "", ""]
        self._rule.setText(rule)
        self._costs.setText(costs)
        self._converted.setText(units.pop() if len(units) > 1 else "")
        self._units.setText("\n".join(units))
        if self.is_new("rows", self.table.cells.rows):
            self.table.hug_rows(MOST_ROWS)


class OwnThetaPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._theta = SettingField(
            lab, "theta", lambda text: self.apply(timeline.with_own_theta, parse_typed_list(text))
        )
        self._whose, self._heading = LiveText("caption"), LiveText("heading", "ownCost")
        self.table = Table(self.look, tr("Gradient"), even=True)
        hint = tr(
            "Type θ in the file’s units, or drag the boundary on the plot: its middle slides it and its ends turn it. "
            "Can you beat the optimiser?"
        )
        starts = row(
            label(tr("Start from")),
            self.button("startHere", tr("This θ")),
            self.button("badGuess", tr("A bad guess")),
            self.button("zeros", tr("Zeros")),
            STRETCH,
        )
        title = column(row(self._whose, self.button("copyWorking", tr("Copy"), "copy")), self._heading, spacing=2)
        self.setLayout(
            column(
                label(hint, "caption", wrap=True),
                row(label("θ ="), self._theta),
                title,
                self.table,
                starts,
                STRETCH,
                spacing=8,
            )
        )

    def draw(self, state: State) -> None:
        shown = working.at_theta(state)
        self._theta.show_value(
            ", ".join(f"{weight + 0.0:.6g}" for weight in state.hypothesis.theta) if state.hypothesis else ""
        )
        self._whose.setText(narration.whose_theta(state))
        self._heading.setText(shown.heading if shown else narration.status(state)[0])
        self.table.show_rows(shown.table if shown else [])
        if self.is_new("rows", self.table.cells.rows):
            self.table.hug_rows(MOST_ROWS)
