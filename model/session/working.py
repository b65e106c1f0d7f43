"""The arithmetic behind what is on screen, as text that can be copied into homework."""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..common.language import phrase, tr
from ..common.numbers import exact, shorten, significant
from ..decision import Decision
from ..equation import term_names, theta_name, weighted_sum
from ..terms import Terms
from .state import State

DIGITS = 6
WIDEST_CELL = 10  # characters
_RULES = {
    "gd": phrase("Move = −α × gradient, with α = {alpha}"),
    "sgd": phrase("Move = −α × the gradient on a random batch of rows, with α = {alpha}"),
    "momentum": phrase("Move = 0.9 × the last move − α × gradient, with α = {alpha}"),
    "adam": phrase("Move = −α × mean gradient ÷ its root mean square, with α = {alpha}"),
    "newton": phrase("Move = −gradient ÷ curvature (the Hessian), halved until the cost falls"),
    "tnc": phrase("Move = an estimate of Newton’s step, then a search along it"),
    "lbfgs": phrase("Move = a Newton-like step learned from recent gradients, then a search along it"),
}


@dataclass(frozen=True)
class Working:
    heading: str
    table: list[list[str]]  # its first row is the header
    notes: list[str]

    def as_text(self) -> str:
        """With tabs and plain minus signs, so that it pastes into a spreadsheet as numbers."""
        rows = ["\t".join(row).replace("−", "-") for row in self.table]
        return "\n".join([self.heading, *rows, *self.notes])


def _cell(value: float) -> str:
    """Tiny numbers give up digits to their zeros or their exponent."""
    texts = (significant(value, digits) for digits in range(DIGITS, 3, -1))
    return next((text for text in texts if len(text) <= WIDEST_CELL), significant(value, 3))


def _table(columns: dict[str, Floats]) -> list[list[str]]:
    rows = np.nan_to_num(np.column_stack(list(columns.values()))).tolist()
    return [
        ["", *columns],
        *([theta_name(at), *map(_cell, row)] for at, row in enumerate(rows)),
    ]


def this_step(state: State) -> Working | None:
    """The update that led to the cursor's step; at step 0, the one that comes next."""
    run, problem = state.run, state.problem
    if run is None or problem is None or run.steps == 0:
        return None
    step = max(state.run_step, 1)
    before, after = run.weights[step - 1], run.weights[step]
    _, gradient = problem.objective.cost_and_gradient(before)
    move = tr("Move")
    table = _table({tr("Before"): before, tr("Gradient"): gradient, move: after - before, tr("After"): after})
    costs = [significant(cost, DIGITS) for cost in run.costs[step - 1 : step + 1]]
    notes = [
        tr(_RULES[run.settings.method], alpha=significant(run.settings.alpha or 0)),
        tr("Cost {before} → {after}", before=costs[0], after=costs[1]),
        *_conversion(state, run.terms, run.at(step).theta),
    ]
    heading = tr("Step {before:,} → {after:,}", before=step - 1, after=step)
    return Working(heading if state.run_step else tr("Next: step 0 → 1"), table, notes)


def _conversion(state: State, terms: Terms, theta: Floats) -> list[str]:
    if terms == Terms(terms.degree):
        return [tr("The scores are not scaled, so these are the file’s own units.")]
    lines = [tr("The optimiser sees scaled scores, (score − mean) ÷ deviation:")]
    for axis in (0, 1):
        mean, spread = significant(terms.centre[axis], DIGITS), significant(terms.spread[axis], DIGITS)
        lines.append(f"({shorten(state.dataset.names.score(axis), 24)} − {mean}) ÷ {spread}")
    if terms.degree > 1:
        lines.append(tr("Multiplying the powers out gives θ in the file’s units."))
    else:
        lines.append(
            tr("For the file’s units, divide θ₁ and θ₂ by their deviations, then take each × its mean from θ₀.")
        )
    return [
        *lines,
        tr(
            "In the file’s units, θ after = ({theta})",
            theta=", ".join(significant(value, DIGITS) for value in theta),
        ),
    ]


def file_gradient(state: State) -> Floats | None:
    """The gradient at the θ on screen with respect to θ in the file's units, as the course prints it."""
    if state.gradient is None or state.problem is None:
        return None
    with np.errstate(all="ignore"):
        return state.gradient @ Terms(state.settings.degree).conversion_to(state.problem.terms)


def at_theta(state: State) -> Working | None:
    gradient = file_gradient(state)
    if gradient is None or state.hypothesis is None or state.cost is None or state.fit is None:
        return None
    table = _table({"θ": state.hypothesis.theta, tr("Gradient"): gradient})
    for row, name in zip(table[1:], term_names(state.settings.degree, state.dataset.names), strict=True):
        row[0] += f"  {name}" * bool(name)
    heading = tr(
        "Cost {cost}; the best possible is {best}",
        cost=significant(state.cost, DIGITS),
        best=significant(state.fit.floor, DIGITS),
    )
    return Working(heading, table, [tr("θ and the gradient are in the file’s units.")])


def of_decision(decision: Decision) -> list[str]:
    """z from the two scores, σ(z), and the comparison with the threshold."""
    model, names = decision.fit.hypothesis, decision.fit.problem.dataset.names
    scores = [f"({exact(score)})" if score < 0 else exact(score) for score in decision.point]
    z = significant(model.z_at(decision.point))
    if model.terms.degree == 1:
        total = weighted_sum(model.theta, ["", *scores], DIGITS)
    else:
        total = tr(
            "the sum of {count} terms at x₁ = {first}, x₂ = {second}",
            count=len(model.terms),
            first=scores[0],
            second=scores[1],
        )
    probability = significant(decision.probability)
    if probability == significant(decision.threshold):
        probability = significant(decision.probability, 12)
    sign = "≥" if decision.admit else "<"
    return [
        f"z = {total} = {z}",
        f"p = σ({z}) = {probability}",
        f"{probability} {sign} {significant(decision.threshold)}  →  {shorten(names.verdict(decision.admit))}",
    ]
