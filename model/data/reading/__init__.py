"""The one reader behind the window, the command line and Python.

`read_tables` turns bytes into tables of cells; `interpret` gives their columns roles, which makes a data set.
"""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..dataset import Dataset
from .choice import Choice, ChoiceNeededError, Column
from .lists import read_list, rescored
from .meaning import Reading, interpret
from .set_aside import Reason, SetAside, explain, explain_with_line
from .sources import read_tables
from .table import Table

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Choice", "ChoiceNeededError", "Column", "Reading", "Reason", "SetAside", "Table", "explain"]
__all__ += ["explain_with_line", "interpret", "load", "read_list", "read_tables", "rescored"]
type Values = str | float | Iterable[str | float] | None  # one, or several


def load(
    path: str | PathLike[str] | DataFrame,
    features: Iterable[Column] | Column | None = None,
    label: Column | None = None,
    positive: Values = None,
    at_least: float | None = None,
    sheet: Column | None = None,
    decimal: str | None = None,
    *,
    categorical: Iterable[Column] | Column = (),
    reference: Mapping[Column, str | float] | None = None,
    negative: Values = None,
    out_of: Column | None = None,
    failures: Column | None = None,
    count: Column | None = None,
    outcomes: str | PathLike[str] | None = None,
    missing: Values = (),
    real: Values = (),
    encoding: str | None = None,
    header: int | None = None,
) -> Dataset:
    """Read a file or a DataFrame. Columns and sheets go by name, or by number from 1.

    Raises `DataError` if it cannot be used, or needs one of these choices.
    """
    yes, no, codes, reals = (tuple(map(str, _several(values))) for values in (positive, negative, missing, real))
    levels = tuple((column, str(level)) for column, level in (reference or {}).items())
    roles = None if features is None else _several(features), _several(categorical), levels, label
    choice = Choice(
        *roles, yes, no, at_least, out_of, failures, count, None, codes, reals, sheet, header, encoding, decimal
    )
    source = Path(path) if isinstance(path, str | PathLike) else path
    return interpret(read_tables(source, choice, outcomes=Path(outcomes) if outcomes else None), choice).settled()


def _several(values: Any) -> tuple[Any, ...]:
    if isinstance(values, Iterable) and not isinstance(values, str):
        return tuple(values)
    return () if values is None else (values,)
