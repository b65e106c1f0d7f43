"""A data set inside a lesson's file: only the predictors and the outcome, so nobody's name travels with it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...common.errors import DataError
from ...common.language import phrase, tr
from ...common.numbers import exact
from ...data.dataset import Dataset
from ...data.variable import MAX_LEVELS, Outcome, Variable, name_key
from .keys import COUNT, TABLE, TEXT, Kind, blaming, check, list_of, one_of

_DATA = {
    "predictors": list_of(TABLE, '[{ name = "Exam 1" }]', 1),
    "outcome": TABLE,
    "rows": Kind(phrase("a line of numbers for each row"), lambda value: type(value) is str and value.strip()),
}
_PREDICTOR = {
    "name": TEXT,
    "levels": list_of(TEXT, '["No", "Yes"]', most=MAX_LEVELS),
    "reference": COUNT,
    "percent": one_of(1.0, 0.01),
}


def as_table(dataset: Dataset) -> dict[str, Any]:
    def described(each: Variable) -> dict[str, Any]:
        keys = {"levels": list(each.levels), "reference": each.reference, "percent": each.percent % 1}
        return {"name": each.name, **{key: value for key, value in keys.items() if value}}

    rows, outcome = np.column_stack([dataset.scores, dataset.labels]).tolist(), dataset.outcome
    return {
        "predictors": list(map(described, dataset.variables)),
        "outcome": {"name": outcome.name, "negative": outcome.negative, "positive": outcome.positive},
        "rows": "".join(",".join(map(exact, row)) + "\n" for row in rows),
    }


def from_table(table: Mapping[str, Any]) -> Dataset:
    check(table, _DATA, tuple(_DATA))
    with blaming("outcome"):
        check(table["outcome"], dict.fromkeys(("name", "negative", "positive"), TEXT), ("name",))
    with blaming("predictors"):
        variables = [_variable(each) for each in table["predictors"]]
        if len({name_key(each.name) for each in variables}) < len(variables):
            raise DataError(tr("Each column needs a name of its own."))
    with blaming("rows"):
        try:
            lines = [line for line in table["rows"].splitlines() if line.strip()]
            numbers = np.loadtxt(lines, delimiter=",", ndmin=2, comments=None)
        except ValueError:
            numbers = np.empty((0, 0))
        if numbers.shape[1] != len(variables) + 1 or not all(
            np.isin(values, range(len(each.levels))).all()
            for each, values in zip(variables, numbers.T, strict=False)
            if each.levels
        ):
            raise DataError(
                tr("Each line needs a number for each predictor, or its level’s place from 0, and then 0 or 1.")
            )
        return Dataset(numbers[:, :-1], numbers[:, -1], variables, Outcome(**table["outcome"]))


def _variable(table: Mapping[str, Any]) -> Variable:
    levels = table.get("levels")
    places = one_of(*range(len(levels[:MAX_LEVELS]) if levels and isinstance(levels, list) else 1))
    check(table, _PREDICTOR | {"reference": places}, ("name",))
    return Variable(table["name"], tuple(levels or ()), table.get("reference", 0), table.get("percent", 1.0))
