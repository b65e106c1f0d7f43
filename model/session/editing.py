"""Changes to the data and to how it is read, with undo and redo."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..common.arrays import Flags, Floats, Values
from ..common.errors import DataError
from ..common.language import tr
from ..data.dataset import MAX_SCORE, Dataset
from ..data.variable import name_key
from ..design.spec import ModelSpec
from ..results.box import Box
from .display import first_axes
from .document import Document, class_cells
from .runs import Showing
from .state import State
from .timeline import at_step, unfitted

MOST_UNDO = 200
MOST_UNDO_NUMBERS = 10_000_000  # over all the copies together


def toggled(state: State) -> State:
    """Into edit mode, or out of it, which lets go of the point that was last edited."""
    display = state.display
    return state.with_display(
        is_editing=not display.is_editing, selected=None if display.is_editing else display.selected
    )


def with_point_added(state: State, values: Values, positive: bool) -> State:
    document, old = state.document, state.dataset
    row_names = None if old.row_names is None else np.append(old.row_names, "")
    scores, labels = np.vstack([old.scores, values]), np.append(old.labels, positive)
    table = document.table.with_row(_score_cells(document, values) | _class_cell(document, positive))
    dataset = Dataset(scores, labels, old.variables, old.outcome, row_names)
    edited = document.edited(table, dataset, np.append(document.rows, len(table) - 1))
    return with_document(state, edited).with_display(selected=len(old))


def with_person_added(state: State) -> State:
    if state.person is None:
        return state
    return with_point_added(state, state.person, state.display.adds_positive).with_display(is_editing=True)


def with_point_moved(state: State, row: int, values: Values, continuing: bool = False) -> State:
    """Gives a row other values. `continuing` makes a whole drag one step of undo."""
    scores = state.dataset.scores.copy(order="F")
    cells = _score_cells(state.document, values)
    changed = {column: cells[column] for column, is_new in zip(cells, scores[row] != values, strict=True) if is_new}
    scores[row] = values
    edited = _with_row_changed(state, row, changed, scores, state.dataset.labels)
    return replace(edited, undo=state.undo) if continuing else edited


def with_point_relabelled(state: State, row: int) -> State:
    labels = state.dataset.labels.copy()
    labels[row] = not labels[row]
    return _with_row_changed(state, row, _class_cell(state.document, bool(labels[row])), state.dataset.scores, labels)


def with_point_deleted(state: State, row: int) -> State:
    document, others = state.document, np.delete(np.arange(len(state.dataset)), row)
    gone, rows = int(document.rows[row]), document.rows[others]
    table = document.table.without_row(gone)
    return with_document(state, document.edited(table, state.dataset.take(others), rows - (rows > gone)))


def typed_cell(document: Document, column: int, text: str) -> str | float:
    """What is typed over a cell. Raises `DataError` for anything but a number or a blank where a number is used."""
    variables = dict(zip(document.columns, document.dataset.variables, strict=False))
    if column not in variables or variables[column].is_category or not text.strip():
        return text.strip()
    if abs(value := variables[column].value_of(text)) > MAX_SCORE:
        raise DataError(tr("Every score must be a finite number, no larger than 1e100."))
    return value


def with_names(state: State, names: Sequence[str]) -> State:
    """Renames the columns. `names` has one for each predictor, then the outcome's."""
    document, old = state.document, state.dataset
    if len(set(map(name_key, names))) < len(names):
        raise DataError(tr("Each column needs a name of its own."))
    *own, outcome = names
    variables = [replace(variable, name=name) for variable, name in zip(old.variables, own, strict=True)]
    if (tuple(variables), outcome) == (old.variables, old.outcome.name):
        return state
    dataset = Dataset(old.scores, old.labels, variables, replace(old.outcome, name=outcome), old.row_names)
    titles = dict(zip([*document.columns, int(document.choice.label or 0) - 1], names, strict=True))
    table = document.table.with_header([titles.get(at, title) for at, title in enumerate(document.table.header)])
    pairs = tuple((own[old.place_of(a)], own[old.place_of(b)]) for a, b in state.model.interactions)
    undecided = document.undecided and replace(document.undecided, predictors=tuple(own))
    document = replace(document.edited(table, dataset, document.rows), undecided=undecided)
    return with_document(state, document, replace(state.model, interactions=pairs))


def with_guess_accepted(state: State) -> State:
    document = state.document
    return (
        replace(state, document=replace(document, problem=None)) if document.question and len(state.dataset) else state
    )


def at_page(state: State, page: str) -> State:
    """Turns to a page. Leaving the Data page accepts the reading that it shows."""
    state = state if page == "data" else with_guess_accepted(state)
    return state.with_display(page=page, enlarged=state.display.enlarged * (page == state.display.page))


def with_document(state: State, document: Document, model: ModelSpec | None = None) -> State:
    """Changes to that document, and that model if one is given, as one step of undo."""
    depth = max(1, min(MOST_UNDO, MOST_UNDO_NUMBERS // max(document.dataset.scores.size, 1)))
    undo = (*state.undo, (state.document, state.model))[-depth:]
    return replace(_showing(state, document, model or state.model), undo=undo, redo=())


def with_reading(state: State, document: Document, model: ModelSpec) -> State:
    """Changes to another reading of the table. A run that has not begun still waits at step 0."""
    changed = with_document(state, document, model)
    return at_step(changed, 0) if state.runs.showing is Showing.RUN and not state.runs.cursor else changed


def undone(state: State) -> State:
    if not state.undo:
        return state
    return replace(
        _restored(state, *state.undo[-1]), undo=state.undo[:-1], redo=(*state.redo, (state.document, state.model))
    )


def redone(state: State) -> State:
    if not state.redo:
        return state
    return replace(
        _restored(state, *state.redo[-1]), undo=(*state.undo, (state.document, state.model)), redo=state.redo[:-1]
    )


def _restored(state: State, document: Document, model: ModelSpec) -> State:
    """With an earlier or later document. Interactions name predictors, so they go with it; degree and λ stay."""
    is_same = document.dataset.variables == state.dataset.variables
    return _showing(state, document, state.model if is_same else replace(state.model, interactions=model.interactions))


def _showing(state: State, document: Document, model: ModelSpec) -> State:
    """With another document, keeping as much of the runs, the people and the display as still means the same."""
    old, new = state.dataset, document.dataset
    names = {variable.name for variable in new.variables}
    model = replace(model, interactions=tuple(pair for pair in model.interactions if names >= set(pair)))
    has_same_terms = _terms_without_names(old, state.model) == _terms_without_names(new, model)
    changed = replace(state, document=document, model=model)
    if state.document.needs_files_for(document.choice) and state.is_as_in_files:
        changed = replace(changed, saved=document.sheets)  # the same bytes, decoded another way, are no edit
    if has_same_terms and np.array_equal(old.scores, new.scores) and np.array_equal(old.labels, new.labels):
        # The cost is the same, so the runs stand. Only names can differ, and the fit holds those.
        return changed if old is new else replace(_renamed(changed, old), fit=None, obstacle="")

    changed = replace(unfitted(changed), what_if=state.what_if.carried_over(old, new))
    changed = changed.with_display(selected=None, lit=None)
    if has_same_terms and old.variables == new.variables:
        return changed.with_display(frame=_reframed(state.display.frame, new))

    # Other predictors: no θ, axis or scaling that was chosen for the old ones means anything now.
    scale = state.runs.spec.scale if old.is_order_one == new.is_order_one else not new.is_order_one
    changed = replace(changed, model=replace(model, penalises_scaled=scale and model.lam > 0))
    changed = changed.with_runs(spec=replace(state.runs.spec, start=None, scale=scale), own_theta=None)
    return changed.with_display(frame=Box.around(new), reach=(), axes=first_axes(new), plane=(0, 1))


def _terms_without_names(dataset: Dataset, model: ModelSpec) -> tuple[object, ...]:
    """Equal where only the predictors' names differ: each one's levels, and the places of those that interact."""
    places: dict[object, int] = {each.name: at for at, each in enumerate(dataset.variables)}
    pairs = [(places.get(first), places.get(second)) for first, second in model.interactions]
    return [(each.levels, each.reference) for each in dataset.variables], pairs


def _renamed(state: State, old: Dataset) -> State:
    """With all that went by the name of one of `old`'s predictors going by that predictor's name now."""
    names = {was.name: now.name for was, now in zip(old.variables, state.dataset.variables, strict=True)}
    if list(names) == list(names.values()):
        return state
    display, people = state.display, state.what_if.people
    units = tuple((names[name], unit) for name, unit in display.units if name in names)
    people = people and replace(people, predictors=tuple(names.values()))
    return state.with_what_if(people=people).with_display(units=units, lever=names.get(display.lever, ""))


def _reframed(frame: Box, dataset: Dataset) -> Box:
    """The same frame, unless a point is out of sight or a far outlier has gone."""
    is_lost = len(dataset) > 20 and bool(((dataset.span < frame.size / 4) & dataset.is_number).any())
    is_hidden = len(dataset) and not (frame.holds(dataset.low) and frame.holds(dataset.high))
    return Box.around(dataset) if is_lost or is_hidden else frame


def _with_row_changed(state: State, row: int, cells: dict[int, str | float], scores: Floats, labels: Flags) -> State:
    document, old = state.document, state.dataset
    dataset = Dataset(scores, labels, old.variables, old.outcome, old.row_names)
    table = document.table.with_cells(int(document.rows[row]), cells)
    return with_document(state, document.edited(table, dataset, document.rows)).with_display(selected=row)


def _score_cells(document: Document, values: Values) -> dict[int, str | float]:
    given = zip(document.columns, document.dataset.variables, values, strict=True)
    return {column: variable.text_of(value) if variable.is_category else value for column, variable, value in given}


def _class_cell(document: Document, positive: bool) -> dict[int, str | float]:
    """The outcome's cell for a row of that class. It is copied from another such row, which suits a pass mark too."""
    column, like = int(document.choice.label or 0) - 1, np.flatnonzero(document.dataset.labels == positive)
    if len(like):
        return {column: document.table.cell(int(document.rows[like[0]]), column)}
    mark = document.choice.at_least
    return {column: class_cells(document.dataset)[positive] if mark is None else mark - (not positive)}
