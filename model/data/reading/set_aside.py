"""The rows of a file that were not used, and why."""

from enum import IntEnum

from ...common.language import phrase, tr
from ...common.numbers import shorten


class Reason(IntEnum):
    """The numbers are stored in .logit files."""

    MISSING = 0
    NOT_A_NUMBER = 1
    NOT_A_CLASS = 2
    SUMMARY = 3
    EXTRA_CELLS = 4
    COMMENT = 5
    MISSING_CODE = 6
    NEITHER = 7
    FORMULA_ERROR = 8
    NOT_A_COUNT = 9
    ABOVE_TOTAL = 10


_SENTENCES = {
    Reason.MISSING: phrase("“{column}” is missing."),
    Reason.NOT_A_NUMBER: phrase("“{column}” is “{text}”, which is not a usable number."),
    Reason.NOT_A_CLASS: phrase("“{column}” is “{text}”, which is none of its usual values."),
    Reason.SUMMARY: phrase("This row sums up the others."),
    Reason.COMMENT: phrase("This row starts with #, which marks a comment."),
    Reason.EXTRA_CELLS: phrase("This row has more cells than the others."),
    Reason.MISSING_CODE: phrase("“{column}” is “{text}”, which stands for a missing value."),
    Reason.NEITHER: phrase("“{column}” is “{text}”, which counts as neither yes nor no."),
    Reason.FORMULA_ERROR: phrase("“{column}” holds the spreadsheet error {text}"),
    Reason.NOT_A_COUNT: phrase("“{column}” is “{text}”, which is not a whole number from 0 up."),
    Reason.ABOVE_TOTAL: phrase("“{column}” is {text}, which is more than the size of its group."),
}

type SetAside = tuple[int, int, str, str]
"""The line, the `Reason`, the column's name and the cell's text. A plain tuple: there may be millions."""


def explain(entry: SetAside) -> str:
    _, reason, column, text = entry
    return tr(_SENTENCES[Reason(reason)], column=shorten(column), text=shorten(text))


def explain_with_line(entry: SetAside) -> str:
    return tr("Line {line}: {reason}", line=entry[0], reason=explain(entry))
