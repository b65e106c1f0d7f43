"""The lecture's formulas in LaTeX and in plain text, for one model and one notation. They hold no numbers."""

import re
from dataclasses import dataclass

from ..common.language import tr
from .equation import subscripted

MOST_WRITTEN_OUT = 4  # terms
_PLAIN = (
    (r"\\frac\{(.*?)\}\{(\w\w+)\}", r"\1/(\2) "),
    (r"\\frac\{(.*?)\}\{(.*?)\}", r"\1/\2 "),
    (r"\\tilde\{(.*?)\}", "\\1\u0303"),
    (r"\\(?:mathrm)\{(.*?)\}", r"\1"),
    (r"_\{?(\d+)\}?", lambda found: subscripted("", int(found[1]))),
)
_SYMBOLS = {
    r"\theta": "θ", r"\sigma": "σ", r"\lambda": "λ", r"\alpha": "α", r"\nabla ": "∇", r"\Delta": "Δ",
    r"\Sigma": "Σ", r"\log": " log", r"\cdots": "…", r"\,": " ", "^T": "ᵀ", "^2": "²", "^{-1}": "⁻¹", "_j": "ⱼ",
    "-": "−",
}  # fmt: skip


@dataclass(frozen=True)
class Notation:
    terms: int
    uses_w_and_b: bool
    has_penalty: bool
    penalises_other_units: bool  # λ weighs scaled weights, while the file's are shown

    @property
    def theta(self) -> str:
        return "(b, w)" if self.uses_w_and_b else r"\theta"

    def weight_name(self, index: int) -> str:
        return subscripted("θ", index) if not self.uses_w_and_b else subscripted("w", index) if index else "b"

    def formulas(self, move: str) -> dict[str, tuple[str, str]]:
        """A title and the LaTeX for each. `move` is what a step adds; empty where no one formula gives it."""
        letter, h = ("w", "f") if self.uses_w_and_b else (r"\theta", "h")
        penalised = rf"\tilde{{{letter}}}" if self.penalises_other_units else letter
        penalty = rf" + \frac{{\lambda}}{{2m}}\Sigma\,{penalised}_j^2" * self.has_penalty
        slope = rf" + \frac{{\lambda}}{{m}}{letter}" * self.has_penalty
        curve = r" + \frac{\lambda}{m}I" * self.has_penalty
        if self.penalises_other_units:
            slope, curve = penalty.replace(" + ", r" + \nabla "), penalty.replace(" + ", r" + \nabla ^2")
        products = [f"{letter}_{{{at}}} x_{{{at}}}" for at in range(1, self.terms)]
        if self.terms > MOST_WRITTEN_OUT:
            products[1:-1] = [r"\cdots"]
        total = " + ".join([*products, "b"] if self.uses_w_and_b else [r"\theta_0", *products])
        step = f"{self.theta} {move if move.startswith('-') else '+ ' + move}" if move else self.theta + "'"
        return {
            "chance": (tr("Chance"), rf"{h} = \sigma({total})"),
            "cost": (tr("Cost"), rf"J = -\frac{{1}}{{m}}\Sigma\,[y\,\log\,{h} + (1-y)\,\log(1-{h})]{penalty}"),
            "gradient": (tr("Gradient"), rf"\nabla J = \frac{{1}}{{m}}X^T({h}-y){slope}"),
            "hessian": (tr("Hessian"), rf"H = \frac{{1}}{{m}}X^T\mathrm{{diag}}({h}(1-{h}))X{curve}"),
            "next": (tr("Next step"), step.replace(r"\Delta\theta", r"\Delta" + self.theta)),
        }


def as_plain(latex: str) -> str:
    for pattern, replacement in _PLAIN:
        latex = re.sub(pattern, replacement, latex)
    for symbol, plain in _SYMBOLS.items():
        latex = latex.replace(symbol, plain)
    return " ".join(latex.split())
