"""How a table is to be read. What is left out is worked out, where only one answer is sensible."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...common.errors import DataError
from ...common.language import tr
from ..variable import name_key

Column = str | int  # a name, or a number from 1. Not a `type` statement, which `isinstance` refuses


@dataclass(frozen=True)
class Choice:
    features: tuple[Column, ...] | None = None  # in θ's order
    categorical: tuple[Column, ...] = ()
    reference: tuple[tuple[Column, str], ...] = ()
    label: Column | None = None
    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()  # if given, the classes on neither side are set aside
    at_least: float | None = None
    out_of: Column | None = None
    failures: Column | None = None
    count: Column | None = None  # 0: no column counts people
    names: Column | None = None  # 0: no column holds names
    missing: tuple[str, ...] = ()  # "99" in every column, or "Age=99" in one
    real: tuple[str, ...] = ()  # values that only look like codes for missing
    sheet: Column | None = None
    header: int | None = None  # its line, from 1; 0: there is none
    encoding: str | None = None
    decimal: str | None = None  # "." or ",": settles a number such as 1,234

    def to_json(self) -> dict[str, Any]:
        return {name: as_lists(value) for name, value in vars(self).items()}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Choice:
        """Raises `ValueError`, `TypeError` or `KeyError` on anything that `to_json` cannot have written."""
        given = {name: value for name, value in checked(saved, dict).items() if value is not None}
        choice = cls(**{name: checked(value, _SCHEMA[name]) for name, value in given.items()})
        if not math.isfinite(choice.at_least or 0) or choice.decimal not in (None, ".", ","):
            raise ValueError(choice)
        return choice


_SCHEMA: dict[str, Any] = {
    **dict.fromkeys(("label", "out_of", "failures", "count", "names", "sheet"), Column),
    **{name: [str] for name in ("positive", "negative", "missing", "real")},
    "features": [Column],
    "categorical": [Column],
    "reference": [(Column, str)],
    "at_least": float | int,
    "header": int,
    "encoding": str,
    "decimal": str,
}


def as_lists(value: Any) -> Any:
    return [as_lists(each) for each in value] if isinstance(value, tuple) else value


def checked(value: Any, shape: Any) -> Any:
    """A JSON value, with its lists as tuples. A shape is a type, `[shape]` for any number, or a tuple of shapes."""
    if isinstance(shape, list | tuple):
        shapes = shape * len(checked(value, list)) if isinstance(shape, list) else shape
        return tuple(checked(*pair) for pair in zip(checked(value, list), shapes, strict=True))
    if isinstance(value, bool) or not isinstance(value, shape) or (isinstance(value, int) and abs(value) >= 2**63):
        raise TypeError(f"expected {shape}")
    return value


class ChoiceNeededError(DataError):
    """The file can be read in more than one way. `topic` names the field of `Choice` that settles it.

    `answers` has a text and a choice for each answer that can be listed, the likeliest first. `brief` is the
    message for somebody who can see the columns, and `further` has the other questions about the same guess.
    """

    def __init__(self, message: str, topic: str, answers: Iterable[tuple[str, Choice]] = ()) -> None:
        super().__init__(message)
        self.topic, self.answers = topic, tuple(answers)
        self.brief, self.further = message, list["ChoiceNeededError"]()


def find(names: Sequence[str], wanted: Column) -> int | None:
    """The index of a column or a sheet, given its name in any letter case, or its number from 1."""
    if isinstance(wanted, str):
        matches = [at for at, name in enumerate(names) if name == wanted]
        matches = matches or [at for at, name in enumerate(names) if name and name_key(name) == name_key(wanted)]
        if len(matches) > 1:
            raise DataError(tr("Several columns are called “{name}”. Give its number instead.", name=wanted))
        if matches:
            return matches[0]
    number = int(wanted) if str(wanted).isdecimal() and len(str(wanted)) < 9 else 0
    return number - 1 if 1 <= number <= len(names) else None
