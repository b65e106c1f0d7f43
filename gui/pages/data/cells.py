"""The table's cells for Qt, which asks only for those on screen. A last column says what became of each row."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtGui import QColor

from model.common.language import tr
from model.common.numbers import chance, shorten
from model.data.reading import Reason, explain
from model.design.hypothesis import Hypothesis
from model.session.column_pictures import ColumnPicture
from model.session.document import Document
from model.session.roles import Role, may_hold_names, roles_of

from ...theme import Look
from ...widgets.basics import plain_tip
from ...widgets.table import ROOT, Index

MASK = "•••"
_ROLE = Qt.ItemDataRole
_DISPLAY, _EDIT, _TIP, _COLOUR = (
    each.value for each in (_ROLE.DisplayRole, _ROLE.EditRole, _ROLE.ToolTipRole, _ROLE.ForegroundRole)
)
_OF_THE_WHOLE_ROW = (Reason.SUMMARY, Reason.COMMENT, Reason.EXTRA_CELLS)
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class Cells(QAbstractTableModel):
    def __init__(
        self, parent: QObject, look: Look, document: Document, typed: Callable[[int, int, str], object]
    ) -> None:
        super().__init__(parent)
        self.document, self.roles = document, roles_of(document)
        self.pictures: dict[int, ColumnPicture] = {}
        self.best: Hypothesis | None = None
        self.is_editing = self._shows_names = False
        self._typed = typed
        colours = look.colours
        self._ink, self._muted, self._faint, self._fault = map(
            QColor, (colours.ink, colours.muted, colours.faint, colours.negative)
        )

    def show_document(self, document: Document, shows_names: bool) -> None:
        old, new = self.document.table, document.table
        if is_reshaped := (len(old), len(old.header)) != (len(new), len(new.header)):
            self.beginResetModel()
        if document is not self.document:
            self.pictures = {}
        if document.dataset is not self.document.dataset:
            self.best = None
        self.document, self.roles, self._shows_names = document, roles_of(document), shows_names
        if is_reshaped:
            self.endResetModel()
        elif len(new):
            self.dataChanged.emit(self.index(0, 0), self.index(len(new) - 1, len(self.roles)))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, 0)

    def is_hidden(self, column: int) -> bool:
        return not self._shows_names and may_hold_names(self.document, column, self.roles[column])

    def is_flipped(self, index: Index) -> bool:
        """Whether a double click changes this cell to the other class, which saves typing it."""
        choice = self.document.choice
        is_class = index.column() + 1 == choice.label and choice.at_least is None
        return self.is_editing and is_class and self.document.point_at(index.row()) is not None

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.document.table)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.roles) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role != _DISPLAY:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self.document.table.lines[section]) if section < len(self.document.table) else None
        return shorten(self.document.title(section), 80) if section < len(self.roles) else tr("Best fit")

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        if role == _COLOUR:
            return self.colour(index.row(), index.column())
        if role == _EDIT and index.column() < len(self.roles):
            return self.document.table.cell(index.row(), index.column())
        if role == _TIP:
            entry = self.document.reasons.get(index.row())
            text = explain(entry) if entry else self.text(index.row(), index.column())
            return plain_tip(text) if text else None
        return None

    def text(self, row: int, column: int) -> str:
        if column == len(self.roles):
            return self._fate(row)
        text = MASK if self.is_hidden(column) else shorten(self.document.table.cell(row, column), 200)
        return text or (tr("missing") if self._is_at_fault(row, column) else "")

    def colour(self, row: int, column: int) -> QColor:
        if column == len(self.roles):
            return self._muted
        if self.document.point_at(row) is None and len(self.document.rows):
            return self._fault if self._is_at_fault(row, column) else self._faint
        return self._muted if self.roles[column] is Role.UNUSED else self._ink

    def _is_at_fault(self, row: int, column: int) -> bool:
        entry = self.document.reasons.get(row)
        if entry is None or entry[1] in _OF_THE_WHOLE_ROW or self.roles[column] in (Role.UNUSED, Role.NAMES):
            return False
        return self.document.title(column) in (entry[2], tr(entry[2]))

    def _fate(self, row: int) -> str:
        document = self.document
        if entry := document.reasons.get(row):
            return explain(entry)
        point = document.point_at(row)
        if point is None or self.best is None:
            return ""
        return chance(self.best.chance_at(tuple(document.dataset.scores[point].tolist())))

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_typed = self.is_editing and 0 <= index.column() < len(self.roles) and not self.is_hidden(index.column())
        return _FIXED | Qt.ItemFlag.ItemIsEditable if is_typed else _FIXED

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if str(value) != self.data(index, _EDIT):
            self._typed(index.row(), index.column(), str(value))
        return True
