"""Where each view of the Data page goes."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from model.session.state import State

from ...services.documents import Documents
from ...services.jobs import Jobs
from ...widgets.basics import column
from ...widgets.view import GAP, Kit, Page
from .questions import Questions
from .set_aside import SetAsideCard
from .summary import Summary
from .table_card import TableCard


class DataPage(Page):
    def __init__(self, kit: Kit, documents: Documents, jobs: Jobs) -> None:
        super().__init__(kit)
        self._questions, table = Questions(kit, documents), TableCard(kit, documents, jobs)
        self._set_aside = SetAsideCard(kit, table.grid.go_to)
        self.setLayout(
            column(self._questions, Summary(kit, documents), table, self._set_aside, spacing=GAP, grow=table)
        )
        self.draw(self.state)

    def draw(self, state: State) -> None:
        self._questions.setVisible(bool(state.document.problem or state.obstacle))
        self._set_aside.setVisible(state.display.lists_set_aside and bool(state.document.set_aside))

    def event(self, event: QEvent) -> bool:
        """Enter means Continue, except in a field or on an answer."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if is_enter and isinstance(QApplication.focusWidget(), QLineEdit | QPushButton):
                event.accept()
                return True
        return super().event(event)
