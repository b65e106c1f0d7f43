"""Decisions in words. A probability always says what it is the chance of."""

from bisect import bisect_left

import numpy as np

from ..common.arrays import Texts
from ..common.language import tr
from ..common.numbers import chance, exact, shorten, significant
from ..data.dataset import Dataset
from ..data.people import People
from ..data.variable import Outcome
from ..fitting.best import Fit
from ..lecture import sigmoid
from ..results.decision import Decision, Decisions
from .equation import weighted_sum

DIGITS = 6


def chance_of(dataset: Dataset) -> str:
    """“chance of …”, to follow a probability."""
    return tr("chance of {event}", event=dataset.outcome.event)


def verdict_beside_chance(outcome: Outcome, is_positive: bool) -> str:
    """A verdict to stand beside the chance of the positive class, such as “Result = Pass? No”.

    It never names the other class, since “Result = Fail 12%” would read as a 12% chance of failing.
    """
    if outcome.is_admission:
        return outcome.verdict(is_positive)
    event = shorten(outcome.group(True), 32)
    return tr("{event}? Yes", event=event) if is_positive else tr("{event}? No", event=event)


def chance_heading(dataset: Dataset) -> str:
    """“Chance of …”, for a column or an axis."""
    return tr("Chance of {event}", event=dataset.outcome.event)


def fit_name(fit: Fit) -> str:
    """“Best fit”, or “Separating fit” for separable data, which has no best one."""
    return tr("Separating fit") if fit.separable else tr("Best fit")


def why_no_interval(fit: Fit) -> str:
    """Why the usual intervals and p-values would mislead. Empty where they are honest."""
    if fit.separable:
        return tr("No interval: the classes can be separated, so θ has no finite best value.")
    if fit.problem.spec.lam:
        return tr("No interval: λ pulls θ towards zero, so the usual one would mislead.")
    if fit.spread is None:
        return tr("No interval: some terms nearly repeat others, so the data cannot tell their weights apart.")
    return ""


def interval_text(low: float, high: float) -> str:
    """Such as “2% to 14%”, with as many decimals as it takes to tell the ends apart."""
    for decimals in (0, 1):
        ends = chance(low, decimals), chance(high, decimals)
        if ends[0] != ends[1]:
            return tr("{low} to {high}", low=ends[0], high=ends[1])
    return ends[0]


def certainty(decision: Decision) -> str:
    """How sure a verdict is, in one short line."""
    fit, parts = decision.fit, [tr("Extrapolation")] * decision.is_extrapolation + [fit_name(decision.fit)]
    if decision.interval:
        parts.append(tr("95% interval {interval}", interval=interval_text(*decision.interval)))
    else:
        parts.append(tr("no interval: λ > 0") if fit.problem.spec.lam else tr("no interval"))
    return " · ".join(parts + [tr("close call")] * decision.is_close_call)


def too_far_out(dataset: Dataset, predictor: int, value: float) -> str:
    return tr(
        "Check {name}: {value} is far outside the data’s {low} to {high}.",
        name=shorten(dataset.variables[predictor].title),
        value=significant(value, DIGITS),
        low=significant(dataset.low[predictor]),
        high=significant(dataset.high[predictor]),
    )


def working(decision: Decision) -> list[str]:
    """z from the scores, σ(z), and the comparison with the threshold."""
    model, dataset = decision.fit.hypothesis, decision.fit.problem.dataset
    total = tr("the sum of {count} terms", count=len(model.terms))
    if len(model.terms) <= 6:
        values = model.terms.unscaled.expand(np.array([decision.values]))[0].tolist()
        factors = [("({})" if value < 0 else "{}").format(exact(float(f"{value:.12g}"))) for value in values]
        total = weighted_sum(model.theta, factors, DIGITS)
    z, probability = significant(decision.z), significant(decision.probability)
    if probability == significant(decision.threshold):
        probability = significant(decision.probability, 12)
    if probability == "1":  # a model is never certain
        probability = f"1 − {significant(float(sigmoid(-decision.z)), 2)}"
    sign, verdict = "≥" if decision.is_positive else "<", shorten(dataset.outcome.verdict(decision.is_positive))
    return [
        f"z = {total} = {z}",
        f"p = σ({z}) = {probability}",
        f"{probability} {sign} {significant(decision.threshold)}  →  {verdict}",
    ]


def verdicts(decisions: Decisions, rows: slice) -> Texts:
    outcome = decisions.fit.problem.dataset.outcome
    words = np.array([outcome.verdict(False), outcome.verdict(True), ""], dtype=object)
    return np.asarray(words.take(np.where(decisions.has_verdict[rows], decisions.are_positive[rows], 2)))


def notes(decisions: Decisions, people: People, rows: slice, quotes: bool = True) -> Texts:
    """For a row with no verdict, which value to check. Unless it `quotes`, no cell's text is repeated."""
    found = np.array(["", tr("Extrapolation")], dtype=object).take(decisions.are_extrapolated[rows])
    dataset, numbers = decisions.fit.problem.dataset, range(len(people))[rows]
    for at in np.flatnonzero(~decisions.has_verdict[rows]).tolist():
        row = numbers[at]
        predictor = int(decisions.doubtful[row].argmax())
        variable, value = dataset.variables[predictor], people.scores[row, predictor]
        name, text = shorten(variable.title), shorten(people.written(row, predictor))
        if people.shifted[(place := bisect_left(people.shifted, row)) : place + 1] == (row,):
            found[at] = tr("This row has more cells than the others.")
        elif not np.isnan(value):
            found[at] = too_far_out(dataset, predictor, value)
        elif not text:
            found[at] = tr("{name} is missing.", name=name)
        elif not quotes:
            found[at] = tr("Check {name}.", name=name)
        elif variable.is_category:
            found[at] = tr("Check {name}: the data never has “{text}”.", name=name, text=text)
        else:
            found[at] = tr("Check {name}: “{text}” is not a number.", name=name, text=text)
    return found
