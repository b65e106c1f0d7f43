"""Under the formulas, where there is room: every term's numbers, and how the units convert."""

from PySide6.QtCore import Qt

from model.common.language import tr
from model.session import narration
from model.session.arithmetic import Arithmetic
from model.session.state import State
from model.words.equation import equation

from ...widgets.basics import STRETCH, column, label, row
from ...widgets.table import Table
from ...widgets.view import Kit, View


class Details(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.table = Table(self.look, tr("This step"), even=True)
        self._equation, self._notes = label(name="equation", wrap=True), label(role="caption", wrap=True)
        self._equation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        starts = [
            self.button("startHere", tr("This θ")),
            self.button("badGuess", tr("A bad guess")),
            self.button("zeros", tr("Zeros")),
        ]
        self.setLayout(column(self.table, self._equation, self._notes, row(label(tr("Start from")), *starts, STRETCH)))

    def forget(self) -> None:
        super().forget()
        self.table.show_rows([])

    def draw(self, state: State) -> None:
        shown = Arithmetic.of(state, state.display.in_file_units)
        if shown is None or state.hypothesis is None:
            return
        if self.is_new("notes", state.fit, state.runs.spec):
            self._notes.setText("\n".join(shown.notes()))
        self.table.show_cells(shown.header(), len(shown.theta), shown.cell)
        self.table.hug_rows(12)
        self._equation.setText(
            f"{narration.whose_theta(state)}:  {equation(state.hypothesis.theta, shown.fit.problem, 30)}"
        )
