"""What the command line prints: one set of facts, as JSON or as a short report."""

from typing import Any

from .common.numbers import exact, percent, short_percent, shorten
from .dataset import Names
from .decision import Decision
from .diagnosis import diagnose
from .equation import equation, symbol_key, term_names
from .evaluation import Confusion
from .inference import coefficients, mcfadden_r2, why_no_interval
from .optimisers import METHODS
from .optimum import Fit
from .reading.set_aside import SetAside, explain_with_line
from .roc import Roc
from .training import Run

MOST_LINES_LISTED = 10


def facts(
    run: Run, best: Fit, threshold: float, set_aside: list[SetAside], decision: Decision | None
) -> dict[str, Any]:
    problem, model = best.problem, run.at(run.steps)
    names = problem.dataset.names
    found: dict[str, Any] = {
        "rows": len(problem.dataset),
        "skipped_lines": [line for line, *_ in set_aside],
        "features": list(names.scores),
        "positive": names.group(True),
        "method": run.settings.method,
        "theta": run.theta.tolist(),
        "cost": run.cost,
        "best_cost": best.floor,
        "correct": Confusion.on(model, problem.training, threshold).correct,
        "steps": run.steps,
        "evaluations": float(run.evaluations[-1]),
        "status": str(run.status),
    }
    if problem.test is not None:
        correct = Confusion.on(model, problem.test, threshold).correct
        found["test"] = {"rows": len(problem.test), "cost": float(run.test_costs[-1]), "correct": correct}
    if decision:
        found["prediction"] = {
            "probability": decision.probability,
            "admit": decision.admit,
            "interval": decision.interval,
            "extrapolation": decision.is_extrapolation,
            "marks_needed": decision.marks,
        }
    return found


def details(best: Fit, threshold: float) -> dict[str, Any]:
    """How good the best fit is, on the training rows."""
    z, y = best.hypothesis.z(best.problem.training.scores), best.problem.training.labels
    confusion = Confusion.of(z, y, threshold)
    names = term_names(best.problem.settings.degree, best.problem.dataset.names)
    measures = {name: getattr(confusion, name) for name in ("accuracy", "baseline", "precision", "recall", "f1")}
    columns = ("estimate", "standard_error", "p_value", "odds_ratio", "odds_interval")
    return {
        **vars(confusion),
        **measures,
        "auc": Roc.of(z, y).auc,
        "mcfadden_r2": mcfadden_r2(best),
        "coefficients": [
            {"term": name or "intercept"} | {column: getattr(coefficient, column) for column in columns}
            for name, coefficient in zip(names, coefficients(best), strict=True)
        ],
    }


def readable(found: dict[str, Any], run: Run, best: Fit, set_aside: list[SetAside], decision: Decision | None) -> str:
    names, trained = best.problem.dataset.names, len(best.problem.training)
    scaling = "scaled" if run.settings.scale else "unscaled"
    sentence, remedy = diagnose(run, best)
    lines = [("Rows", f"{found['rows']:,} used, {len(set_aside):,} set aside")]
    lines += [("", explain_with_line(entry)) for entry in set_aside[:MOST_LINES_LISTED]]
    lines += [("", "… and more; --json lists every line.")] * (len(set_aside) > MOST_LINES_LISTED)
    lines += [
        ("Positive", shorten(names.group(True), 80)),
        (
            "Method",
            f"{METHODS[run.settings.method].title}, {run.steps:,} steps, {scaling}",
        ),
        ("Status", sentence + (f" Remedy: {remedy.value}." if remedy else "")),
        ("Model", equation(run.at(run.steps), names)),
        *[("", symbol_key(names))] * (run.settings.degree > 1),
        ("Cost", f"{run.cost:.6f}"),
        ("Accuracy", f"{short_percent(found['correct'] / trained)} ({found['correct']:,} of {trained:,})"),
    ]
    if test := found.get("test"):
        lines.append(
            (
                "Test",
                f"{short_percent(test['correct'] / test['rows'])} of {test['rows']:,}, cost {test['cost']:.6f}",
            )
        )
    if decision:
        lines += _decision_lines(decision, names)
    if results := found.get("results"):
        lines.append(("Best fit", _listed({key: value for key, value in results.items() if key != "coefficients"})))
        lines += [("", _listed(coefficient)) for coefficient in results["coefficients"]]
    return "\n".join(f"{title:<10}{text}" for title, text in lines)


def _decision_lines(decision: Decision, names: Names) -> list[tuple[str, str]]:
    scores = " and ".join(map(exact, decision.point))
    remarks = ", a close call" * decision.is_close_call + ", by extrapolation" * decision.is_extrapolation
    interval = decision.interval
    return [
        (
            "Verdict",
            f"{names.verdict(decision.admit)} for {scores}: {percent(decision.probability)}{remarks}",
        ),
        (
            "",
            f"95% interval {percent(interval[0])} to {percent(interval[1])}"
            if interval
            else why_no_interval(decision.fit),
        ),
    ]


def _listed(values: dict[str, Any]) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, tuple):
            return " to ".join(map(shown, value))
        return f"{value:.4g}" if isinstance(value, float) else str(value)

    return ", ".join(f"{key.replace('_', ' ')} {shown(value)}" for key, value in values.items() if value is not None)
