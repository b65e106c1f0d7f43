"""Where a table's header and first row are, among titles, comments and blank rows."""

import re
from collections import Counter
from dataclasses import dataclass

from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import tidy
from .cells import is_comment, is_missing, is_number, read_cell

HEAD_ROWS = 100  # the filled rows from which a table's layout is judged
MAX_COLUMNS = 1000
Rows = list[list[str]]


@dataclass(frozen=True)
class Layout:
    header: tuple[str, ...]  # one name for each column; empty where there is none
    start: int  # the index of the first row of data


def numeric_columns(rows: Rows) -> dict[int, int]:
    """The columns that mostly hold numbers, with how many each holds."""
    numbers = [[at for at, cell in enumerate(row) if is_number(cell)] for row in rows]
    body = [found for found in numbers if len(found) > 1] or [found for found in numbers if found]
    counts = Counter(at for found in body for at in found)
    return {at: count for at, count in sorted(counts.items()) if count > len(body) / 2}


def find_layout(rows: Rows) -> Layout:
    numeric = list(numeric_columns([row for row in rows if not _is_remark(row)] or rows))
    if not numeric:
        raise DataError(tr("No table of numbers was found. The file needs two scores and an outcome."))
    hits = [0 if _is_remark(row) else sum(is_number(_cell(row, at)) for at in numeric) for row in rows]
    first_full = hits.index(max(hits))
    body = [row for row, hit in zip(rows[first_full:], hits[first_full:], strict=True) if hit] or rows
    filled = Counter(at for row in body for at, cell in enumerate(row) if cell.strip())
    width = 1 + max(at for at, count in filled.items() if count > len(body) / 5 or at in numeric)
    if width > MAX_COLUMNS:
        raise DataError(tr("There are more than {limit:,} columns, which is the limit.", limit=MAX_COLUMNS))

    for at in range(first_full + 1):
        if hits[at] > 1 and _has_numbers_for_names(rows[at], [row for row in body if row is not rows[at]]):
            # Beneath a row that says Exam, Exam, the names 1 and 2 mean Exam 1 and Exam 2.
            above = rows[at - 1] if at and len(rows[at - 1]) == len(rows[at]) else []
            names = [
                f"{_cell(above, index)} {cell}" if is_number(cell) else cell for index, cell in enumerate(rows[at])
            ]
            return _with_header(names, at, width)
    candidates = [(at, _as_header(rows[at], body, width, at == first_full - 1)) for at in range(first_full)]
    ranked = [(rank, at, names) for at, names in candidates if (rank := _rank(names, numeric))]
    if ranked:
        _, at, names = max(ranked)
        return _with_header(names, at, width)
    usual = sum(count > len(body) / 2 for count in filled.values())
    start = next(at for at, row in enumerate(rows) if at == first_full or _is_partial(row, usual, hits[at]))
    return Layout(("",) * width, start)


def _cell(row: list[str], at: int) -> str:
    return row[at].strip() if at < len(row) else ""


def _is_remark(row: list[str]) -> bool:
    """A comment, but not a row whose first cell is an ID such as #12."""
    first = _cell(row, 0)
    return is_comment(first) and not first[1:].isdigit()


def _ends_in_an_outcome(row: list[str]) -> bool:
    return bool(row) and row[-1].strip().casefold() in ("yes", "no", "true", "false", "是", "否")


def _is_partial(row: list[str], usual: int, numbers: int) -> bool:
    """A row of data with a gap, a typo or the wrong separator, as opposed to a title such as “Year, 2024”."""
    cells = [cell for cell in row if cell.strip()]
    if len(cells) == 1 and not _is_remark(row) and sum(map(is_number, re.split(r"[;,\s]+", cells[0]))) > 2:
        return True
    if _ends_in_an_outcome(row) and len(cells) >= usual:
        return True
    return numbers > 0 and (len(cells) >= usual or all(is_number(cell) or is_missing(cell) for cell in cells))


def _with_header(names: list[str], at: int, width: int) -> Layout:
    width = max(width, *(index + 1 for index, name in enumerate(names[:MAX_COLUMNS]) if name.strip()))
    return Layout(tuple(" ".join(_cell(names, index).split()) for index in range(width)), at + 1)


def _as_header(row: list[str], body: Rows, width: int, is_last: bool) -> list[str]:
    """The row's cells, lined up with the columns."""
    if _is_remark(row) and row[0].strip() != "#" * (len(row) == width):
        # NumPy writes its header as a comment.
        names = [name for name in (row[0].lstrip("#% "), *row[1:]) if name]
        return names if is_last and len(names) == width else []
    if _ends_in_an_outcome(row) and any(other[-1] == row[-1] for other in body):
        return []  # a student without marks
    first_cells = [_cell(cells, 0) for cells in body]
    if len(row) == width - 1 and len(set(first_cells)) == len(first_cells):
        return ["", *row]  # R leaves out the header of its row names
    return row


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and "1900" <= cell <= "2100"


def _rank(names: list[str], numeric: list[int]) -> int:
    """How much the row looks like a header; 0 if not at all. A row of units ranks below the names."""
    above = [_cell(names, at) for at in numeric]
    words = [cell for cell in above if not is_missing(cell) and not is_number(cell)]
    if any(is_number(cell) and not _is_year(cell) for cell in above) or not words:
        return 0
    if sum(not is_missing(cell) for cell in above) < len(numeric) - 1:
        return 0
    distinct = {name for name in map(tidy, names) if any(char.isalnum() for char in name)}
    count = sum(not name.startswith(("(", "[")) for name in distinct)
    return count if count > 1 else 0


def _has_numbers_for_names(row: list[str], below: Rows) -> bool:
    """pandas' default header (0, 1, 2), or years or 1, 2 as names beside a word that its column never repeats."""
    cells = [cell.strip() for cell in row if cell.strip()]
    last = max((at for at, cell in enumerate(row) if cell.strip()), default=0)
    last_column = [_cell(other, last) for other in below]
    if len(cells) < 2 or cells[-1] in last_column:
        return False
    if cells == [str(number) for number in range(len(cells))]:
        return all(read_cell(cell) != read_cell(cells[-1]) for cell in last_column) or len(set(last_column)) > 2
    numbers = {at: cell.strip() for at, cell in enumerate(row) if is_number(cell)}
    if is_number(cells[-1]) or is_missing(cells[-1]):
        return False
    if list(numbers.values()) == [str(number + 1) for number in range(len(numbers))]:
        return len(set(last_column)) > 1
    return all(map(_is_year, numbers.values())) and not any(
        _is_year(_cell(other, at)) for other in below for at in numbers
    )
