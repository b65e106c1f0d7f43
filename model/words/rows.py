"""A few words on a table's rows: how many are used, how many say yes, and why others are set aside."""

from collections.abc import Sequence

import numpy as np

from ..common.arrays import Indices
from ..common.language import phrase, tr
from ..common.numbers import shorten
from ..data.dataset import Dataset
from ..data.reading import Choice, Reason, SetAside


def rows_used(table_rows: Indices) -> int:
    """`table_rows` has each person's row in the table, and one row may stand for many."""
    return int(np.count_nonzero(np.bincount(table_rows)))


def used_summary(dataset: Dataset, table_rows: Indices) -> str:
    if (rows := rows_used(table_rows)) == len(dataset):
        return tr("Rows used: {count:,}", count=rows)
    return tr("Rows used: {count:,}, for {people:,} people", count=rows, people=len(dataset))


def set_aside_summary(entries: Sequence[SetAside], is_brief: bool = False) -> str:
    names = dict.fromkeys(entry[2] for entry in entries)
    are_missing = all(entry[1] in (Reason.MISSING, Reason.MISSING_CODE) for entry in entries)
    if are_missing and len(names) <= 2 and not is_brief:
        listed = " / ".join(shorten(name, 16) for name in names)
        return tr("{count:,} set aside: no {names}", count=len(entries), names=listed)
    return tr("{count:,} set aside", count=len(entries))


def class_summary(dataset: Dataset, choice: Choice, positive: bool) -> str:
    count = dataset.positives if positive else len(dataset) - dataset.positives
    values = ", ".join(choice.positive if positive else choice.negative)
    if choice.at_least is not None:
        values = dataset.outcome.positive if positive else dataset.outcome.negative
    if choice.out_of or choice.failures:
        values = tr("successes") if positive else tr("failures")
    template = phrase("Yes: {values} ({count:,})") if positive else phrase("No: {values} ({count:,})")
    return tr(template, values=shorten(values) or "–", count=count)


def neither_summary(entries: Sequence[SetAside], outcome: str) -> str:
    """The values of the outcome that count as neither yes nor no."""
    left_out = [
        text for _, why, name, text in entries if name == outcome and why in (Reason.NEITHER, Reason.NOT_A_CLASS)
    ]
    return tr(
        "Neither: {values} ({count:,})", values=shorten(", ".join(dict.fromkeys(left_out))) or "–", count=len(left_out)
    )
