"""The outcome column as 0 and 1: by its words, by a chosen class or by a pass mark."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Flags, Floats, Indices
from ..dataset import one_class_only
from ..errors import DataError
from ..language import tr
from ..numbers import exact
from .choice import Choice, ChoiceNeededError
from .outcomes import MOST_CLASSES, Outcomes, polarity
from .table import Table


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
        if len(np.unique(marks)) > max(MOST_CLASSES / 2, len(marks) / 4) or len(np.unique(marks)) > 2 * MOST_CLASSES:
            if guess:
                return read_labels(table, column, name, ignoring, replace(choice, at_least=_middle(marks)), guess)
            raise ChoiceNeededError(
                tr("“{name}” is a number with many values. Give a pass mark.", name=name), "at_least"
            )
    outcomes = Outcomes.of(cells, ignoring)
    classes = outcomes.classes
    if not classes:
        nobody = np.zeros(len(cells), dtype=bool)
        return Labels(nobody, nobody, ("", ""), choice)
    if len(classes) == 1:
        raise one_class_only(f"{name} = {outcomes.spelling[classes[0]]}")
    sides = outcomes.sides if choice.positive is None else outcomes.against_the_rest(choice.positive)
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


def _middle(marks: Floats) -> float:
    distinct = np.unique(marks)
    return float(max(np.sort(marks)[len(marks) // 2], distinct[1]))
