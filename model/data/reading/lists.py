"""Lists of people to decide: the predictors, and no outcome."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...common.arrays import Floats, Indices
from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import exact
from ...common.progress import Progress, unwatched
from ..dataset import MAX_SCORE, Dataset
from ..people import People
from ..variable import Variable, name_key
from .cells import Cells
from .choice import Choice, ChoiceNeededError
from .classes import class_key
from .notation import read_number
from .profiles import Profile, find_names
from .questions import ask_decimal, ask_sheet, chosen_tables
from .set_aside import Reason
from .sources import NO_CHOICE, read_tables
from .table import Table
from .values import SPELLINGS


def read_list(
    source: Path | str, dataset: Dataset, choice: Choice = NO_CHOICE, progress: Progress = unwatched
) -> People:
    """The people in a file, or in pasted text. Raises `ChoiceNeededError` where it can be read in several ways."""
    tables = chosen_tables(read_tables(source, choice, progress, None, len(dataset.variables) == 1), choice)
    found, complaints = [], list[DataError]()
    for table in tables:
        try:
            table = _headed(table, dataset, choice)
            profiles = [Profile(table, at, choice) for at in range(table.width)]
            found.append((table, profiles, _match(table, profiles, dataset, choice)))
        except DataError as error:
            complaints.append(error)
    if len(found) > 1 or (not found and sum(isinstance(each, ChoiceNeededError) for each in complaints) > 1):
        raise ask_sheet([each[0] for each in found] or tables, choice)
    if not found:
        raise max(complaints, key=lambda error: isinstance(error, ChoiceNeededError))
    table, profiles, columns = found[0]
    for at, variable in zip(columns, dataset.variables, strict=True):
        if not variable.is_category and (text := table.numbers(at, choice.decimal)[1].doubt):
            raise ask_decimal(text, choice)
    names = find_names([each for each in profiles if each.column not in columns])
    is_person = ~table.is_marked(Reason.SUMMARY)
    is_person[-1] &= table.cell(len(table) - 1, 0) != "```"  # the end of a table that was copied from Markdown
    people = people_in(table, np.flatnonzero(is_person), dataset, columns, names, choice)
    for at, values, low, high in zip(columns, people.scores.T, dataset.low, dataset.high, strict=True):
        values = values[~np.isnan(values)]
        if (
            low > 1
            and high > 10
            and values.max(initial=0) <= 1
            and (values % 1).any()
            and exact(values[0]) not in choice.real
        ):
            raise ChoiceNeededError(
                tr(
                    "“{name}” holds fractions such as {value}, but the data holds marks. Write 55 or 55% for 0.55.",
                    name=table.title(at),
                    value=exact(values[0]),
                ),
                "real",
                [(tr("Use them as they are"), replace(choice, real=(*choice.real, exact(values[0]))))],
            )
    return replace(people, path=source, file_name=source.name) if isinstance(source, Path) else people


def is_list_for(dataset: Dataset, outcome: str, tables: Sequence[Table]) -> bool:
    """Whether the tables name all the predictors, and hold nothing under the title `outcome` beside them."""
    fitting = [table for table in tables if None not in _by_name(table.header, dataset.variables)]
    outcomes = ((table, _by_name(table.header, [Variable(outcome)])[0]) for table in fitting)
    return bool(fitting) and not any(at is not None and any(table.columns[at].sample) for table, at in outcomes)


def rescored(people: People, dataset: Dataset) -> People:
    """The same list, for predictors that have changed. One that the list lacks gives NaN."""
    known = dict(zip(people.predictors, people.columns, strict=False))
    named = zip(dataset.variables, _by_name(people.header, dataset.variables), strict=True)
    columns = tuple(at if known.get(each.name) is None else known[each.name] for each, at in named)
    scores = np.full((len(people), len(columns)), np.nan)
    for place, (at, variable) in enumerate(zip(columns, dataset.variables, strict=True)):
        if at is not None:
            scores[:, place] = _values(Cells.of(people.cells[:, at]), variable, people.decimal, "")
    scores[list(people.shifted)] = np.nan
    return replace(people, scores=scores, columns=columns, predictors=tuple(each.name for each in dataset.variables))


def people_in(
    table: Table, rows: Indices, dataset: Dataset, columns: list[int], names: int | None, choice: Choice
) -> People:
    cells, scores = np.empty((len(rows), len(table.header)), object, "F"), np.empty((len(rows), len(columns)))
    decimal = choice.decimal or table.decimal
    for at, column in enumerate(table.columns):
        written = Cells.of(map(_as_percentage, column.take(rows).each())) if at in table.shares else column.take(rows)
        cells[:, at] = written.shared_texts()
        if at in columns:
            if missing := Profile(table, at, choice).missing:
                written = Cells.of("" if class_key(text) in missing else text for text in written.each())
            place = columns.index(at)
            scores[:, place] = _values(written, dataset.variables[place], decimal, table.separator)
    is_shifted = table.is_marked(Reason.EXTRA_CELLS)[rows]
    scores[is_shifted] = np.nan
    header = tuple(table.title(at) if at < table.width else "" for at in range(len(table.header)))
    predictors = tuple(each.name for each in dataset.variables)
    if not decimal and table.separator == ";" and any("," in text for text in cells[:99, columns].flat):
        decimal = ","
    shifted = tuple(np.flatnonzero(is_shifted).tolist())
    lines = table.lines[rows].astype(np.intp)
    people = People(header, cells, scores, tuple(columns), names, None, predictors, decimal, shifted, lines=lines)
    if table.texts is None:
        return people
    row_at = {line: row for row, line in enumerate(lines.tolist())}
    return replace(people, texts=frozenset((row_at[line], at) for line, at in table.texts if line in row_at))


def _as_percentage(text: str) -> str:
    """As the workbook shows it."""
    return f"{number.value * 100:.15g}%" if (number := read_number(text)) and "%" not in text else text


def _values(cells: Cells, variable: Variable, decimal: str, separator: str) -> Floats:
    if not variable.is_category:
        numbers = cells.numbers(decimal, separator, variable.percent)[0]
        return np.where(abs(numbers) <= MAX_SCORE, numbers, np.nan)
    places = {class_key(level): float(at) for at, level in enumerate(variable.levels)}
    places = {short: places[word] for short, word in SPELLINGS.items() if word in places} | places
    texts = cells.texts()
    values = {text: places.get(class_key(text), np.nan) for text in set(texts)}
    return np.array([values[text] for text in texts])


def _headed(table: Table, dataset: Dataset, choice: Choice) -> Table:
    """In a short list of words, only the data's names and levels can tell a header from a person."""
    if choice.header is None:
        naming = [line for line, row in table.above if None not in _by_name(row, dataset.variables)]
        if naming and table.header_line > naming[-1]:
            return table.headed_at(naming[-1])
    levels = {class_key(level) for each in dataset.variables for level in each.levels}
    is_person = levels & set(map(class_key, table.header)) and _by_name(table.header, dataset.variables).count(None)
    return table.headed_at(choice.header if choice.header is not None else 0 if is_person else table.header_line)


def _match(table: Table, profiles: list[Profile], dataset: Dataset, choice: Choice) -> list[int]:
    """Each predictor's column: as chosen, or by name, or in order where the list has no names."""
    variables = dataset.variables
    if not len(table):
        raise DataError(tr("The table has a header but no rows."))
    named = _by_name(table.header, variables) if choice.features is None else [*map(table.find, choice.features)]
    lacking = sum(at is None for at in named)
    if len({*named} - {None}) == len(named) == len(variables):
        return [at for at in named if at is not None]
    words = {class_key(level) for each in variables for level in each.levels}
    rest = [
        each.column
        for each in profiles
        if each.rows
        and not each.is_id
        and each.column not in named
        and (each.is_numeric or (words and words & set(each.sampled.counts)))
    ]
    message = tr("The list needs columns named {names}.", names=", ".join(f"“{each.title}”" for each in variables))
    if choice.features is not None or len(rest) < lacking:
        raise DataError(message)
    is_exact, spare = len(rest) == lacking, iter(rest)
    columns = [next(spare) if at is None else at for at in named]
    titles = name_key(" ".join(" ".join(row) for _, row in table.above))  # names that line up with no column
    if is_exact and not any(table.header) and not any(name_key(each.title) in titles for each in variables):
        return columns
    question = tr("Say which of its columns to use, such as: {names}.", names=table.listing(columns))
    answer = tr("Use the columns in order"), replace(choice, features=tuple(at + 1 for at in columns))
    raise ChoiceNeededError(f"{message} {question}", "features", [answer])


def _by_name(header: Sequence[str], variables: Sequence[Variable]) -> list[int | None]:
    """Each predictor's column: by its name, or as the only one that adds no more than “score” or a unit to it."""

    def key(name: str, is_loose: bool) -> str:
        loose = re.sub(
            r"\([^()]*\)|\[[^][]*\]|\b(scores?|marks?|points)\b|成绩|分数|[_.%-]",
            "",
            name_key(name[:400]).replace("_", " "),
        )
        return "".join((loose if is_loose else name_key(name)).split())

    def find(variable: Variable) -> int | None:
        for is_loose in (False, True):
            wanted = {key(variable.name, is_loose), key(variable.title, is_loose)} - {""}
            if found := [at for at, name in enumerate(header) if key(name, is_loose) in wanted]:
                return found[0] if len(found) == 1 else None
        return None

    found = [find(variable) for variable in variables]
    return [at if found.count(at) == 1 else None for at in found]
