"""The .logit file: a zip of JSON and raw numbers, with nothing that can execute. See docs/logit-format.md."""

import io
import json
import zipfile
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ..applicants import Applicants
from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress, unwatched
from ..dataset import MAX_SCORE, Box, Dataset, Names, as_point
from ..export.atomic import replacing
from ..reading.limits import MAX_BYTES, read_bytes, too_large
from ..reading.set_aside import Reason
from ..samples import SAMPLES
from ..settings import Settings, check_theta
from ..status import Status
from ..terms import Terms
from ..training import Run
from .state import MOST_LANES, MOST_PINNED, VIEWS, Lane, Origin, Showing, State

SUFFIX = ".logit"
FORMAT = "logit-lab"
VERSION = 1
SWITCHES = (
    "is_racing",
    "shows_more",
    "adds_positive",
    "is_editing",
    "lists_set_aside",
    "is_3d",
    "by_evaluations",
    "as_gap",
)
T = TypeVar("T")


def is_saved_work(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def save(state: State, path: Path, progress: Progress = unwatched) -> None:
    members: dict[str, bytes] = {}

    def numbers(name: str, values: Floats) -> str:
        members[name] = values.astype("<f8", copy=False).tobytes(order="C")
        return name

    def applicants(name: str, people: Applicants | None) -> dict[str, Any] | None:
        return (
            None
            if people is None
            else {
                "header": people.header,
                "cells": people.cells.tolist(),
                "name_column": people.name_column,
                "scores": numbers(name, people.scores),
            }
        )

    def run(lane: Lane) -> dict[str, Any] | None:
        if lane.run is None or not lane.is_complete:
            return None
        path = numbers(f"run{lane.colour}.f8", lane.run.path)
        return {
            "terms": asdict(lane.run.terms),
            "path": path,
            "seconds": lane.run.seconds,
            "status": lane.run.status,
        }

    dataset, origin = state.dataset, state.origin
    members["labels.u1"] = dataset.labels.tobytes()
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": origin.name,
        "sample": origin.sample,
        "scores": numbers("scores.f8", dataset.scores),
        "names": asdict(dataset.names),
        "row_names": None if dataset.row_names is None else dataset.row_names.tolist(),
        "set_aside": origin.set_aside,
        "undecided": applicants("undecided.f8", origin.undecided),
        "applicants": applicants("applicants.f8", state.applicants),
        "frame": [state.frame.low, state.frame.high],
        "settings": asdict(state.settings),
        "lanes": [
            {
                "settings": asdict(lane.settings),
                "colour": lane.colour,
                "is_kept": lane.is_kept,
                "run": run(lane),
            }
            for lane in state.lanes
        ],
        **{
            name: getattr(state, name)
            for name in (
                "cursor",
                "showing",
                "own_theta",
                "threshold",
                "typed",
                "pinned",
                "view",
                "plane",
                "lit",
                "selected",
                *SWITCHES,
            )
        },
    }
    members["session.json"] = _as_json(document, progress)
    if sum(map(len, members.values())) > MAX_BYTES - (1 << 20):
        raise DataError(
            tr(
                "This would be larger than {limit} MB and could not be opened again. Clear some runs first.",
                limit=MAX_BYTES >> 20,
            )
        )
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for count, (name, content) in enumerate(members.items()):
            progress(count / len(members))
            archive.writestr(name, content)


def _as_json(document: dict[str, Any], progress: Progress) -> bytes:
    """Bit by bit: `json.dumps` would hold Python's lock, and freeze the window, all through a long list."""
    tokens, parts = json.JSONEncoder().iterencode(document), []
    while part := "".join(islice(tokens, 10_000)):
        parts.append(part.encode())
        progress(0)
    return b"".join(parts)


def restore(path: Path) -> State:
    raw = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise _RefusalError(too_large())
            document = json.loads(archive.read("session.json"))
            _require(document["format"] == FORMAT and document["version"] >= 1)
            if document["version"] > VERSION:
                raise _RefusalError(tr("This file was saved by a newer Logit Lab. Update the app to open it."))
            return _Reader(archive).state(document)
    except _RefusalError as refusal:
        raise DataError(str(refusal)) from None
    except Exception:  # whatever is wrong inside it, the answer is the same
        raise DataError(tr("This .logit file is damaged, or was not saved by Logit Lab.")) from None


class _RefusalError(Exception):
    """A reason other than damage."""


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _texts(values: Any, count: int) -> tuple[str, ...]:
    _require(len(_a(list, values)) == count and all(type(value) is str for value in values))
    return tuple(values)


def _point(pair: Any) -> tuple[float, float]:
    point = as_point(pair)
    _require(all(abs(value) <= 2 * MAX_SCORE for value in point))
    return point


def _settings(saved: dict[str, Any]) -> Settings:
    _a(bool, saved["scale"])
    start = saved.pop("start")
    return Settings(**saved, start=None if start is None else tuple(map(float, start)))


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def state(self, saved: dict[str, Any]) -> State:
        dataset = self._dataset(saved)
        settings = _settings(saved["settings"]).resolved(dataset)
        lanes = tuple(self._lane(lane, dataset) for lane in saved["lanes"])
        _require(len({lane.colour for lane in lanes}) == len({lane.settings for lane in lanes}) == len(lanes))
        _require(all(lane.settings.landscape == settings.landscape for lane in lanes))
        first, second = _texts(saved["typed"], 2)
        across, up = (_a(int, index) for index in saved["plane"])
        state = State(
            dataset,
            self._origin(saved),
            dataset,
            Box(*map(_point, saved["frame"])),
            settings,
            lanes=lanes,
            cursor=_a(int, saved["cursor"]),
            showing=Showing(saved["showing"]),
            own_theta=None if saved["own_theta"] is None else tuple(map(float, saved["own_theta"])),
            threshold=_a(float, saved["threshold"]),
            typed=(first, second),
            pinned=tuple(map(_point, saved["pinned"])),
            applicants=self._applicants(saved["applicants"]),
            view=saved["view"],
            selected=None if saved["selected"] is None else _a(int, saved["selected"]),
            plane=(across, up),
            lit=None if saved["lit"] is None else (_a(bool, saved["lit"][0]), _a(bool, saved["lit"][1])),
        )
        if state.own_theta is not None:
            check_theta(state.own_theta, settings.degree)
        _require(0 < state.threshold < 1 and state.cursor >= 0 and state.view in VIEWS and (state.frame.size > 0).all())
        _require(0 <= across < up < len(Terms(settings.degree)) and len(state.pinned) <= MOST_PINNED)
        _require(state.selected is None or 0 <= state.selected < len(dataset))
        _require(state.showing is not Showing.RUN or state.lane)
        switches: dict[str, Any] = {name: _a(bool, saved[name]) for name in SWITCHES}
        return replace(state, **switches)

    def _numbers(self, name: str, columns: int) -> Floats:
        return np.frombuffer(self._archive.read(name), "<f8").reshape(-1, columns)

    def _dataset(self, saved: dict[str, Any]) -> Dataset:
        labels = np.frombuffer(self._archive.read("labels.u1"), np.uint8)
        words = saved["names"]
        first, second = _texts(words["scores"], 2)
        names = Names((first, second), *(_a(str, words[key]) for key in ("outcome", "negative", "positive")))
        row_names = (
            None if saved["row_names"] is None else np.array(_texts(saved["row_names"], len(labels)), dtype=object)
        )
        return Dataset(self._numbers(saved["scores"], 2), labels, names, row_names)

    def _origin(self, saved: dict[str, Any]) -> Origin:
        set_aside = [
            (_a(int, line), int(Reason(reason)), _a(str, column), _a(str, text))
            for line, reason, column, text in saved["set_aside"]
        ]
        sample = saved["sample"] if saved["sample"] in SAMPLES else ""
        return Origin(
            _a(str, saved["name"]),
            sample=sample,
            set_aside=set_aside,
            undecided=self._applicants(saved["undecided"]),
        )

    def _applicants(self, saved: dict[str, Any] | None) -> Applicants | None:
        if saved is None:
            return None
        width, scores = len(saved["header"]), self._numbers(saved["scores"], 2)
        cells = np.array([_texts(row, width) for row in saved["cells"]], dtype=object).reshape(-1, width)
        _require(len(scores) == len(cells) and saved["name_column"] in (None, *range(width)))
        return Applicants(_texts(saved["header"], width), cells, scores, saved["name_column"])

    def _lane(self, saved: dict[str, Any], dataset: Dataset) -> Lane:
        settings, run = _settings(saved["settings"]).resolved(dataset), saved["run"]
        _require(0 <= _a(int, saved["colour"]) < MOST_LANES)
        if run is not None:
            terms = Terms(settings.degree, _point(run["terms"]["centre"]), _point(run["terms"]["spread"]))
            path = self._numbers(run["path"], 3 + len(terms))
            _require(len(path) and np.isfinite(path).all() and min(terms.spread) > 0)
            run = Run(settings, terms, path, _a(float, run["seconds"]), Status(run["status"]))
        return Lane(settings, saved["colour"], run, _a(bool, saved["is_kept"]))
