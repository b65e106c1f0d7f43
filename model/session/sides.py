"""Which of the outcome's values count as yes, as no, or as neither."""

from ..common.errors import DataError
from ..data.reading import Choice
from ..data.reading.classes import MOST_CLASSES, class_key
from ..data.reading.notation import read_number
from ..data.reading.profiles import Profile
from ..data.reading.values import Coded
from .document import Document
from .roles import NO_SIDES, changed, numbered, profile_of

Side = bool | None  # None: its rows are set aside


def outcome_profile(document: Document) -> Profile | None:
    """The profile of the outcome's column. None if there is none, or if it counts each group's successes."""
    choice = numbered(document)
    is_plain = choice.label and not (choice.out_of or choice.failures)
    return profile_of(document, int(choice.label or 0) - 1) if is_plain else None


def sides_of(document: Document) -> dict[str, Side]:
    """Each of the outcome's values, as it is spelt, with its side. Empty if there are too many to choose from."""
    column, choice = outcome_profile(document), document.choice
    if column is None or column.classes > MOST_CLASSES:
        return {}
    try:
        spellings = Coded.of(column, "").classes().spelling
    except DataError:
        return {}
    known = {class_key(text): side for side in (False, True) for text in (choice.negative, choice.positive)[side]}
    if choice.at_least is not None:
        known = {class_key(repr(value)): value >= choice.at_least for value in column.values.tolist()}
    return {spellings[key]: known.get(key) for key in sorted(list(spellings)[: 2 * MOST_CLASSES], key=natural_order)}


def with_side(document: Document, value: str, side: Side) -> Choice:
    """The choice that moves a value to that side. If its old side would be empty, the two change places."""
    old = sides_of(document)
    new = old | {value: side}
    if old[value] is not None and old[value] not in new.values():
        new = {each: old[value] if was is side and each != value else was for each, was in new.items()}
    yes, no = (tuple(each for each in new if new[each] is wanted) for wanted in (True, False))
    return _of_outcome(document, positive=yes, negative=no)


def swapped(document: Document) -> Choice:
    return _of_outcome(document, positive=document.choice.negative, negative=document.choice.positive)


def with_pass_mark(document: Document, mark: float | None) -> Choice:
    return _of_outcome(document, at_least=mark)


def natural_order(key: str) -> tuple[float, str]:
    """A key for sorting: numbers by value, then words."""
    number = read_number(key)
    return number.value if number else float("inf"), key


def _of_outcome(document: Document, **sides: object) -> Choice:
    return changed(document, label=numbered(document).label, **NO_SIDES | sides)
