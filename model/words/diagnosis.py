"""Each status in one plain sentence, with what to do about it."""

from enum import Enum

from ..common.caching import latest_result
from ..common.language import phrase, tr
from ..common.numbers import shorten, significant
from ..fitting.best import Fit
from ..fitting.run import Run
from ..fitting.separation import lone_causes
from ..fitting.settings import MAX_STEPS
from ..fitting.status import Status
from .equation import factor_name

FAR = 0.1  # in cost
STATUS_WORDS = {
    Status.CONVERGED: phrase("converged"),
    Status.UNFINISHED: phrase("unfinished"),
    Status.OSCILLATING: phrase("oscillating"),
    Status.DIVERGED: phrase("diverged"),
    Status.STALLED: phrase("stalled"),
    Status.SEPARABLE: phrase("separable"),
    Status.STOPPED: phrase("stopped"),
}


class Remedy(Enum):
    LOWER_ALPHA = phrase("Lower α")
    SCALE = phrase("Scale the scores")
    ADD_LAMBDA = phrase("Add λ")
    CONTINUE = phrase("Continue")
    NEWTON = phrase("Use Newton")


_causes = latest_result(lone_causes)


def separable_sentence(fit: Fit) -> str:
    """Says that the classes can be separated, and by which predictor or level if one alone does it."""
    variables, causes = fit.problem.dataset.variables, _causes(fit.problem.training)
    if not causes:
        return tr("Separable: a boundary can put no row on the wrong side, so θ grows for ever. This one is usable.")
    predictor, level = causes[0]
    name = shorten(factor_name(variables[predictor], level))
    if level is None:
        return tr("Separable: {name} alone can put no row on the wrong side, so θ grows for ever.", name=name)
    return tr("Separable: every row with {name} has the same outcome, so θ grows for ever.", name=name)


def diagnose(run: Run, best: Fit) -> tuple[str, Remedy | None]:
    """Why a finished run ended as it did."""
    needs_scaling = not run.spec.scale and not best.problem.dataset.is_order_one
    gap = significant(run.cost - best.floor, 2)
    more = Remedy.CONTINUE if run.steps < MAX_STEPS else None
    match run.status:
        case Status.CONVERGED:
            return tr("Converged: no θ has a lower cost."), None
        case Status.SEPARABLE if run.cost > best.cost + FAR:
            sentence = tr(
                "Separable: there is no finite best θ, and this run is still far from a boundary that shows it."
            )
            return sentence, Remedy.SCALE if needs_scaling else more
        case Status.SEPARABLE:
            return separable_sentence(best), Remedy.ADD_LAMBDA
        case Status.OSCILLATING:
            return tr("Oscillating: α is so large that each step jumps across the valley."), Remedy.LOWER_ALPHA
        case Status.DIVERGED:
            remedy: Remedy | None = Remedy.LOWER_ALPHA if run.spec.alpha else Remedy.NEWTON
            return tr("Diverged: the next step overshoots so far that the cost explodes."), remedy
        case Status.STALLED if needs_scaling:
            return tr(
                "Stalled {gap} above the best cost: unscaled scores make the valley too narrow.", gap=gap
            ), Remedy.SCALE
        case Status.STALLED:
            remedy = None if run.spec.method == "newton" else Remedy.NEWTON
            return tr("Stalled {gap} above the best cost: the method can find no way further down.", gap=gap), remedy
        case Status.UNFINISHED if needs_scaling:
            sentence = tr(
                "Crawling: still {gap} above the best cost after {steps:,} steps, "
                "as unscaled scores allow only tiny steps.",
                gap=gap,
                steps=run.steps,
            )
            return sentence, Remedy.SCALE
        case Status.UNFINISHED:
            return tr(
                "Unfinished: the limit of {steps:,} steps came {gap} above the best cost.",
                gap=gap,
                steps=run.steps,
            ), more
    return tr("Stopped after {steps:,} steps.", steps=run.steps), more
