"""Decided lists as an Excel workbook, in which numbers are numbers and text stays text."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from ..common.atomic import replacing
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import PLAIN_NUMBER, short_percent
from ..common.progress import Progress, unwatched
from ..data.people import People
from ..data.reading.notation import read_number
from ..results.decision import Decisions
from ..words.verdicts import chance_heading, notes, verdicts

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS, MOST_DIGITS = 1_048_575, 16_384, 32_767, 15  # Excel's limits
ROWS_AT_ONCE = 1000
HEADER_POINTS = 32  # two lines
CHANCE = '[<0.0005]"< 0.1%";[>=0.9995]"> 99.9%";0.0%'  # a model is never certain
TEXT, GENERAL = "@", "General"
VERDICT_COLOURS = ("#c85200", "#0072b2")
_QUANTITY = re.compile(r"-?(0|[1-9][0-9]*+)([.,][0-9]++)*+ ?%?")  # 007 and +44 are labels
_DATE = re.compile(r"(19|2[0-9])[0-9]{2}-[0-9]{2}-[0-9]{2}( [0-9:.]{8,15})?")
type Cell = tuple[Any, str]  # a value, and its number format


def write_workbook(
    path: Path, lists: Mapping[str, tuple[People, Decisions]], aim: float, progress: Progress = unwatched
) -> None:
    """A sheet for each list: its own columns, and then the answers. `aim` is the chance that needed marks reach."""
    for people, _ in lists.values():
        if len(people) > MOST_ROWS or len(people.header) + len(people.columns) + 5 > MOST_COLUMNS:
            raise _too_large()
    with replacing(path) as file, TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            with Workbook(file, {"constant_memory": True, "tmpdir": scratch}) as book:
                for title, (people, decisions) in lists.items():
                    _fill(book, title, people, decisions, aim, progress)
        except FileCreateError as error:
            raise error.args[0] from None  # the system's own, which `replacing` puts into words


def _too_large() -> DataError:
    return DataError(tr("The list has more rows, columns or text in a cell than Excel can hold. Save it as CSV."))


def _fill(book: Any, title: str, people: People, decisions: Decisions, aim: float, progress: Progress) -> None:
    sheet = book.add_worksheet(title)

    @cache
    def style(shown: str) -> Any:
        """A cell with no style is written a quarter sooner."""
        return None if shown == GENERAL else book.add_format({"num_format": shown, "indent": int(shown == TEXT)})

    colours = [book.add_format({"bold": True, "font_color": colour, "indent": 1}) for colour in VERDICT_COLOURS]
    top = book.add_format({"bold": True, "bg_color": "#dcecf8", "text_wrap": True, "valign": "top", "align": "center"})
    writers = {float: sheet.write_number, bool: sheet.write_boolean, datetime: sheet.write_datetime}
    widths: list[int] = []
    sheet.set_row(0, HEADER_POINTS)
    for start in range(0, len(people), ROWS_AT_ONCE):
        progress(start / len(people))
        rows = slice(start, start + ROWS_AT_ONCE)
        columns = [*_own_columns(people, rows), *_answers(people, decisions, rows, aim)]
        if not widths:
            widths = [_width(heading, cells) for heading, cells in columns]
            for at, (heading, _) in enumerate(columns):
                sheet.set_column(at, at, widths[at])
                sheet.write_string(0, at, heading, top)
        for row, cells in enumerate(zip(*(cells for _, cells in columns), strict=True), start):
            for at, (value, shown) in enumerate(cells):
                if value != "" and value == value:
                    look = style(shown) if shown else colours[int(decisions.are_positive[row])]
                    if isinstance(value, str):
                        _write_text(sheet, row + 1, at, value, look)
                    else:
                        writers[type(value)](row + 1, at, value, look)
    sheet.autofilter(0, 0, len(people), max(len(widths) - 1, 0))
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)


def _write_text(sheet: Any, row: int, column: int, text: str, look: Any) -> None:
    if len(text) > MOST_CHARACTERS:
        raise _too_large()
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for its own markup
        sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], look)
    else:
        sheet.write_string(row, column, text, look)


def _width(heading: str, cells: list[Cell]) -> int:
    lengths = (len(value.encode("gb18030", "replace")) if isinstance(value, str) else 0 for value, _ in cells)
    dates = (len(shown) for value, shown in cells if isinstance(value, datetime))
    return min(max(8, min(len(heading) + 2, 18), *lengths, *dates) + 4, 60)


def _own_columns(people: People, rows: slice) -> list[tuple[str, list[Cell]]]:
    typed, numbers = cache(_typed), range(len(people))[rows]
    is_workbook, texts = people.texts is not None, people.texts or ()
    return [
        (
            heading,
            [
                (text, TEXT) if (row, at) in texts else typed(text, people.decimal, is_workbook)
                for row, text in zip(numbers, people.cells[rows, at].tolist(), strict=True)
            ],
        )
        for at, heading in enumerate(people.header)
    ]


def _typed(text: str, decimal: str, is_workbook: bool) -> Cell:
    """What a cell was before it was read. A text file cannot say, so there only a plain quantity is a number."""
    if _DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text), "yyyy-mm-dd hh:mm:ss" if " " in text else "yyyy-mm-dd"
    if is_workbook and text in ("True", "False"):
        return text == "True", GENERAL
    digits = text.strip().removesuffix("%").strip()
    if is_workbook and PLAIN_NUMBER.fullmatch(digits):
        value, places = float(digits), 0
    elif _QUANTITY.fullmatch(text.strip()) and (number := read_number(digits)):
        is_grouped = number.doubtful not in ("", decimal or ".")
        if (is_grouped and not decimal) or abs(number.value) >= 10**MOST_DIGITS:
            return text, TEXT
        value = float(round(number.value * 1000)) if is_grouped else number.value
        mark = "" if is_grouped else number.decimal or number.doubtful
        places = len(digits.partition(mark)[2]) if mark and digits.endswith("0") else 0
    else:
        return text, TEXT
    if "%" in text:
        return _percentage(value)
    is_long = value.is_integer() and 1e7 <= abs(value) < 1e15  # Excel might show it with an exponent
    return value, "0." + "0" * places if places else "0" if is_long else GENERAL


def _percentage(value: float) -> Cell:
    return float(f"{value / 100:.15g}"), "0%" if round(value, 9).is_integer() else "0.0#%"


def _answers(people: People, every: Decisions, rows: slice, aim: float) -> list[tuple[str, list[Cell]]]:
    decisions, dataset = every.of(rows), every.fit.problem.dataset
    chances = [(chance_heading(dataset), decisions.probabilities)]
    if decisions.intervals is not None:
        chances += zip((tr("95% interval from"), tr("95% interval to")), decisions.intervals.T, strict=True)
    columns: list[tuple[str, list[Cell]]] = [
        *((heading, [(value, CHANCE) for value in values.tolist()]) for heading, values in chances),
        (tr("Verdict"), [(word, "") for word in verdicts(every, rows).tolist()]),
    ]
    none = tr("none will do"), TEXT
    for at, variable in enumerate(dataset.variables):
        if not variable.is_category:
            cells, marks, column = [], decisions.needed(at, aim).tolist(), people.columns[at]
            written = [""] * len(marks) if column is None else people.cells[rows, column].tolist()
            for mark, text, is_short in zip(marks, written, decisions.fall_short(at, aim).tolist(), strict=True):
                cell = _percentage(mark / variable.percent) if text.endswith("%") else (mark, GENERAL)
                cells.append(none if mark != mark and is_short else cell)
            columns.append((tr("{name} needed for {aim}", name=variable.title, aim=short_percent(aim)), cells))
    return [*columns, (tr("Note"), [(note, TEXT) for note in notes(every, people, rows).tolist()])]
