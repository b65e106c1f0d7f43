"""The answer as a short report."""

from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from ..common.numbers import chance, short_percent, shorten
from ..data.reading import explain_with_line
from ..fitting.optimisers import METHODS
from ..results.decision import Decision, lies_beyond
from ..results.inference import Goodness
from ..words.coefficients import coefficient_table
from ..words.diagnosis import diagnose
from ..words.equation import equation, term_names
from ..words.verdicts import chance_of, interval_text, too_far_out, why_no_interval
from .answer import Answer

MOST_LINES_LISTED = 10
type Line = tuple[str, str]


def readable(answer: Answer) -> str:
    found, run, problem, set_aside = answer.facts(), answer.run, answer.best.problem, answer.set_aside
    sentence, remedy = diagnose(run, answer.best)
    lines = [("Rows", f"{found['rows']:,} used, {len(set_aside):,} set aside")]
    lines += [("", explain_with_line(entry)) for entry in set_aside[:MOST_LINES_LISTED]]
    lines += [("", "… and more; --json lists every line.")] * (len(set_aside) > MOST_LINES_LISTED)
    lines += [
        ("Positive", shorten(problem.dataset.outcome.group(True), 80)),
        ("Method", f"{METHODS[run.spec.method].title}, {run.steps:,} steps, {'' if run.spec.scale else 'un'}scaled"),
        ("Status", sentence + (f" Remedy: {remedy.value}." if remedy else "")),
        ("Model", equation(run.theta, problem)),
        ("", f"p is the {chance_of(problem.dataset)}"),
        ("Cost", f"{run.cost:.6f}"),
        ("Accuracy", _share(found["correct"], len(problem.training))),
    ]
    if test := found.get("test"):
        lines.append(("Test", f"{_share(test['correct'], test['rows'])}, cost {test['cost']:.6f}"))
    if cv := found.get("cv"):
        lines.append((f"{cv['folds']}-fold", f"{_share(cv['correct'], found['rows'])}, cost {cv['cost']:.6f}"))
    if answer.decision:
        lines += _decision_lines(answer.decision)
    parts = [_titled(lines)]
    if results := found.get("results"):
        parts += [_aligned(coefficient_table(answer.best)), _titled(_results(answer, results))]
    if answer.own_work:
        parts.append(_titled(answer.own_work.lines()))
    return "\n\n".join(parts)


def _share(correct: int, rows: int) -> str:
    return f"{short_percent(correct / rows)} ({correct:,} of {rows:,})"


def _decision_lines(decision: Decision) -> list[Line]:
    dataset = decision.fit.problem.dataset
    if (typos := np.flatnonzero(lies_beyond(dataset, np.array(decision.values), 1))).size:
        return [("Verdict", "None. " + too_far_out(dataset, int(typos[0]), decision.values[typos[0]]))]
    scores = " and ".join(each.text_of(value) for each, value in zip(dataset.variables, decision.values, strict=True))
    said = f"{dataset.outcome.verdict(decision.is_positive)} for {scores}: {chance(decision.probability)}"
    remarks = ", a close call" * decision.is_close_call + ", by extrapolation" * decision.is_extrapolation
    ends = decision.interval
    return [
        ("Verdict", f"{said} {chance_of(dataset)}{remarks}"),
        ("", f"95% interval {interval_text(*ends)}" if ends else why_no_interval(decision.fit)),
    ]


def _results(answer: Answer, found: dict[str, Any]) -> list[Line]:
    best, goodness, outcome = answer.best, Goodness.of(answer.best), answer.best.problem.dataset.outcome
    yes, no = (shorten(outcome.group(side), 30) for side in (True, False))
    matrix = [
        ["", f"Said {yes}", f"Said {no}"],
        [f"Was {yes}", f"{found['true_positives']:,}", f"{found['false_negatives']:,}"],
        [f"Was {no}", f"{found['false_positives']:,}", f"{found['true_negatives']:,}"],
    ]
    names = term_names(best.problem)
    remarks = [why_no_interval(best), *(f"{names[at]} repeats earlier terms, and is left out." for at in best.left_out)]
    measures = ("accuracy", "baseline", "precision", "recall")
    return [
        *(("Note", remark) for remark in remarks if remark),
        ("Deviance", f"{goodness.deviance:.2f} on {goodness.rows - goodness.weights:,} degrees of freedom"),
        ("Null", f"{goodness.null_deviance:.2f} on {goodness.rows - 1:,} degrees of freedom"),
        ("AIC", f"{goodness.aic:.2f}"),
        ("BIC", f"{goodness.bic:.2f}"),
        ("McFadden", f"{goodness.mcfadden_r2:.4f}"),
        ("AUC", f"{found['auc']:.4f}"),
        *((name.title(), short_percent(found[name])) for name in measures if found[name] is not None),
        *[("F1", f"{found['f1'] or 0:.4f}")] * (found["f1"] is not None),
        *(("", line) for line in _aligned(matrix).splitlines()),
    ]


def _titled(lines: list[Line]) -> str:
    return "\n".join(f"{title:<9} {text}" for title, text in lines)


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and the others to the right."""

    def width(text: str) -> int:
        return sum(1 + (east_asian_width(char) in "WF") for char in text)

    rows = [[shorten(first, 60), *others] for first, *others in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    gaps = ([" " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)] for row in rows)
    return "\n".join(
        "  ".join([row[0] + gap[0], *map(str.__add__, gap[1:], row[1:], strict=True)])
        for row, gap in zip(rows, gaps, strict=True)
    )
