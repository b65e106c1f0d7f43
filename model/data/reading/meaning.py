"""The second step of reading: from a table and a choice of roles to a data set, and an account of the other rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...common.arrays import Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ..dataset import MAX_ROWS, Dataset, too_many_rows
from ..people import People
from ..variable import EXAMS, Outcome, name_key
from .choice import Choice, ChoiceNeededError
from .classes import class_key
from .labels import Labels, read_labels
from .lists import people_in
from .notation import EXACT, is_comment, is_error, is_missing, is_number
from .profiles import Profile
from .questions import ask_decimal, ask_sheet, chosen_tables
from .roles import Roles
from .set_aside import Reason, SetAside, explain_with_line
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


def interpret(tables: Sequence[Table], choice: Choice) -> Reading:
    """Never raises for a doubt or for a choice that cannot be used: that is the reading's `problem`."""
    try:
        readings = [_attempt(table, choice) for table in chosen_tables(tables, choice)]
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


def _attempt(table: Table, choice: Choice) -> Reading:
    try:
        table = table if choice.header is None else table.headed_at(choice.header)
        return _read(table, choice)
    except DataError as error:
        return Reading(table, choice, problem=error.with_traceback(None))


def _read(table: Table, choice: Choice) -> Reading:
    roles = Roles(table, choice)
    predictors = [Predictor(each, each in roles.categorical) for each in roles.features]
    counted = [each for each in (roles.out_of, roles.failures, roles.count) if each]
    numeric = [each.column for each in predictors if not each.coded]
    numeric += [roles.label] * (choice.at_least is not None)
    for column in numeric + counted:
        if text := table.numbers(column.column, choice.decimal)[1].doubt:
            roles.doubts.append(ask_decimal(text, choice))
            return _guessing(roles, replace(choice, decimal="."))
    odd = _odd_rows(table, roles)
    if codes := _ask_about_codes(roles, numeric, list(odd)):
        return _guessing(roles, replace(choice, missing=choice.missing + codes))
    checks = [(each.column, each.values) for each in predictors] + [(each, counts_of(each)) for each in counted]
    usable = ~np.isnan(sum(values for _, values in checks))
    usable[list(odd)] = False
    labels = read_labels(roles, usable)
    used = np.flatnonzero(usable & ~np.isnan(labels.yes))
    rows, outcomes = _expanded(used, labels, counts_of(roles.count)[used] if roles.count else 1)
    references = {roles.find(wanted): level for wanted, level in choice.reference}
    names, outcome = _names(roles, [each.values[rows[:1000]] for each in predictors])
    variables, scores = zip(
        *(each.finish(name, rows, references.get(each.column)) for each, name in zip(predictors, names, strict=True)),
        strict=True,
    )
    row_names = None if roles.names is None else np.array(table.columns[roles.names].texts(), object)[rows]
    dataset = Dataset(np.array(scores).T, outcomes, variables, Outcome(outcome, *labels.words), row_names)
    unused = np.flatnonzero(~usable | np.isnan(labels.yes))
    set_aside, waiting = _account(roles, unused, odd, [*checks, (roles.label, labels.yes)], [*names], outcome, labels)
    try:
        if set_aside and not len(rows):
            raise DataError(" ".join([tr("No row can be used."), explain_with_line(set_aside[0])]))
        dataset.require_fittable()
    except DataError as error:
        roles.doubts.append(error.with_traceback(None))
    places = tuple(each.column + 1 for each in roles.features)
    categories = [(at, each) for at, each in zip(places, variables, strict=True) if each.is_category]
    parts = {"label": roles.label, "out_of": roles.out_of, "failures": roles.failures, "count": roles.count}
    numbered = {name: each.column + 1 for name, each in parts.items() if each}
    made = replace(
        choice,
        features=places,
        categorical=tuple(at for at, _ in categories),
        reference=tuple((at, each.levels[each.reference]) for at, each in categories if each.reference),
        names=0 if roles.names is None else roles.names + 1,
        sheet=table.sheet or None,
        header=table.header_line,
        **({"count": 0} | numbered | labels.made),  # type: ignore[arg-type]
    )
    columns = [at - 1 for at in places]
    undecided = people_in(table, waiting, dataset, columns, roles.names, choice) if len(waiting) else None
    return Reading(table, made, dataset, next(iter(roles.doubts), None), rows, set_aside, undecided)


def _guessing(roles: Roles, guess: Choice) -> Reading:
    return replace(_read(roles.table, guess), problem=roles.doubts[0])


def _odd_rows(table: Table, roles: Roles) -> dict[int, int | None]:
    """The rows that are no person's, each with its `Reason`; None for the header again, which needs no mention."""
    rows = np.searchsorted(table.lines, [line for line, _ in table.marks]).tolist()
    odd: dict[int, int | None] = {row: mark[1] for row, mark in zip(rows, table.marks, strict=True) if row < len(table)}
    used = [each for each in (*roles.features, roles.label) if each.name]
    names = {each.column: name_key(each.name) for each in used}
    cells = table.columns[used[0].column] if len(used) > 1 else None
    for written in {table.header[at].encode() for at in range(table.width)} - {b""} if cells else ():
        at = -1
        while cells and (at := cells.data.find(b"\0" + written + b"\0", at + 1)) >= 0:
            row = int(np.searchsorted(cells.starts, at + 1))
            found = [name_key(table.cell(row, column)) for column in range(table.width)]
            if not set(names.values()) <= set(found):
                break
            if any(found[column] != name for column, name in names.items()):
                line = table.lines[row]
                raise DataError(
                    tr("Line {line} repeats the header in another order. Put the columns in one order.", line=line)
                )
            odd[row] = None
    return odd


def _ask_about_codes(roles: Roles, columns: list[Profile], ignored: list[int]) -> tuple[str, ...]:
    """The values that are probably codes for missing. One that is real in another column is tied to its own."""
    values = {each: np.delete(numbers_of(each), ignored) for each in columns}
    found = {
        each: [code for code in suspected_codes(values[each]) if code not in each.own(roles.choice.real)]
        for each in columns
    }
    codes = {
        f"{each.column + 1}={code}"
        if any(_holds(other, code) and code not in found.get(other, ()) for other in (*roles.features, roles.label))
        else code: each
        for each in columns
        for code in found[each]
    }
    if codes:
        code, column = next(iter(codes.items()))
        message = tr(
            "“{name}” has {code}, far from its other values. Say whether that is a code for missing, or real.",
            name=column.title,
            code=code.rpartition("=")[2],
        )
        missing = tr("It means missing"), {"missing": (*roles.choice.missing, code)}
        roles.ask(message, "missing", missing, (tr("It is real"), {"real": (*roles.choice.real, code)}))
    return tuple(codes)


def _holds(column: Profile, code: str) -> bool:
    return bool((numbers_of(column) == float(code)).any())


def _expanded(used: Indices, labels: Labels, counts: Floats | int) -> tuple[Indices, Floats]:
    """A table row and a label for each person."""
    people = np.column_stack([labels.yes[used] * counts, labels.no[used] * counts])
    if people.sum() > MAX_ROWS:
        raise too_many_rows()
    places = np.repeat(np.arange(people.size), people.ravel().astype(np.intp))
    return used[places >> 1], 1.0 - (places & 1)


def _names(roles: Roles, scores: list[Floats]) -> tuple[list[str], str]:
    """The predictors' names, all different, and the outcome's."""
    if not any(roles.table.header):
        is_pair = (
            len(scores)
            == 2
            == sum(
                each.is_numeric and not each.is_id for each in roles.free + roles.features * bool(roles.choice.features)
            )
        )
        if is_pair and all(len(each) and each.min() >= 0 and 20 < each.max() <= 100 for each in scores):
            is_binary = roles.label.is_numeric and roles.label.classes <= 2
            names = [EXAMS[each.column > min(other.column for other in roles.features)] for each in roles.features]
            return names, "Admitted" if is_binary else tr("Outcome")
    keys = [name_key(each.title) for each in roles.features]
    names = [
        f"{each.title} ({each.column + 1})" if keys.count(key) > 1 else each.title
        for each, key in zip(roles.features, keys, strict=True)
    ]
    return names, (roles.label.name and roles.label.title) or tr("Outcome")


def _account(
    roles: Roles,
    rows: Indices,
    odd: dict[int, int | None],
    checks: list[tuple[Profile, Floats]],
    names: list[str],
    outcome: str,
    labels: Labels,
) -> tuple[list[SetAside], Indices]:
    """Why each unused row was left out, and which of them lack nothing but an outcome."""
    table, set_aside, waiting = roles.table, list[SetAside](), list[int]()
    is_grouped = bool(roles.out_of or roles.failures)
    titles = dict(zip([*roles.features, roles.label], [*names, outcome], strict=True))
    faults = np.argmax([np.isnan(values[rows]) for _, values in checks], axis=0).tolist()
    cells = zip(*(column.take(rows) for column in table.columns), strict=True)
    for row, line, fault, texts in zip(rows.tolist(), table.lines[rows].tolist(), faults, cells, strict=True):
        column = checks[fault][0]
        text, reason = texts[column.column].strip().replace(EXACT, ""), odd.get(row, -1)
        is_complete = column is roles.label or not np.isnan(checks[fault][1][row])
        if reason is None or (_is_not_data(texts) and not (reason == Reason.COMMENT and is_complete)):
            continue
        if reason >= 0:
            pass
        elif is_missing(text) or (column.missing and class_key(text) in column.missing):
            reason = (
                Reason.FORMULA_ERROR if is_error(text) else Reason.MISSING if is_missing(text) else Reason.MISSING_CODE
            )
            waiting += [row] * (column is roles.label and not is_grouped)
        elif column in (roles.out_of, roles.failures, roles.count) or (column is roles.label and is_grouped):
            reason = Reason.ABOVE_TOTAL if column is roles.label and labels.no[row] < 0 else Reason.NOT_A_COUNT
        elif column is roles.label and "at_least" not in labels.made:
            reason = Reason.NEITHER if class_key(text) in labels.neither else Reason.NOT_A_CLASS
        else:
            reason = Reason.NOT_A_NUMBER
        set_aside.append((line, int(reason), titles.get(column, column.title), text))
    return set_aside, np.array(waiting, np.intp)


def _is_not_data(cells: Sequence[str]) -> bool:
    """A comment, a rule or a sentence: nobody is lost by passing over it. A name alone is a student without marks."""
    filled = [text for cell in cells if (text := cell.strip())]
    if not filled or (is_comment(filled[0]) and not filled[0][1:].isdigit()):
        return True
    if len(filled) == 1 and len(filled[0].split()) > 3:
        return sum(map(is_number, filled[0].split())) < 2
    return not any(map(str.isalnum, "".join(filled))) and len("".join(filled)) > 2 * len(filled)
