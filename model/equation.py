"""θ in words and symbols."""

from .common.arrays import Floats
from .common.language import tr
from .common.numbers import shorten, significant, superscript
from .dataset import Names
from .hypothesis import Hypothesis
from .inference import Coefficient
from .terms import powers

_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def theta_name(index: int) -> str:
    return "θ" + str(index).translate(_LOWERED)


def term_names(degree: int, names: Names | None = None) -> list[str]:
    """The scores' own names for a straight line; x₁ and x₂ where there are powers. The intercept's is empty."""
    if degree == 1 and names:
        return ["", *(shorten(names.score(axis), 24) for axis in (0, 1))]
    return [
        "".join(
            name + (superscript(power) if power > 1 else "")
            for name, power in zip(("x₁", "x₂"), pair, strict=True)
            if power
        )
        for pair in powers(degree)
    ]


def weighted_sum(theta: Floats, factors: list[str], digits: int = 5) -> str:
    """Such as `−25.161 + 0.20623·Exam 1`."""
    parts = [significant(theta[0], digits)]
    for weight, factor in zip(theta[1:], factors[1:], strict=True):
        parts.append(f"{'−' if weight < 0 else '+'} {significant(abs(weight), digits)}·{factor}")
    return " ".join(parts)


def equation(model: Hypothesis, names: Names, most_terms: int | None = None) -> str:
    factors = term_names(model.terms.degree, names)
    shown = weighted_sum(model.theta[:most_terms], factors[:most_terms], 5 if len(factors) == 3 else 4)
    hidden = len(factors) - (most_terms or len(factors))
    return f"p = σ({shown} + {tr('{count} more terms', count=hidden)})" if hidden > 0 else f"p = σ({shown})"


def symbol_key(names: Names) -> str:
    return f"x₁ = {shorten(names.score(0))}, x₂ = {shorten(names.score(1))}"


def meaning(index: int, coefficient: Coefficient, degree: int, names: Names) -> str:
    """One plain sentence on a coefficient."""
    odds = coefficient.odds_ratio
    # An odds ratio of 1.00004 must not read as 1.
    digits = (
        3 if abs(odds - 1) > 0.05 else next((at + 3 for at in range(1, 12) if abs(odds - 1) > 0.5 / 10 ** (at + 1)), 3)
    )
    ratio = significant(odds, digits)
    if index == 0:
        return tr("With both scores at 0, the odds are {odds}.", odds=ratio)
    if degree > 1:
        return tr(
            "Were {term} alone one higher, the odds would be multiplied by {odds}.",
            term=term_names(degree)[index],
            odds=ratio,
        )
    name = shorten(names.score(index - 1))
    if names.is_admission:
        return tr("One more mark on {name} multiplies the odds by {odds}.", name=name, odds=ratio)
    return tr("One more unit of {name} multiplies the odds by {odds}.", name=name, odds=ratio)
