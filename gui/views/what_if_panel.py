"""The verdict in depth, and lists of applicants."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QToolButton

from model.applicants import DecidedList
from model.common.language import tr
from model.common.numbers import exact, percent
from model.session import narration, working
from model.session.state import State

from ..lab import Lab
from ..widgets import STRETCH, column, having, label, row
from .table import Table
from .view import View


class WhatIfPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._working, self._advice = label(name="working", wrap=True), label(name="advice", wrap=True)
        self._working.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = Table(self.look, tr("Applicants"))
        lists = having(
            QToolButton(),
            text=tr("Decide a list"),
            popupMode=QToolButton.ToolButtonPopupMode.InstantPopup,
            focusPolicy=Qt.FocusPolicy.TabFocus,
        )
        lists.setAccessibleName(lists.text())
        lists.setToolTip(self.commands["openList"].toolTip())
        menu = QMenu(lists)
        menu.addActions([self.commands[name] for name in ("openList", "pasteList", "undecided")])
        lists.setMenu(menu)
        buttons = row(
            self.button("pin", tr("Pin"), "pin"),
            lists,
            STRETCH,
            self.button("exportDecisions", tr("Save…")),
            self.button("clearList", tr("Clear")),
        )
        layout = column(
            buttons,
            self.table,
            label(tr("The working"), "heading"),
            self._working,
            label(tr("What it would take"), "heading"),
            self._advice,
            STRETCH,
            spacing=5,
        )
        layout.setStretchFactor(self.table, 100)
        self.setLayout(layout)

    def draw(self, state: State) -> None:
        if self.is_new("list", state.decided):
            self._draw_list(state.decided)
        decision = state.decision
        if not self.is_new("decision", decision):
            return
        if decision is None:
            self._working.setText(tr("Type two scores, or click the plot."))
            self._advice.clear()
            return
        self._working.setText(
            "\n".join([*working.of_decision(decision), " ".join(narration.certainty_in_full(decision))])
        )
        advice = [narration.what_it_takes(decision, axis) for axis in (0, 1)]
        if nearest := decision.nearest:
            advice.append(
                tr(
                    "The nearest point on the best boundary (◆) is ({first}, {second}).",
                    first=exact(nearest[0]),
                    second=exact(nearest[1]),
                )
            )
        self._advice.setText("\n".join(advice))

    def _draw_list(self, decided: DecidedList | None) -> None:
        self.table.setVisible(decided is not None)
        if decided is None:
            self.table.show_rows([])
            return
        people = decided.applicants
        # The answers come straight after the name, where they are in sight however wide the list is.
        named = [] if people.name_column is None else [people.name_column]
        others = [at for at in range(len(people.header)) if at not in named]
        header = [
            *(people.header[at] for at in named),
            tr("Probability"),
            tr("Verdict"),
            *(people.header[at] for at in others),
            tr("Note"),
        ]

        def cell(row: int, column: int) -> str:
            cells, only = people.cells[row], slice(row, row + 1)
            probability = percent(decided.probabilities[row]) if decided.has_scores[row] else ""
            return [
                *(cells[at] for at in named),
                probability,
                *decided.verdicts(only),
                *(cells[at] for at in others),
                *decided.notes(only),
            ][column]

        self.table.show_cells(header, len(people), cell)
        self.table.hug_rows(6)
