"""Several runs side by side."""

import numpy as np
from matplotlib.markers import MarkerStyle
from matplotlib.transforms import Affine2D
from PySide6.QtCore import QModelIndex, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent

from model.common.language import tr
from model.common.numbers import fixed, significant
from model.session import timeline
from model.session.runs import Lane
from model.session.state import State
from model.words.diagnosis import STATUS_WORDS

from ...plots.cost import RacePlot
from ...plots.plot import RUN_MARKERS
from ...theme import Look
from ...widgets.basics import STRETCH, column, having, holder, menu_button, row
from ...widgets.table import Table
from ...widgets.view import Kit, View

LEAST_PLOT = 130  # pixels


class RacesTab(View):
    """The cost curve above is its plot, until it is enlarged."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.canvas = self.canvas_for(RacePlot, "races")
        self.canvas.plot.has_table = True
        self.table = having(Table(self.look, tr("Races")), minimumHeight=0)
        self.table.clicked.connect(self._choose)
        self.table.activated.connect(self._choose)
        options = [self.commands[name] for name in ("together", "byEvaluations", "asGap", "clearRuns", "export:races")]
        starts = self.button("raceMethods", tr("All methods")), self.button("raceRates", tr("Compare α"))
        self._tools = holder(row(*starts, STRETCH, menu_button(tr("Options"), options, "link")))
        layout = column(self.canvas, self.table, self._tools, spacing=3)
        layout.setStretchFactor(self.canvas, 1)
        layout.setStretchFactor(self.table, 1000)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _choose(self, index: QModelIndex) -> None:
        self.apply(timeline.choosing, self.state.runs.lanes[index.row()].spec)

    def draw(self, state: State) -> None:
        runs = state.runs
        table = self.look.px(22) * (len(runs.lanes) + 1) + self.look.px(12)
        has_room = self.height() - table > self.look.px(LEAST_PLOT)
        has_plot = state.display.enlarged == "tabs" or (state.display.spotlight == "tabs" and has_room)
        self.canvas.setVisible(has_plot)
        self.table.setMaximumHeight(table if has_plot else self.maximumHeight())
        self.canvas.show_state(state)
        self._tools.setVisible(not self.is_on_stage)
        if not self.is_new("table", runs.lanes, runs.spec, is_narrow := self.width() < self.look.px(340)):
            return
        header = [tr("Method"), "α", tr("Steps"), tr("Evals"), tr("Cost"), tr("Time"), tr("Status")]
        rows = [header, *(_cells(lane, state) for lane in runs.lanes)]
        if self.is_on_stage and is_narrow:
            rows = [[*cells[:3], cells[4]] for cells in rows]
        elif self.look.has_large_text:  # the evaluations and the time would push the status out of sight
            rows = [[*cells[:3], cells[4], cells[6]] for cells in rows]
        self.table.cells.row_icons = [_marker(lane, self.look) for lane in runs.lanes]
        self.table.show_rows(rows, refit=True)
        if runs.lane:
            self.table.selectRow(runs.lanes.index(runs.lane))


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
    method = tr("Descent") if lane.spec.method == "gd" else lane.method  # the table is narrow
    run, known = lane.run, [", ".join([method, *lane.differences(state.dataset)]), lane.rate]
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
