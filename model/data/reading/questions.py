"""What is asked of data and of lists alike: which sheet, and which decimal mark."""

from collections.abc import Sequence
from dataclasses import replace

from ...common.errors import DataError
from ...common.language import tr
from .choice import Choice, ChoiceNeededError, find
from .table import Table


def chosen_tables(tables: Sequence[Table], choice: Choice) -> Sequence[Table]:
    if choice.decimal not in (None, ".", ","):
        raise DataError(tr("The decimal mark must be a point or a comma."))
    if choice.sheet is None:
        return tables
    if (at := find(sheets := [table.sheet for table in tables], choice.sheet)) is None:
        raise DataError(
            tr("No sheet “{name}” holds a table. Try: {names}.", name=choice.sheet, names=", ".join(sheets))
        )
    return [tables[at]]


def ask_sheet(tables: Sequence[Table], choice: Choice) -> ChoiceNeededError:
    message = tr("Choose a sheet from: {names}.", names=", ".join(table.sheet for table in tables))
    return ChoiceNeededError(message, "sheet", ((table.sheet, replace(choice, sheet=table.sheet)) for table in tables))


def ask_decimal(text: str, choice: Choice) -> ChoiceNeededError:
    small, large = text.replace(",", "."), text.replace(",", "").replace(".", "")
    message = tr(
        "“{text}” could mean {small} or {large}. Say which decimal mark the file uses.",
        text=text,
        small=small,
        large=large,
    )
    marks = (tr("Decimal point"), "."), (tr("Decimal comma"), ",")
    return ChoiceNeededError(message, "decimal", ((name, replace(choice, decimal=mark)) for name, mark in marks))
