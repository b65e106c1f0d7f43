"""The formulas with this step's numbers in them, to be read on screen or copied into homework."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Floats
from ..common.language import tr
from ..common.numbers import shorten, significant
from ..design.terms import Terms
from ..fitting.best import Fit
from ..fitting.optimisers import METHODS
from ..words.equation import equation, term_names
from ..words.formulas import Notation, as_plain
from . import narration
from .state import State

DIGITS = 6


@dataclass(frozen=True, eq=False)
class Arithmetic:
    """θ, its cost, its gradient and the next step, in the units that the user has chosen."""

    state: State
    fit: Fit
    terms: Terms
    theta: Floats
    cost: float
    gradient: Floats
    following: Floats | None  # θ after the run's next step

    @classmethod
    def of(cls, state: State, in_file_units: bool) -> Arithmetic | None:
        """For the θ on screen. None while there is no fit, or if its cost is too large to compute."""
        fit, runs = state.fit, state.runs
        if fit is None or state.hypothesis is None or state.evaluation is None or state.cost is None:
            return None
        seen = fit.problem.terms_seen(runs.spec.scale)
        terms, gradient, run = fit.problem.terms if in_file_units else seen, state.evaluation[2], runs.shown_run
        if terms is not seen:
            with np.errstate(all="ignore"):
                gradient = np.nan_to_num(gradient @ terms.conversion_to(seen))
        following = run.at(runs.run_step + 1).weights_for(terms) if run and runs.run_step < run.steps else None
        return cls(state, fit, terms, state.hypothesis.weights_for(terms), state.cost, gradient, following)

    @property
    def _seen(self) -> Terms:
        """The terms in the optimiser's units."""
        return self.fit.problem.terms_seen(self.state.runs.spec.scale)

    @property
    def notation(self) -> Notation:
        has_penalty, is_converted = self.state.model.lam > 0, self.terms is not self._seen
        return Notation(len(self.terms), self.state.display.uses_w_and_b, has_penalty, has_penalty and is_converted)

    @cached_property
    def hessian(self) -> Floats:
        conversion = self.terms.conversion_to(self._seen)
        with np.errstate(all="ignore"):
            inner = self.fit.problem.objective(self.state.runs.spec.scale).hessian(conversion @ self.theta)
            return np.asarray(np.nan_to_num(conversion.T @ inner @ conversion))

    def formulas(self) -> dict[str, tuple[str, str]]:
        """A title and the LaTeX for each. The Hessian is there for the method whose move uses it."""
        move = METHODS[self.state.runs.spec.method].move
        found = self.notation.formulas(move if self.terms is self._seen else "")
        return {key: formula for key, formula in found.items() if key != "hessian" or "H" in move}

    def value(self, key: str) -> Floats | float | None:
        """What the formula with that key comes to."""
        if key == "hessian":
            return self.hessian
        values: dict[str, Floats | float | None] = {
            "cost": self.cost,
            "gradient": self.gradient,
            "next": self.following,
        }
        return values.get(key)

    def header(self) -> list[str]:
        return [tr("Term"), tr("Weight"), tr("Gradient"), tr("Move"), tr("Next")]

    @cached_property
    def _names(self) -> list[str]:
        return term_names(self.fit.problem)

    def cell(self, term: int, column: int) -> str:
        """The text of one cell of the table that has a row for each term, under `header`."""
        if column == 0:
            return f"{self.notation.weight_name(term)}  {shorten(self._names[term], 32)}".strip()
        figures = [self.theta[term], self.gradient[term]]
        if self.following is not None:
            figures += [self.following[term] - self.theta[term], self.following[term]]
        return significant(figures[column - 1], DIGITS) if column <= len(figures) else ""

    def notes(self) -> list[str]:
        """Lines on m, α, λ and the scaling. They are the same at every step."""
        spec, seen, lam = self.state.runs.spec, self._seen, self.state.model.lam
        facts = [f"m = {len(self.fit.problem.training):,}", *[f"α = {significant(spec.alpha or 0)}"] * bool(spec.alpha)]
        facts += [tr("λ = {value}, never on the intercept", value=significant(lam))] * (lam > 0)
        lines = [", ".join(facts) + ". " + tr(METHODS[spec.method].rule)]
        if not spec.scale:
            return [*lines, tr("Nothing is scaled, so these are the file’s own units.")]
        lines.append(tr("The optimiser steps in scaled units, (number − mean) ÷ deviation:"))
        for variable, centre, spread in zip(self.state.dataset.variables, seen.centre, seen.spread, strict=True):
            mean = f"{'+' if centre < 0 else '−'} {significant(abs(centre), DIGITS)}"
            lines += [f"({shorten(variable.title, 24)} {mean}) ÷ {significant(spread, DIGITS)}"] * (not variable.levels)
        if len(seen) > 1 + len(seen.layout.factors):
            return [*lines, tr("Multiplying the terms out gives the weights in the file’s units.")]
        return [
            *lines,
            tr("For the file’s units, divide each weight by its deviation, then take each × its mean from θ₀."),
        ]

    def as_text(self) -> str:
        """All of it as plain text. The table has tabs and plain minus signs, so that it pastes as numbers."""
        assert self.state.hypothesis
        lines = [narration.whose_theta(self.state)]
        for key, (_, latex) in self.formulas().items():
            value = self.value(key)
            lines.append(as_plain(latex) + ("" if value is None else " = " + numbers_text(value, DIGITS)))
        rows = [self.header(), *([self.cell(term, column) for column in range(5)] for term in range(len(self.terms)))]
        lines += ["\t".join(row).replace("−", "-") for row in rows]
        return "\n".join([*lines, *self.notes(), equation(self.state.hypothesis.theta, self.fit.problem)])

    def as_latex(self) -> str:
        lines = [f"{self.notation.theta} = {_latex(self.theta)}"]
        for key, (_, latex) in self.formulas().items():
            value = self.value(key)
            lines.append(latex.replace(r"\Sigma", r"\sum") + ("" if value is None else " = " + _latex(value)))
        return "\\begin{aligned}\n" + " \\\\\n".join(line.replace("=", "&=", 1) for line in lines) + "\n\\end{aligned}"


def numbers_text(value: Floats | float, digits: int) -> str:
    if isinstance(value, float):
        return significant(value, digits)
    return "(" + ", ".join(numbers_text(entry, digits) for entry in value) + ")"


def _latex(value: Floats | float) -> str:
    if isinstance(value, float):
        return re.sub(r"e\+?(-?)0*(\d+)", r" \\times 10^{\1\2}", f"{value + 0.0:.{DIGITS}g}")
    if value.ndim == 1:
        return "(" + ", ".join(map(_latex, value)) + ")"
    return r"\begin{pmatrix}" + r" \\ ".join(" & ".join(map(_latex, row)) for row in value) + r"\end{pmatrix}"
