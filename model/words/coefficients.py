"""The table that every textbook prints, and what each of its rows says."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ..common.arrays import Values
from ..common.language import tr
from ..common.numbers import chance, fixed, shorten, significant
from ..data.dataset import Dataset
from ..fitting.best import Fit
from ..lecture import sigmoid
from ..results.decision import NEARLY_INSIDE, lies_beyond
from ..results.effects import contrast
from ..results.inference import Coefficient, coefficients
from .equation import term_names

NOTHING = "–"
MOST_NAMED = 4  # in a sentence


def p_text(p_value: float | None) -> str:
    return NOTHING if p_value is None else "< 0.001" if p_value < 0.001 else fixed(p_value, 3)


def odds_text(odds: float) -> str:
    """An odds ratio, with enough digits that 1.00004 does not read as 1. One that overflowed is shown as a bound."""
    if not 1e-300 <= odds <= 1e300:
        return "> 1e+300" if odds > 1 else "< 1e−300"
    zeros = next((at for at in range(12) if abs(odds - 1) > 0.5 / 10 ** (at + 1)), 0)
    digits = max(3, zeros + 2 + (odds >= 1))
    return f"{odds:#.{digits}g}" if 1e-3 <= odds < 99.95 else significant(odds, 3)


def coefficient_table(fit: Fit) -> list[list[str]]:
    """The header, then a row for each term."""
    header = [tr("Term"), tr("Estimate"), tr("Std. error"), "z", "p", tr("Odds ratio"), tr("95% interval")]
    names = [tr("Intercept"), *term_names(fit.problem)[1:]]
    return [header] + [
        [name, *([NOTHING] * 6 if at in fit.left_out else _cells(coefficient))]
        for at, (name, coefficient) in enumerate(zip(names, coefficients(fit), strict=True))
    ]


def _cells(coefficient: Coefficient) -> list[str]:
    error, z, ends = coefficient.standard_error, coefficient.z, coefficient.odds_interval
    return [
        estimate_text(coefficient.estimate),
        NOTHING if error is None else estimate_text(error),
        NOTHING if z is None else fixed(z, 2),
        p_text(coefficient.p_value),
        odds_text(coefficient.odds_ratio),
        tr("{low} to {high}", low=odds_text(ends[0]), high=odds_text(ends[1])) if ends else NOTHING,
    ]


def estimate_text(value: float) -> str:
    """Four decimals, as books print them, unless that would leave fewer than three digits."""
    return fixed(value) if abs(value) >= 0.01 or not value else significant(value, 3)


def usual_unit(dataset: Dataset, predictor: int) -> float:
    """The step to read an odds ratio for: 1, or a smaller power of ten where 1 would cross most of the data."""
    span = float(dataset.span[predictor])
    return 1.0 if dataset.is_whole[predictor] or span >= 1.5 else 10.0 ** math.floor(math.log10(span / 2))


def stepped_predictor(fit: Fit, term: int) -> int | None:
    """The number whose unit a term's sentence uses, if it has one."""
    is_number = fit.problem.dataset.is_number
    return next((at for at in fit.problem.terms.layout.predictors_of(term) if is_number[at]), None)


def coefficient_sentence(fit: Fit, term: int, held: Values, unit: float | None = None) -> str:
    """What a row of the table says, for a step of `unit`. A curve has no one slope, so it is read at `held`."""
    dataset, layout = fit.problem.dataset, fit.problem.terms.layout
    if term in fit.left_out:
        name = shorten(term_names(fit.problem)[term])
        return tr("{term} only repeats earlier terms in these rows, so it is left out.", term=name)
    if fit.separable:
        return tr("The classes can be separated, so the best weights are infinite. Set λ above 0 to get usable ones.")
    if not term:
        return _intercept(fit)
    owners, stepped = layout.predictors_of(term), stepped_predictor(fit, term)
    unit = 1.0 if stepped is None else unit or usual_unit(dataset, stepped)
    if layout.degree > 1 and dataset.is_number[owners].all():
        return _curved(fit, owners[0], held, unit)
    factors = [layout.factors[factor] for factor in layout.terms[term]]
    units = [unit if at == stepped else usual_unit(dataset, at) for at in owners]
    changes = [_change(dataset, *factor, step) for factor, step in zip(factors, units, strict=True)]
    own, size = coefficients(fit)[term], math.prod(units)
    ratio = _ratio(Coefficient(own.estimate * size, own.standard_error and own.standard_error * size))
    if len(owners) == 2:
        first, second = changes
        return tr(
            "For {second}, the odds ratio of {first} is multiplied by {ratio}.", first=first, ratio=ratio, second=second
        )
    partners = _partners(fit, owners[0])
    others = [shorten(each.title, 24) for at, each in enumerate(dataset.variables) if at not in (*owners, *partners)]
    fields = {"change": changes[0], "event": dataset.outcome.event, "ratio": ratio, "others": listed(others)}
    if len(others) > MOST_NAMED:
        said = tr("For {change}, the odds of {event} are multiplied by {ratio}, all else in the model equal.", **fields)
    elif others:
        said = tr("For {change}, the odds of {event} are multiplied by {ratio}, with the same {others}.", **fields)
    else:
        said = tr("For {change}, the odds of {event} are multiplied by {ratio}.", **fields)
    if partners:
        where = values_text(dataset, _baseline(dataset), partners)
        said += " " + tr("That holds only where {values}, because of the interaction.", values=where)
    return said


def values_text(dataset: Dataset, values: Values, predictors: Iterable[int]) -> str:
    """Such as `gre = 580 and rank = 2`."""
    shown = ((dataset.variables[at], values[at]) for at in predictors)
    return listed(
        [
            f"{shorten(each.title, 24)} = {shorten(each.text_of(value), 24) if each.levels else significant(value, 6)}"
            for each, value in shown
        ]
    )


def _intercept(fit: Fit) -> str:
    dataset, baseline = fit.problem.dataset, _baseline(fit.problem.dataset)
    said = tr(
        "Where {values}, the chance of {event} is {chance}.",
        values=values_text(dataset, baseline, range(len(baseline))),
        event=dataset.outcome.event,
        chance=chance(float(sigmoid(fit.theta[0]))),
    )
    if lies_beyond(dataset, np.array(baseline), NEARLY_INSIDE).any():
        said += " " + tr("That is outside the data, so the intercept only anchors the other terms.")
    return said


def _curved(fit: Fit, predictor: int, held: Values, unit: float) -> str:
    dataset = fit.problem.dataset
    after = (*held[:predictor], held[predictor] + unit, *held[predictor + 1 :])
    partners = sorted({*_partners(fit, predictor), *np.flatnonzero(dataset.is_number).tolist()} - {predictor})
    said = tr(
        "{name} acts through several terms. Together, from {start} to {end}, they multiply the odds of {event} by "
        "{ratio}.",
        name=shorten(dataset.variables[predictor].title, 24),
        start=significant(held[predictor], 6),
        end=significant(after[predictor], 6),
        event=dataset.outcome.event,
        ratio=_ratio(contrast(fit, held, after)),
    )
    where = tr("That holds only where {values}.", values=values_text(dataset, held, partners))
    return f"{said} {where}" if partners else said


def _change(dataset: Dataset, predictor: int, level: int | None, unit: float) -> str:
    variable, name = dataset.variables[predictor], shorten(dataset.variables[predictor].title, 24)
    if level is None:
        return tr("each {unit} more of {name}", unit=significant(unit, 6), name=name)
    own, reference = (shorten(variable.levels[at], 24) for at in (level, variable.reference))
    return tr("{name} = {level} rather than {reference}", name=name, level=own, reference=reference)


def _ratio(coefficient: Coefficient) -> str:
    odds, ends = odds_text(coefficient.odds_ratio), coefficient.odds_interval
    if ends is None:
        return odds
    return tr("{odds} (95% interval {low} to {high})", odds=odds, low=odds_text(ends[0]), high=odds_text(ends[1]))


def _partners(fit: Fit, predictor: int) -> list[int]:
    """The predictors that this one interacts with."""
    return sorted(sum(pair) - predictor for pair in fit.problem.terms.layout.pairs if predictor in pair)


def _baseline(dataset: Dataset) -> Values:
    """The values at which every term but the intercept is 0."""
    return tuple(float(variable.reference) for variable in dataset.variables)


def listed(items: Sequence[str], most: int = MOST_NAMED) -> str:
    if len(items) > most:
        items = [*items[: most - 1], tr("{count} others", count=len(items) - most + 1)]
    return tr("{first} and {last}", first=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
