"""The one reader behind the window, the command line and Python.

bytes → `text` or `workbook` → tables of cells → `columns` picks what to use → `importing` → a data set.
"""

from os import PathLike

from ..dataset import Dataset
from .choice import Choice, Column


def load(
    path: str | PathLike[str],
    features: tuple[Column, Column] | None = None,
    label: Column | None = None,
    positive: str | float | None = None,
    at_least: float | None = None,
    sheet: Column | None = None,
    decimal: str | None = None,
) -> Dataset:
    """Read a file. Columns and sheets go by name, or by number from 1.

    Raises `DataError` if the file cannot be used, or needs one of these choices.
    """
    from .importing import import_file  # the window opens sooner without it

    choice = Choice(features, label, None if positive is None else str(positive), at_least, sheet, decimal)
    return import_file(path, choice).dataset
