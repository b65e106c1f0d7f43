"""Rows that are no person's, whichever columns are used. They can look just like one: `Max, 99, 98, 1`."""

import re
from collections.abc import Sequence

import numpy as np

from ...common.arrays import Floats
from ...common.numbers import tidy
from .cells import Cells
from .notation import is_comment, is_number
from .set_aside import Reason

ROWS_SEARCHED = 2000  # for summaries, from the end
_SUMMARY = re.compile(
    r"(?i)((class|grand|overall|group) )?(average|avg|mean|median|mode|(sub)?totals?|sum|count|std\.? ?(dev\.?)?"
    r"|stdev|sd|standard deviation|variance|maximum|minimum|highest|lowest|pass rate|durchschnitt|mittelwert|summe"
    r"|gesamt|moyenne|promedio)( (score|mark)s?)?:?"
    r"|(points|marks) (possible|available)|possible points|out of|(max\.?|maximum|full|total) (marks?|points|score)"
    r"|满分|(班级)?(平均|合计|总计|小计|总分|最高|最低|标准差|中位数|人数|及格率)[分值]?:?"
)


def odd_rows(columns: Sequence[Cells], width: int, decimal: str, separator: str) -> dict[int, Reason]:
    """Summaries, rows that a stray separator has pushed beyond `width`, and rows switched off with a #."""
    found = dict.fromkeys(_summaries(columns[:width], decimal, separator), Reason.SUMMARY)
    for beyond in columns[width : width + 1]:  # a note there does no harm
        found |= dict.fromkeys(np.flatnonzero(~np.isnan(beyond.numbers(".")[0])).tolist(), Reason.EXTRA_CELLS)
    if len(hashed := columns[0].rows_with("#", first=True)) < len(columns[0]) / 2:  # or else IDs are written so
        texts = zip(hashed.tolist(), columns[0].each(hashed), strict=True)
        found |= {row: Reason.COMMENT for row, text in texts if is_comment(text)}
    return found


def _summaries(columns: Sequence[Cells], decimal: str, separator: str) -> list[int]:
    length = len(columns[0])
    first = max(0, length - ROWS_SEARCHED)
    found, extremes, unnamed = list[int](), set[int](), list(range(length - first))
    for cells in columns:  # only a row's first cell names it; further along, “average” is a teacher's remark
        if not unnamed:
            break
        tail = cells.texts(first)
        for row in unnamed if cells.between(first, length).translate(None, b"0123456789.,-\0\x1f") else []:
            if _SUMMARY.fullmatch(name := tidy(tail[row])) and tail.count(tail[row]) <= max(2, len(tail) / 12):
                found.append(first + row)
            elif name.casefold().rstrip(".:") in ("max", "min"):
                extremes.add(first + row)
        is_numbered = cells is columns[0] and is_number(tail[0])  # an ID may be filled down beside it
        unnamed = [row for row in unnamed if not tail[row] or (is_numbered and tail[row][0].isdigit())]
    if suspects := sorted(extremes)[-8:] if first else sorted({*sorted(extremes)[-8:], *range(length)[-8:]}):
        numeric = [cells for cells in columns if len(set(cells.sample[:-8] or cells.sample)) > 2]
        scores = [cells.numbers(decimal, separator)[0] for cells in numeric if any(map(is_number, cells.sample[:9]))]
        for row in suspects if scores else []:
            above = np.delete(np.array([each[:row] for each in scores]), [at for at in found if at < row], axis=1)
            if row not in found and _sums_up(above, np.array([each[row] for each in scores]), row in extremes):
                found.append(row)
    return found


@np.errstate(all="ignore")
def _sums_up(above: Floats, row: Floats, says_max_or_min: bool) -> bool:
    """Whether most of a row's numbers are the extremes, sums or means of their columns, which are `above`'s rows."""
    counts = np.isfinite(above).sum(axis=1)
    if not (usable := np.isfinite(row) & (counts >= 4)).any():
        return False
    above, row, counts = above[usable], row[usable], counts[usable]
    low, high, sums = np.fmin.reduce(above, axis=1), np.fmax.reduce(above, axis=1), np.nansum(above, axis=1)
    if says_max_or_min:
        return bool(max(np.mean(row == low), np.mean(row == high)) > 0.5)
    # With no word beside it, only a match that chance cannot explain will do: a sum beyond every
    # score, or a mean with more decimals than any score has.
    is_sum = (abs(row) > 2 * np.maximum(-low, high)) & (abs(row - sums) <= 0.01 * (high - low))
    error = np.where(counts >= 10, abs(row - sums / counts) / (high - low), 1)
    is_finer = error.min() < 1e-3 and any(
        ((row.round(places) != row) & ~(abs(above.round(places) - above) > 0).any(axis=1)).any() for places in range(3)
    )
    within = (1e-3 if is_finer else 1e-7) if len(row) > 1 else (1e-4 if is_finer else -1)
    return bool(max(np.mean(is_sum), np.mean(error <= within)) > 0.5)
