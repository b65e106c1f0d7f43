"""Keeping models, comparing them, and tuning one."""

from dataclasses import replace
from functools import partial

from ..common.caching import latest_result
from ..common.language import tr
from ..common.numbers import fixed, percent
from ..design.spec import ModelSpec
from ..results.comparison import FOLDS, fold_count
from ..results.tuning import Tuning
from ..words.assessment import likelihood_ratio_sentence, p_statement
from ..words.coefficients import NOTHING
from . import timeline
from .candidates import Candidate, Comparison
from .document import Document
from .editing import at_page
from .state import State
from .study import MOST_KEPT, Task

LONG_TITLE = 24
FULL_TABLE = 6  # rows; plainer models fill the comparison up to this


def current(state: State) -> Candidate | None:
    return Candidate.of(state.document, state.model) if state.fit else None


def is_kept(state: State, model: Candidate | None = None) -> bool:
    """Whether that model is kept; by default, the current one."""
    model = model or (current(state) if state.study.kept else None)
    return model is not None and any(each.key == model.key for each in state.study.kept)


def keeping(state: State) -> State:
    """Keeps the current model. It needs no fit yet, so that one model after another can be set and kept."""
    if state.document.problem or len(state.study.kept) >= MOST_KEPT:
        return state
    model = Candidate.of(state.document, state.model)
    return state if is_kept(state, model) else state.with_study(kept=(*state.study.kept, model))


def forgetting(state: State, model: Candidate | None = None) -> State:
    """Forgets that kept model, or all of them."""
    return state.with_study(kept=tuple(each for each in state.study.kept if model and each.key != model.key))


def toggling_kept(state: State) -> State:
    """Keeps the current model, or forgets it if it is kept."""
    return forgetting(state, current(state)) if is_kept(state) else keeping(state)


def switching(state: State, model: Candidate) -> State:
    """Keeps the current model, and takes the other's settings. If its predictors differ, they are still to be read."""
    own = current(state)
    pairs = model.interactions if own and own.predictors == model.predictors else ()
    scale = model.penalises_scaled if model.lam else state.runs.spec.scale
    return timeline.with_settings(keeping(state), degree=model.degree, lam=model.lam, scale=scale, interactions=pairs)


def compared(state: State) -> tuple[Candidate, ...]:
    """The intercept alone, the kept models and the current one, with the steps towards the largest; simplest first."""
    return _compared(state.document, state.model, state.study.kept) if state.fit else ()


@latest_result
def _compared(document: Document, model: ModelSpec, kept: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
    own = Candidate.of(document, model)
    others = [each.named_as_in(document) for each in kept if each.sheet == own.sheet]
    models = {each.key: each for each in (Candidate(own.sheet), *others, own)}
    if not own.lam and (own.pairs or own.degree > 1):  # what its last addition is tested against
        step = replace(own, pairs=own.pairs[:-1]) if own.pairs else replace(own, degree=own.degree - 1)
        models.setdefault(step.key, step)
    largest = max(models.values(), key=lambda each: each.complexity).predictors
    for count in range(len(largest), 0, -1):
        if len(models) < FULL_TABLE:
            step = Candidate(own.sheet, largest[:count])
            models.setdefault(step.key, step)
    return tuple(sorted(models.values(), key=lambda each: each.complexity))


def latest_comparison(state: State) -> Comparison | None:
    """The last comparison that finished. It may be of other models, or of rows that have since changed."""
    found = state.study.findings.get("comparison")
    return found.result if found else None


def comparison_task(state: State) -> Task[Comparison] | None:
    inputs = state.document, compared(state), state.model.holdout
    work = partial(Comparison.of, *inputs, latest_comparison(state))
    return Task("comparison", inputs, tr("Comparing the models…"), work) if state.fit else None


def tuning(state: State, setting: str) -> State:
    """Shows the cost over "lam" or "degree", which sets the work going."""
    return retrying(at_page(state, "assess")).with_display(chart="tuning", tuned=setting, enlarged="")


def retrying(state: State) -> State:
    """Forgets which work failed or was stopped, so that it starts again."""
    return replace(state, study=state.study.retrying())


def tuning_task(state: State) -> Task[Tuning] | None:
    """Trying each λ or degree. Its inputs leave that setting out, so choosing a value does not start it again."""
    setting, model = state.display.tuned, state.model
    rest = replace(model, lam=0.0, penalises_scaled=False) if setting == "lam" else replace(model, degree=1)
    inputs = state.dataset, rest, setting, state.runs.spec.scale
    title = tr("Trying each λ…") if setting == "lam" else tr("Trying each degree…")
    return None if state.obstacle else Task("tuning", inputs, title, partial(Tuning.of, *inputs))


def tuned(state: State) -> Tuning | None:
    """The result of tuning the current model, if it is in."""
    return state.study.result(tuning_task(state))


def with_best_tuned(state: State) -> State:
    found = tuned(state)
    return timeline.with_settings(state, **{found.setting: found.best}) if found else state


def can_improve(state: State) -> bool:
    """Whether tuning has found a better value than the one in use."""
    found = tuned(state) if "tuning" in state.study.findings else None
    return found is not None and found.best != getattr(state.model, found.setting)


def _short_title(model: Candidate, models: tuple[Candidate, ...]) -> str:
    """The model's title, cut to such as “(2) + rank” if it is long and only adds to a model above it."""
    title = model.title(models)
    for number, other in reversed(list(enumerate(models[: models.index(model)], 1))):
        start, is_plain = other.title(models), other == Candidate(other.sheet, other.predictors, other.pairs)
        if is_plain and len(title) > LONG_TITLE < len(start) + 10 and title.startswith((f"{start} + ", f"{start}, ")):
            return f"({number})" + title.removeprefix(start)
    return title


def table(state: State, in_full: bool = True) -> list[list[str]]:
    """The header, then a row for each compared model. While the work goes on, the latest figures stand in."""
    models, found, task = compared(state), latest_comparison(state), comparison_task(state)
    folds = fold_count(len(state.fit.problem.training)) if state.fit else FOLDS
    header = [tr("Model"), tr("Weights"), tr("Deviance"), "AIC", tr("Nested test")]
    header += [tr("{folds}-fold cost", folds=folds), tr("{folds}-fold right", folds=folds)]
    rows, numbers = [header], {model: at for at, model in enumerate(models, 1)}
    for model, number in numbers.items():
        cells = [NOTHING if state.study.finding(task) else "…"] * 6
        if found and (score := found.scores.get(model)):
            goodness, test = score.goodness, ""
            if model in found.tests and (smaller := numbers.get(found.tests[model][0])):
                test = tr("{p} vs {number}", p=p_statement(found.tests[model][1].p_value), number=smaller)
            cells = [str(goodness.weights), fixed(goodness.deviance, 2), fixed(goodness.aic, 2), test or NOTHING]
            cells += [NOTHING] * 2 if score.cost is None else [fixed(score.cost), percent(score.accuracy or 0)]
        rows.append([f"{number}. {model.title(models) if in_full else _short_title(model, models)}", *cells])
    return rows


def summary(state: State) -> str:
    """Which rows were used, which model does best, and what the current one adds."""
    task, models, own = comparison_task(state), compared(state), current(state)
    if (found := state.study.result(task)) is None:
        return state.study.failure(task)
    said = []
    if found.lost:
        rows = len(state.dataset)
        said.append(
            tr("Some lack values, so all use the same {used:,} of {rows:,} rows.", used=rows - found.lost, rows=rows)
        )
    if best := found.best:
        said.append(tr("Model {number} does best on rows that it has not seen.", number=models.index(best) + 1))
    for model, reason in found.failures.items():
        said.append(tr("Model {number}: {reason}", number=models.index(model) + 1, reason=reason))
    if own and own in found.tests:
        smaller, test = found.tests[own]
        said.append(likelihood_ratio_sentence(test, models.index(own) + 1, models.index(smaller) + 1))
    elif state.fit and (state.model.lam or state.fit.separable):
        said.append(
            tr("With λ or separation there is no nested test, and AIC misleads: go by the cross-validated cost.")
        )
    return " ".join(said)
