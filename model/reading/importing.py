"""From a file, by way of its tables, to a data set and an account of the rows that were left out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

import numpy as np

from ..applicants import Applicants
from ..common.arrays import Flags, Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress, unwatched
from ..dataset import MAX_SCORE, STOCK_SCORES, Dataset, Names
from .cells import is_comment, is_missing, is_number
from .choice import Choice, ChoiceNeededError
from .columns import Profile, Roles, assign_roles, row_names
from .labels import read_labels
from .limits import MAX_BYTES, read_bytes, too_large
from .lists import applicants_from, read_applicants
from .set_aside import Reason, SetAside, explain_with_line
from .summaries import summary_rows
from .table import Table, find_by_name_or_number
from .text import read_large_and_plain, read_text
from .workbook import is_workbook, read_workbook


@dataclass(frozen=True, eq=False)
class Imported:
    dataset: Dataset
    choice: Choice  # filled in, with columns by number
    set_aside: list[SetAside]
    undecided: Applicants | None  # the rows that have both scores but no outcome


def read_tables(source: Path | str, progress: Progress = unwatched) -> list[Table]:
    """The tables in a file, or in pasted text."""
    if isinstance(source, Path) and (table := read_large_and_plain(source)):
        return [table]
    return _read_as_written(source, progress)


def read_list(source: Path | str, names: Names, choice: Choice, progress: Progress = unwatched) -> Applicants:
    """Applicants to decide, in a file or in pasted text."""
    applicants = read_applicants(_read_as_written(source, progress), names, choice, progress)
    return replace(applicants, path=source if isinstance(source, Path) else None)


def _read_as_written(source: Path | str, progress: Progress) -> list[Table]:
    raw = read_bytes(source) if isinstance(source, Path) else ("\ufeff" + source).encode(errors="replace")
    if len(raw) > MAX_BYTES:
        raise too_large()
    return read_workbook(raw, progress) if is_workbook(raw) else [read_text(raw, progress)]


def import_file(path: str | PathLike[str], choice: Choice) -> Imported:
    return import_tables(read_tables(Path(path)), choice)


def import_tables(tables: list[Table], choice: Choice, guess: bool = False) -> Imported:
    """With `guess`, an open question gets its likeliest answer instead of `ChoiceNeededError`."""
    sheets = [table.sheet for table in tables]
    if choice.sheet is not None:
        if (at := find_by_name_or_number(sheets, choice.sheet)) is None:
            raise DataError(
                tr(
                    "No sheet “{name}” holds a table. Try: {names}.",
                    name=choice.sheet,
                    names=", ".join(sheets),
                )
            )
        tables = [tables[at]]
    results: list[Imported | DataError] = []
    for table in tables:
        try:
            results.append(_import(table.with_decimal(choice.decimal), choice, guess))
        except DataError as error:
            results.append(error)
    usable = [result for result in results if isinstance(result, Imported | ChoiceNeededError)]
    if len(usable) > 1 and not guess:
        raise ChoiceNeededError(tr("Choose a sheet from: {names}.", names=", ".join(sheets)), "sheet")
    if isinstance(result := (usable or results)[0], DataError):
        raise result
    return result


def _import(table: Table, choice: Choice, guess: bool) -> Imported:
    roles = assign_roles(table, choice)
    if roles.doubt and not guess:
        raise roles.doubt
    try:
        scores = [table.numbers(table.columns[column]) for column in roles.features]
    except ChoiceNeededError:
        if not guess:
            raise
        return _import(table.with_decimal("."), replace(choice, decimal="."), guess)
    has_scores = _is_usable(scores[0]) & _is_usable(scores[1])
    foreign = dict.fromkeys(summary_rows(table, scores).tolist(), Reason.SUMMARY)
    foreign |= dict.fromkeys(table.shifted_rows().tolist(), Reason.EXTRA_CELLS)
    foreign |= {row: Reason.COMMENT for row in _commented_out(table) if has_scores[row]}
    has_scores[list(foreign)] = False
    names = _names(table, roles)
    labels = read_labels(table, roles.label, names.outcome, np.flatnonzero(~has_scores), choice, guess)
    used = has_scores & labels.known
    set_aside, undecided = _account(table, roles, names, np.flatnonzero(~used), scores, foreign)
    if not used.any():
        raise DataError(" ".join([tr("No row can be used."), *map(explain_with_line, set_aside[:1])]))
    rows = slice(None) if used.all() else used
    both = np.empty((np.count_nonzero(used), 2), order="F")
    both[:, 0], both[:, 1] = scores[0][rows], scores[1][rows]
    both.flags.writeable = False  # so that the data set need not copy it
    dataset = Dataset(
        both,
        labels.values[rows],
        replace(names, negative=labels.classes[0], positive=labels.classes[1]),
        None if roles.names is None else row_names(table, roles.names)[rows],
    )
    dataset.require_fittable()
    first, second = roles.features
    made = replace(labels.choice, features=(first + 1, second + 1), label=roles.label + 1, sheet=table.sheet or None)
    waiting = applicants_from(table, undecided, scores, roles.names) if len(undecided) else None
    return Imported(dataset, made, set_aside, waiting)


def _is_usable(values: Floats) -> Flags:
    return (values >= -MAX_SCORE) & (values <= MAX_SCORE)


def _commented_out(table: Table) -> list[int]:
    """Rows switched off with a #, unless that is how the first column writes its IDs."""
    first = table.columns[0]
    if first.dtype != object:
        return []
    rows = [
        row for row, cell in enumerate(first.tolist()) if type(cell) is str and cell[:1] == "#" and is_comment(cell)
    ]
    return rows if len(rows) < len(first) / 2 else []


def _names(table: Table, roles: Roles) -> Names:
    first, second = roles.features
    if roles.is_plain and not any(table.header):
        outcome = Profile.of(table, roles.label)
        return Names(STOCK_SCORES, "Admitted" if outcome and outcome.is_numeric else tr("Outcome"))
    return Names((table.title(first), table.title(second)), table.title(roles.label))


def _account(
    table: Table, roles: Roles, names: Names, rows: Indices, scores: list[Floats], foreign: dict[int, Reason]
) -> tuple[list[SetAside], Indices]:
    """Why each unused row was left out, and which of them lack nothing but an outcome."""
    set_aside: list[SetAside] = []
    undecided = []
    columns, titles = (*roles.features, roles.label), (*names.scores, names.outcome)
    first_faults = np.where(_is_usable(scores[0][rows]), np.where(_is_usable(scores[1][rows]), 2, 1), 0).tolist()
    lines = table.lines(rows).tolist()
    for row, line, cells, fault in zip(rows.tolist(), lines, table.verbatim(rows), first_faults, strict=True):
        if foreign.get(row) is not Reason.COMMENT and _is_not_data(cells, table.header):
            continue
        if _is_reordered_header(cells, table.header, columns):
            raise DataError(
                tr("Line {line} repeats the header in another order. Put the columns in one order.", line=line)
            )
        text = cells[columns[fault]].strip() if columns[fault] < len(cells) else ""
        if row in foreign:
            reason = foreign[row]
        elif is_missing(text):
            reason = Reason.MISSING
            undecided += [row] * (fault == 2)
        else:
            reason = Reason.NOT_A_CLASS if fault == 2 else Reason.NOT_A_NUMBER
        set_aside.append((line, int(reason), titles[fault], text))
    return set_aside, np.array(undecided, dtype=np.intp)


def _is_not_data(cells: list[str], header: tuple[str, ...]) -> bool:
    """A blank row, a comment, a title or the header again: nobody is lost by passing over it."""
    filled = [text for cell in cells if (text := " ".join(cell.split()))]
    if not filled or (is_comment(filled[0]) and not filled[0][1:].isdigit()):
        return True
    if len(filled) == 1:
        # A name with nothing beside it is a student without marks; so is a row typed with another separator.
        return len(cells) == 1 and sum(char.isdigit() for char in filled[0]) < len(filled[0]) / 3
    is_rule = not any(char.isalnum() for text in filled for char in text) and len("".join(filled)) > 2 * len(filled)
    return is_rule or (not any(map(is_number, filled)) and filled == [name for name in header if name])


def _is_reordered_header(cells: list[str], header: tuple[str, ...], used: tuple[int, ...]) -> bool:
    names = [" ".join(cell.casefold().split()) for cell in cells]
    wanted = {at: header[at].casefold() for at in used}
    return all(name and name in names for name in wanted.values()) and any(
        names[at : at + 1] != [name] for at, name in wanted.items()
    )
