"""The first screen's panel: the cost at each step."""

from model.session.state import State

from ..lab import Lab
from ..plots.cost import CostPlot
from ..widgets import column
from .view import View


class CostPanel(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.canvas = self.canvas_for(CostPlot, "cost")
        self.setLayout(column(self.canvas))

    def draw(self, state: State) -> None:
        self.canvas.show_state(state)
