"""The kept models and the current one, on the same rows."""

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from model.common.language import tr
from model.session import comparing
from model.session.candidates import Candidate
from model.session.state import State

from ...services.documents import Documents
from ...theme import Look
from ...widgets.basics import STRETCH, column, label, menu_button, row, tool_button
from ...widgets.view import Kit
from .figure_table import LEFT, FigureTable, TableCard

WEIGHTS, DEVIANCE, AIC, TEST, COST, RIGHT, PICTURE, KEPT = range(1, 9)  # columns


class ComparisonTable(FigureTable):
    """A bar for each model's cross-validated cost."""

    name_share = 0.34

    def __init__(self, look: Look) -> None:
        super().__init__(look, tr("Compare models"), "comparison")
        self.setAccessibleDescription(tr("Click a model, or press Enter on it, to go back to it"))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.costs: dict[int, float] = {}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter is a click. `activated` would follow a real click too, by when the rows may have moved."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paint_scale(self, painter: QPainter, box: QRectF) -> None:
        painter.drawText(box.adjusted(14, 0, 0, 0), LEFT, tr("Cost, unseen"))

    def paint_picture(self, painter: QPainter, box: QRectF, row: int) -> None:
        if row in self.costs:
            colours, height = self.look.colours, self.cell_font.pixelSize() * 0.7
            length = (box.width() - 20) * self.costs[row] / (max(self.costs.values()) or 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent if (row, COST) in self.marked else colours.border))
            painter.drawRoundedRect(QRectF(box.left() + 14, box.center().y() - height / 2, length, height), 3, 3)


class ComparisonCard(TableCard):
    def __init__(self, kit: Kit, documents: Documents) -> None:
        self.table = ComparisonTable(kit.look)
        super().__init__(kit, self.table, "comparisonSummary")
        self._documents = documents
        self._models: tuple[Candidate, ...] = ()
        self.table.clicked.connect(self._pick)
        self._again = tool_button(tr("Try again"), lambda: self.apply(comparing.retrying), "link")
        shown = ["tune:lam", "tune:degree"][: 1 if self.look.has_large_text else 2]
        others = "tune:degree", "copyComparison", "copyComparisonLatex", "forgetModels"
        more = [self.commands[name] for name in others if name not in shown]
        tools = [*map(self.button, shown), self.button("keepModel", tr("Keep"), "pin")]
        title = label(tr("Compare") if self.look.has_large_text else tr("Compare models"), "heading")
        top = row(title, STRETCH, *tools, menu_button(tr("More"), more, "link"), self.enlarger("comparison"), spacing=4)
        layout = column(
            top, self.table, row(self.sentence, self._again, grow=self.sentence), spacing=3, grow=self.table
        )
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)

    def _pick(self, index: QModelIndex) -> None:
        """Makes that model the current one, having kept the one that it replaces."""
        model, own = self._models[index.row()], comparing.current(self.state)
        if index.column() == KEPT and comparing.is_kept(self.state, model):
            self.apply(comparing.forgetting, model)
        elif own and model.predictors and model != own:
            self.apply(comparing.switching, model)
            if model.predictors != own.predictors:
                self._documents.choose(model.choice_in(self.state.document), model.interactions)

    def draw(self, state: State) -> None:
        task, table = comparing.comparison_task(state), self.table
        if not self.is_new("all", task and task.inputs, state.fit, state.study.kept, state.study.finding(task)):
            return
        table.is_stale = not state.study.result(task)
        self.sentence.setText(comparing.summary(state))
        self._again.setVisible(bool(state.study.failure(task)))
        if (own := comparing.current(state)) is None:
            table.choose(-1)
            return
        self._models, found = comparing.compared(state), comparing.latest_comparison(state)
        header, *body = comparing.table(state, in_full=False)
        marks = ["✕" * comparing.is_kept(state, each) for each in self._models]
        scores = {at: found.scores[each] for at, each in enumerate(self._models) if found and each in found.scores}
        table.costs = {at: score.cost for at, score in scores.items() if score.cost is not None}
        table.marked = {(at, COST) for at, each in enumerate(self._models) if found and each == found.best}
        rows = [[*header, "", tr("Kept")], *([*cells, "", mark] for cells, mark in zip(body, marks, strict=True))]
        table.show_figures(rows, PICTURE, (PICTURE, WEIGHTS, RIGHT, AIC), [KEPT] * (not any(marks)))
        table.choose(self._models.index(own))
