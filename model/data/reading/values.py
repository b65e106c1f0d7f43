"""From a column's cells to a predictor's values, or to counts."""

from dataclasses import dataclass

import numpy as np

from ...common.arrays import Flags, Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import exact
from ..dataset import MAX_SCORE
from ..variable import MAX_LEVELS, Variable, name_key
from .classes import Classes, class_key
from .notation import read_number
from .profiles import Profile

MOST_VALUES = 2000
_NINES = [7, 8, 9, 77, 88, 777, 888, 7777, 8888, 99.9, 99.99, 999.9]
_NINES += [10**digits - less for digits in range(2, 10) for less in (1, 2, 3)]
_CODES = [-1, *_NINES, *(-code for code in _NINES)]
SPELLINGS = {"y": "yes", "n": "no", "t": "true", "f": "false"}


def numbers_of(column: Profile) -> Floats:
    """NaN where a cell is no usable number, or is a code for a missing one."""
    values = column.table.numbers(column.column, column.decimal)[0]
    codes = [number.value for number in map(read_number, column.missing) if number]
    is_unusable = (abs(values) > MAX_SCORE) | (np.isin(values, codes) if codes else False)
    return np.where(is_unusable, np.nan, values) if is_unusable.any() else values


def counts_of(column: Profile) -> Floats:
    values = numbers_of(column)
    return np.where((values >= 0) & (values == values.round()), values, np.nan)


def suspected_codes(values: Floats) -> list[str]:
    """Values that stand far from all the others, and are repeated or look like 999: likely codes for missing."""
    values = values[~np.isnan(values)]
    ends = {values.min(), values.max()} if len(values) else set()
    if ends.isdisjoint(_CODES) and all(np.count_nonzero(values == end) == 1 for end in ends):
        return []
    distinct, counts = np.unique(values, return_counts=True)
    codes = _CODES if 9 in distinct else [code for code in _CODES if code not in (7, 8)]  # those only come with 9
    if len(distinct) > 6 and ends.isdisjoint(codes):  # any value will do, if it is much farther
        low, high = distinct[[1, -2]]
        is_far = np.maximum(low - distinct, distinct - high) > 5 * (high - low)
        return [exact(value) for value in distinct[is_far & (counts > 1) & (distinct != 0)]]
    looks = np.isin(distinct, codes)
    if len(others := distinct[~looks]) < 2:
        return []
    low, high = others[[0, -1]]
    for code in distinct[distinct > high].tolist():  # 7, 8, 9 after 6 are real
        high += code == high + 1 and (high < 97 or high - low > 20)
    gaps, span = np.maximum(low - distinct, distinct - high), high - low
    is_far = (gaps > max(span / 2, 2)) | ((distinct < 0) & (low >= 0) & (gaps > max(1, min(span / 10, 6))))
    is_glaring = (gaps > span) & (abs(distinct) >= 99) & (counts.sum() >= 10)
    return [exact(value) for value in distinct[looks & ((is_far & (counts > 1)) | is_glaring)]]


@dataclass(frozen=True)
class Coded:
    """A column as indices into its distinct cells."""

    column: Profile
    codes: Indices
    texts: list[str]

    @classmethod
    def of(cls, column: Profile, too_many: str) -> Coded:
        if (coded := column.table.columns[column.column].coded(MOST_VALUES)) is None:
            raise DataError(too_many)
        return cls(column, *coded)

    def classes(self, rows: Flags | None = None, are_levels: bool = False) -> Classes:
        tally = np.bincount(self.codes if rows is None else self.codes[rows], minlength=len(self.texts))
        return Classes(zip(self.texts, tally.tolist(), strict=True), self.column.missing, are_levels)

    def mapped(self, classes: Classes, values: dict[str, float]) -> Floats:
        """NaN for a class that has no value."""
        return np.asarray(np.array([values.get(key, np.nan) for key in classes.keys], float)[self.codes])


class Predictor:
    """`values` is NaN in the rows that it cannot be used in."""

    def __init__(self, column: Profile, is_category: bool) -> None:
        self.column = column
        self.too_many = tr(
            "“{name}” has more than {limit} different values, too many for a category.",
            name=column.title,
            limit=MAX_LEVELS,
        )
        self.coded = Coded.of(column, self.too_many) if is_category or not column.is_numeric else None
        if self.coded:
            self.classes = self.coded.classes(are_levels=True)
            self.values = self.coded.mapped(self.classes, dict.fromkeys(self.classes.counts, 0))
        else:
            self.values = numbers_of(column)

    def finish(self, rows: Indices, reference: str | None) -> tuple[Variable, Floats]:
        """The variable, with the levels that those rows have, and its values in them."""
        table, at, name = self.column.table, self.column.column, self.column.title
        if not self.coded:
            if reference is not None:
                raise DataError(tr("“{name}” is a number, not a category, so it has no reference level.", name=name))
            values = self.values[rows]
            is_share = len(rows) > 0 and -1 <= values.min() <= values.max() <= 1 and b"%" not in table.columns[at].data
            return Variable(name, percent=0.01 if is_share or at in table.shares else 1.0), values
        spelling, codes = self.classes.spelling, self.column.codes
        keys = {self.classes.keys[code] for code in np.flatnonzero(np.bincount(self.coded.codes[rows])).tolist()}
        same = {key: SPELLINGS[key] if SPELLINGS.get(key) in keys else key for key in keys}

        def order(key: str) -> tuple[float, str]:
            number = read_number(key)
            return codes.get(key, number.value if number else np.inf), name_key(key)

        if len(levels := sorted(set(same.values()), key=order)) > MAX_LEVELS:
            raise DataError(self.too_many)
        places = {key: levels.index(level) for key, level in same.items()}
        variable = Variable(name, tuple(spelling[key] for key in levels))
        if reference is not None and levels:
            by_code = {exact(codes[key]): place for key, place in places.items() if key in codes}
            place = (by_code | places).get(class_key(reference))
            variable = Variable(name, variable.levels, int(variable.value_of(reference)) if place is None else place)
        return variable, self.coded.mapped(self.classes, dict(places))[rows]
