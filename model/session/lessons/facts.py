"""The {fields} of a lesson's text, each computed from the state. Nothing else in braces is ever looked up."""

import math
import re
from collections.abc import Callable

import numpy as np

from ...common.numbers import chance, fixed, percent, short_percent, shorten, significant, superscript
from ...design.hypothesis import Hypothesis
from ...fitting.run import Run
from ...results.confusion import Confusion
from ...results.inference import Coefficient, coefficients
from ...results.least_squares import least_squares, least_squares_boundary
from ...results.slice import crossings
from ...words.coefficients import p_text
from .. import comparing
from ..arithmetic import Arithmetic, numbers_text
from ..state import State

UNKNOWN = "…"  # while it is being computed
OF_THE_THETA_ON_SCREEN = {"cost", "gradient", "accuracy", "test_accuracy", "likelihood"}
_FIELD = re.compile(r"\{\{|\}\}|\{([a-z_]{2}[^{}\s]{0,60}|p_\d+)\}")  # so {0, 1} and {x} are plain text


def fields_in(text: str) -> list[str]:
    return [name for name in _FIELD.findall(text) if name]


def filled(text: str, state: State) -> str:
    def value(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0][0]
        fact = fact_named(match[1])
        return str(fact(state) or UNKNOWN) if fact else match[0]

    return _FIELD.sub(value, text)


def fact_named(name: str) -> Callable[[State], object] | None:
    """One of `FACTS`, or one of `TERM_FACTS` with a term's number, as in odds_ratio_1."""
    kind, _, number = name.rpartition("_")
    if kind not in TERM_FACTS or not number.isdecimal():
        return FACTS.get(name)

    def of_term(state: State) -> object:
        rows = coefficients(state.fit) if state.fit else []
        return int(number) < len(rows) and TERM_FACTS[kind](rows[int(number)])

    return of_term


def _measured(state: State, model: Hypothesis | None, measure: str, on_test: bool = False) -> str | None:
    rows = state.fit and (state.fit.problem.test if on_test else state.fit.problem.training)
    share = getattr(Confusion.on(model, rows, state.threshold), measure) if model and rows else None
    return None if share is None else short_percent(share)


def _best(measure: str, on_test: bool = False) -> Callable[[State], object]:
    return lambda state: _measured(state, state.fit.hypothesis if state.fit else None, measure, on_test)


def _ended(state: State, method: str = "") -> Run | None:
    """The first complete run of a method, or else the current one if it is complete."""
    lanes = [lane for lane in state.runs.lanes if (lane.spec.method == method if method else lane is state.runs.lane)]
    return next((lane.run for lane in lanes if lane.is_complete), None)


def _final(on_test: bool) -> Callable[[State], object]:
    return lambda state: (run := _ended(state)) and _measured(state, run.at(run.steps), "accuracy", on_test)


def _gradient(state: State) -> str | None:
    found = Arithmetic.of(state, in_file_units=True)
    return numbers_text(found.gradient[:3], 3) if found else None


def _likelihood(state: State, cost: float | None) -> str | None:
    """The product of the rows' chances, worked from the cost, since it is far too small for a float."""
    if cost is None or state.fit is None or state.model.lam:
        return None
    mantissa, _, extra = (
        f"{10 ** ((power := -cost * len(state.fit.problem.training) / math.log(10)) % 1):.1e}".partition("e")
    )
    return f"{mantissa}\u00a0×\u00a010{superscript(math.floor(power) + int(extra))}"


def _crossing(state: State, model: Hypothesis | None) -> str | None:
    """Where, across the data plot, the model's verdict changes."""
    if model is None or len(state.display.axes) > 1:
        return None
    frame = state.display.frame.of(state.display.axes)
    places = np.linspace(frame.low[0], frame.high[0], 200)
    found = crossings(places, state.slice_of(model).along(places), state.threshold)
    return significant(found[0], 3) if len(found) else None


def _z(state: State) -> float | None:
    return state.fit.hypothesis.z_at(state.person) if state.fit and state.person else None


FACTS: dict[str, Callable[[State], object]] = {
    "rows": lambda state: f"{len(state.dataset):,}",
    "positives": lambda state: f"{state.dataset.positives:,}",
    "first": lambda state: shorten(state.dataset.variables[0].title),
    "second": lambda state: shorten(state.dataset.variables[:2][-1].title),
    "positive": lambda state: shorten(state.dataset.outcome.group(True)),
    "negative": lambda state: shorten(state.dataset.outcome.group(False)),
    "alpha": lambda state: significant(state.settings.alpha or 0),
    "degree": lambda state: str(state.model.degree),
    "lam": lambda state: significant(state.model.lam),
    "threshold": lambda state: short_percent(state.threshold),
    "tuned": lambda state: (found := comparing.tuned(state)) and significant(found.best),
    "terms": lambda state: state.fit and str(len(state.fit.problem.terms)),
    "cost": lambda state: None if state.cost is None else fixed(state.cost),
    "gradient": _gradient,
    "likelihood": lambda state: _likelihood(state, state.cost),
    "accuracy": lambda state: None if state.accuracy is None else short_percent(state.accuracy),
    "test_accuracy": lambda state: _measured(state, state.hypothesis, "accuracy", on_test=True),
    "best_cost": lambda state: state.fit and fixed(state.fit.floor),
    "best_likelihood": lambda state: state.fit and _likelihood(state, state.fit.floor),
    "best_accuracy": _best("accuracy"),
    "best_test_accuracy": _best("accuracy", on_test=True),
    "baseline": _best("baseline"),
    "precision": _best("precision"),
    "recall": _best("recall"),
    "crossing": lambda state: _crossing(state, state.fit.hypothesis if state.fit else None),
    "line_crossing": lambda state: state.fit and _crossing(state, least_squares_boundary(state.fit, state.threshold)),
    "line_probability": lambda state: (
        state.fit and state.person and percent(least_squares(state.fit).z_at(state.person)).replace("-", "−")
    ),
    "steps": lambda state: (run := _ended(state)) and f"{run.steps:,}",
    "final_cost": lambda state: (run := _ended(state)) and fixed(run.cost),
    "final_accuracy": _final(on_test=False),
    "final_test_accuracy": _final(on_test=True),
    "descent_steps": lambda state: (run := _ended(state, "gd")) and f"{run.steps:,}",
    "tnc_steps": lambda state: (run := _ended(state, "tnc")) and f"{run.steps:,}",
    "tnc_evaluations": lambda state: (run := _ended(state, "tnc")) and f"{run.evaluations[-1]:,.0f}",
    "scores": lambda state: state.person and "(" + ", ".join(shorten(text, 16) for text in state.what_if.typed) + ")",
    "score": lambda state: state.person and shorten(state.what_if.typed[0], 16),
    "probability": lambda state: state.decision and chance(state.decision.probability),
    "odds": lambda state: None if (z := _z(state)) is None else significant(math.exp(min(z, 700)), 3),
    "log_odds": lambda state: None if (z := _z(state)) is None else fixed(z, 2),
    "verdict": lambda state: state.decision and shorten(state.dataset.outcome.verdict(state.decision.is_positive)),
}
TERM_FACTS: dict[str, Callable[[Coefficient], object]] = {
    "weight": lambda row: significant(row.estimate, 3),
    "error": lambda row: row.standard_error and significant(row.standard_error, 3),
    "p": lambda row: None if row.p_value is None else p_text(row.p_value),
    "odds_ratio": lambda row: significant(row.odds_ratio, 3),
    "odds_low": lambda row: row.odds_interval and significant(row.odds_interval[0], 3),
    "odds_high": lambda row: row.odds_interval and significant(row.odds_interval[1], 3),
}
