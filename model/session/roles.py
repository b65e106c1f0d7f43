"""What each column of a document is used for, and the choice that changes it. Columns count from 0 here."""

from dataclasses import replace
from enum import Enum
from typing import Any

from ..common.caching import latest_result
from ..common.errors import DataError
from ..common.language import phrase, tr
from ..data.reading import Choice, Column
from ..data.reading.profiles import Profile
from .document import Document


class Role(Enum):
    OUTCOME = phrase("Outcome")
    NUMBER = phrase("Number")
    CATEGORY = phrase("Category")
    NAMES = phrase("Names")
    COUNT = phrase("Count")
    OUT_OF = phrase("Group size")
    FAILURES = phrase("Failures")
    UNUSED = phrase("Not used")

    @property
    def title(self) -> str:
        return tr(self.value)

    @property
    def is_predictor(self) -> bool:
        return self in (Role.NUMBER, Role.CATEGORY)


_FIELDS = {  # of a `Choice`, for the roles that only one column can have
    Role.OUTCOME: "label",
    Role.NAMES: "names",
    Role.COUNT: "count",
    Role.OUT_OF: "out_of",
    Role.FAILURES: "failures",
}
NO_SIDES: dict[str, Any] = {"positive": (), "negative": (), "at_least": None}


@latest_result
def profiles(document: Document) -> list[Profile]:
    return [Profile(document.table, at, document.choice) for at in range(len(document.table.header))]


def roles_of(document: Document) -> list[Role]:
    choice = numbered(document)
    found: dict[object, Role] = {getattr(choice, name): role for role, name in _FIELDS.items()}
    found |= {each: Role.CATEGORY if each in choice.categorical else Role.NUMBER for each in choice.features or ()}
    return [found.get(at + 1, Role.UNUSED) for at in range(len(document.table.header))]


def with_role(document: Document, column: int, role: Role) -> Choice:
    """A new predictor comes last. A column that had a role of which there is only one is no longer used."""
    choice, number, old = numbered(document), column + 1, roles_of(document)[column]
    changes: dict[str, Any] = {
        "categorical": tuple(each for each in choice.categorical if each != number)
        + (number,) * (role is Role.CATEGORY),
        "reference": tuple(pair for pair in choice.reference if pair[0] != number or role is Role.CATEGORY),
    }
    if old.is_predictor != role.is_predictor:
        changes["features"] = tuple(each for each in choice.features or () if each != number)
        changes["features"] += (number,) * role.is_predictor
    if old in _FIELDS:
        changes[_FIELDS[old]] = 0 if old in (Role.NAMES, Role.COUNT) else None  # 0: nor is one to be looked for
    if role in (Role.OUT_OF, Role.FAILURES):
        changes |= NO_SIDES | {"out_of": None, "failures": None}
    elif (old is Role.OUTCOME) != (role is Role.OUTCOME):
        changes |= NO_SIDES
    elif old in (Role.OUT_OF, Role.FAILURES) and choice.label:  # or the groups would be guessed at again
        changes |= {"count": choice.count or 0, "at_least": 1.0}
    if role in _FIELDS:
        changes[_FIELDS[role]] = number
    return replace(choice, **changes)


def addable_columns(document: Document) -> list[tuple[int, Role]]:
    """The unused columns that could sensibly be predictors, each with the role that suits it."""
    return [
        (each.column, Role.NUMBER if each.is_numeric else Role.CATEGORY)
        for each, role in zip(profiles(document), roles_of(document), strict=True)
        if role is Role.UNUSED and each.distinct > 1 and not (each.is_id or each.is_bookkeeping or each.is_messy)
        if each.is_numeric or each.is_category
    ]


def numbered(document: Document) -> Choice:
    """Its choice with every column by number. One that could not be read may name columns, or ones that it lacks."""

    def number(wanted: Column | None) -> int | None:
        try:
            return None if wanted is None else 0 if wanted in (0, "0") else document.table.find(wanted) + 1
        except DataError:
            return None

    choice = document.choice
    single: dict[str, Any] = {name: number(getattr(choice, name)) for name in _FIELDS.values()}
    return replace(
        choice,
        features=choice.features and tuple(filter(None, map(number, choice.features))),
        categorical=tuple(filter(None, map(number, choice.categorical))),
        reference=tuple((at, level) for wanted, level in choice.reference if (at := number(wanted))),
        **single,
    )
