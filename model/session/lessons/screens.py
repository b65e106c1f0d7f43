"""From the keys of a page to the state that it shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import exact
from ...data.dataset import Dataset
from ...data.samples import SAMPLES
from ...design.hypothesis import Hypothesis
from ...design.terms import Terms
from ...fitting.settings import Settings
from .. import editing, opening, timeline
from ..candidates import Candidate
from ..display import VIEWS
from ..document import Document, Origin
from ..lesson import Lesson, Page
from ..state import State
from ..what_if import as_typed
from .keys import SETTINGS, SHOWN, blaming


def screen_of(lesson: Lesson, page: Page, home: State) -> State:
    """The state that a page shows, set up afresh so that it is always the same. `home` is the user's own work."""
    state = _opened(lesson, page, home)
    with blaming("add"):
        for *point, outcome in page.get("add", []):
            if outcome not in (0, 1):
                raise DataError(tr("Every label must be 0 or 1."))
            if not state.document.is_editable:
                raise DataError(tr("Points cannot be added to this data."))
            state = editing.with_point_added(state, _values(state.dataset, point), bool(outcome))
    with blaming("kept"):
        kept = {each.key: each for each in (_candidate(state.document, keys) for keys in page.get("kept", []))}
    state = _with_runs(state.with_study(kept=tuple(kept.values())), page)
    with blaming("person"):
        if "person" in page:
            state = state.with_what_if(typed=as_typed(state.dataset, _values(state.dataset, page["person"])))
    with blaming("pinned"):
        pinned = tuple(_values(state.dataset, person) for person in page.get("pinned", []))
    state = _with_display(state.with_what_if(threshold=page.get("threshold", 0.5), pinned=pinned), page)
    return replace(state, saved=state.document.sheets, undo=())


@cache
def sample_document(key: str) -> Document:
    return opening.sample(key).document


def with_features(document: Document, features: Sequence[str]) -> Document:
    if list(features) == [variable.name for variable in document.dataset.variables]:
        return document
    kept = {document.table.find(name) + 1 for name in features}
    choice = replace(
        document.choice,
        features=tuple(features),
        categorical=tuple(column for column in document.choice.categorical if column in kept),
        reference=tuple(pair for pair in document.choice.reference if pair[0] in kept),
    )
    document = Document.read(document.sheets, choice)
    if document.problem and not len(document.dataset):
        raise DataError(str(document.problem))
    return replace(document, problem=None)


def _opened(lesson: Lesson, page: Page, home: State) -> State:
    sample = page.get("sample", lesson.sample)
    is_own = not (sample or "data" in page) and _suits(lesson, home)
    if "data" in page:
        document, origin = Document.of(lesson.data[page["data"]]), Origin(page["data"])
    elif is_own:
        document, origin = home.document, home.origin
    elif not sample and lesson.needs_own_data:
        raise DataError(tr("This lesson does not hold its data. Open the data file first, and then the lesson."))
    else:
        sample = sample or next(iter(SAMPLES))
        document, origin = sample_document(sample), Origin(sample, sample=sample)
    if "features" in page:
        with blaming("features"):
            return opening.opened(with_features(document, page["features"]), origin)
    pairs = SAMPLES[origin.sample].interactions if origin.sample and not is_own else ()
    state = opening.opened(document, origin, replace(opening.FIRST_SETTINGS, interactions=pairs))
    return state.with_what_if(typed=home.what_if.typed) if is_own and home.person else state


def _suits(lesson: Lesson, home: State) -> bool:
    """Whether the lesson can be taught on the user's own data."""
    is_usual = home.dataset.is_number.tolist() == [True, True] and not (home.fit and home.fit.separable)
    return not (home.obstacle or home.document.problem) and (
        not home.origin.sample if lesson.needs_own_data else is_usual
    )


def _values(dataset: Dataset, given: Sequence[float | str]) -> tuple[float, ...]:
    if len(given) != len(dataset.variables):
        names = ", ".join(variable.name for variable in dataset.variables)
        raise DataError(tr("Give one value for each predictor: {names}.", names=names))
    texts = (value if isinstance(value, str) else exact(value) for value in given)
    return tuple(float(variable.value_of(text)) for variable, text in zip(dataset.variables, texts, strict=True))


def _candidate(document: Document, keys: Page) -> Candidate:
    document = with_features(document, keys["features"]) if "features" in keys else document
    settings = Settings(**{key: value for key, value in keys.items() if key != "features"})
    return Candidate.of(document, settings.model_for(document.dataset))


def _with_runs(state: State, page: Page) -> State:
    for key in SETTINGS:
        if key in page:
            with blaming(key):
                # The method goes with α, which would otherwise choose gradient descent.
                together = {"method": page["method"]} if key == "alpha" and "method" in page else {}
                state = timeline.with_settings(state, **together, **{key: page[key]})
    if "race" in page:
        with blaming("race"):
            state = timeline.racing(state, page["race"])
            for lane in state.runs.lanes:
                Hypothesis.given(Terms.of(state.dataset, state.model), lane.spec.start)
    step = page.get("step", 0)
    state = timeline.at_step(state, timeline.END if step == "end" else 0 if step == "best" else step)
    state = timeline.showing_best(state) if step == "best" else state
    if "theta" in page:
        with blaming("theta"):
            model = Hypothesis.given(Terms.of(state.dataset, state.model), page["theta"])
            state = timeline.with_own_theta(state, model)
    return state.with_runs(is_racing=page.get("is_racing", state.runs.is_racing))


def _with_display(state: State, page: Page) -> State:
    shown = VIEWS[page.get("view", "cost")] | {SHOWN[key][0]: page[key] for key in SHOWN if key in page}
    shown["spotlight"] = page.get("spotlight", shown.get("spotlight", "tabs" if "tab" in shown else "cost"))
    shown |= {"enlarged": page.get("enlarged", ""), "term": page.get("term", 1), "selected": None}
    with blaming("axes"):
        if "axes" in page:
            shown["axes"] = tuple(dict.fromkeys(map(state.dataset.place_of, page["axes"])))
    with blaming("plane"):
        if "plane" in page:
            shown["plane"] = across, up = tuple(sorted(page["plane"]))
            count = len(Terms.of(state.dataset, state.model))
            if not across < up < count:
                raise DataError(tr("Give two different weights, from 0 to {last}.", last=count - 1))
    return state.with_display(**shown)
