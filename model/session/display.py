"""What is being looked at. None of it changes a result."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..common.arrays import Values
from ..data.dataset import Dataset
from ..results.box import Box
from ..results.strength import strengths
from .claim import Claim

PAGES = ("data", "learn", "assess", "decide")
TABS = ("formulas", "sigmoid", "landscape", "races", "check")  # of the Learn page
CHARTS = ("roc", "precision", "calibration", "effects", "influence", "tuning")  # of the Assess page
ROW_KINDS = ("training", "test", "folds")  # that a model can be judged on
SIGMOID_VIEWS = ("sigmoid", "odds", "chances")  # of that tab; each is the name of a plot
MANY_VALUES = 10  # a number with more spreads its points along an axis
SPOTLIGHTS = ("", "data", "cost", "tabs", "whatIf")
VIEWS: dict[str, dict[str, Any]] = {  # what a lesson's `view` stands for
    "cost": {"page": "learn"},
    "step": {"page": "learn", "tab": "formulas"},
    "own": {"page": "learn", "tab": "formulas", "in_file_units": True},
    "results": {"page": "assess"},
    "weights": {"page": "assess"},
    "whatif": {"page": "learn", "spotlight": "whatIf", "tab": "sigmoid", "sigmoid_view": "sigmoid"},
    "plot": {"page": "learn", "spotlight": "data"},
    **{view: {"page": "learn", "tab": "sigmoid", "sigmoid_view": view} for view in SIGMOID_VIEWS},
    **{page: {"page": page} for page in PAGES},
    **{tab: {"page": "learn", "tab": tab} for tab in TABS},
    **{chart: {"page": "assess", "chart": chart} for chart in CHARTS},
}


@dataclass(frozen=True)
class Display:
    frame: Box  # what the plots show of each predictor; it holds still during edits
    axes: tuple[int, ...]  # the data plot's predictors; with one, the chance goes up
    reach: Values = ()  # a person beyond the frame, whom the data plot widens to show
    page: str = "learn"
    tab: str = "formulas"
    enlarged: str = ""  # the card that fills its page
    spotlight: str = ""  # in a lesson, the one card of Learn that stays beside the data
    shows_more: bool = False
    names: bool | None = None  # whether people's names show; None: unless on the projector

    is_editing: bool = False
    is_drawing: bool = False
    adds_positive: bool = True
    selected: int | None = None  # a row of the data set
    lit: tuple[bool, bool] | None = None  # a cell of the confusion matrix: actual, predicted
    listed: int | None = None  # the row of the list that the person was taken from
    lever: str = ""  # the predictor whose needed marks the list shows; empty for the first number
    names_in_report: bool = False
    lists_set_aside: bool = False

    hides_best: bool = False
    hides_star: bool = False
    shows_least_squares: bool = False
    sigmoid_view: str = "sigmoid"

    in_file_units: bool = False
    uses_w_and_b: bool = False
    plane: tuple[int, int] = (0, 1)
    is_3d: bool = False
    angles: tuple[float, float] = (28.0, -58.0)  # the surface's elevation and azimuth
    by_evaluations: bool = False
    as_gap: bool = False
    claim: Claim = field(default_factory=Claim)

    chart: str = "roc"
    judged: str = "training"  # the rows of the confusion matrix, the ROC curve and the calibration
    term: int = 1  # the coefficient that is read out; the effect plot shows its predictor
    units: tuple[tuple[str, float], ...] = ()  # for a predictor's name, the step that its odds ratio is read for
    tuned: str = "lam"  # or "degree"

    @classmethod
    def of(cls, dataset: Dataset) -> Display:
        return cls(Box.around(dataset), first_axes(dataset))

    @property
    def wide_frame(self) -> Box:
        """The data plot's frame, widened to show a person who lies beyond it."""
        return self.frame.reaching(self.reach) if self.reach else self.frame

    def shows_names(self, is_projector: bool) -> bool:
        return not is_projector if self.names is None else self.names


def first_axes(dataset: Dataset) -> tuple[int, ...]:
    """Among more than two predictors, the strongest number with many values goes across, and the strongest other up."""
    places = range(len(dataset.variables))
    if len(places) <= 2:
        return tuple(places)
    sample = dataset.take(dataset.sample_rows(1000))
    strength = strengths(sample)
    is_spread = [len(np.unique(column)) > MANY_VALUES for column in sample.scores.T] & dataset.is_number
    across = max(places, key=lambda at: (is_spread[at], dataset.is_number[at], strength[at]))
    return across, max((at for at in places if at != across), key=lambda at: strength[at])
