"""The second step of reading: from a table and a choice of roles to a data set, and an account of the other rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...common.arrays import Flags, Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Progress, unwatched
from ..dataset import MAX_ROWS, Dataset, too_many_rows
from ..people import People
from ..variable import Outcome
from .account import account
from .choice import Choice, ChoiceNeededError
from .labels import Labels, read_labels
from .lists import people_in
from .profiles import Profile
from .questions import ask_decimal, ask_sheet, chosen_tables
from .roles import Roles
from .set_aside import SetAside, explain_with_line
from .table import Table
from .values import Predictor, counts_of, numbers_of, suspected_codes


@dataclass(frozen=True, eq=False)
class Reading:
    table: Table
    choice: Choice  # filled in, with columns by number, if there is a data set; it gives this one without a question
    dataset: Dataset | None = None  # the best guess
    problem: DataError | None = None  # a question about the guess, or why there is nothing to fit
    rows: Indices = field(default_factory=lambda: np.arange(0))  # the table's row for each of the data set's
    set_aside: list[SetAside] = field(default_factory=list)
    undecided: People | None = None  # the rows that lack nothing but an outcome

    def settled(self) -> Dataset:
        if self.problem or self.dataset is None:
            raise self.problem or DataError()
        return self.dataset


def interpret(tables: Sequence[Table], choice: Choice, progress: Progress = unwatched) -> Reading:
    """Never raises for a doubt or for a choice that cannot be used: that is the reading's `problem`."""
    try:
        readings = [_attempt(table, choice, progress) for table in chosen_tables(tables, choice)]
    except DataError as error:
        return Reading(tables[0], choice, problem=error.with_traceback(None))
    readings.sort(key=lambda each: (each.problem is not None, not _is_usable(each), each.dataset is None))
    if len(usable := [each.table for each in readings if _is_usable(each)]) > 1:
        return replace(readings[0], problem=ask_sheet(usable, choice))
    return readings[0]


def _is_usable(reading: Reading) -> bool:
    """A sheet of notes, or a list with no outcome, is no rival to the data."""
    is_open = isinstance(reading.problem, ChoiceNeededError) and reading.dataset is not None
    return not reading.problem or (is_open and len(reading.choice.features or ()) > 1)


def _attempt(table: Table, choice: Choice, progress: Progress) -> Reading:
    try:
        table = table if choice.header is None else table.headed_at(choice.header)
        return _read(table, choice, progress)
    except DataError as error:
        return Reading(table, choice, problem=error.with_traceback(None))


def _read(table: Table, choice: Choice, progress: Progress) -> Reading:
    roles = Roles(table, choice)
    predictors = list[Predictor]()
    for column in roles.features:
        progress(len(predictors) / (len(roles.features) + 1))
        predictors.append(Predictor(column, column in roles.categorical))
    values = {each.column: each.values for each in predictors} | {each: counts_of(each) for each in roles.counts}
    is_person = ~table.is_marked()
    numeric = [each.column for each in predictors if not each.coded] + [roles.label] * (choice.at_least is not None)
    if guess := _ask_about_decimals(roles, numeric + roles.counts) or _ask_about_codes(roles, numeric, is_person):
        return _guessing(roles, guess, progress)
    usable = is_person & ~np.isnan(sum(values.values()))
    labels = read_labels(roles, usable)
    if choice.at_least is None and "at_least" in labels.made:  # as a mark, the outcome may raise questions of its own
        guess = replace(choice, label=roles.label.column + 1, at_least=labels.made["at_least"])
        return _guessing(roles, guess, progress)
    values[roles.label] = np.where(labels.no < 0, np.nan, labels.yes)
    progress(len(predictors) / (len(predictors) + 1))
    usable &= ~np.isnan(values[roles.label])
    rows, outcomes = _expanded(np.flatnonzero(usable), labels, values[roles.count][usable] if roles.count else 1)
    references = {roles.find(wanted): level for wanted, level in choice.reference}
    variables, scores = zip(*(each.finish(rows, references.get(each.column)) for each in predictors), strict=True)
    row_names = None if roles.names is None else np.array(table.columns[roles.names].texts(), object)[rows]
    dataset = Dataset(np.array(scores).T, outcomes, variables, Outcome(roles.label.title, *labels.words), row_names)
    set_aside, waiting = account(roles, np.flatnonzero(~usable), values, labels)
    if set_aside and not len(rows):
        roles.doubts.append(DataError(" ".join([tr("No row can be used."), explain_with_line(set_aside[0])])))
    try:
        dataset.require_fittable()
    except DataError as error:
        roles.doubts.append(error.with_traceback(None))
    columns = [each.column for each in roles.features]
    undecided = people_in(table, waiting, dataset, columns, roles.names, choice) if len(waiting) else None
    made = _filled_in(roles, dataset, labels)
    return Reading(table, made, dataset, roles.problem(), rows, set_aside, undecided)


def _guessing(roles: Roles, guess: Choice, progress: Progress) -> Reading:
    found = _read(roles.table, guess, progress)
    return replace(found, problem=roles.problem(found.problem))


def _ask_about_decimals(roles: Roles, columns: list[Profile]) -> Choice | None:
    """The likeliest answer, if there is a question."""
    table, first = roles.table, roles.table.columns[0]
    is_lone = table.outcomes and table.width - table.outcomes == 1 and not table.header[0]
    if is_lone and not roles.choice.decimal and all("," in text for text in first.texts()):
        message = tr("“{text}” could be one number with a decimal comma, or two numbers.", text=table.cell(0, 0))
        roles.ask(message, "decimal", (tr("One number"), {"decimal": ","}), (tr("Two numbers"), {"decimal": "."}))
        return replace(roles.choice, decimal=",")
    for column in columns:
        if text := table.numbers(column.column, roles.choice.decimal)[1].doubt:
            roles.doubts.append(ask_decimal(text, roles.choice))
            return replace(roles.choice, decimal=".")
    return None


def _ask_about_codes(roles: Roles, columns: list[Profile], rows: Flags) -> Choice | None:
    """The likeliest answer, if any value looks like a code. One that is real in another column is tied to its own."""
    choice, codes = roles.choice, list[str]()
    found = {each: suspected_codes(numbers_of(each)[rows]) for each in columns}
    for column in columns:
        for code in (code for code in found[column] if code not in column.own(choice.real)):
            others = (each for each in (*roles.features, roles.label, *roles.counts) if code not in found.get(each, ()))
            codes.append(
                f"{column.column + 1}={code}" if any(float(code) in numbers_of(each) for each in others) else code
            )
            message = tr(
                "“{name}” has {code}, far from its other values. Is that a code for missing, or real?",
                name=column.title,
                code=code,
            )
            missing = tr("It means missing"), {"missing": (*choice.missing, codes[-1])}
            roles.ask(message, "missing", missing, (tr("It is real"), {"real": (*choice.real, codes[-1])}))
    return replace(choice, missing=(*choice.missing, *dict.fromkeys(codes))) if codes else None


def _expanded(used: Indices, labels: Labels, counts: Floats | int) -> tuple[Indices, Flags]:
    """A table row and a label for each person."""
    yes, no = labels.yes[used] * counts, labels.no[used] * counts
    if ((people := yes + no) == 1).all():
        return used, yes == 1
    if people.sum() > MAX_ROWS:
        raise too_many_rows()
    sizes = people.astype(np.intp)
    # A row's successes come before its failures.
    return np.repeat(used, sizes), np.arange(sizes.sum()) < np.repeat(sizes.cumsum() - no, sizes)


def _filled_in(roles: Roles, dataset: Dataset, labels: Labels) -> Choice:
    places = tuple(each.column + 1 for each in roles.features)
    variables = zip(places, dataset.variables, strict=True)
    parts = {"label": roles.label, "out_of": roles.out_of, "failures": roles.failures, "count": roles.count}
    numbered: dict[str, Any] = {name: each.column + 1 for name, each in parts.items() if each}
    return replace(
        roles.choice,
        features=places,
        categorical=tuple(
            each.column + 1 for each in roles.features if each in roles.categorical or not each.is_numeric
        ),
        reference=tuple((at, each.levels[each.reference]) for at, each in variables if each.reference),
        names=0 if roles.names is None else roles.names + 1,
        sheet=roles.table.sheet or None,
        header=roles.table.header_line,
        **(numbered | labels.made),
    )
