"""Version 2 of the format, key by key. Nothing is written by its name in the code, so a rename cannot change it."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...common.errors import DataError
from ...data.dataset import Dataset
from ...data.samples import SAMPLES
from ...design.hypothesis import Hypothesis
from ...design.spec import ModelSpec
from ...design.terms import Terms
from ...fitting.run import CORRECT, FIGURES, Run
from ...fitting.settings import RunSpec, Settings
from ...fitting.status import Status
from ...results.box import Box
from ..display import CHARTS, PAGES, ROW_KINDS, SIGMOID_VIEWS, TABS, Display
from ..document import Origin
from ..runs import MOST_LANES, Lane, Runs, Showing
from ..state import State
from ..what_if import MOST_PINNED, WhatIf
from .members import Members, a, floats, require, several
from .rows import read_document, read_people, require_levels, write_document, write_people
from .study import read_study, write_study

# Each plain key of the display: its field in `Display`, and what it may be. A missing key is the default.
DISPLAY_KEYS: dict[str, tuple[str, tuple[object, ...]]] = {
    "page": ("page", PAGES),
    "tab": ("tab", TABS),
    "more": ("shows_more", (False, True)),
    "editing": ("is_editing", (False, True)),
    "adds_positive": ("adds_positive", (False, True)),
    "set_aside": ("lists_set_aside", (False, True)),
    "file_units": ("in_file_units", (False, True)),
    "w_and_b": ("uses_w_and_b", (False, True)),
    "surface": ("is_3d", (False, True)),
    "by_evaluations": ("by_evaluations", (False, True)),
    "chart": ("chart", CHARTS),
    "judged": ("judged", ROW_KINDS),
    "tuned": ("tuned", ("lam", "degree")),
    "as_gap": ("as_gap", (False, True)),
    "hide_best": ("hides_best", (False, True)),
    "least_squares": ("shows_least_squares", (False, True)),
    "sigmoid_view": ("sigmoid_view", SIGMOID_VIEWS),
}


def write_state(state: State, members: Members) -> dict[str, Any]:
    runs, what_if, display = state.runs, state.what_if, state.display
    return {
        "name": state.origin.name,
        "sample": state.origin.sample,
        "data": write_document(state.document, members),
        "model": write_model(state.model),
        "runs": {
            "current": _write_spec(runs.spec),
            "lanes": [_write_lane(lane, members) for lane in runs.lanes],
            "cursor": runs.cursor,
            "showing": runs.showing,
            "own_theta": runs.own_theta,
            "racing": runs.is_racing,
        },
        "what_if": {
            "typed": what_if.typed,
            "threshold": float(what_if.threshold),
            "aim": what_if.own_aim,
            "pinned": what_if.pinned,
            "list": write_people(what_if.people, "list", members),
        },
        "study": write_study(state.study),
        "display": {
            "frame": [display.frame.low, display.frame.high],
            "axes": display.axes,
            "plane": display.plane,
            "selected": display.selected,
            "lit": display.lit,
            "term": display.term,
            "units": dict(display.units),
            "lever": display.lever,
            **{key: getattr(display, field) for key, (field, _) in DISPLAY_KEYS.items()},
        },
    }


def read_state(saved: dict[str, Any], members: Members) -> State:
    document = read_document(saved["data"], members)
    dataset, model = document.dataset, read_model(saved["model"])
    try:
        terms: Terms | None = Terms.of(dataset, model)
    except DataError:  # a model past a limit is saved as it stands, and has no θ
        terms = None
    runs = _read_runs(saved["runs"], dataset, terms, members)
    specs = runs.spec, *(lane.spec for lane in runs.lanes)
    require(all(Settings.of(model, spec).model_for(dataset) == model for spec in specs))
    origin = Origin(a(str, saved["name"]), sample=saved["sample"] if saved["sample"] in SAMPLES else "")
    what_if, display = (
        _read_what_if(saved["what_if"], dataset, members),
        _read_display(saved["display"], dataset, terms),
    )
    return State(origin, document, model, runs, what_if, display, read_study(saved.get("study")), saved=document.sheets)


def write_model(model: ModelSpec) -> dict[str, Any]:
    return {
        "degree": model.degree,
        "interactions": model.interactions,
        "lambda": model.lam,
        "holdout": model.holdout,
        "penalises_scaled": model.penalises_scaled,
    }


def read_model(saved: dict[str, Any]) -> ModelSpec:
    pairs = tuple((a(str, first), a(str, second)) for first, second in a(list, saved["interactions"]))
    lam, holdout = floats([saved["lambda"], saved["holdout"]], 2)
    return ModelSpec(a(int, saved["degree"]), pairs, lam, holdout, a(bool, saved["penalises_scaled"]))


def _write_spec(spec: RunSpec) -> dict[str, Any]:
    return {"method": spec.method, "alpha": spec.alpha, "steps": spec.steps, "scale": spec.scale, "start": spec.start}


def _read_spec(saved: dict[str, Any], dataset: Dataset, terms: Terms | None) -> RunSpec:
    start, steps, scale = _read_theta(saved["start"], terms), a(int, saved["steps"]), a(bool, saved["scale"])
    return Settings(saved["method"], saved["alpha"], steps, scale, start=start).run_for(dataset)


def _read_theta(saved: object, terms: Terms | None) -> tuple[float, ...] | None:
    if saved is None or terms is None:
        return None
    return tuple(Hypothesis.given(terms, floats(saved, len(terms))).weights.tolist())


def _write_lane(lane: Lane, members: Members) -> dict[str, Any]:
    run, recorded = lane.run, None
    if run and run.status:
        path = members.put_numbers(f"run{lane.colour}.f8", run.path)
        units = {"centre": run.terms.centre, "spread": run.terms.spread}
        recorded = {**units, "path": path, "seconds": run.seconds, "status": run.status}
    return {"settings": _write_spec(lane.spec), "colour": lane.colour, "kept": lane.is_kept, "run": recorded}


def _read_lane(saved: dict[str, Any], dataset: Dataset, terms: Terms | None, members: Members) -> Lane:
    spec, recorded, run = _read_spec(saved["settings"], dataset, terms), saved["run"], None
    require(0 <= a(int, saved["colour"]) < MOST_LANES)
    if recorded is not None and terms is not None:
        centre, spread = (np.array(floats(recorded[key], len(dataset.variables))) for key in ("centre", "spread"))
        path = members.numbers(recorded["path"]).reshape(-1, FIGURES + 2 * len(terms))
        run = Run(spec, terms.scaled(centre, spread), path, a(float, recorded["seconds"]), Status(recorded["status"]))
        require(len(path) and np.isfinite(path[:, :CORRECT]).all() and np.isfinite(run.weights).all())
        require(spread.min() > 1e-200 ** (1 / terms.layout.degree))  # terms are divided by its powers
    return Lane(spec, saved["colour"], run, a(bool, saved["kept"]))


def _read_runs(saved: dict[str, Any], dataset: Dataset, terms: Terms | None, members: Members) -> Runs:
    require(len(saved["lanes"]) <= MOST_LANES)
    lanes = tuple(_read_lane(lane, dataset, terms, members) for lane in saved["lanes"])
    runs = Runs(
        _read_spec(saved["current"], dataset, terms),
        lanes,
        a(int, saved["cursor"]),
        Showing(saved["showing"]),
        _read_theta(saved["own_theta"], terms),
        a(bool, saved["racing"]),
    )
    require(len({lane.colour for lane in lanes}) == len({lane.spec for lane in lanes}) == len(lanes))
    require(runs.cursor >= 0 and (runs.showing is not Showing.RUN or runs.lane))
    return runs


def _read_what_if(saved: dict[str, Any], dataset: Dataset, members: Members) -> WhatIf:
    typed, threshold, count = several(str, saved["typed"]), a(float, saved["threshold"]), len(dataset.variables)
    pinned = tuple(floats(pin, count) for pin in saved["pinned"])
    require(len(typed) == count and 0 < threshold < 1 and len(pinned) <= MOST_PINNED)
    require_levels(pinned, dataset)
    aim = saved.get("aim")
    require(aim is None or 0 < a(float, aim) < 1)
    return WhatIf(typed, threshold, pinned, read_people(saved["list"], dataset, members), aim)


def _read_display(saved: dict[str, Any], dataset: Dataset, terms: Terms | None) -> Display:
    count, axes, (across, up) = len(dataset.variables), several(int, saved["axes"]), several(int, saved["plane"])
    frame, selected = Box(*(floats(corner, count) for corner in saved["frame"])), saved["selected"]
    require(
        (frame.size > 0).all() and len(set(axes)) == len(axes) in (1, 2) and all(0 <= axis < count for axis in axes)
    )
    require(
        0 <= across < up < (len(terms) if terms else 2) and (selected is None or 0 <= a(int, selected) < len(dataset))
    )
    plain = {field: saved[key] for key, (field, _) in DISPLAY_KEYS.items() if key in saved}
    require(all(plain[field] in allowed for field, allowed in DISPLAY_KEYS.values() if field in plain))
    lit = None if saved["lit"] is None else (a(bool, saved["lit"][0]), a(bool, saved["lit"][1]))
    display = Display(frame, axes, plane=(across, up), selected=selected, lit=lit)
    term, lever = a(int, saved.get("term", display.term)), a(str, saved.get("lever", display.lever))
    units = a(dict, saved.get("units", {}))
    steps = floats(list(units.values()), len(units))
    require(term >= 0 and all(step > 0 for step in steps))
    return replace(display, term=term, units=tuple(zip(units, steps, strict=True)), lever=lever, **plain)
