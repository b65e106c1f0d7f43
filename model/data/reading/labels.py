"""The outcome as 0 and 1: by its words, by chosen classes, by a pass mark, or from the counts of a group."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...common.arrays import Flags, Floats
from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import exact, shorten
from .classes import Classes, class_key, polarity
from .roles import Roles
from .values import Coded, counts_of, numbers_of

MOST_NUMBERED_CLASSES = 5  # with more, numbers are marks


@dataclass(frozen=True)
class Labels:
    yes: Floats  # for each row, how many people had the positive outcome; NaN where that is not known
    no: Floats
    words: tuple[str, str]  # how the outcome's name goes on for the negative and the positive class
    made: dict[str, Any] = field(default_factory=dict)  # the fields of a `Choice` that say all this
    neither: frozenset[str] = frozenset()  # the keys of the classes that are left out on purpose


def read_labels(roles: Roles, usable: Flags) -> Labels:
    """`usable` has the rows whose predictors can be used. Questions and complaints go to `roles.doubts`."""
    column, choice, mark = roles.label, roles.choice, roles.choice.at_least
    if sum([mark is not None, bool(choice.positive or choice.negative), bool(roles.out_of or roles.failures)]) > 1:
        raise DataError(tr("Give only one of a positive class, a pass mark and the counts of a group."))
    if other := roles.out_of or roles.failures:
        yes = counts_of(column)
        no = counts_of(other) - (yes if roles.out_of else 0)
        is_admission = column.name.casefold() in ("admit", "admitted")
        words = ("= 0", "= 1") if is_admission else (f"= {tr('no')}", f"= {tr('yes')}")
        return Labels(yes, no, words)
    if mark is None and not (choice.positive or choice.negative) and column.is_numeric:
        distinct, counts = np.unique(column.values, return_counts=True)
        if len(counts) > MOST_NUMBERED_CLASSES and np.sort(counts)[-2:].sum() < 0.8 * counts.sum():
            mark = float(max(np.sort(column.values)[counts.sum() // 2], distinct[1]))
            message = tr(
                "There is no outcome of two classes: “{name}” is a number with many values. Give a pass mark.",
                name=roles.table.title(column.column),
            )
            roles.ask(message, "at_least")
    if mark is not None:
        marks = numbers_of(column)
        yes = np.where(np.isnan(marks), np.nan, marks >= mark)
        return Labels(yes, 1 - yes, (f"< {exact(mark)}", f"≥ {exact(mark)}"), {"at_least": float(mark)})
    coded = Coded.of(column, tr("The outcome has too many different values. Give a pass mark."))
    classes = coded.classes(usable)
    sides = _sides(roles, classes, int(usable.sum()))
    spelling = {class_key(text): text for text in choice.positive + choice.negative} | classes.spelling
    ranked = sorted(sides, key=lambda key: -classes.counts[key])
    no_words, yes_words = (tuple(spelling.get(key, key) for key in ranked if sides[key] == side) for side in (0, 1))
    is_plain = bool(classes.sides(column.name, column.codes))  # then a side's other words only spell it differently
    positive = shorten(yes_words[0] if is_plain and yes_words else " / ".join(yes_words))
    negative = f"= {shorten(no_words[0])}" if no_words and (is_plain or len(no_words) == 1) else f"≠ {positive}"
    yes = coded.mapped(classes, dict(sides))
    made = {"positive": yes_words, "negative": no_words}
    words = negative, f"= {positive}" if positive else negative.replace("=", "≠", 1)
    return Labels(yes, 1 - yes, words, made, frozenset(classes.usual) - set(sides))


def _sides(roles: Roles, classes: Classes, rows: int) -> dict[str, bool]:
    column, choice, usual = roles.label, roles.choice, classes.usual
    by_code = {exact(code): key for key, code in column.codes.items() if exact(code) not in classes.counts}
    yes, no = ([by_code.get(key, key) for key in map(class_key, texts)] for texts in (choice.positive, choice.negative))
    said = classes.sides(column.name, column.codes)
    for keys, texts in ((yes, choice.positive), (no, choice.negative)):
        if keys and usual and not set(keys) & set(classes.counts) and not set(usual) <= {*yes, *no}:
            message = tr(
                "The outcome is never “{value}”. Its values are: {values}.", value=texts[0], values=classes.listing()
            )
            roles.doubts.append(DataError(message))
    if yes and set(no) - set(yes):
        return dict.fromkeys(no, False) | dict.fromkeys(yes, True)
    if named := yes or no:
        if len({said.get(key) for key in named}) == 1 and named[0] in said:  # `Y` goes with `yes`
            return {key: (side == said[named[0]]) == bool(yes) for key, side in said.items()}
        return dict.fromkeys(usual, not yes) | dict.fromkeys(named, bool(yes))
    if len(usual) == 1 and classes.counts.total() < 0.9 * rows:
        raise DataError(
            tr(
                "There is only one class, “{name}”; the other rows have no outcome. "
                "A blank is never counted as a no, so fill those in.",
                name=f"{column.title} = {classes.listing()}",
            )
        )
    if len(usual) < 2:
        return {"0": False, "1": True} if set(usual) <= {"0", "1"} else {usual[0]: polarity(usual[0]) is not False}
    return said or _ask_for_sides(roles, classes)


def _ask_for_sides(roles: Roles, classes: Classes) -> dict[str, bool]:
    usual, name = classes.usual, roles.table.title(roles.label.column)
    yes, no, rest = (
        tuple(classes.spelling[key] for key in usual if polarity(key, usual) is side) for side in (True, False, None)
    )
    if yes and no and rest and not any(text.isdigit() and int(text[:9]) < 7 for text in rest):  # 0, 1, 2 is a scale
        others = shorten(", ".join(rest))
        roles.ask(
            tr(
                "“{name}” also has {others}. Say whether that counts as yes, as no, or is left out.",
                name=name,
                others=others,
            ),
            "negative",
            (tr("Leave out {others}", others=others), {"positive": yes, "negative": no}),
            (tr("Count as no"), {"positive": yes, "negative": no + rest}),
            (tr("Count as yes"), {"positive": yes + rest, "negative": no}),
        )
        return {class_key(text): text in yes for text in yes + no}
    likeliest = next((key for key in usual if polarity(key)), max(usual, key=lambda key: (polarity(key) is None, key)))
    ranked = [classes.spelling[key] for key in sorted(usual, key=lambda key: key != likeliest)[:6]]
    roles.ask(
        tr("Say which value of “{name}” is the positive class: {values}.", name=name, values=classes.listing()),
        "positive",
        *((tr("{value} means yes", value=shorten(text)), {"positive": (text,)}) for text in ranked),
    )
    return {key: key == likeliest for key in usual}
