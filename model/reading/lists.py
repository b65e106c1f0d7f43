"""Tables of applicants: two scores and no outcome."""

from itertools import islice, zip_longest

import numpy as np

from ..applicants import Applicants
from ..common.arrays import Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import tidy
from ..common.progress import Progress, unwatched
from ..dataset import Names
from .choice import Choice
from .columns import find_names, profiles
from .summaries import summary_rows
from .table import ROWS_AT_ONCE, Table


def read_applicants(tables: list[Table], names: Names, choice: Choice, progress: Progress) -> Applicants:
    """The scores are the columns named as in the data, or else the only two that hold scores."""
    named = [table for table in tables if None not in _by_name(table, names)]
    table = (named or tables)[0].with_decimal(choice.decimal)
    columns = profiles(table)
    features = [column for column in _by_name(table, names) if column is not None]
    if len(features) < 2:
        numeric = [profile.column for profile in columns if profile.is_score]
        # One known name beside an unknown one could be in either order.
        if len(numeric) != 2 or any(
            at not in (None, other) for at, other in zip(_by_name(table, names), numeric, strict=True)
        ):
            raise DataError(
                tr(
                    "The list needs columns named “{first}” and “{second}”, or just two columns of scores.",
                    first=names.scores[0],
                    second=names.scores[1],
                )
            )
        features = numeric
    scores = [table.numbers(table.columns[column]) for column in features]
    is_filled = np.any([cells == cells for cells in table.columns], axis=0)  # an empty cell is NaN
    is_filled[summary_rows(table, scores)] = False
    others = [profile for profile in columns if profile.column not in features]
    return applicants_from(table, np.flatnonzero(is_filled), scores, find_names(others), progress)


def _by_name(table: Table, names: Names) -> list[int | None]:
    """The column of each score: by its name, or as the only one like it, such as “Maths score” for “Maths”."""

    def key(name: str) -> str:
        return "".join(tidy(name).casefold().split())

    def find(name: str) -> int | None:
        titles = {at: key(title) for at, title in enumerate(table.header) if title}
        same = [at for at, title in titles.items() if title == name]
        alike = [
            at for at, title in titles.items() if min(len(name), len(title)) > 1 and (name in title or title in name)
        ]
        return (same or alike)[0] if len(same or alike) == 1 else None

    first, second = (find(key(name)) for name in names.scores)
    return [None, None] if first == second else [first, second]


def applicants_from(
    table: Table, rows: Indices, scores: list[Floats], name_column: int | None, progress: Progress = unwatched
) -> Applicants:
    cells = np.full((len(rows), len(table.header)), "", dtype=object)
    written = iter(table.verbatim(rows))
    for start in range(0, len(rows), ROWS_AT_ONCE):
        progress(start / len(rows))
        for at, column in enumerate(zip_longest(*islice(written, ROWS_AT_ONCE), fillvalue="")):
            if at == cells.shape[1]:
                cells = np.pad(cells, ((0, 0), (0, 1)), constant_values="")
            cells[start : start + ROWS_AT_ONCE, at] = column
    header = [table.title(at) if at < len(table.header) else "" for at in range(cells.shape[1])]
    points = np.column_stack([score[rows] for score in scores])
    points[np.isin(rows, table.shifted_rows())] = np.nan
    return Applicants(tuple(header), cells, points, name_column)
