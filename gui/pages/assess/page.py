"""Where each view of the Assess page goes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from model.session import comparing
from model.session.state import State

from ...services.documents import Documents
from ...services.notices import Notices
from ...widgets.basics import column, having, holder, label, row
from ...widgets.view import GAP, Kit, Page
from .charts import ChartsCard
from .coefficients import CoefficientsCard
from .comparison import ComparisonCard
from .figure_table import UNLIMITED
from .matrix import MatrixCard
from .model_bar import ModelBar


class AssessPage(Page):
    def __init__(self, kit: Kit, documents: Documents, notices: Notices) -> None:
        super().__init__(kit)
        terms, charts = CoefficientsCard(kit, notices), ChartsCard(kit)
        comparison, matrix = ComparisonCard(kit, documents), MatrixCard(kit, notices)
        self.cards = {"coefficients": terms, "charts": charts, "comparison": comparison, "matrix": matrix}
        self._tables, pictures = column(terms, comparison, spacing=GAP), column(charts, matrix, spacing=GAP)
        pictures.setStretchFactor(charts, 58)
        pictures.setStretchFactor(matrix, 42)
        self._sides = {holder(self._tables): ("coefficients", "comparison"), holder(pictures): ("charts", "matrix")}
        sides = row(*self._sides, spacing=GAP)
        for side, share in zip(self._sides, (56, 44), strict=True):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # no result moves the layout
            sides.setStretchFactor(side, share)
        self._obstacle = having(label(name="obstacle", role="card", wrap=True), alignment=Qt.AlignmentFlag.AlignCenter)
        self._obstacle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sides.addWidget(self._obstacle, 100)
        self._bar = ModelBar(kit, documents, notices)
        self.setLayout(column(self._bar, sides, spacing=GAP, grow=sides))
        self.draw(self.state)

    def draw(self, state: State) -> None:
        super().draw(state)
        enlarged = state.display.enlarged
        self._bar.setVisible(not self.is_on_stage)
        if self.is_new("sides", enlarged, state.obstacle):
            self._obstacle.setText(state.obstacle)
            self._obstacle.setVisible(bool(state.obstacle))
            for side, cards in self._sides.items():
                side.setVisible(not state.obstacle and (enlarged in cards or enlarged not in self.cards))
        if state.fit and self.is_new("rows", state.fit, state.study.kept, enlarged):
            # Each table's card is as tall as its rows, its heading and its sentence would like.
            terms, models = len(state.fit.problem.terms), len(comparing.compared(state))
            self._tables.setStretchFactor(self.cards["coefficients"], 7 + min(terms, 11))
            self._tables.setStretchFactor(self.cards["comparison"], 5 + min(models, 8))
            tallest = self.look.px(125 + 46 * models)
            self.cards["comparison"].setMaximumHeight(UNLIMITED if enlarged == "comparison" else tallest)
