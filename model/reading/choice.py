"""How a table is to be read. What is left as None is worked out, where only one answer is sensible."""

from dataclasses import dataclass

from ..common.errors import DataError

Column = str | int  # a name, or a number from 1


@dataclass(frozen=True)
class Choice:
    features: tuple[Column, Column] | None = None
    label: Column | None = None
    positive: str | None = None
    at_least: float | None = None
    sheet: Column | None = None
    decimal: str | None = None  # "." or ",": settles a number such as 1,234


class ChoiceNeededError(DataError):
    """The file can be read in more than one way. `topic` names the field of `Choice` that settles it."""

    def __init__(self, message: str, topic: str) -> None:
        super().__init__(message)
        self.topic = topic
