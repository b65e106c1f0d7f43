"""The rows that are set aside, each with its line and the reason."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex

from model.common.language import tr
from model.data.reading import explain
from model.session.state import State

from ...theme import icon
from ...widgets.basics import STRETCH, column, label, row, tool_button
from ...widgets.table import Table
from ...widgets.view import Kit, View


class _List(Table):
    def _share_spare_width(self) -> None:
        """It all goes to the reason."""
        self.setColumnWidth(0, 8 * self.fontMetrics().horizontalAdvance("0"))
        self.horizontalHeader().setStretchLastSection(True)


class SetAsideCard(View):
    def __init__(self, kit: Kit, go_to: Callable[[int], object]) -> None:
        """`go_to` brings a row of the table into sight."""
        super().__init__(kit, "card")
        self._go_to = go_to
        self.table = _List(self.look, tr("Rows set aside"))
        self.table.setObjectName("setAsideList")
        self.table.selectionModel().currentRowChanged.connect(self._find)
        close = tool_button(tr("Close the list"), self.commands["setAside"].trigger, "corner")
        close.setIcon(icon("close", self.look.colours.muted))
        self._decide = tool_button(tr("Decide those with no outcome"), self.commands["undecided"].trigger, "link")
        heading = row(label(tr("Rows set aside"), "heading"), STRETCH, self._decide, close)
        layout = column(heading, self.table, spacing=2)
        layout.setContentsMargins(14, 6, 10, 8)
        self.setLayout(layout)

    def forget(self) -> None:
        super().forget()
        self.table.show_rows([])

    def draw(self, state: State) -> None:
        entries = state.document.set_aside
        if self.is_new("entries", state.document):
            self.table.show_cells(
                [tr("Line"), tr("Reason")],
                len(entries),
                lambda at, part: explain(entries[at]) if part else str(entries[at][0]),
                refit=True,
            )
            self.table.hug_rows(2 if self.look.has_large_text else 5)
            self._decide.setVisible(bool(state.document.undecided))

    def _find(self, index: QModelIndex) -> None:
        document = self.state.document
        if index.isValid() and index.row() < len(document.set_aside):
            entry = document.set_aside[index.row()]
            at = int(document.table.lines.searchsorted(entry[0]))
            if document.reasons.get(at) == entry:
                self._go_to(at)
