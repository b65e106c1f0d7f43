"""The card of plots, beside the four numbers that sum the fit up."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from model.common.arrays import Values
from model.common.language import tr
from model.common.numbers import shorten
from model.results.roc import THRESHOLDS, log_odds, nearest_threshold
from model.session import assessing, comparing
from model.session.display import CHARTS
from model.session.state import State
from model.words.assessment import setting_text, tuning_sentence

from ...plots.effects import EffectsPlot
from ...plots.influence import InfluencePlot
from ...plots.plot import Plot
from ...plots.quality import CalibrationPlot, PrecisionPlot, QualityPlot, RocPlot, ThresholdPlot
from ...plots.tuning import TuningPlot
from ...widgets.basics import (
    STRETCH,
    LiveText,
    column,
    combo_box,
    having,
    holder,
    label,
    row,
    show_quietly,
    tool_button,
)
from ...widgets.view import Kit, Stack, View
from .figures import Figures

REACH = 14  # pixels, from a click to the point that it means


class Chart[P: Plot](View):
    """A plot over a footer. A subclass can answer a press, or a drag, at a point of its axes."""

    def __init__(self, kit: Kit, kind: type[P], name: str) -> None:
        super().__init__(kit)
        self.canvas = having(self.canvas_for(kind, name), objectName=f"{name}Plot")
        self.canvas.setMinimumSize(1, 1)
        self.footer = row(spacing=4)
        self.parts = column(self.canvas, self.footer, spacing=0, grow=self.canvas)
        self.setLayout(self.parts)
        self._is_held = False
        for event in ("button_press_event", "motion_notify_event", "button_release_event"):
            self.canvas.mpl_connect(event, self._follow)

    def _follow(self, event: Any) -> None:
        if event.name != "motion_notify_event":
            self._is_held = event.name == "button_press_event" and event.button == 1 and event.inaxes is not None
        if self._is_held and self.canvas.figure.axes and not self.canvas.is_behind:
            self.point_at(tuple(self.canvas.figure.axes[0].transData.inverted().transform((event.x, event.y))))

    def point_at(self, point: Values) -> None:
        """Most plots are only looked at."""

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)


class QualityChart[Q: QualityPlot](Chart[Q]):
    def __init__(self, kit: Kit, kind: type[Q], name: str) -> None:
        super().__init__(kit, kind, name)
        self.canvas.plot.has_words = False
        self._headline = having(LiveText("caption", f"{name}Score"), alignment=Qt.AlignmentFlag.AlignCenter)
        self.parts.insertWidget(0, self._headline)

    def draw(self, state: State) -> None:
        super().draw(state)
        if self.is_new("said", assessing.predictions(state)):
            self._headline.setText(self.canvas.plot.headline(state))


class ThresholdChart(QualityChart[ThresholdPlot]):
    def __init__(self, kit: Kit, kind: type[ThresholdPlot], name: str) -> None:
        super().__init__(kit, kind, name)
        self.canvas.setCursor(Qt.CursorShape.PointingHandCursor)
        self.canvas.setToolTip(tr("Drag along the curve to set the threshold"))

    def point_at(self, point: Values) -> None:
        if (said := assessing.predictions(self.state)) and said.roc:
            threshold = nearest_threshold(self.canvas.plot.points(said.roc, log_odds(THRESHOLDS)), point)
            if threshold not in (None, self.state.threshold):
                self.controller.ask(threshold=threshold)


class EffectsChart(Chart[EffectsPlot]):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, EffectsPlot, "effects")
        self._predictor = having(combo_box(self._choose, characters=10), objectName="effectOf")
        having(self._predictor, accessibleName=tr("Predictor"), toolTip=tr("The predictor whose effect is drawn"))
        self._choosing = holder(row(label(tr("Predictor"), "caption"), self._predictor, grow=self._predictor))
        self.footer.addWidget(self._choosing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _choose(self, predictor: int) -> None:
        if fit := self.state.fit:
            self.controller.show(term=1 + fit.problem.terms.layout.predictors.tolist().index(predictor))

    def draw(self, state: State) -> None:
        super().draw(state)
        names = [shorten(variable.title) for variable in state.dataset.variables]
        self._choosing.setVisible(len(self.canvas.plot.grid(state)[1]) < len(names))
        show_quietly(self._predictor, assessing.chosen_predictor(state), names)


class InfluenceChart(Chart[InfluencePlot]):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, InfluencePlot, "influence")
        self.canvas.setCursor(Qt.CursorShape.PointingHandCursor)
        self._story = LiveText("caption", "influential", lines=3)
        self._find = tool_button(
            tr("Find"), lambda: self.controller.show("data"), "link", tr("Find this row in the file")
        )
        self.footer.addWidget(self._story, 1)
        self.footer.addLayout(column(self.button("nextInfluential", tr("Next"), role="link"), self._find, spacing=0))

    def point_at(self, point: Values) -> None:
        plot = self.canvas.plot
        gaps = np.hypot(*(plot.axes.transData.transform(plot.spots) - plot.axes.transData.transform(point)).T)
        is_near = gaps.min() <= REACH * self.canvas.devicePixelRatioF()
        self.controller.show(selected=int(plot.rows[gaps.argmin()]) if is_near else None)

    def draw(self, state: State) -> None:
        super().draw(state)
        story = assessing.selected_row_story(state, self.shows_names)
        hint = tr("Click a point to see its row, and the fit without it.") if assessing.influence(state) else ""
        self._story.setText(story or hint)
        self._find.setEnabled(bool(story))


class TuningChart(Chart[TuningPlot]):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, TuningPlot, "tuning")
        self.canvas.setCursor(Qt.CursorShape.PointingHandCursor)
        self.canvas.setToolTip(tr("Click a value to try it"))
        self._sentence, self._use = LiveText("caption", "tuned", lines=2), self.button("useBest")
        self.footer.addWidget(self._sentence, 1)
        self.footer.addWidget(self._use)

    def point_at(self, point: Values) -> None:
        if found := self.canvas.plot.found:
            value = found.values[min(max(round(point[0]), 0), len(found.values) - 1)]
            self.controller.change_settings(**{found.setting: value})

    def draw(self, state: State) -> None:
        super().draw(state)
        found = comparing.tuned(state)
        self._sentence.setText(tuning_sentence(found) if found else "")
        self._use.setVisible(found is not None)
        if found:
            self.commands["useBest"].setIconText(tr("Use {setting}", setting=setting_text(found.setting, found.best)))


class ChartsCard(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "card")
        makers: dict[str, Callable[[], QWidget]] = {
            "roc": partial(ThresholdChart, kit, RocPlot, "roc"),
            "precision": partial(ThresholdChart, kit, PrecisionPlot, "precision"),
            "calibration": partial(QualityChart, kit, CalibrationPlot, "calibration"),
            "effects": partial(EffectsChart, kit),
            "influence": partial(InfluenceChart, kit),
            "tuning": partial(TuningChart, kit),
        }
        self.stack = Stack(kit, makers, lambda state: state.display.chart)
        self.stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._chosen = combo_box(lambda at: self.controller.show(chart=CHARTS[at]))
        show_quietly(self._chosen, 0, [self.commands[f"chart:{key}"].text() for key in CHARTS])
        having(self._chosen, accessibleName=tr("Plot"), toolTip=tr("Plot"))
        self._tabs: QWidget = holder(row(*(self.button(f"chart:{key}", role="tab") for key in CHARTS), spacing=0))
        top = row(self._tabs, self._chosen, STRETCH, self.enlarger("charts"), spacing=0)
        middle = row(self.stack, Figures(kit), grow=self.stack)
        layout = column(top, middle, spacing=2, grow=middle)
        layout.setContentsMargins(6, 5, 5, 5)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the tabs do not fit, a list takes their place."""
        has_room = self._tabs.sizeHint().width() + self.look.px(34) <= self.width()
        self._tabs.setVisible(has_room)
        self._chosen.setVisible(not has_room)

    def draw(self, state: State) -> None:
        show_quietly(self._chosen, CHARTS.index(state.display.chart))
