"""Fresh states."""

from dataclasses import replace

import numpy as np

from ..common.arrays import Point
from ..common.language import tr
from ..common.numbers import decimals_for
from ..dataset import MAX_SCORE, STOCK_SCORES, Box, Dataset, as_point
from ..samples import load_sample
from ..settings import Settings
from .state import Lane, Origin, State, as_typed

COURSE_APPLICANT = (45.0, 85.0)
MARGIN = 0.05


def opened(dataset: Dataset, origin: Origin) -> State:
    """At step 0 of gradient descent, with an applicant already typed in."""
    settings = Settings("gd").resolved(dataset)
    is_exam = dataset.names.scores == STOCK_SCORES and dataset.box.holds(COURSE_APPLICANT)
    applicant = COURSE_APPLICANT if is_exam else _typical(dataset)
    frame = dataset.box.padded(MARGIN)
    return State(dataset, origin, dataset, frame, settings, lanes=(Lane(settings, 0),), typed=as_typed(applicant))


def sample(key: str = "admissions") -> State:
    return opened(load_sample(key), Origin(key, sample=key))


def blank() -> State:
    state = opened(Dataset(np.empty((0, 2)), []), Origin(tr("Drawn by hand")))
    return replace(state, is_editing=True, view="data")


def rounded(point: Point, box: Box) -> Point:
    """To about what a pixel can tell, and within the limit on scores, which a plot's margin may pass."""
    point = as_point(np.clip(point, -MAX_SCORE, MAX_SCORE))
    first, second = (round(value, decimals_for(span * 10)) for value, span in zip(point, box.size, strict=True))
    return float(first), float(second)


def _typical(dataset: Dataset) -> Point:
    first, second = np.sort(dataset.scores[dataset.sample_rows(1000)], axis=0)[min(len(dataset), 1000) // 2]
    return rounded((first, second), dataset.box)
