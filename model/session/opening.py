"""Fresh states, and whether a file that has just been read should become one."""

from dataclasses import replace

import numpy as np

from ..common.language import tr
from ..data.dataset import Dataset
from ..data.reading import Choice, read_tables
from ..data.reading.lists import is_list_for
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
    """The state for a new document: at step 0, with somebody typed in, and on Data if there is a question."""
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
    document = Document.read(read_tables(sample_path(key), Choice(encoding="utf-8")), SAMPLES[key].choice)
    return opened(document, Origin(key, sample=key), replace(FIRST_SETTINGS, interactions=SAMPLES[key].interactions))


def blank() -> State:
    nobody = Dataset(np.empty((0, 2)), [], [Variable(name) for name in EXAMS], Outcome("Admitted"))
    return opened(Document.of(nobody), Origin(tr("Drawn by hand"))).with_display(is_editing=True)


def looks_like_list(new: State, current: State) -> bool:
    """Whether a file that was opened as data is more likely a list of people for the current model to decide.

    It is if it has the predictors of the user's own model, and neither that model's outcome nor one of its own.
    """
    dataset, outcome, files = current.dataset, outcome_title(current.document), new.origin.sources
    if current.origin.sample or current.lesson or not (outcome and len(dataset)):
        return False  # there is no model of the user's own
    if not new.origin.is_table_file or len(files) > 1 or files[0] in current.origin.sources:
        return False  # saved work, pasted cells, a pair of files, or the same file again
    # The reader may have taken one of the predictors for the outcome, which does not count.
    predictors = [variable.name for variable in dataset.variables]
    has_own_outcome = not new.document.problem and new.dataset.outcome.name not in predictors
    return not has_own_outcome and is_list_for(dataset, outcome, new.document.sheets)


def outcome_title(document: Document) -> str:
    """The title of the outcome's column. Empty while the table has not been understood."""
    label = document.choice.label
    return document.title(int(label) - 1) if label and not document.problem else ""
