"""What each column of a document is used for, and the choice that changes it. Columns count from 0 here."""

from collections.abc import Callable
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
    def meaning(self) -> str:
        return tr(_MEANINGS[self])

    @property
    def is_predictor(self) -> bool:
        return self in (Role.NUMBER, Role.CATEGORY)


_MEANINGS = {
    Role.OUTCOME: phrase("What is predicted: yes or no, a mark, or a group’s successes"),
    Role.NUMBER: phrase("A predictor with one weight, for each unit more"),
    Role.CATEGORY: phrase("A predictor with a weight for each level but one"),
    Role.NAMES: phrase("Labels the points"),
    Role.COUNT: phrase("How many people the row stands for"),
    Role.OUT_OF: phrase("Each row is a group of this size, and the outcome counts its successes"),
    Role.FAILURES: phrase("Each row is a group with this many failures, and the outcome counts its successes"),
    Role.UNUSED: phrase("It plays no part"),
}
_FIELDS = {  # of a `Choice`, for the roles that only one column can have
    Role.OUTCOME: "label",
    Role.NAMES: "names",
    Role.COUNT: "count",
    Role.OUT_OF: "out_of",
    Role.FAILURES: "failures",
}
_OF_GROUPS = (Role.OUT_OF, Role.FAILURES)
NO_SIDES: dict[str, Any] = {"positive": (), "negative": (), "at_least": None}


_known_profiles: Callable[[Document], dict[int, Profile]] = latest_result(lambda _document: {})


def profile_of(document: Document, column: int) -> Profile:
    known = _known_profiles(document)
    if column not in known:
        known[column] = Profile(document.table, column, document.choice)
    return known[column]


def roles_of(document: Document) -> list[Role]:
    choice = numbered(document)
    found: dict[object, Role] = {getattr(choice, name): role for role, name in _FIELDS.items()}
    found |= {each: Role.CATEGORY if each in choice.categorical else Role.NUMBER for each in choice.features or ()}
    return [found.get(at + 1, Role.UNUSED) for at in range(len(document.table.header))]


def with_role(document: Document, column: int, role: Role) -> Choice:
    """The choice that gives a column that role.

    A new predictor comes last; a role for one column leaves its old one.
    """
    choice, number, old = _with_roles_settled(document), column + 1, roles_of(document)[column]
    categories = tuple(each for each in choice.categorical if each != number)
    changes: dict[str, Any] = {
        "categorical": categories + (number,) * (role is Role.CATEGORY),
        "reference": tuple(pair for pair in choice.reference if pair[0] != number or role is Role.CATEGORY),
    }
    if old.is_predictor != role.is_predictor:
        changes["features"] = tuple(each for each in choice.features or () if each != number)
        changes["features"] += (number,) * role.is_predictor
    if old in _FIELDS:
        changes[_FIELDS[old]] = 0 if old in (Role.NAMES, Role.COUNT) else None  # 0: nor is one to be looked for
    if role in _OF_GROUPS:
        changes |= NO_SIDES | {"out_of": None, "failures": None}
    elif (old is Role.OUTCOME) != (role is Role.OUTCOME):
        changes |= NO_SIDES
        if not profile_of(document, column).is_count:
            changes |= {"out_of": None, "failures": None}
    elif old in _OF_GROUPS and choice.label and profile_of(document, int(choice.label) - 1).classes > 2:
        changes["at_least"] = 1.0  # or the reader would find the groups again
    if role in _FIELDS:
        changes[_FIELDS[role]] = number
    return replace(choice, **changes)


def without_predictors(document: Document) -> Choice:
    return replace(_with_roles_settled(document), features=(), categorical=(), reference=())


def with_reference(document: Document, column: int, level: str) -> Choice:
    others = (pair for pair in numbered(document).reference if pair[0] != column + 1)
    return changed(document, reference=(*others, (column + 1, level)))


def changed(document: Document, **changes: Any) -> Choice:
    """The document's choice with those fields changed. Any question that they do not answer stays open."""
    return replace(numbered(document, document.asked if document.question else None), **changes)


def with_encoding(document: Document, encoding: str | None) -> Choice:
    """The choice with another encoding.

    Classes and levels that were read as the wrong letters are looked for afresh.
    """
    choice = changed(document, encoding=encoding)
    sides = {} if "".join(choice.positive + choice.negative).isascii() else NO_SIDES
    return replace(choice, reference=tuple(pair for pair in choice.reference if pair[1].isascii()), **sides)


def decimal_mark(document: Document) -> str:
    """The decimal mark: as it was chosen, or as the first predictors are written."""
    table, columns = document.table, [int(each) - 1 for each in numbered(document).features or ()]
    numbers = [each for at in columns[:8] if (each := profile_of(document, at)).is_numeric and not each.is_whole]
    has_commas = any("," in text and "." not in text for each in numbers for text in each.texts)
    return document.choice.decimal or table.decimal or ("," if has_commas else ".")


def natural_role(document: Document, column: int) -> Role:
    """The kind of predictor that a column would be: a number or a category."""
    return Role.NUMBER if profile_of(document, column).is_numeric else Role.CATEGORY


def _with_roles_settled(document: Document) -> Choice:
    """The choice with every role fixed as it is shown, so that the reader guesses none of them again."""
    shown = numbered(document)
    fields = {name: getattr(shown, name) for name in (*_FIELDS.values(), "features", "categorical", "reference")}
    return changed(document, **fields | {"count": shown.count or 0, "sheet": shown.sheet})


def addable_columns(document: Document) -> list[tuple[int, Role]]:
    """The unused columns that could sensibly be predictors, each with the role that suits it."""
    unused = (profile_of(document, at) for at, role in enumerate(roles_of(document)) if role is Role.UNUSED)
    return [
        (each.column, natural_role(document, each.column))
        for each in unused
        if each.distinct > 1 and not (each.is_id or each.is_bookkeeping or each.is_messy)
        if each.is_numeric or each.is_category
    ]


def may_hold_names(document: Document, column: int, role: Role) -> bool:
    """Whether a column may tell who somebody is: by a name, an identifier, an address or a remark."""
    column_is = profile_of(document, column)
    if role is Role.UNUSED:
        has_words = not column_is.is_numeric or column_is.is_messy
        return column_is.is_id or column_is.may_be_id or (has_words and column_is.distinct > 2)
    is_called_so = column_is.is_called("name") or column_is.distinct > column_is.rows / 2
    return role is Role.NAMES or (not column_is.is_numeric and column_is.classes > 2 and is_called_so)


def numbered(document: Document, choice: Choice | None = None) -> Choice:
    """The choice with every column by number. One that could not be read may give names, or columns that are absent."""

    def number(wanted: Column | None) -> int | None:
        try:
            return None if wanted is None else 0 if wanted in (0, "0") else document.table.find(wanted) + 1
        except DataError:
            return None

    choice = choice or document.choice
    single: dict[str, Any] = {name: number(getattr(choice, name)) for name in _FIELDS.values()}
    return replace(
        choice,
        features=choice.features and tuple(dict.fromkeys(filter(None, map(number, choice.features)))),
        categorical=tuple(filter(None, map(number, choice.categorical))),
        reference=tuple((at, level) for wanted, level in choice.reference if (at := number(wanted))),
        **single,
    )
