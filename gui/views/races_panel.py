"""Several runs side by side."""

import numpy as np
from matplotlib.markers import MarkerStyle
from matplotlib.transforms import Affine2D
from PySide6.QtCore import QModelIndex, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QBoxLayout

from model.common.language import tr
from model.common.numbers import fixed, significant
from model.diagnosis import STATUS_WORDS
from model.session import timeline
from model.session.state import MOST_LANES, Lane, State

from ..lab import Lab
from ..plots.cost import BareRacePlot
from ..plots.plot import RUN_MARKERS
from ..theme import Look
from ..widgets import STRETCH, check_box, column, row
from .table import Table
from .view import View


class RacesPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.canvas = self.canvas_for(BareRacePlot, "races")
        self.table = Table(self.look, tr("Races"))
        self.table.clicked.connect(self._choose)
        self.table.activated.connect(self._choose)
        layout = column(self.canvas, self.table, grow=self.canvas)
        if self.look.scale < 1.2:  # larger text needs the room, and the Run and View menus have all these
            self._add_controls(layout)
        self.setLayout(layout)

    def _add_controls(self, layout: QBoxLayout) -> None:
        starts = row(
            self.button("raceMethods", tr("All methods")),
            self.button("raceRates", tr("Compare α")),
            self.button("clearRuns", tr("Clear")),
            STRETCH,
            check_box(self.commands["together"], tr("Together")),
        )
        options = row(check_box(self.commands["byEvaluations"]), check_box(self.commands["asGap"]), STRETCH, spacing=12)
        layout.insertLayout(1, options)
        layout.insertLayout(0, starts)

    def _choose(self, index: QModelIndex) -> None:
        self.apply(timeline.choosing, self.lab.state.lanes[index.row()].settings)

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)
        if not self.is_new("table", state.lanes, state.settings):
            return
        header = [tr("Method"), "α", tr("Steps"), tr("Evals"), tr("Cost"), tr("Time"), tr("Status")]
        rows = [header, *(_cells(lane, state) for lane in state.lanes)]
        if self.look.has_large_text:  # the evaluations and the time would push the status out of sight
            rows = [[*cells[:3], cells[4], cells[6]] for cells in rows]
        self.table.cells.row_icons = [_marker(lane, self.look) for lane in state.lanes]
        self.table.show_rows(rows, refit=True)
        self.table.hug_rows(MOST_LANES)
        if state.lane:
            self.table.selectRow(state.lanes.index(state.lane))


def _marker(lane: Lane, look: Look) -> QPixmap:
    """The run's marker, as on the plots."""
    style, side = MarkerStyle(RUN_MARKERS[lane.colour]), 2 * look.px(11)
    outline = style.get_path().to_polygons(
        style.get_transform() + Affine2D().scale(0.7 * side, -0.7 * side).translate(side / 2, side / 2)
    )[0]
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(look.colours.runs[lane.colour]))
        painter.drawPolygon([QPointF(*corner) for corner in np.asarray(outline)])
    picture.setDevicePixelRatio(2)
    return picture


def _cells(lane: Lane, state: State) -> list[str]:
    method = tr("Descent") if lane.settings.method == "gd" else lane.method  # the table is narrow
    run, known = lane.run, [", ".join([method, *lane.quirks(state.dataset)]), lane.rate]
    if run is None or run.status is None:
        return [*known, *["…"] * 5]
    time = f"{significant(1000 * run.seconds, 2)} ms" if run.seconds < 1 else f"{run.seconds:.1f} s"
    return [
        *known,
        f"{run.steps:,}",
        f"{run.evaluations[-1]:,.0f}",
        fixed(run.cost),
        time,
        tr(STATUS_WORDS[run.status]),
    ]
