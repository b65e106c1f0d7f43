"""What a student has typed into Check my work."""

from dataclasses import dataclass

from ..common.errors import DataError
from ..common.language import phrase, tr
from ..common.numbers import parse_typed, parse_whole
from ..common.pasted import parse_typed_list
from ..common.progress import Progress, unwatched
from ..fitting.problem import Problem
from ..fitting.settings import RunSpec
from ..results.check import Check, check_cost, check_descent, check_gradient, homework

KINDS = {"cost": phrase("Cost"), "gradient": phrase("Gradient"), "descent": phrase("Descent")}


@dataclass(frozen=True)
class Claim:
    kind: str = "cost"
    theta: str = "0"  # one number stands for every weight
    is_scaled: bool = False
    alpha: str = "0.001"
    steps: str = "1"
    cost: str = ""  # the student's own answers, one of each kind
    gradient: str = ""
    descent: str = ""

    @property
    def answer(self) -> str:
        return str(getattr(self, self.kind))

    def checked(self, problem: Problem, progress: Progress = unwatched) -> Check:
        if not self.theta.strip():
            raise DataError(tr("θ needs {count} numbers, the intercept first.", count=len(problem.terms)))
        theta, answer = parse_typed_list(self.theta), self.answer.strip() or None
        work = homework(problem, theta * len(problem.terms) if len(theta) == 1 else theta, self.is_scaled)
        if self.kind != "descent":
            return (check_cost if self.kind == "cost" else check_gradient)(work, answer, progress)
        alpha = parse_typed(self.alpha)
        steps = RunSpec("gd", alpha, parse_whole(self.steps), self.is_scaled, None).steps  # which checks both
        return check_descent(work, alpha, steps, answer, progress)
