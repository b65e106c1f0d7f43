"""Guided lessons. They are data, in resources/lessons; docs/lesson-format.md describes them."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import fixed, percent, short_percent, shorten, significant
from ..evaluation import Confusion
from . import editing, opening, timeline
from .state import LessonPlace, State
from .working import file_gradient

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "lessons"
SETTINGS = ("method", "alpha", "steps", "scale", "degree", "lam", "holdout")
DISPLAY = ("view", "threshold", "shows_more", "is_editing", "is_racing", "as_gap", "by_evaluations")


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
    display["plane"] = tuple(page.get("plane", state.plane))
    return replace(state, **display, saved=state.dataset, selected=None, lesson=LessonPlace(key, number, home))


def _data_for(home: State, sample: str) -> State:
    if sample:
        return opening.sample(sample)
    try:
        home.dataset.require_fittable()
    except DataError:
        return opening.sample()
    state = opening.opened(home.dataset, home.origin)
    return replace(state, typed=home.typed) if home.applicant else state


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
    lanes = [lane for lane in state.lanes if lane.settings.method == method and lane.is_complete]
    return f"{measure(lanes[0].run):,.0f}" if lanes else None


def _gradient(state: State) -> str | None:
    gradient = file_gradient(state)
    return None if gradient is None else "(" + ", ".join(significant(value, 5) for value in gradient[:3]) + ")"


FACTS: dict[str, Callable[[State], object]] = {
    "rows": lambda state: f"{len(state.dataset):,}",
    "positives": lambda state: f"{state.dataset.positives:,}",
    "first": lambda state: shorten(state.dataset.names.score(0)),
    "second": lambda state: shorten(state.dataset.names.score(1)),
    "positive": lambda state: shorten(state.dataset.names.group(True)),
    "negative": lambda state: shorten(state.dataset.names.group(False)),
    "alpha": lambda state: significant(state.settings.alpha or 0),
    "threshold": lambda state: short_percent(state.threshold),
    "cost": lambda state: None if state.cost is None else fixed(state.cost),
    "gradient": _gradient,
    "accuracy": lambda state: _share(state.accuracy),
    "test_accuracy": lambda state: _share(state.test_accuracy),
    "terms": lambda state: state.problem and str(len(state.problem.terms)),
    "best_cost": lambda state: state.fit and fixed(state.fit.floor),
    "baseline": lambda state: _best(state, "baseline"),
    "precision": lambda state: _best(state, "precision"),
    "recall": lambda state: _best(state, "recall"),
    "steps": lambda state: f"{state.run.steps:,}" if state.run and state.run.status else None,
    "final_cost": lambda state: fixed(state.run.cost) if state.run and state.run.status else None,
    "descent_steps": lambda state: _lane(state, "gd", lambda run: run.steps),
    "tnc_steps": lambda state: _lane(state, "tnc", lambda run: run.steps),
    "tnc_evaluations": lambda state: _lane(state, "tnc", lambda run: run.evaluations[-1]),
    "scores": lambda state: (
        state.applicant and "(" + ", ".join(significant(score, 6) for score in state.applicant) + ")"
    ),
    "probability": lambda state: state.decision and percent(state.decision.probability),
    "verdict": lambda state: state.decision and shorten(state.dataset.names.verdict(state.decision.admit)),
}
