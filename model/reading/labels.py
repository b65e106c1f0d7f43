"""The outcome column as 0 and 1: by its words, by a chosen class or by a pass mark."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..common.arrays import Flags, Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import exact, tidy
from ..dataset import one_class_only
from .choice import Choice, ChoiceNeededError
from .outcomes import Outcomes, class_key, polarity
from .table import Table

MOST_NUMBERED_CLASSES = 5  # with more, numbers are marks


@dataclass(frozen=True)
class Labels:
    values: Flags
    known: Flags
    classes: tuple[str, str]
    choice: Choice


def read_labels(table: Table, column: int, name: str, ignoring: Indices, choice: Choice, guess: bool) -> Labels:
    cells = table.columns[column]
    if choice.at_least is not None:
        if choice.positive is not None:
            raise DataError(tr("Give either a positive class or a pass mark, not both."))
        marks, mark = table.numbers(cells), exact(choice.at_least)
        return Labels(marks >= choice.at_least, np.isfinite(marks), (f"< {mark}", f"≥ {mark}"), choice)
    if choice.positive is None:
        sample = table.with_decimal(".").numbers(cells[:: 1 + len(cells) // 1000])
        marks = sample[np.isfinite(sample)]
        counts = np.sort(np.unique(marks, return_counts=True)[1])
        if len(counts) > MOST_NUMBERED_CLASSES and counts[-2:].sum() < 0.8 * len(marks):
            if guess:
                return read_labels(table, column, name, ignoring, replace(choice, at_least=_middle(marks)), guess)
            raise ChoiceNeededError(
                tr("“{name}” is a number with many values. Give a pass mark.", name=name), "at_least"
            )
    outcomes = Outcomes.of(table.distinct(column), ignoring)
    classes = outcomes.classes
    if not classes:
        nobody = np.zeros(len(cells), dtype=bool)
        return Labels(nobody, nobody, ("", ""), choice)
    if len(classes) == 1:
        only = f"{name} = {outcomes.spelling[classes[0]]}"
        if outcomes.counts.total() < 0.9 * (len(cells) - len(ignoring)):
            raise DataError(
                tr(
                    "There is only one class, “{name}”; the other rows have no outcome. "
                    "A blank is never counted as a no, so fill those in.",
                    name=only,
                )
            )
        raise one_class_only(only)
    if choice.positive is None:
        sides = _sides_in_name(name, classes) or outcomes.sides
    else:
        sides = outcomes.against_the_rest(choice.positive)
    if not sides:
        if not guess:
            raise ChoiceNeededError(
                tr(
                    "Say which value of “{name}” is the positive class: {values}.",
                    name=name,
                    values=outcomes.listing(),
                ),
                "positive",
            )
        sides = outcomes.against_the_rest(next((key for key in classes if polarity(key)), max(classes)))
    described = outcomes.describe(sides)
    positive = outcomes.rows_where({key for key, side in sides.items() if side})
    key = next(key for key, _ in outcomes.counts.most_common() if sides.get(key))
    return Labels(positive, outcomes.rows_where(set(sides)), described, replace(choice, positive=key))


def _sides_in_name(name: str, classes: list[str]) -> dict[str, bool]:
    """From a key such as “Result (1 = pass, 2 = fail)”; empty unless it settles both classes."""
    parts = [part.strip() for part in re.findall(r"(?<!\w)-?[0-9]+|[0-9]+|[^\W0-9]+(?: [^\W0-9]+)*", tidy(name))]
    for pairs in (pairwise(parts), pairwise(reversed(parts))):
        said = {code: polarity(class_key(word)) for code, word in pairs if code in classes}
        sides = {code: side for code, side in said.items() if side is not None}
        if set(sides) == set(classes) and len(set(sides.values())) == 2:
            return sides
    return {}


def _middle(marks: Floats) -> float:
    distinct = np.unique(marks)
    return float(max(np.sort(marks)[len(marks) // 2], distinct[1]))
