"""Fresh states."""

from dataclasses import replace

import numpy as np

from ..common.language import tr
from ..data.dataset import Dataset
from ..data.reading import read_tables
from ..data.samples import SAMPLES, sample_path
from ..data.variable import EXAMS, Outcome, Variable
from ..design.hypothesis import Hypothesis
from ..design.terms import Terms
from ..fitting.settings import Settings
from .display import Display
from .document import Document, Origin
from .runs import Lane, Runs
from .state import State
from .what_if import WhatIf

FIRST_SETTINGS = Settings("gd")


def opened(document: Document, origin: Origin, settings: Settings = FIRST_SETTINGS) -> State:
    """At step 0, with somebody typed in. On the Data page, if the file has not yet been understood."""
    dataset = document.dataset
    spec, display = (
        settings.run_for(dataset),
        replace(Display.of(dataset), page="data" if document.problem else "learn"),
    )
    model = (settings if len(dataset) else replace(settings, interactions=())).model_for(dataset)
    if spec.start is not None:
        Hypothesis.given(Terms.of(dataset, model), spec.start)  # refuses a θ that does not suit the model
    return State(
        origin, document, model, Runs(spec, (Lane(spec, 0),)), WhatIf.of(dataset), display, saved=document.sheets
    )


def sample(key: str = "admissions") -> State:
    document = Document.read(read_tables(sample_path(key)), SAMPLES[key].choice)
    return opened(document, Origin(key, sample=key), replace(FIRST_SETTINGS, interactions=SAMPLES[key].interactions))


def blank() -> State:
    nobody = Dataset(np.empty((0, 2)), [], [Variable(name) for name in EXAMS], Outcome("Admitted"))
    return opened(Document.of(nobody), Origin(tr("Drawn by hand"))).with_display(is_editing=True)
