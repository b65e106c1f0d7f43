"""What the Assess page shows of a state. All of it follows from the best fit."""

from ..common.caching import latest_result
from ..common.language import phrase, tr
from ..fitting.best import Fit
from ..results.influence import Influence
from ..results.predictions import Predictions
from ..words.coefficients import stepped_predictor, usual_unit
from ..words.verdicts import fit_name
from .state import State

ROW_TITLES = {"training": phrase("Training rows"), "test": phrase("Test rows"), "folds": phrase("Cross-validated")}


def judged_kind(state: State) -> str:
    """The rows that were asked for, unless those are test rows and there are none."""
    kind = state.display.judged
    return "training" if kind == "test" and not (state.fit and state.fit.problem.test) else kind


def predictions(state: State) -> Predictions | None:
    """For the rows that are judged. None while there is no fit."""
    if state.fit is None:
        return None
    return _predictions(state.fit, judged_kind(state) == "test")


def influence(state: State) -> Influence | None:
    return _influence(state.fit) if state.fit else None


def chosen_term(state: State) -> int:
    return min(state.display.term, len(state.fit.problem.terms) - 1) if state.fit else 0


def chosen_predictor(state: State) -> int:
    """The chosen term's first."""
    owners = state.fit.problem.terms.layout.predictors_of(chosen_term(state)) if state.fit else []
    return owners[0] if owners else 0


def chosen_unit(state: State) -> float | None:
    """None where the chosen term has no number in it."""
    if state.fit is None or (at := stepped_predictor(state.fit, chosen_term(state))) is None:
        return None
    return dict(state.display.units).get(state.dataset.variables[at].name, usual_unit(state.dataset, at))


def with_unit(state: State, unit: float) -> State:
    if state.fit is None or (at := stepped_predictor(state.fit, chosen_term(state))) is None:
        return state
    units = dict(state.display.units) | {state.dataset.variables[at].name: unit}
    return state.with_display(units=tuple(units.items()))


def caption(state: State, chart: str) -> str:
    """Which fit and which rows a chart shows."""
    kind = judged_kind(state) if chart in ("roc", "precision", "calibration") else "training"
    return f"{fit_name(state.fit)} · {tr(ROW_TITLES[kind])}" if state.fit else ""


_influence = latest_result(Influence.of)


@latest_result
def _predictions(fit: Fit, of_test: bool) -> Predictions:
    if of_test and (test := fit.problem.test):
        return Predictions(fit.hypothesis.z(test.scores), test.labels)
    return Predictions(fit.z, fit.problem.training.labels)
