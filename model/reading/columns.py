"""Which columns are the scores, the outcome and the names."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Texts
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import tidy
from .cells import NumberStyle
from .choice import Choice, ChoiceNeededError
from .outcomes import MOST_CLASSES, Outcomes
from .set_aside import Reason, explain_with_line
from .table import Table, cell_text, distinct_cells

SAMPLE_ROWS = 400
_ID = re.compile(
    r"(?i:(^|[ _.-])(id|no|nr|num|number|code|phone|zip)\.?$|^(id[ _.-]|unnamed|serial|#|№|matrikel))"
    r"|[a-z](ID|Id)$|^(?i:(student|user)(id)?|index|idx|row|rownames|roll)$|学号|编号|序号|考号|证号"
)
_COUNT = re.compile(r"(?i)^(no|num|number)\.? of ")
_NAME = re.compile(r"(?i)name|student|applicant|candidate|nom|schüler|姓名|名字|学生")
_OUTCOME = re.compile(
    r"(?i)admit|admis|accept|pass|result|outcome|label|target|class$|status|decision|diagnos|purchas|default|surviv"
    r"|^y$|bestanden|录取|结果|通过|是否|标签|类别"
)
_BACKGROUND = re.compile(r"(?i)^(sex|gender|geschlecht|male|female|性别)$")


@dataclass(frozen=True)
class Profile:
    """What a sample of one column looks like."""

    column: int
    name: str
    is_numeric: bool
    classes: int  # how many values, slips aside
    rows: int
    has_sides: bool  # the values say which class is positive
    is_id: bool  # by its name, or by its values 1, 2, 3, …
    is_surely_id: bool  # by its name

    @classmethod
    def of(cls, table: Table, column: int) -> Profile | None:
        """None for an empty column."""
        cells = table.columns[column]
        cells = cells[:: max(1, len(cells) // SAMPLE_ROWS) | 1]
        codes, distinct = distinct_cells(cells)
        lenient = replace(table, style=NumberStyle(table.style.decimal or "."))
        if cells.dtype != object and len(distinct) > 2 * MOST_CLASSES:
            classes, has_sides, rows = len(distinct), False, int((codes >= 0).sum())
        else:
            outcomes = Outcomes.of((codes, distinct))
            classes, has_sides, rows = len(outcomes.classes), bool(outcomes.sides), outcomes.counts.total()
        if not rows:
            return None
        is_numeric = bool(np.isfinite(lenient.numbers(cells)).sum() > rows / 2)
        first = lenient.numbers(table.columns[column][:SAMPLE_ROWS])
        first = first[np.isfinite(first)]
        name = tidy(table.header[column])
        # pandas and R leave the column of row names without a name.
        is_row_names = column == 0 and not name and any(table.header) and len(np.unique(first)) == len(first)
        is_named = is_row_names or (_ID.search(name) and not _COUNT.search(name))
        is_surely_id = bool(is_named and classes > rows / 2 and (first == first.round()).all())
        counts_rows = len(first) >= 8 and not 1 < first[0] < 100 and classes > 2 and np.mean(np.diff(first) == 1) > 0.8
        return cls(column, name, is_numeric, classes, rows, has_sides, is_surely_id or bool(counts_rows), is_surely_id)

    @property
    def is_score(self) -> bool:
        return self.is_numeric and not self.is_id

    @property
    def is_named_outcome(self) -> bool:
        return bool(_OUTCOME.search(self.name))


def profiles(table: Table) -> list[Profile]:
    return [profile for column in range(len(table.header)) if (profile := Profile.of(table, column))]


@dataclass(frozen=True)
class Roles:
    features: tuple[int, int]
    label: int
    names: int | None
    is_plain: bool  # two scores and an outcome, and no other numbers
    doubt: ChoiceNeededError | None  # why this is only a guess


def assign_roles(table: Table, choice: Choice) -> Roles:
    columns = profiles(table)
    _refuse_unreadable_scores(table, columns)
    features = None if choice.features is None else [table.find(name) for name in choice.features]
    free = [profile for profile in columns if profile.column not in (features or [])]
    if not free or len(columns) < 3:
        raise too_few_columns(sum(profile.is_score and profile.classes > 2 for profile in columns))
    label, label_is_sure = (table.find(choice.label), True) if choice.label is not None else _find_label(free)
    features_are_sure = True
    if features is None:
        features, features_are_sure = _find_scores([profile for profile in free if profile.column != label])
    if len(features) != 2 or len({*features, label}) != 3:
        raise DataError(tr("The two scores and the outcome must be three different columns."))
    doubt = None
    if not features_are_sure:
        numeric = table.listing([profile.column for profile in columns if profile.is_numeric])
        doubt = ChoiceNeededError(tr("Choose the two scores from: {names}.", names=numeric), "features")
    elif not label_is_sure:
        candidates = table.listing([profile.column for profile in free if profile.column not in features])
        doubt = ChoiceNeededError(tr("Choose the outcome from: {names}.", names=candidates), "label")
    others = [profile for profile in columns if profile.column not in (*features, label)]
    is_plain = not any(profile.is_score for profile in others)
    return Roles((features[0], features[1]), label, find_names(others), is_plain, doubt)


def _refuse_unreadable_scores(table: Table, columns: list[Profile]) -> None:
    """Scores such as 45/100 deserve a better word than that there are none."""
    if sum(profile.is_score and profile.classes > 2 for profile in columns) < 2:
        for profile in columns:
            text = cell_text(table.columns[profile.column][0]).strip()
            if not profile.is_numeric and not profile.is_id and text[:1].isdigit():
                line = int(table.lines(np.arange(1))[0])
                raise DataError(explain_with_line((line, Reason.NOT_A_NUMBER, table.title(profile.column), text)))


def too_few_columns(scores: int) -> DataError:
    if scores > 1:
        return DataError(tr("There are two scores but no outcome. Add a column that says who was admitted."))
    if scores == 1:
        return DataError(tr("There is only one score. The file needs two scores and an outcome."))
    return DataError(tr("No column holds scores. The file needs two scores and an outcome."))


def _find_label(columns: list[Profile]) -> tuple[int, bool]:
    """The likeliest outcome, and whether it is the only sensible one."""

    def likelihood(profile: Profile) -> tuple[bool, ...]:
        if _BACKGROUND.search(profile.name) or profile.is_id:
            return (False,) * 4
        is_categorical = profile.classes <= min(MOST_CLASSES, profile.rows / 2)
        return (
            profile.has_sides,
            profile.classes == 2,
            is_categorical and not profile.is_numeric,
            profile.is_numeric,
        )

    best = max(map(likelihood, columns))
    rivals = [profile for profile in columns if likelihood(profile) == best]
    # In a large file, a sample may miss the rarer class.
    constant = [profile for profile in columns if profile.classes == 1 and profile.is_numeric]
    if not best[1] and not best[0] and constant:
        return constant[-1].column, len(constant) == 1
    named = [profile for profile in rivals if profile.is_named_outcome]
    chosen = (named or rivals)[-1]
    is_plain = len(columns) == 3 and chosen is columns[-1] and (best[0] or not best[1])
    is_sure = len(rivals) == 1 or (best[0] and len(named) == 1) or is_plain
    # A yes-or-no column such as Smoker must not quietly win over a later or better named one.
    others = [profile for profile in columns if profile is not chosen and any(likelihood(profile)[1:3])]
    if not named and any(profile.is_named_outcome or profile.column > chosen.column for profile in others):
        is_sure = is_plain
    return chosen.column, is_sure


def _find_scores(columns: list[Profile]) -> tuple[list[int], bool]:
    scores = [profile for profile in columns if profile.is_score]
    graded = [profile for profile in scores if profile.classes > 2]
    varying = [profile for profile in scores if profile.classes > 1]
    for candidates in (graded, varying, scores):
        if len(candidates) >= 2:
            # The guess is the two with the most different values, in the file's order.
            richest = sorted(candidates, key=lambda profile: -min(profile.classes, profile.rows / 8))[:2]
            return sorted(profile.column for profile in richest), len(candidates) == 2
    # 1, 2, 3, … may be hours of study after all.
    possible = [profile.column for profile in columns if profile.is_numeric and not profile.is_surely_id]
    if len(possible) < 2:
        raise too_few_columns(len(possible))
    return possible[-2:], False


def find_names(columns: list[Profile]) -> int | None:
    texts = [profile for profile in columns if not profile.is_numeric and profile.classes > 2]
    named = [profile for profile in texts if _NAME.search(profile.name) and not profile.is_surely_id]
    varied = [profile for profile in texts if profile.classes > profile.rows / 2]
    return next((profile.column for profile in named or varied), None)


def row_names(table: Table, column: int) -> Texts:
    cells = table.columns[column].tolist()
    if set(map(type, cells)) == {str}:
        return table.columns[column]
    return np.fromiter([cell if type(cell) is str else cell_text(cell) for cell in cells], object, len(cells))
