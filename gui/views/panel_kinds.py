"""The class of each panel beyond the first screen."""

from .arithmetic_panels import OwnThetaPanel, StepPanel
from .data_panel import DataPanel
from .plot_panels import LandscapePanel, SigmoidPanel
from .races_panel import RacesPanel
from .results_panels import ResultsPanel, WeightsPanel
from .view import View
from .what_if_panel import WhatIfPanel

PANEL_KINDS: dict[str, type[View]] = {
    "step": StepPanel,
    "own": OwnThetaPanel,
    "sigmoid": SigmoidPanel,
    "landscape": LandscapePanel,
    "races": RacesPanel,
    "results": ResultsPanel,
    "weights": WeightsPanel,
    "whatif": WhatIfPanel,
    "data": DataPanel,
}
