"""The data's part of the schema. The data set is stored beside its table, so no later reader can change a result."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...data.dataset import Dataset
from ...data.people import People
from ...data.reading import Choice, Reason, Table
from ...data.variable import Outcome, Variable
from ..document import Document
from .members import Members, a, require, several


def write_document(document: Document, members: Members) -> dict[str, Any]:
    table, contents = document.table.to_members()
    members.written |= contents
    dataset, outcome = document.dataset, document.dataset.outcome
    figures = np.array([entry[:2] for entry in document.set_aside], dtype=np.uint32)
    return {
        "table": table,
        "choice": document.choice.to_json(),
        "is_unsettled": document.problem is not None,
        "rows": members.put_numbers("rows.u4", document.rows),
        "variables": [
            {"name": each.name, "levels": each.levels, "reference": each.reference, "percent": float(each.percent)}
            for each in dataset.variables
        ],
        "outcome": {"name": outcome.name, "negative": outcome.negative, "positive": outcome.positive},
        "scores": members.put_numbers("scores.f8", dataset.scores),
        "labels": members.put_numbers("labels.u1", dataset.labels),
        "row_names": None if dataset.row_names is None else members.put_texts("names.txt", dataset.row_names.tolist()),
        "set_aside": {
            "figures": members.put_numbers("set-aside.u4", figures),
            "texts": members.put_texts("set-aside.txt", (text for entry in document.set_aside for text in entry[2:])),
        },
        "undecided": write_people(document.undecided, "undecided", members),
    }


def read_document(saved: dict[str, Any], members: Members) -> Document:
    dataset = _read_dataset(saved, members)
    if saved["table"] is None:
        document = Document.of(dataset)
    else:
        table, choice = Table.from_members(saved["table"], members.read), Choice.from_json(saved["choice"])
        if a(bool, saved["is_unsettled"]) and not len(dataset):
            return Document.read([table], choice)
        rows = members.numbers(saved["rows"], "u4").astype(np.intp)
        document = Document((table,), table, choice, dataset, rows)
        used = [*document.columns, int(choice.label or 0) - 1]
        require(len(rows) == len(dataset) and (rows < len(table)).all() and len(used) == len(dataset.variables) + 1)
        require(all(0 <= column < len(table.header) for column in used))
    figures = members.numbers(saved["set_aside"]["figures"], "u4").reshape(-1, 2).tolist()
    texts = members.texts(saved["set_aside"]["texts"], 2 * len(figures)).reshape(-1, 2).tolist()
    set_aside = [(line, int(Reason(why)), name, text) for (line, why), (name, text) in zip(figures, texts, strict=True)]
    return replace(document, set_aside=set_aside, undecided=read_people(saved["undecided"], dataset, members))


def _read_dataset(saved: dict[str, Any], members: Members) -> Dataset:
    variables = [
        Variable(
            a(str, each["name"]), several(str, each["levels"]), a(int, each["reference"]), a(float, each["percent"])
        )
        for each in saved["variables"]
    ]
    labels = members.numbers(saved["labels"], "u1")
    dataset = Dataset(
        members.numbers(saved["scores"]).reshape(len(labels), len(variables)),
        labels,
        variables,
        Outcome(*(a(str, saved["outcome"][key]) for key in ("name", "negative", "positive"))),
        None if saved["row_names"] is None else members.texts(saved["row_names"], len(labels)),
    )
    require(
        variables and all(0 <= each.reference < (len(each.levels) or 1) and 0 < each.percent <= 1 for each in variables)
    )
    require_levels(dataset.scores, dataset)
    return dataset


def require_levels(scores: Any, dataset: Dataset) -> None:
    for variable, values in zip(dataset.variables, np.reshape(scores, (-1, len(dataset.variables))).T, strict=True):
        require(not variable.levels or np.isin(values[~np.isnan(values)], range(len(variable.levels))).all())


def write_people(people: People | None, name: str, members: Members) -> dict[str, Any] | None:
    if people is None:
        return None
    return {
        "header": people.header,
        "cells": members.put_texts(f"{name}.txt", people.cells.ravel().tolist()),
        "scores": members.put_numbers(f"{name}.f8", people.scores),
        "columns": people.columns,
        "name_column": people.name_column,
        "decimal": people.decimal,
        "shifted": members.put_numbers(f"{name}.u4", np.array(people.shifted)),
        "texts": None if people.texts is None else members.put_numbers(f"{name}-texts.u4", np.array([*people.texts])),
        "lines": None if people.lines is None else members.put_numbers(f"{name}-lines.u4", people.lines),
        "file_name": people.file_name,
    }


def read_people(saved: dict[str, Any] | None, dataset: Dataset, members: Members) -> People | None:
    if saved is None:
        return None
    header, columns = several(str, saved["header"]), tuple(a(list, saved["columns"]))
    scores = members.numbers(saved["scores"]).reshape(-1, len(dataset.variables))
    cells = members.texts(saved["cells"], len(scores) * len(header)).reshape(len(scores), len(header))
    require(len(columns) == len(dataset.variables))
    require(all(at is None or 0 <= a(int, at) < len(header) for at in (*columns, saved["name_column"])))
    require_levels(scores, dataset)
    shifted = members.numbers(saved["shifted"], "u4")
    require(saved["decimal"] in ("", ".", ",") and (shifted < len(scores)).all())
    names = tuple(variable.name for variable in dataset.variables)
    people = People(
        header, cells, scores, columns, saved["name_column"], None, names, saved["decimal"], tuple(shifted.tolist())
    )
    lines = None if saved.get("lines") is None else members.numbers(saved["lines"], "u4").astype(np.intp)
    require(lines is None or len(lines) == len(people))
    people = replace(people, lines=lines, file_name=a(str, saved.get("file_name", "")))
    if saved.get("texts") is None:
        return people
    return replace(people, texts=frozenset(map(tuple, members.numbers(saved["texts"], "u4").reshape(-1, 2).tolist())))
