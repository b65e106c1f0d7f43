"""A small picture of a column, split by outcome, and a few words about it."""

import math
from dataclasses import dataclass, field

import numpy as np

from ..common.arrays import Flags, Floats
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import exact, significant
from ..data.reading.notation import is_number
from ..data.reading.profiles import Profile
from ..data.reading.values import Coded, numbers_of
from .document import Document
from .roles import Role, profile_of
from .sides import natural_order

MOST_BARS = 24
FEW_VALUES = 8  # up to so many numbers get a bar each
_Drawn = tuple[Floats, tuple[tuple[float, str], ...], Flags, str]  # counts, ticks, the rows with a value, a note


@dataclass(frozen=True, eq=False)
class ColumnPicture:
    note: str
    counts: Floats = field(default_factory=lambda: np.empty((0, 3)))  # for each bar: yes, no, and set aside
    ticks: tuple[tuple[float, str], ...] = ()  # a place from 0 to 1, and its label
    is_histogram: bool = False


def picture_of(document: Document, column: int, role: Role) -> ColumnPicture:
    profile = profile_of(document, column)
    if role is Role.NAMES:
        return ColumnPicture(tr("labels the points"))
    if not profile.rows:
        return ColumnPicture(tr("empty"))
    if role is Role.UNUSED and (profile.is_id or (profile.is_bookkeeping and profile.classes > 2)):
        return ColumnPicture(tr("an identifier") if profile.is_id else tr("bookkeeping"))
    is_person = ~np.isin(document.table.lines, [line for line, _ in document.table.marks])
    is_number_column = profile.is_numeric and not (profile.is_messy and role is Role.UNUSED)
    is_measured = is_number_column and role is not Role.CATEGORY and profile.classes > FEW_VALUES
    counts, ticks, present, note = (_histogram if is_measured else _bars)(profile, _people(document), is_person)
    if missing := int(np.count_nonzero(is_person & ~present)):
        has_words = is_measured and profile.rows > len(profile.values)
        note = tr("{count:,} unusable", count=missing) if has_words else tr("{count:,} missing", count=missing)
    return ColumnPicture(_role_note(document, role) or note, counts, ticks, is_measured)


def _role_note(document: Document, role: Role) -> str:
    choice = document.choice
    if role is not Role.OUTCOME:
        return {Role.COUNT: tr("people"), Role.OUT_OF: tr("people"), Role.FAILURES: tr("failures")}.get(role, "")
    if choice.out_of or choice.failures:
        return tr("successes")
    if choice.at_least is not None:
        return tr("yes from {mark} up", mark=exact(choice.at_least))
    if choice.positive and choice.negative:
        yes, no = ", ".join(choice.positive), ", ".join(choice.negative)
        return tr("{yes} is yes · {no} is no", yes=yes, no=no) if is_number(yes) else tr("predicts {yes}", yes=yes)
    return ""


def _people(document: Document) -> Floats:
    """How many yes, how many no, and 1 if it is not used: each for every row of the table."""
    length, rows = len(document.table), document.rows
    everyone, yes = np.bincount(rows, minlength=length), np.bincount(rows, document.dataset.labels, length)
    return np.array([yes, everyone - yes, everyone == 0], float)


def _tally(bars: Floats, people: Floats, count: int) -> Floats:
    return np.column_stack([np.bincount(bars.astype(np.intp), each, count) for each in people])


def _histogram(profile: Profile, people: Floats, is_person: Flags) -> _Drawn:
    values = numbers_of(profile)
    present = is_person & ~np.isnan(values)
    values = values[present]
    if not len(values) or not (span := float(np.ptp(values))) > 1e-300:
        return np.empty((0, 3)), (), present, ""
    low, high = float(values.min()), float(values.max())
    grain = float(np.diff(np.unique([*values[:500], low, high])).min())  # narrower bars would leave gaps
    width = _round_step(max(span / min(MOST_BARS, 4 + 1.2 * math.sqrt(len(values))), 0.999 * grain))
    first = math.floor(low / width)
    bars = np.maximum(np.floor(values / width + 1e-9) - first, 0)
    count = int(bars.max()) + 1
    step, centre = max(_round_step(span / 4), width), 0.5 * math.isclose(width, grain)
    marks = (step * at for at in range(math.ceil(first * width / step), math.floor(high / step) + 1))
    ticks = tuple(((mark / width - first + centre) / count, significant(mark, 6)) for mark in marks)
    return _tally(bars, people[:, present], count), ticks, present, _range(significant(low), significant(high))


def _bars(profile: Profile, people: Floats, is_person: Flags) -> _Drawn:
    try:
        coded = Coded.of(profile, "")
    except DataError:
        return np.empty((0, 3)), (), is_person, tr("many values")
    classes = coded.classes(is_person, are_levels=True)
    keys = sorted(classes.counts, key=lambda key: (profile.codes.get(key, math.inf), natural_order(key)))
    bars = coded.mapped(classes, {key: at for at, key in enumerate(keys)})
    present = is_person & ~np.isnan(bars)
    note = tr("{count:,} values", count=len(keys)) if len(keys) > 1 else tr("always the same")
    if not 0 < len(keys) <= MOST_BARS:
        return np.empty((0, 3)), (), present, note
    if profile.is_numeric and len(keys) > 2 and is_number(keys[-1]):
        note = _range(keys[0], keys[-1])
    ticks = tuple(((at + 0.5) / len(keys), classes.spelling[key]) for at, key in enumerate(keys))
    return _tally(bars[present], people[:, present], len(keys)), ticks, present, note


def _range(low: str, high: str) -> str:
    return tr("{low} to {high}", low=low, high=high)


def _round_step(least: float) -> float:
    """The smallest step of at least that size that is 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
