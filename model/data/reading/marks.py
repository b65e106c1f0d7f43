"""Rows that are no person's, whichever columns are used. They can look just like one: `Max, 99, 98, 1`."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...common.arrays import Flags, Floats, Indices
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
    hashed = np.flatnonzero(np.frombuffer(columns[0].data, np.uint8)[columns[0].starts[:-1]] == ord("#"))
    if len(hashed) < len(columns[0]) / 2:  # or else IDs are written so
        texts = zip(hashed.tolist(), columns[0].take(hashed).each(), strict=True)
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
        while scores and suspects:
            people = np.array(scores)
            people[:, found] = np.nan
            is_summary = _sum_up(people, np.array(suspects), np.array([row in extremes for row in suspects]))
            if not is_summary.any():
                break
            row, *suspects = suspects[is_summary.argmax() :]  # the later ones are judged again, without it
            found.append(row)
    return found


@np.errstate(all="ignore")
def _sum_up(scores: Floats, rows: Indices, says_max_or_min: Flags) -> Flags:
    """For each of the rows, whether most of its numbers are the extremes, sums or means of those above them."""

    def above(operation: np.ufunc, values: Floats | Flags) -> Any:
        return operation.accumulate(values, axis=1)[:, np.maximum(rows - 1, 0)]

    def mostly(holds: Flags) -> Flags:
        return np.asarray(2 * (holds & usable).sum(axis=0) > usable.sum(axis=0))

    own, is_filled = scores[:, rows], np.isfinite(scores)
    counts, sums = above(np.add, is_filled), above(np.add, np.where(is_filled, scores, 0))
    low, high, usable = above(np.fmin, scores), above(np.fmax, scores), np.isfinite(own) & (counts >= 4)
    # With no word beside it, only a match that chance cannot explain will do: a sum beyond every
    # score, or a mean with more decimals than any score has.
    is_sum = (abs(own) > 2 * np.maximum(-low, high)) & (abs(own - sums) <= 0.01 * (high - low))
    error = np.where(counts >= 10, abs(own - sums / counts) / (high - low), 1)
    finer = [(own.round(n) != own) & ~above(np.logical_or, abs(scores.round(n) - scores) > 0) for n in range(3)]
    is_finer, is_alone = (usable & np.any(finer, axis=0)).any(axis=0), usable.sum(axis=0) == 1
    within = np.where(is_alone, np.where(is_finer, 1e-4, -1), np.where(is_finer, 1e-3, 1e-7))
    return np.where(says_max_or_min, mostly(own == low) | mostly(own == high), mostly(is_sum) | mostly(error <= within))
