"""Guided lessons. They are data, in resources/lessons; docs/lesson-format.md describes them."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from ..common.language import tr
from ..common.numbers import chance, fixed, short_percent, shorten, significant
from ..results.confusion import Confusion
from . import editing, opening, timeline
from .arithmetic import Arithmetic, numbers_text
from .state import LessonPlace, State

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "lessons"
SETTINGS = ("method", "alpha", "steps", "scale", "degree", "lam", "holdout")
DISPLAY = ("shows_more", "is_editing", "as_gap", "by_evaluations")


@dataclass(frozen=True)
class Lesson:
    title: str
    pages: list[dict[str, Any]]
    sample: str = ""  # empty: the user's own data


@cache
def lessons() -> dict[str, Lesson]:
    return {
        path.stem: Lesson(**tomllib.loads(path.read_text(encoding="utf-8"))) for path in sorted(FOLDER.glob("*.toml"))
    }


def current_page(place: LessonPlace) -> dict[str, Any]:
    return lessons()[place.key].pages[place.page]


def at_page(state: State, key: str, number: int) -> State:
    """A page is set up afresh from the lesson's data, so it is the same whichever way one arrives."""
    home = left(state)
    lesson = lessons()[key]
    page = lesson.pages[number]
    state = _data_for(home, page.get("sample", lesson.sample))
    for *point, positive in page.get("add", []):
        state = editing.with_point_added(state, tuple(point), bool(positive))
    state = timeline.with_settings(state, **{name: page[name] for name in SETTINGS if name in page})
    if "race" in page:
        state = timeline.racing(state, page["race"])
    step = page.get("step", 0)
    state = (
        timeline.showing_best(state)
        if step == "best"
        else timeline.at_step(state, timeline.END if step == "end" else step)
    )
    display = {name: page[name] for name in DISPLAY if name in page}
    display["plane"] = tuple(page.get("plane", state.display.plane))
    state = replace(state, display=replace(state.display.viewing(page.get("view", "cost")), **display, selected=None))
    state = state.with_what_if(threshold=page.get("threshold", state.threshold))
    state = state.with_runs(is_racing=page.get("is_racing", state.runs.is_racing))
    return replace(state, saved=state.document.sheets, lesson=LessonPlace(key, number, home))


def _data_for(home: State, sample: str) -> State:
    if sample:
        return opening.sample(sample)
    if home.obstacle or home.document.problem or home.dataset.is_number.tolist() != [True, True]:
        return opening.sample()
    state = opening.opened(home.document, home.origin)
    return state.with_what_if(typed=home.what_if.typed) if home.person else state


def left(state: State) -> State:
    return state.lesson.home if state.lesson else state


def page_text(state: State) -> str:
    """With each {fact} computed from the state as it is now."""
    if state.lesson is None:
        return ""
    template = tr(current_page(state.lesson)["text"])
    names = {name for _, name, _, _ in Formatter().parse(template) if name}
    return template.format(**{name: FACTS[name](state) or "…" for name in names})


def _best(state: State, measure: str) -> str | None:
    if state.fit is None:
        return None
    return _share(getattr(Confusion.on(state.fit.hypothesis, state.fit.problem.training, state.threshold), measure))


def _share(value: float | None) -> str | None:
    return None if value is None else short_percent(value)


def _lane(state: State, method: str, measure: Callable[[Any], float]) -> str | None:
    lanes = [lane for lane in state.runs.lanes if lane.spec.method == method and lane.is_complete]
    return f"{measure(lanes[0].run):,.0f}" if lanes else None


def _gradient(state: State) -> str | None:
    found = Arithmetic.of(state, in_file_units=True)
    return numbers_text(found.gradient[:3], 5) if found else None


def _test_accuracy(state: State) -> str | None:
    test = state.fit and state.fit.problem.test
    return _share(Confusion.on(state.hypothesis, test, state.threshold).accuracy) if state.hypothesis and test else None


FACTS: dict[str, Callable[[State], object]] = {
    "rows": lambda state: f"{len(state.dataset):,}",
    "positives": lambda state: f"{state.dataset.positives:,}",
    "first": lambda state: shorten(state.dataset.variables[0].title),
    "second": lambda state: shorten(state.dataset.variables[-1].title),
    "positive": lambda state: shorten(state.dataset.outcome.group(True)),
    "negative": lambda state: shorten(state.dataset.outcome.group(False)),
    "alpha": lambda state: significant(state.settings.alpha or 0),
    "threshold": lambda state: short_percent(state.threshold),
    "cost": lambda state: None if state.cost is None else fixed(state.cost),
    "gradient": _gradient,
    "accuracy": lambda state: _share(state.accuracy),
    "test_accuracy": _test_accuracy,
    "terms": lambda state: state.fit and str(len(state.fit.problem.terms)),
    "best_cost": lambda state: state.fit and fixed(state.fit.floor),
    "baseline": lambda state: _best(state, "baseline"),
    "precision": lambda state: _best(state, "precision"),
    "recall": lambda state: _best(state, "recall"),
    "steps": lambda state: f"{state.runs.run.steps:,}" if state.runs.run and state.runs.run.status else None,
    "final_cost": lambda state: fixed(state.runs.run.cost) if state.runs.run and state.runs.run.status else None,
    "descent_steps": lambda state: _lane(state, "gd", lambda run: run.steps),
    "tnc_steps": lambda state: _lane(state, "tnc", lambda run: run.steps),
    "tnc_evaluations": lambda state: _lane(state, "tnc", lambda run: run.evaluations[-1]),
    "scores": lambda state: state.person and "(" + ", ".join(significant(score, 6) for score in state.person) + ")",
    "probability": lambda state: state.decision and chance(state.decision.probability),
    "verdict": lambda state: state.decision and shorten(state.dataset.outcome.verdict(state.decision.is_positive)),
}
