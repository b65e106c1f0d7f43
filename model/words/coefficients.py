"""The table that every textbook prints."""

from ..common.language import tr
from ..common.numbers import fixed, significant
from ..fitting.best import Fit
from ..results.inference import Coefficient, coefficients
from .equation import term_names

NOTHING = "–"


def p_text(p_value: float | None) -> str:
    return NOTHING if p_value is None else "< 0.001" if p_value < 0.001 else fixed(p_value, 3)


def odds_text(odds: float) -> str:
    """An odds ratio of 1.00004 must not read as 1."""
    zeros = next((at for at in range(12) if abs(odds - 1) > 0.5 / 10 ** (at + 1)), 0)
    return significant(odds, 3 + zeros)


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
        _estimate(coefficient.estimate),
        NOTHING if error is None else _estimate(error),
        NOTHING if z is None else fixed(z, 2),
        p_text(coefficient.p_value),
        odds_text(coefficient.odds_ratio),
        tr("{low} to {high}", low=odds_text(ends[0]), high=odds_text(ends[1])) if ends else NOTHING,
    ]


def _estimate(value: float) -> str:
    """Four decimals, as books print them, unless that would leave fewer than three digits."""
    return fixed(value) if abs(value) >= 0.01 or not value else significant(value, 3)
