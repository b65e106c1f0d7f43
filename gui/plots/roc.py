"""The ROC curve, with the threshold's place on it."""

import numpy as np

from model.common.language import tr
from model.session.state import State

from .plot import EMPTY, Plot, Scale, place


class RocPlot(Plot):
    def scene(self, state: State) -> tuple[object, ...]:
        return ()

    def build(self, state: State) -> None:
        ticks, limits = {0: "0", 0.5: "0.5", 1: "1"}, (-0.04, 1.04)
        width, height = self.size
        spare = max(height - width, 0) / 2  # so that it stays about square
        axes = self.add_axes(
            Scale(tr("False positive rate"), limits, ticks),
            Scale(tr("Recall"), limits, ticks),
            right=0.6,
            top=0.3 + spare,
            bottom=3.2 + spare,
        )
        axes.text(0.97, 0.05, "ROC", transform=axes.transAxes, ha="right", color=self.colours.muted)
        self.line(axes, self.colours.faint, 1, np.array([[0, 0], [1, 1]]), linestyle=":")
        self.curve = self.animate(self.line(axes, self.colours.accent, 2))
        self.point = self.animate(self.markers(axes, "o", 9, self.colours.ink, edge_width=1.5))

    def move(self, state: State) -> None:
        place(self.curve, state.roc.curve if state.roc else EMPTY)
        confusion = state.confusion
        place(self.point, [(confusion.false_positive_rate or 0, confusion.recall or 0)] if confusion else EMPTY)
