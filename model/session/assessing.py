"""What the Assess page shows of a state. All of it follows from the best fit."""

from functools import partial
from typing import Any

from ..common.caching import latest_result
from ..common.errors import DataError
from ..common.language import phrase, tr
from ..common.numbers import shorten
from ..common.progress import Progress
from ..design.layout import Layout
from ..fitting.best import Fit
from ..results.comparison import validate
from ..results.confusion import cheapest_threshold
from ..results.influence import Influence, fit_without
from ..results.predictions import Predictions
from ..words.assessment import without_row_sentence
from ..words.coefficients import stepped_predictor, usual_unit, values_text
from ..words.verdicts import fit_name
from . import comparing, timeline
from .document import Document
from .editing import at_page
from .state import State
from .study import Task

USUAL_HOLDOUT = 0.3
LONGEST_STEP = 1000  # times a predictor's range; the powers of a longer one could overflow
MOST_STEPPED = 10  # of the influential rows
ROW_TITLES = {"training": phrase("Training rows"), "test": phrase("Test rows"), "folds": phrase("Cross-validated")}


def judged_kind(state: State) -> str:
    """Which rows are judged: the kind that was chosen, or "training" if that cannot be had."""
    kind = state.display.judged
    if kind == "folds" and state.display.page != "assess" and not state.study.result(folds_task(state)):
        return "training"
    return "training" if kind == "test" and not (state.fit and state.fit.problem.test) else kind


def judging(state: State, kind: str) -> State:
    """Judges the model on that kind of rows. To ask for test rows is to hold some out."""
    state = comparing.retrying(state).with_display(judged=kind, lit=None)
    return timeline.with_settings(state, holdout=USUAL_HOLDOUT) if kind == "test" and not state.model.holdout else state


def toggling_interaction(state: State, first: int, second: int) -> State:
    """Takes it out, or else puts it in and chooses its term, so that it comes into sight."""
    pair = tuple(state.dataset.variables[at].name for at in (first, second))
    others = [each for each in state.model.interactions if set(each) != set(pair)]
    if len(others) < len(state.model.interactions):
        return timeline.with_settings(state, interactions=others)
    state = timeline.with_settings(state, interactions=[*others, pair])
    try:
        layout = Layout.of(state.dataset, state.model)
    except DataError:  # too many terms, which the fit will say
        return state
    own = (term for term in range(len(layout.terms)) if sorted(layout.predictors_of(term)) == sorted((first, second)))
    return state.with_display(term=next(own, state.display.term))


def predictions(state: State) -> Predictions | None:
    """What the model says of the rows that are judged. None while it is being worked out."""
    if (kind := judged_kind(state)) == "folds":
        return state.study.result(folds_task(state))
    return predictions_for(state.fit, kind) if state.fit else None


def predictions_for(fit: Fit, kind: str) -> Predictions:
    """What the fit says of its "training" or its "test" rows."""
    return _predictions(fit)[kind]


def folds_task(state: State) -> Task[Predictions] | None:
    return Task("folds", (state.fit,), tr("Cross-validating…"), partial(_unseen, state.fit)) if state.fit else None


def without_task(state: State) -> Task[Fit] | None:
    """The fit without the row that is selected on the plot of influence."""
    fit, row = state.fit, state.display.selected
    if fit is None or row is None or state.display.chart != "influence" or _is_held_out(fit, row):
        return None
    return Task("without", (fit, row), tr("Fitting without that row…"), partial(fit_without, fit, row))


def next_task(state: State) -> Task[Any] | None:
    """The most urgent work that the page is waiting for."""
    display = state.display
    if display.page != "assess" or state.fit is None:
        return None
    tasks: list[Task[Any] | None] = [
        without_task(state),
        folds_task(state) if display.judged == "folds" else None,
        comparing.tuning_task(state) if display.chart == "tuning" else None,
        comparing.comparison_task(state),
    ]
    return next((task for task in tasks if task and not state.study.finding(task)), None)


def with_prices(state: State, false_alarm: float, miss: float) -> State:
    """Sets what each kind of mistake costs, and the threshold at which mistakes should then cost least."""
    if not (false_alarm > 0 and miss > 0):
        raise DataError(tr("A cost must be a number above 0."))
    if not 1e-6 <= false_alarm / miss <= 1e6:
        raise DataError(tr("One mistake can cost at most a million times the other."))
    return state.with_study(prices=(false_alarm, miss)).with_what_if(threshold=cheapest_threshold(false_alarm, miss))


def lighting(state: State, cell: tuple[bool, bool]) -> State:
    """Lights a cell of the matrix among the rows on Learn's plot, or puts it out if it is lit."""
    if state.display.lit == cell:
        return state.with_display(lit=None)
    return timeline.showing_best(at_page(state, "learn")).with_display(lit=cell)


def at_next_influential(state: State) -> State:
    """Selects the next of the most influential rows, going round."""
    if (found := influence(state)) is None:
        return state
    rows, row = found.rows[found.strongest(MOST_STEPPED)].tolist(), state.display.selected
    return state.with_display(selected=rows[(rows.index(row) + 1) % len(rows) if row in rows else 0])


def selected_row_story(state: State, shows_names: bool) -> str:
    """Which row is selected on the plot of influence, and what the fit would be without it."""
    task, dataset, row = without_task(state), state.dataset, state.display.selected
    if task is None or state.fit is None or row is None:
        return ""
    who = shorten(state.document.row_name(row, shows_names), 24)
    values = values_text(dataset, tuple(dataset.scores[row].tolist()), range(len(dataset.variables)))
    group, without = shorten(dataset.outcome.group(bool(dataset.labels[row])), 20), state.study.result(task)
    change = without_row_sentence(state.fit, without) if without else state.study.failure(task)
    return f"{tr('{who} ({group}): {values}.', who=who, group=group, values=values)} {change}"


def has_influence(state: State) -> bool:
    """Whether `influence` has an answer, without working it out."""
    return state.fit is not None and (state.fit.spread is not None or state.model.lam > 0)


def influence(state: State) -> Influence | None:
    """How far each training row pulls the best fit. None where θ is not pinned down."""
    return _influence(state.fit, state.document) if state.fit else None


def chosen_term(state: State) -> int:
    """The coefficient that is read out, as its place in θ."""
    return min(state.display.term, len(state.fit.problem.terms) - 1) if state.fit else 0


def chosen_predictor(state: State) -> int:
    """The predictor that the chosen term belongs to; of a product, the first."""
    owners = state.fit.problem.terms.layout.predictors_of(chosen_term(state)) if state.fit else []
    return owners[0] if owners else 0


def chosen_unit(state: State) -> float | None:
    """The step that the chosen term's odds ratio is read for. None if the term has no number in it."""
    if state.fit is None or (at := stepped_predictor(state.fit, chosen_term(state))) is None:
        return None
    unit = dict(state.display.units).get(state.dataset.variables[at].name, usual_unit(state.dataset, at))
    return unit if unit <= LONGEST_STEP * state.dataset.span[at] else usual_unit(state.dataset, at)


def with_unit(state: State, unit: float) -> State:
    if state.fit is None or (at := stepped_predictor(state.fit, chosen_term(state))) is None:
        return state
    if not 0 < unit <= LONGEST_STEP * state.dataset.span[at]:
        raise DataError(
            tr("The step must be above 0, and at most {times:,} times the data’s range.", times=LONGEST_STEP)
        )
    units = dict(state.display.units) | {state.dataset.variables[at].name: unit}
    return state.with_display(units=tuple(units.items()))


def caption(state: State, chart: str) -> str:
    """Which fit and which rows a chart shows."""
    kind = judged_kind(state) if chart in ("roc", "precision", "calibration") else "training"
    return f"{fit_name(state.fit)} · {tr(ROW_TITLES[kind])}" if state.fit else ""


@latest_result
def _influence(fit: Fit, document: Document) -> Influence | None:
    return Influence.of(fit, document.rows)


@latest_result
def _predictions(fit: Fit) -> dict[str, Predictions]:
    found = {"training": Predictions(fit.z, fit.problem.training.labels)}
    if test := fit.problem.test:
        found["test"] = Predictions(fit.hypothesis.z(test.scores), test.labels)
    return found


def _unseen(fit: Fit, progress: Progress) -> Predictions:
    (found,) = validate(fit.problem.training, [fit.problem.spec], progress)
    return Predictions(found.z, found.labels)


def _is_held_out(fit: Fit, row: int) -> bool:
    return fit.problem.held_out is not None and bool(fit.problem.held_out[row])
