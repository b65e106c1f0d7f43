"""Why each unused row of a table was left out."""

from collections.abc import Sequence

import numpy as np

from ...common.arrays import Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ..variable import name_key
from .classes import class_key
from .labels import Labels
from .notation import EXACT, is_error, is_missing, is_remark
from .profiles import Profile
from .roles import Roles
from .set_aside import Reason, SetAside


def account(
    roles: Roles, rows: Indices, values: dict[Profile, Floats], labels: Labels
) -> tuple[list[SetAside], Indices]:
    """An entry for each of the rows, and those that lack nothing but an outcome. `values` ends with the outcome."""
    if not len(rows):
        return [], rows
    table, set_aside, waiting = roles.table, list[SetAside](), list[int]()
    columns, marks, reasons = list(values), dict(table.marks), dict[tuple[Profile, str], Reason]()
    names = {name_key(each.name) for each in columns}
    faults = np.argmax([np.isnan(each[rows]) for each in values.values()], axis=0).tolist()
    records = zip(*(column.take(rows).each() for column in table.columns), strict=True)
    for row, line, fault, cells in zip(rows.tolist(), table.lines[rows].tolist(), faults, records, strict=True):
        column = columns[fault]
        text = cells[column.column].strip().replace(EXACT, "")
        if np.isnan(values[column][row]) and column is not roles.label and _is_not_data(cells, roles.names):
            continue
        is_header = text and name_key(text) in names and names <= set(map(name_key, cells))
        if is_header and any(name_key(cells[each.column]) != name_key(each.name) for each in columns):
            message = tr("Line {line} repeats the header in another order. Put the columns in one order.", line=line)
            raise DataError(message)
        if (column, text) not in reasons:
            reasons[column, text] = _reason(column, text, roles, labels)
        reason = marks.get(line, Reason.ABOVE_TOTAL if labels.no[row] < 0 <= labels.yes[row] else reasons[column, text])
        if column is roles.label and reason in (Reason.MISSING, Reason.MISSING_CODE) and not roles.counts:
            waiting.append(row)
        set_aside.append((line, int(reason), column.title, text))
    return set_aside, np.array(waiting, np.intp)


def _reason(column: Profile, text: str, roles: Roles, labels: Labels) -> Reason:
    if is_missing(text):
        return Reason.FORMULA_ERROR if is_error(text) else Reason.MISSING
    if class_key(text) in column.missing:
        return Reason.MISSING_CODE
    if column is roles.label and "positive" in labels.made:
        return Reason.NEITHER if class_key(text) in labels.neither else Reason.NOT_A_CLASS
    is_count = column in roles.counts or (column is roles.label and not labels.made)
    return Reason.NOT_A_COUNT if is_count else Reason.NOT_A_NUMBER


def _is_not_data(cells: Sequence[str], names: int | None) -> bool:
    """A comment, a title or a rule: nobody is lost by passing over it. A name alone is a student without marks."""
    filled = [text for cell in cells if (text := cell.strip())]
    if not filled or is_remark(filled):
        return True
    if len(filled) == 1 and " " in filled[0] and (names is None or not cells[names]):
        return sum(map(str.isdigit, filled[0])) < len(filled[0]) / 3
    return not any(map(str.isalnum, "".join(filled))) and len("".join(filled)) > 2 * len(filled)
