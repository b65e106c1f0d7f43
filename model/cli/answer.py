"""All that the command line found, and the same as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..data.reading import SetAside
from ..fitting.best import Fit
from ..fitting.cross_validation import CrossValidation
from ..fitting.run import Run
from ..results.confusion import Confusion
from ..results.decision import Decision
from ..results.inference import Goodness, coefficients
from ..results.roc import Roc
from ..words.equation import term_names
from .own_work import OwnWork


@dataclass(frozen=True)
class Answer:
    best: Fit
    run: Run
    threshold: float
    set_aside: Sequence[SetAside]
    decision: Decision | None
    has_results: bool
    validation: tuple[int, CrossValidation] | None  # with its count of folds
    own_work: OwnWork | None

    def facts(self) -> dict[str, Any]:
        run, problem, model = self.run, self.best.problem, self.run.at(self.run.steps)
        found: dict[str, Any] = {
            "rows": len(problem.dataset),
            "skipped_lines": [line for line, *_ in self.set_aside],
            "features": [variable.name for variable in problem.dataset.variables],
            "positive": problem.dataset.outcome.group(True),
            "method": run.spec.method,
            "terms": ["intercept", *term_names(problem)[1:]],
            "theta": run.theta.tolist(),
            "cost": run.cost,
            "best_cost": self.best.floor,
            "correct": Confusion.on(model, problem.training, self.threshold).correct,
            "steps": run.steps,
            "evaluations": float(run.evaluations[-1]),
            "status": str(run.status),
        }
        if problem.test is not None:
            correct = Confusion.on(model, problem.test, self.threshold).correct
            found["test"] = {"rows": len(problem.test), "cost": float(run.test_costs[-1]), "correct": correct}
        if self.decision:
            found["prediction"] = _prediction(self.decision)
        if self.has_results:
            found["results"] = self._results(found["terms"])
        if self.validation:
            folds, result = self.validation
            correct = Confusion.of(result.z, result.labels, self.threshold).correct
            found["cv"] = {"folds": folds, "cost": result.cost, "correct": correct}
        return found | (self.own_work.facts() if self.own_work else {})

    def _results(self, terms: list[str]) -> dict[str, Any]:
        """How good the best fit is, on the training rows."""
        best, labels = self.best, self.best.problem.training.labels
        confusion, goodness = Confusion.of(best.z, labels, self.threshold), Goodness.of(best)
        columns = ("estimate", "standard_error", "z", "p_value", "odds_ratio", "odds_interval")
        return {
            **vars(confusion),
            **{name: getattr(confusion, name) for name in ("accuracy", "baseline", "precision", "recall", "f1")},
            "auc": Roc.of(best.z, labels).auc,
            **{name: getattr(goodness, name) for name in ("mcfadden_r2", "deviance", "null_deviance", "aic", "bic")},
            "coefficients": [
                {"term": term} | {column: getattr(coefficient, column) for column in columns}
                for term, coefficient in zip(terms, coefficients(best), strict=True)
            ],
        }


def _prediction(decision: Decision) -> dict[str, Any]:
    variables = decision.fit.problem.dataset.variables
    marks = [decision.needed(at) for at in range(len(variables))]
    return {
        "probability": decision.probability,
        "admit": decision.is_positive,
        "interval": decision.interval,
        "extrapolation": decision.is_extrapolation,
        "marks_needed": [
            variable.text_of(mark) if variable.is_category and mark is not None else mark
            for variable, mark in zip(variables, marks, strict=True)
        ],
    }
