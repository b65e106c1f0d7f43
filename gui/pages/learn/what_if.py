"""A value for each predictor in, a verdict out."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy

from model.common.language import tr
from model.common.numbers import chance, shorten
from model.data.variable import Variable
from model.session import narration, person
from model.session.state import State
from model.words import verdicts

from ...plots.text import text_width
from ...widgets.basics import STRETCH, LiveText, column, having, holder, label, row, scrolling
from ...widgets.scores import ScoreInputs, ScoreName
from ...widgets.view import Kit, View

ABREAST = 2  # inputs, unless more are needed and fit
LINES = 2  # of inputs, or one more if that shows them all; the rest scroll


class WhatIfCard(View):
    def __init__(self, kit: Kit, is_narrow: bool = False) -> None:
        super().__init__(kit, "card")
        self._is_narrow = is_narrow
        self._area = scrolling(holder(row()))
        self._verdict = LiveText("number", "verdict")
        self._probability = LiveText("number", "probability", widest="> 99.9%")
        self._probability.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._event = LiveText("caption", "chanceOf", lines=2)
        self._event.setFixedWidth(self.look.px(108))
        self._event.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._certainty = LiveText("caption", "certainty")
        self._remark = LiveText("caption", "remark")
        self._title = title = label(tr("What if?"), "heading")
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
        self._inputs, self._grid = ScoreInputs(self.kit, variables), having(QGridLayout(), spacing=4)
        self._grid.setContentsMargins(0, 0, 2, 0)
        self._names = [ScoreName() for _ in variables]
        for name, variable in zip(self._names, variables, strict=True):
            name.setText(shorten(variable.title))
            name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._title.setVisible(not self.look.has_large_text and len(variables) <= ABREAST * LINES)
        self._arrange()
        self._area.takeWidget().deleteLater()  # not at once: one of its fields may be what caused this change
        self._area.setWidget(holder(self._grid))

    def _name_widths(self, abreast: int) -> list[int]:
        """For each column."""
        widths = [round(self.look.px(14) * text_width(name.text())) + self.look.px(12) for name in self._names]
        return [max(widths[at::abreast], default=0) for at in range(abreast)]

    def _shape(self) -> tuple[int, int]:
        """How many inputs stand abreast, and how many lines of them show."""
        controls, usual = self._inputs.controls, 1 if self._is_narrow else ABREAST
        room = self.width() - 24
        widths = [self.look.px(80 if isinstance(each, QComboBox) else 58) for each in controls]
        for lines in () if self.look.has_large_text or len(controls) <= usual * LINES else (LINES, LINES + 1):
            abreast = -(-len(controls) // lines)
            needed = sum(self._name_widths(abreast)) + sum(max(widths[at::abreast]) for at in range(abreast))
            if abreast <= usual or needed <= room:
                return abreast, lines
        return usual, min(-(-len(controls) // usual), LINES)

    def _arrange(self) -> None:
        (abreast, lines), grid = self._shape(), self._grid
        if not self.is_new("shape", grid, abreast, lines):
            return
        widths = self._name_widths(abreast)
        for place in range(grid.columnCount()):
            grid.setColumnStretch(place, place == 0)
        for at, (name, control) in enumerate(zip(self._names, self._inputs.controls, strict=True)):
            line, place = divmod(at, abreast)
            grid.addWidget(name, line, 1 + 2 * place)
            grid.addWidget(control, line, 2 + 2 * place)
            grid.setColumnStretch(1 + 2 * place, 10 * widths[place])
            name.setMaximumWidth(widths[place])
        self._area.setFixedHeight(round(lines * (self.look.px(20) + 14)) - 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def draw(self, state: State) -> None:
        dataset, decision, colours = state.dataset, state.decision, self.look.colours
        if self.is_new("inputs", dataset.variables):
            self._lay_out(dataset.variables)
        opinion = narration.second_opinion(state)
        if self.is_new("remark", opinion, decision, state.what_if, state.fit):
            self._remark.setText(opinion or narration.advice(state))
        if not self.is_new("verdict", state.what_if, state.fit, state.obstacle, dataset):
            return
        self._inputs.show(state)
        complaint = next((value for value in state.typed_values if isinstance(value, str)), "")
        self._certainty.colour = colours.alarm if complaint and not person.lone_blank(state) else ""
        self._event.setText(verdicts.chance_of(dataset) if decision else "")
        if decision is None:
            self._verdict.setText("")
            self._probability.setText("")
            self._certainty.setText(complaint or narration.status(state)[0])
            return
        self._verdict.colour = colours.positive if decision.is_positive else colours.negative
        self._verdict.setText(verdicts.verdict_beside_chance(dataset.outcome, decision.is_positive))
        self._probability.setText(chance(decision.probability))
        self._certainty.setText(verdicts.certainty(decision))
