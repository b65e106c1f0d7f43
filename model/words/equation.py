"""θ and its terms, in words and symbols."""

from collections import Counter
from collections.abc import Sequence

from ..common.arrays import Floats
from ..common.language import tr
from ..common.numbers import shorten, significant, superscript
from ..data.variable import Variable
from ..design.layout import Layout
from ..fitting.problem import Problem

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscripted(letter: str, index: int) -> str:
    return letter + str(index).translate(_LOWERED)


def theta_name(index: int) -> str:
    return subscripted("θ", index)


def factor_name(variable: Variable, level: int | None) -> str:
    return variable.title if level is None else f"{variable.title} = {variable.levels[level]}"


def term_names(problem: Problem) -> list[str]:
    """Such as `gre`, `rank = 2`, `gre²` and `gre × rank = 2`. The intercept's is empty."""
    layout, variables = problem.terms.layout, problem.dataset.variables
    return products(layout, [factor_name(variables[predictor], level) for predictor, level in layout.factors], " × ")


def products(layout: Layout, factors: Sequence[str], times: str) -> list[str]:
    return [
        times.join(factors[at] + superscript(power) * (power > 1) for at, power in Counter(term).items())
        for term in layout.terms
    ]


def weighted_sum(theta: Floats, factors: Sequence[str], digits: int = 5) -> str:
    """Such as `−25.161 + 0.20623·Exam 1`."""
    parts = [significant(theta[0], digits)]
    for weight, factor in zip(theta[1:], factors[1:], strict=True):
        parts.append(f"{'−' if weight < 0 else '+'} {significant(abs(weight), digits)}·{factor}")
    return " ".join(parts)


def equation(theta: Floats, problem: Problem, most_terms: int | None = None) -> str:
    """`theta` is in the file's units. An indicator, in brackets, is 1 where it is true and 0 where not."""
    layout, variables = problem.terms.layout, problem.dataset.variables
    factors = [
        ("{}" if level is None else "[{}]").format(shorten(factor_name(variables[predictor], level), 32))
        for predictor, level in layout.factors
    ]
    shown = weighted_sum(theta[:most_terms], products(layout, factors, "·")[:most_terms], 5 if len(theta) <= 3 else 4)
    hidden = len(theta) - (most_terms or len(theta))
    return f"p = σ({shown} + {tr('{count} more terms', count=hidden)})" if hidden > 0 else f"p = σ({shown})"
