"""Rows that sum up a grade sheet. They can look just like a student: `Max, 99, 98, 1`."""

import re

import numpy as np

from ..common.arrays import Floats, Indices
from ..common.numbers import tidy
from .table import Table

ROWS_SEARCHED = 2000  # from the end
_SUMMARY = re.compile(
    r"(?i)((class|grand|overall|group) )?(average|avg|mean|median|mode|(sub)?totals?|sum|count|std\.? ?(dev\.?)?"
    r"|stdev|sd|standard deviation|variance|maximum|minimum|highest|lowest|pass rate|durchschnitt|mittelwert|summe"
    r"|gesamt|moyenne|promedio)( (score|mark)s?)?:?"
    r"|(points|marks) (possible|available)|possible points|out of|(max\.?|maximum|full|total) (marks?|points|score)"
    r"|满分|(班级)?(平均|合计|总计|小计|总分|最高|最低|标准差|中位数|人数|及格率)[分值]?:?"
)
_ALSO_A_NAME = re.compile(r"(?i)(max|min)\.?:?")


def summary_rows(table: Table, scores: list[Floats]) -> Indices:
    first = max(0, len(table) - ROWS_SEARCHED)
    found, doubtful = set(), set()
    is_blank_so_far = np.ones(len(table) - first, dtype=bool)
    for cells in table.columns:
        tail = cells[first:]
        # Only a row's first cell names it. Further along, “average” is a teacher's remark.
        for row in np.flatnonzero(is_blank_so_far).tolist() if cells.dtype == object else []:
            if isinstance(cell := tail[row], str):
                if _SUMMARY.fullmatch(tidy(cell)) and np.count_nonzero(tail == cell) <= max(2, len(tail) / 12):
                    found.add(first + row)
                elif _ALSO_A_NAME.fullmatch(tidy(cell)):
                    doubtful.add(first + row)
        # A row number or an ID may be filled down beside it.
        is_blank_so_far &= (tail != tail) | (cells is table.columns[0] and cells.dtype != object)
    filled = first + np.flatnonzero(np.isfinite(scores[0][first:]) & np.isfinite(scores[1][first:]))
    last_rows = filled[-8:].tolist() if first == 0 else []
    for row in sorted(doubtful | set(last_rows)):
        above = [np.delete(score[:row], [at for at in found if at < row]) for score in scores]
        above = [values[np.isfinite(values)] for values in above]
        if min(map(len, above)) >= 4 and _sums_up(above, [float(score[row]) for score in scores], row in doubtful):
            found.add(row)
    return np.array(sorted(found), dtype=np.intp)


def _sums_up(above: list[Floats], row: list[float], says_max_or_min: bool) -> bool:
    def matches(values: list[float], within: float) -> bool:
        return all(
            abs(value - cell) <= within * np.ptp(column) for value, cell, column in zip(values, row, above, strict=True)
        )

    if says_max_or_min:
        return any(matches([float(pick(column)) for column in above], 1e-6) for pick in (np.max, np.min))
    # With no word beside it, only a match that chance cannot explain will do: a sum beyond every
    # score, or a mean with more decimals than any score has.
    sums, means = [float(column.sum()) for column in above], [float(column.mean()) for column in above]
    is_beyond = all(abs(cell) > 2 * np.abs(column).max() for cell, column in zip(row, above, strict=True))
    is_finer = any(
        np.all(column.round(decimals) == column) and round(cell, decimals) != cell
        for cell, column in zip(row, above, strict=True)
        for decimals in (0, 1, 2)
    )
    is_mean = len(above[0]) >= 10 and matches(means, 1e-3 if is_finer else 1e-7)
    return is_mean or (is_beyond and matches(sums, 0.01))
