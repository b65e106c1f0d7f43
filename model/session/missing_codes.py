"""Codes for a missing value as people type them, such as `999, Age=99`. A choice has their columns by number."""

import re

from ..common.numbers import tidy
from ..data.reading.notation import is_number
from .document import Document


def as_typed(document: Document) -> str:
    def named(code: str) -> str:
        column, _, value = code.rpartition("=")
        header = document.table.header
        name = header[int(column) - 1] if column in map(str, range(1, len(header) + 1)) else ""
        return f"{name}={value}" if name and parsed(document, f"{name}={value}") == (code,) else code

    return ", ".join(map(named, document.choice.missing))


def parsed(document: Document, text: str) -> tuple[str, ...]:
    """Commas and semicolons separate codes, and so do spaces between numbers."""
    numbers = {name.casefold(): str(at + 1) for at, name in enumerate(document.table.header)}
    codes = list[str]()
    for part in filter(None, map(str.strip, re.split("[,;]", tidy(text)))):
        name, _, value = (each.strip() for each in part.rpartition("="))
        values = value.split() if all(map(is_number, value.split())) else [value]
        codes += [f"{numbers.get(name.casefold(), name)}={each}" if name else each for each in values]
    return tuple(dict.fromkeys(codes))
