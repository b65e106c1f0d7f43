"""The whole table, linked to the plot, with how it is read beneath it."""

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QMenu
from shiboken6 import isValid

from model.common.language import tr
from model.common.numbers import shorten
from model.session import editing, roles
from model.session.column_pictures import ColumnPicture, picture_of
from model.session.roles import Role
from model.session.state import State

from ...services.documents import Documents
from ...services.jobs import Job, Jobs
from ...widgets.basics import STRETCH, column, literal, row
from ...widgets.view import Kit, View
from .cells import Cells
from .grid import Grid
from .header import Header
from .reading_bar import ReadingBar

PATIENCE = 0.05


class TableCard(View):
    def __init__(self, kit: Kit, documents: Documents, jobs: Jobs) -> None:
        super().__init__(kit, "card")
        self._documents, self._jobs = documents, jobs
        self._sketching: Job[dict[int, ColumnPicture]] | None = None
        self._is_drawing = False
        self._cells = Cells(self, self.look, self.state.document, documents.type_over)
        self._header = Header(self.look, self._cells, documents.choose, self.commands["hideNames"].trigger)
        self.grid = Grid(self.look, self._cells, self._header)
        self._header.moved.connect(self._sketch)
        self._header.sectionDoubleClicked.connect(self.commands["rename"].trigger)
        self.grid.selectionModel().currentRowChanged.connect(self._select)
        self.grid.doubleClicked.connect(self._relabel)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._offer)
        bar = ReadingBar(kit, documents)
        buttons = [self.button("edit", "" if self.look.has_large_text else tr("Edit"), "edit")]
        if not self.look.has_large_text:
            buttons += [self.button("rename"), self.button("exportData", tr("Export…"))]
        layout = column(self.grid, row(bar, STRETCH, *buttons), spacing=4)
        layout.setContentsMargins(8, 6, 8, 6)
        self.setLayout(layout)

    def forget(self) -> None:
        super().forget()
        self._cells.show_document(self.state.document, self.shows_names)
        self.grid.scrollToTop()
        self.grid.horizontalScrollBar().setValue(0)

    def draw(self, state: State) -> None:
        self._is_drawing = True
        cells, document, selected = self._cells, state.document, state.display.selected
        cells.is_editing = state.display.is_editing and document.is_editable
        if self.is_new("document", document, self.shows_names):
            cells.show_document(document, self.shows_names)
            if self.is_new("columns", state.origin.identity, document.table.header, self.shows_names):
                self.grid.fit_columns()
        self._header.place()
        if self.is_new("fit", state.fit, document):
            cells.best = state.fit.hypothesis if state.fit else None
            self.grid.viewport().update()
            self._header.viewport().update()
        if self.is_new("selected", selected, document):
            current = self.grid.currentIndex().row()
            if selected is not None and current != document.rows[selected]:
                self.grid.go_to(int(document.rows[selected]))
            elif selected is None and current >= 0 and document.point_at(current) is not None:
                self.grid.clearSelection()
        self._is_drawing = False

    def _sketch(self) -> None:
        """The pictures of the columns in sight. Each is a pass over all the rows."""
        cells, header = self._cells, self._header
        document, known = cells.document, cells.pictures
        wanted = {at: cells.roles[at] for at in header.in_sight if at not in known}

        def work(job: Job[dict[int, ColumnPicture]]) -> dict[int, ColumnPicture]:
            found = {}
            for at, role in wanted.items():
                job.report(0)
                found[at] = picture_of(document, at, role)
            return found

        def done(found: dict[int, ColumnPicture]) -> None:
            known.update(found)
            if isValid(header):
                header.viewport().update()

        if wanted and self.is_new("wanted", document, wanted):
            if self._sketching:
                self._sketching.abandon()
            self._sketching = Job("", work, done, lambda _: None)
            self._jobs.start(self._sketching, PATIENCE)

    def _select(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_drawing:
            self.controller.show(selected=self.state.document.point_at(index.row()))

    def _relabel(self, index: QModelIndex) -> None:
        if self._cells.is_flipped(index):
            self.apply(editing.with_point_relabelled, self.state.document.point_at(index.row()) or 0)

    def _offer(self, place: QPoint) -> None:
        document, index, menu = self.state.document, self.grid.indexAt(place), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        at = index.column()
        is_used = 0 <= at < len(self._cells.roles) and self._cells.roles[at] not in (Role.UNUSED, Role.NAMES)
        if is_used and not self._cells.is_hidden(at) and (text := document.table.cell(index.row(), at).strip()):
            choice = roles.changed(document, missing=(*document.choice.missing, f"{at + 1}={text}"))
            title = tr("“{text}” means missing in this column", text=shorten(text))
            menu.addAction(literal(title)).triggered.connect(lambda: self._documents.choose(choice))
            menu.addSeparator()
        menu.addActions([self.commands[name] for name in ("edit", "relabel", "delete", "rename", "exportData")])
        menu.popup(self.grid.viewport().mapToGlobal(place))
