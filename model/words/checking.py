"""What a student is told about their own number."""

import re
from collections.abc import Iterable
from itertools import zip_longest

import numpy as np

from ..common.language import tr
from ..common.numbers import significant
from ..fitting.problem import Problem
from ..results.check import Check
from .equation import term_names


def numbers(values: Iterable[float], digits: int = 7) -> str:
    return ", ".join(significant(value, digits) for value in values)


def headline(check: Check) -> str:
    if check.matches and len(check.given) < len(check.expected):
        return tr("The first {count} are right, to the digits that you gave.", count=len(check.given))
    if check.matches:
        return tr("Right, to the digits that you gave.")
    if check.slips:
        return tr("Not right, but a known slip gives exactly that.")
    return (
        tr("Not right, and too few digits to say why.") if check.is_vague else tr("Not right, and no known slip fits.")
    )


def slip_sentence(check: Check) -> str | None:
    """The slips that give the student's number, as one sentence. None if it is right, or none fits."""
    sentences = [] if check.matches else [tr(sentence) for sentence in check.slips]
    if len(sentences) < 2:
        return sentences[0] if sentences else None
    clauses = [each[0].lower() + re.split("[:：]", each[1:-1])[0] for each in sentences]  # without their remedies
    return tr("More than one slip gives that here: either {slips}.", slips=tr("; or ").join(clauses))


def advice(check: Check) -> str:
    """What to try next, if anything."""
    if check.slips and (check.matches or len(check.slips) > 1):
        if check.matches:
            return tr("Some slips give the same at this θ, so try another θ too.")
        return tr("Another θ may tell them apart.")
    if check.slips:
        return ""
    if check.is_vague:
        return tr("Give more digits.")
    if check.matches:
        return ""
    if check.is_close:
        return tr("It is within 1%. If you rounded θ, give all its digits.")
    return tr("See that the data, the degree and λ are the same as yours. You may also have made two slips at once.")


def term_rows(check: Check, problem: Problem) -> list[list[str]]:
    """A table, header first: the student's numbers beside the right ones."""
    own = [numbers([each.value], 10) for each in check.given]
    if len(own) == len(check.expected) - 1 and not check.matches and check.slips:
        own.insert(0, "")  # the intercept's was left out
    names = [tr("Intercept"), *term_names(problem)[1:]]
    rows = zip_longest(names, own, (numbers([each], 10) for each in check.expected), fillvalue="")
    return [[tr("Term"), tr("Yours"), tr("Right")], *map(list, rows)]


def slip_rows(check: Check) -> list[list[str]]:
    """A table, header first: what each slip gives, those that fit before the others."""
    rows = []
    for slip, answer in check.tried.items():
        is_harmless = answer.shape == check.expected.shape and np.allclose(answer, check.expected, 1e-9, 1e-12)
        gives = tr("The right answer, at this θ") if is_harmless else numbers(answer[:3], 6) + ", …" * (len(answer) > 3)
        rows.append(["●" * (slip in check.slips), gives, tr(slip)])
    return [[tr("Fits"), tr("Gives"), tr("What you would be told")], *sorted(rows, key=lambda row: not row[0])]
