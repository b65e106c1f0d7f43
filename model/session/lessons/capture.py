"""From the state on screen to the keys of a page: how a teacher writes a lesson without writing TOML."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import PurePath
from typing import Any

import numpy as np

from ...common.errors import DataError
from ...common.language import tr
from ...data.dataset import Dataset
from ...fitting.settings import RunSpec
from ..candidates import Candidate
from ..display import Display
from ..lesson import Lesson, Page
from ..runs import Showing
from ..state import State
from ..storage.schema import DISPLAY_KEYS
from ..what_if import as_typed
from .keys import MOST_PAGES, SCREEN, WORDS
from .screens import sample_document, with_features


def with_screen(lesson: Lesson, index: int, state: State) -> Lesson:
    """With that page showing what the state does, and its words kept. One past the last is a new page."""
    if state.fit is None or state.document.question:
        raise DataError(tr("A page needs data that can be fitted."))
    if index >= MOST_PAGES:
        raise DataError(tr("A lesson can have {limit} pages at most.", limit=MOST_PAGES))
    old: Page = lesson.pages[index] if index < len(lesson.pages) else {"title": "", "text": ""}
    page = {key: value for key, value in old.items() if key not in SCREEN or key == "play"}
    page["features"] = [variable.name for variable in state.dataset.variables]
    if _is_sample(state, page["features"]):
        page["sample"] = state.origin.sample
    else:
        stem = PurePath(state.origin.title).stem[:100]
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        page["data"] = next(name for name in names if _is_same(lesson.data.get(name, state.dataset), state.dataset))
        lesson = replace(lesson, data={**lesson.data, page["data"]: state.dataset})
    if kept := _kept(state, "sample" in page):
        page["kept"] = kept
    page |= _runs(state) | _people(state) | _display(state)
    return replace(lesson, pages=(*lesson.pages[:index], page, *lesson.pages[index + 1 :]))


def without_data(lesson: Lesson) -> Lesson:
    """The lesson without its rows. Its pages then use the student's open file, which needs the same columns."""
    if not any("data" in page for page in lesson.pages):
        return lesson

    def stripped(keys: Any) -> dict[str, Any]:
        rest = {key: stripped(value) if key == "reveal" else value for key, value in keys.items() if key != "data"}
        return rest | {"sample": ""} if "data" in keys else rest

    return replace(lesson, pages=tuple(map(stripped, lesson.pages)), data={}, needs_own_data=True)


def own_copy(lesson: Lesson) -> Lesson:
    """A copy to edit. A lesson that comes with the app is put into the user's language."""
    pages = (
        {key: lesson.translated(value) if key in WORDS else value for key, value in page.items()}
        for page in lesson.pages
    )
    return replace(lesson, title=lesson.translated(lesson.title), pages=tuple(pages), key="")


def _is_same(one: Dataset, other: Dataset) -> bool:
    is_alike = (one.variables, one.outcome) == (other.variables, other.outcome)
    return is_alike and np.array_equal(one.scores, other.scores) and np.array_equal(one.labels, other.labels)


def _is_sample(state: State, features: list[str]) -> bool:
    with suppress(DataError):  # a column has been renamed
        sample = state.origin.sample
        return bool(sample) and _is_same(with_features(sample_document(sample), features).dataset, state.dataset)
    return False


def _run(spec: RunSpec) -> dict[str, Any]:
    keys = {"method": spec.method, "alpha": spec.alpha, "steps": spec.steps, "scale": spec.scale}
    return {key: value for key, value in keys.items() if value is not None} | (
        {"start": list(spec.start)} if spec.start else {}
    )


def _runs(state: State) -> dict[str, Any]:
    runs, model = state.runs, state.model
    keys = _run(runs.spec) | {"degree": model.degree, "lam": model.lam, "holdout": model.holdout}
    if model.interactions:
        keys["interactions"] = [list(pair) for pair in model.interactions]
    if len(runs.lanes) > 1:
        zeros = {"start": [0.0] * len(runs.spec.start)} if runs.spec.start else {}
        keys |= {"race": [zeros | _run(lane.spec) for lane in runs.lanes], "is_racing": runs.is_racing}
    if runs.showing is Showing.OWN and runs.own_theta:
        return keys | {"theta": list(runs.own_theta)}
    return keys | {"step": "best" if runs.showing is Showing.BEST else runs.step}


def _kept(state: State, has_every_column: bool) -> list[dict[str, Any]]:
    """The kept models as keys. A lesson's own data has only the columns in use, so models of others are left behind."""
    own = set(Candidate.of(state.document, state.model).predictors)
    return [
        {"features": [each.name for each in model.predictors], "degree": model.degree, "lam": model.lam}
        | {"scale": model.penalises_scaled, "interactions": [list(pair) for pair in model.interactions]}
        for model in (each.named_as_in(state.document) for each in state.study.kept)
        if model.predictors and (has_every_column or own.issuperset(model.predictors))
    ]


def _people(state: State) -> dict[str, Any]:
    keys: dict[str, Any] = {"threshold": state.threshold}
    if state.person and not state.display.hides_star:
        keys["person"] = list(as_typed(state.dataset, state.person))
    if state.what_if.pinned:
        keys["pinned"] = [list(as_typed(state.dataset, person)) for person in state.what_if.pinned]
    return keys


def _display(state: State) -> dict[str, Any]:
    display, usual = state.display, Display(state.display.frame, ())
    keys = {key: getattr(display, field) for key, (field, _) in DISPLAY_KEYS.items()}
    keys = {key: value for key, value in keys.items() if value != getattr(usual, DISPLAY_KEYS[key][0])}
    keys |= {"axes": [state.dataset.variables[axis].name for axis in display.axes], "spotlight": display.spotlight}
    if display.term != usual.term:
        keys["term"] = display.term
    if display.plane != usual.plane:
        keys["plane"] = list(display.plane)
    return keys | ({"enlarged": display.enlarged} if display.enlarged else {})
