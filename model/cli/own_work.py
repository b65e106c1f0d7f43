"""The answers to --at, --check-cost and --check-gradient."""

from argparse import Namespace
from dataclasses import dataclass, replace
from typing import Any

from ..common.errors import DataError
from ..common.pasted import parse_typed_list
from ..fitting.problem import Problem
from ..results.check import Check, check_cost, check_gradient, homework
from ..words.checking import advice, headline, numbers, slip_sentence


@dataclass(frozen=True)
class OwnWork:
    theta: tuple[float, ...]
    cost: Check
    gradient: Check

    @property
    def check(self) -> Check | None:
        return next((each for each in (self.cost, self.gradient) if each.given), None)

    def facts(self) -> dict[str, Any]:
        cost, gradient = self.cost.expected.item(), self.gradient.expected.tolist()
        found: dict[str, Any] = {"at": {"theta": self.theta, "cost": cost, "gradient": gradient}}
        if check := self.check:
            expected = cost if check is self.cost else gradient
            found["check"] = {"expected": expected, "matches": check.matches, "slip": slip_sentence(check)}
        return found

    def lines(self) -> list[tuple[str, str]]:
        lines = [
            ("At θ", numbers(self.theta, 10)),
            ("Cost", numbers(self.cost.expected, 10)),
            ("Gradient", numbers(self.gradient.expected, 10)),
        ]
        if check := self.check:
            lines += [
                ("Yours", headline(check)),
                *(("", text) for text in (slip_sentence(check), advice(check)) if text),
            ]
        return lines


def own_work(problem: Problem, options: Namespace) -> OwnWork | None:
    if options.at is None:
        if options.check_cost is not None or options.check_gradient:
            raise DataError("Give the θ at which you worked it out, with --at.")
        return None
    theta = parse_typed_list(" ".join(options.at))
    work = homework(problem, theta)
    if options.scale:  # unless scaling is asked for, λ weighs θ as the student wrote it, as in the course
        work = replace(work, penalised=problem.terms_seen(True))
    gradient = options.check_gradient and " ".join(options.check_gradient)
    return OwnWork(theta, check_cost(work, options.check_cost), check_gradient(work, gradient))
