"""The people who are asked about: one who is typed in, some who are pinned, and a list."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Values
from ..common.caching import latest_result
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import decimals_for, shorten
from ..data.dataset import MAX_SCORE, Dataset
from ..data.people import People
from ..data.reading import rescored
from ..data.variable import EXAMS
from ..results.decision import lies_beyond
from ..results.needed import notches_per_unit
from ..words.verdicts import too_far_out

MOST_PINNED = 26
COURSE_APPLICANT = (45.0, 85.0)


@dataclass(frozen=True)
class WhatIf:
    typed: tuple[str, ...]  # a text for each predictor
    threshold: float = 0.5
    pinned: tuple[Values, ...] = ()
    people: People | None = None
    own_aim: float | None = None

    @property
    def aim(self) -> float:
        """The chance that needed marks are to reach."""
        return self.own_aim or self.threshold

    @classmethod
    def of(cls, dataset: Dataset) -> WhatIf:
        """With somebody typed in already."""
        is_exam = tuple(variable.name for variable in dataset.variables) == EXAMS and dataset.is_number.all()
        is_course = is_exam and not lies_beyond(dataset, np.array(COURSE_APPLICANT), 0).any()
        return cls(as_typed(dataset, COURSE_APPLICANT if is_course else typical(dataset)))

    def read(self, dataset: Dataset) -> list[float | str]:
        """For each predictor its value, or else what is wrong with what was typed."""
        found: list[float | str] = []
        for variable, text in zip(dataset.variables, self.typed, strict=True):
            try:
                found.append(variable.value_of(text))
            except DataError as error:
                found.append(f"{shorten(variable.title)}: {error}")
        values = np.array([math.nan if isinstance(value, str) else value for value in found])
        for at in np.flatnonzero(lies_beyond(dataset, values, 1) & (len(dataset) > 1)).tolist():
            found[at] = too_far_out(dataset, at, float(values[at]))
        return found

    def typing(self, predictor: int, text: str) -> WhatIf:
        return replace(self, typed=(*self.typed[:predictor], text, *self.typed[predictor + 1 :]))

    def carried_over(self, old: Dataset, new: Dataset) -> WhatIf:
        """The same people, for other predictors. Each predictor keeps its values by its name; a new one is typical."""
        if old.variables == new.variables:
            return self
        usual = as_typed(new, typical(new))

        def translated(texts: tuple[str, ...]) -> tuple[str, ...]:
            known = {(each.name, each.is_category): text for each, text in zip(old.variables, texts, strict=True)}
            pairs = ((each, known.get((each.name, each.is_category), "")) for each in new.variables)
            return tuple(
                text if text and (text in each.levels or not each.levels) else usual[at]
                for at, (each, text) in enumerate(pairs)
            )

        pinned = tuple(
            tuple(each.value_of(text) for each, text in zip(new.variables, translated(as_typed(old, pin)), strict=True))
            for pin in self.pinned
        )
        people = None if self.people is None else rescored(self.people, new)
        return replace(self, typed=translated(self.typed), pinned=pinned, people=people)


@latest_result
def typical(dataset: Dataset) -> Values:
    """Each number's median, and each category's commonest level."""
    if not len(dataset):
        return tuple((dataset.high / 2 * dataset.is_number).tolist())
    middle = len(dataset) // 2
    return tuple(
        float(np.bincount(column.astype(np.intp)).argmax())
        if variable.is_category
        else rounded(dataset, at, float(np.partition(column, middle)[middle]))
        for at, (variable, column) in enumerate(zip(dataset.variables, dataset.scores.T, strict=True))
    )


def rounded(dataset: Dataset, predictor: int, value: float) -> float:
    """A place on an axis as a value: a level, a whole mark where the data's are, or about what a pixel can tell."""
    if levels := len(dataset.variables[predictor].levels):
        return float(min(max(round(value), 0), levels - 1))
    is_whole = dataset.is_whole[predictor] and len(dataset) > 10
    decimals = 0 if is_whole else decimals_for(10 * (dataset.span[predictor] or 100))
    if dataset.variables[predictor].percent < 1 and len(dataset) > 10 and notches_per_unit(dataset)[predictor] == 100:
        decimals = 2
    return round(min(max(value, -MAX_SCORE), MAX_SCORE), decimals) + 0.0


def nudged(dataset: Dataset, predictor: int, value: float, direction: int) -> float:
    """The value one notch up or down: a level, a mark, or what is like one mark on this scale."""
    if dataset.variables[predictor].is_category:
        return rounded(dataset, predictor, value + direction)
    size = max(10.0 ** (math.ceil(math.log10(dataset.span[predictor] or 100)) - 2), float(dataset.is_whole[predictor]))
    return round(float(f"{value + direction * size:.15g}"), 12)


def as_typed(dataset: Dataset, values: Values) -> tuple[str, ...]:
    return tuple(variable.text_of(value) for variable, value in zip(dataset.variables, values, strict=True))


def pin_name(index: int) -> str:
    return chr(ord("A") + index)


def pinned_people(dataset: Dataset, pinned: tuple[Values, ...]) -> People:
    header = (tr("Name"), *(variable.title for variable in dataset.variables))
    cells = np.array([(pin_name(at), *as_typed(dataset, pin)) for at, pin in enumerate(pinned)], dtype=object)
    return People(header, cells, np.array(pinned), tuple(range(1, len(header))), name_column=0)
