"""The rows as a table, linked to the plot."""

from PySide6.QtCore import QModelIndex

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import exact, parse_typed, percent, significant
from model.dataset import as_point
from model.reading.set_aside import explain
from model.session import editing
from model.session.state import State

from ..lab import Lab
from ..widgets import STRETCH, check_box, column, row
from .table import Table
from .view import View

FIRST_SCORE, OUTCOME, PROBABILITY = 1, 3, 4


class DataPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.table = Table(self.look, tr("Data"))
        self.table.cells.edited = self._edit
        self.table.cells.cell_in_full = lambda row, column: exact(lab.state.dataset.scores[row, column - FIRST_SCORE])
        self.table.selectionModel().currentRowChanged.connect(self._select)
        self.table.activated.connect(self._relabel)
        self.set_aside = Table(self.look, tr("Rows set aside"))
        self._lists = check_box(self.commands["setAside"])
        self._is_drawing = False
        buttons = row(
            self.button("edit", tr("Edit points"), "edit"),
            self.button("columns", tr("Columns…")),
            self.button("rename"),
            STRETCH,
        )
        footer = row(self._lists, STRETCH, self.button("exportData", tr("Export…")))
        self.setLayout(column(buttons, self.table, self.set_aside, footer))

    def _select(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_drawing:
            self.lab.controller.update(selected=index.row())

    def _relabel(self, index: QModelIndex) -> None:
        if self.lab.state.is_editing and index.column() == OUTCOME:
            self.apply(editing.with_point_relabelled, index.row())

    def _edit(self, row: int, column: int, text: str) -> None:
        if row >= len(self.lab.state.dataset):
            return
        point = self.lab.state.dataset.scores[row].copy()
        try:
            point[column - FIRST_SCORE] = parse_typed(text)
        except DataError as error:
            self.lab.notices.alarm(error)
            return
        if (point != self.lab.state.dataset.scores[row]).any():
            self.apply(editing.with_point_moved, row, as_point(point))

    def _cell(self, row: int, column: int) -> str:
        state = self.lab.state
        dataset = state.dataset
        if row >= len(dataset):
            return ""
        if column == PROBABILITY:
            return percent(state.hypothesis.probability(as_point(dataset.scores[row]))) if state.hypothesis else ""
        if column == OUTCOME:
            symbol, words = ("●", dataset.names.positive) if dataset.labels[row] else ("✖", dataset.names.negative)
            return f"{symbol} {words.removeprefix('= ')}"
        if column < FIRST_SCORE:
            return str(row + 1) if dataset.row_names is None else dataset.row_name(row)
        return significant(dataset.scores[row, column - FIRST_SCORE], 6)

    def draw(self, state: State) -> None:
        self._is_drawing = True
        table, names, entries = self.table, state.dataset.names, state.origin.set_aside
        if self.is_new("rows", state.dataset, state.is_editing):
            table.cells.editable = (FIRST_SCORE, FIRST_SCORE + 1) if state.is_editing else ()
            outcome = tr("Admitted") if names.is_admission else names.outcome
            table.show_cells(
                [tr("Row"), names.score(0), names.score(1), outcome, tr("Probability")],
                len(state.dataset),
                self._cell,
            )
        else:
            viewport = table.viewport()
            viewport.update(table.columnViewportPosition(PROBABILITY), 0, viewport.width(), viewport.height())
        if self.is_new("selected", state.selected, len(state.dataset)):
            if state.selected is None:
                table.selectionModel().clear()
            elif table.currentIndex().row() != state.selected:
                table.setCurrentIndex(table.cells.index(state.selected, FIRST_SCORE))
        if self.is_new("set aside", state.origin, state.lists_set_aside):
            self._lists.setText(tr("Rows set aside: {count:,}.", count=len(entries)).rstrip(".。"))
            self._lists.setEnabled(bool(entries))
            self.set_aside.show_cells(
                [tr("Line"), tr("Reason")],
                len(entries),
                lambda row, column: explain(entries[row]) if column else str(entries[row][0]),
            )
            self.set_aside.setVisible(state.lists_set_aside and bool(entries))
            table.setVisible(self.set_aside.isHidden())
        self._is_drawing = False
