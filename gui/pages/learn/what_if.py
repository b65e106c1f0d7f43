"""A value for each predictor in, a verdict out."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from model.common.language import tr
from model.common.numbers import chance, shorten
from model.data.variable import Variable
from model.session import narration
from model.session.state import State
from model.words import verdicts

from ...plots.plot import text_width
from ...widgets.basics import STRETCH, LiveText, column, having, holder, label, row, scrolling
from ...widgets.scores import ScoreInputs
from ...widgets.view import Kit, View

ABREAST = 2
MOST_LINES = 2  # of inputs; the rest scroll


class WhatIfCard(View):
    def __init__(self, kit: Kit, is_narrow: bool = False) -> None:
        super().__init__(kit, "card")
        self._abreast = 1 if is_narrow else ABREAST
        self._area = scrolling(holder(row()))
        self._verdict = LiveText("number", "verdict")
        self._probability = LiveText("number", "probability", widest="> 99.9%")
        self._probability.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._event = LiveText("caption", "chanceOf", lines=2)
        self._event.setFixedWidth(self.look.px(108))
        self._event.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._certainty = LiveText("caption", "certainty")
        self._remark = LiveText("caption", "remark")
        title = label(tr("What if?"), "heading")
        if self.look.has_large_text:
            title.hide()
        chances = self._probability, self._event
        answer = column(self._verdict, row(*chances, STRETCH), spacing=0) if is_narrow else row(self._verdict, *chances)
        layout = column(row(title, self._area, grow=self._area), answer, self._certainty, self._remark, spacing=0)
        layout.setContentsMargins(12, 7, 10, 6)
        self.setLayout(layout)
        for line in (self._certainty, self._remark):
            line.setVisible(not is_narrow)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.draw(self.state)

    def _lay_out(self, variables: tuple[Variable, ...]) -> None:
        self._inputs, grid = ScoreInputs(self.kit, variables), having(QGridLayout(), spacing=4)
        grid.setContentsMargins(0, 0, 2, 0)
        grid.setColumnStretch(0, 1)
        widest = self.look.px(14) * max(text_width(shorten(variable.title)) for variable in variables)
        for at, (variable, control) in enumerate(zip(variables, self._inputs.controls, strict=True)):
            name = LiveText()
            name.setText(shorten(variable.title))
            name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            line, place = at // self._abreast, 1 + 2 * (at % self._abreast)
            grid.addWidget(name, line, place)
            grid.addWidget(control, line, place + 1)
            grid.setColumnStretch(place, 1000)
            name.setMaximumWidth(round(widest) + self.look.px(12))
        self._area.takeWidget().deleteLater()  # not at once: one of its fields may be what caused this change
        self._area.setWidget(holder(grid))
        lines = min(-(-len(variables) // self._abreast), MOST_LINES)
        self._area.setFixedHeight(round(lines * (self.look.px(20) + 14)) - 3)

    def draw(self, state: State) -> None:
        dataset, decision, colours = state.dataset, state.decision, self.look.colours
        if self.is_new("inputs", dataset.variables):
            self._lay_out(dataset.variables)
        opinion = narration.second_opinion(state)
        if self.is_new("remark", opinion, decision, state.display.axes):
            self._remark.setText(opinion or _advice(state))
        if not self.is_new("verdict", state.what_if, state.fit, state.obstacle, dataset):
            return
        self._inputs.show(state)
        complaint = next((value for value in state.typed_values if isinstance(value, str)), "")
        self._certainty.colour = colours.alarm if complaint else ""
        self._event.setText(verdicts.chance_of(dataset) if decision else "")
        if decision is None:
            self._verdict.setText("")
            self._probability.setText("")
            self._certainty.setText(complaint or narration.status(state)[0])
            return
        self._verdict.colour = colours.positive if decision.is_positive else colours.negative
        self._verdict.setText(shorten(dataset.outcome.verdict(decision.is_positive)))
        self._probability.setText(chance(decision.probability))
        self._certainty.setText(verdicts.certainty(decision))


def _advice(state: State) -> str:
    """What it would take along one of the plot's axes, the upright one first."""
    decision, axes = state.decision, state.display.axes
    if decision is None:
        return ""
    marks = ((axis, decision.needed(axis)) for axis in reversed(axes))
    return verdicts.what_it_takes(decision, *next((pair for pair in marks if pair[1] is not None), (axes[-1], None)))
