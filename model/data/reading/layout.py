"""From records to a table: where its header and first row are, among titles, comments and blank rows."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import chain, compress, count, zip_longest
from operator import iadd, not_

import numpy as np

from ...common.arrays import Indices
from ...common.errors import DataError
from ...common.language import tr
from .cells import Cells, packed
from .limits import require_within_limits
from .notation import is_missing, is_number, is_remark, proven_decimal, read_number
from .table import Table

HEAD_ROWS = 100  # the filled rows from which a table's layout is judged
BATCH_ROWS = 500  # few enough to be gone before Python's collector looks at them
_UNIT = re.compile(r" *([(\[{]|(kg|mg|cm|mm|km|ml|lbs?|°[CF]|pts|yrs|hrs|sec|USD|EUR)$)")
type Rows = list[list[str]]
type Batch = tuple[Indices, Rows]  # records, and the line on which each starts


def table_of(batches: Iterable[Batch], separator: str = "") -> Table:
    batches, lines, rows = iter(batches), np.arange(0), list[list[str]]()
    for more_lines, more in map(_without_blanks, batches):
        lines, rows = np.append(lines, more_lines), rows + more
        if len(rows) >= HEAD_ROWS:
            break
    if not rows:
        raise DataError(tr("The file is empty."))
    head = rows[: HEAD_ROWS + sum(map(is_remark, rows))]
    names, at, start, width = _find_layout(head, separator == " ")
    if start and separator == "," and (names or len(head[start - 1]) > 2):
        _refuse_split_decimals(names or head[start - 1], head[start:], lines[start:])
    parts, all_lines, length = [list[bytes]() for _ in range(width)], [lines[:0]], 0
    repeated = rows[at] if names else None
    for batch_lines, batch in chain([(lines[start:], rows[start:])], batches):
        columns = _columns(batch, length, len(parts))
        if "" in columns[0] or (repeated and repeated[0] in columns[0]):
            batch_lines, batch = _without_blanks((batch_lines, batch), repeated)
            columns = _columns(batch, length, len(parts))
        parts += [[bytes(length)] for _ in columns[len(parts) :]]
        for part, column in zip(parts, columns, strict=True):
            part.append(packed(column))
        all_lines.append(batch_lines)
        length += len(batch)
    cells = [Cells(b"".join(part)) for part in parts]
    while len(cells) > width and len(cells[-1].data) == length:
        cells.pop()
    header = tuple(" ".join(_cell(names, index).split()) for index in range(len(cells)))
    above = tuple((int(lines[row]), tuple(names if row == at else rows[row])[: len(cells)]) for row in range(start))
    decimal = proven_decimal(cell for row in head[start:] for cell in row)
    body = tuple(cells), np.concatenate(all_lines), width
    return Table(header, *body, above, int(lines[at]) if names else 0, "", decimal, separator).marked()


def _columns(rows: Rows, rows_before: int, least: int) -> Rows:
    """At least so many. Short rows are filled with blanks."""
    lengths = set(map(len, rows))
    width = max([least, 1, *lengths])
    require_within_limits(rows_before + len(rows), width)
    filled = rows if lengths == {width} else (row + [""] * (width - len(row)) for row in rows)
    cells = reduce(iadd, filled, list[str]())
    return [cells[at::width] for at in range(width)]


def _without_blanks(batch: Batch, header: list[str] | None = None) -> Batch:
    """And without the header, where it is repeated above another block."""
    is_filled = [bool("".join(row).strip()) and row != header for row in batch[1]]
    return batch[0][np.array(is_filled, bool)], list(compress(batch[1], is_filled))


def numbers_in(row: list[str]) -> set[int]:
    return set(compress(count(), map(is_number, row)))


def numeric_columns(numbers: list[set[int]]) -> dict[int, int]:
    """The columns that mostly hold numbers, with how many each holds, given where each row has its numbers."""
    several, some = [found for found in numbers if len(found) > 1], [found for found in numbers if found]
    body = several if len(several) > len(some) / 4 else some
    counts = Counter(chain.from_iterable(body))
    return {at: n for at, n in sorted(counts.items()) if n > max(len(body) / 2, len(numbers) / 10 - 1)}


def _find_layout(rows: Rows, is_spaced: bool) -> tuple[list[str], int, int, int]:
    """The header's names, if there is one, and its index; the index of the first row; and the usual width."""
    numbers, remarks = list(map(numbers_in, rows)), list(map(is_remark, rows))
    numeric = list(numeric_columns(list(compress(numbers, map(not_, remarks))) or numbers))
    hits = [len(found.intersection(numeric)) for found in numbers]
    seen = [Counter(column) for column in zip_longest(*(compress(rows, hits) if numeric else rows), fillvalue="")]

    def repeats(row: list[str]) -> int:
        return sum(column[cell] > 1 for column, cell in zip(seen, row, strict=False) if cell.strip())

    # A row of data is known by its numbers or, in a table of words, by cells that their column repeats.
    hits = [hit * (not remark) for hit, remark in zip(hits if numeric else map(repeats, rows), remarks, strict=True)]
    first = hits.index(max(hits)) if any(hits) else 1
    body = [row for row, hit in zip(rows[first:], hits[first:], strict=True) if hit] or rows
    filled = [sum(map(bool, map(str.strip, column))) / len(body) for column in zip_longest(*body, fillvalue="")]
    width = 1 + max((at for at, share in enumerate(filled) if share > 1 / 5 or (share and at in numeric)), default=0)

    def headed(names: list[str], at: int, start: int) -> tuple[list[str], int, int, int]:
        while start < len(rows) and _cell(rows[start], 0).startswith('{"'):  # a survey tool's import keys
            start += 1
        return names, at, start, max([width, *(index + 1 for index, name in enumerate(names) if name.strip())])

    for at in range(min(first + 1, len(rows)) if numeric else 0):
        if hits[at] > 1 and _has_numbers_for_names(rows[at], [row for row in body if row is not rows[at]]):
            # Beneath a row that says Exam, Exam, the names 1 and 2 mean Exam 1 and Exam 2.
            over = rows[at - 1] if at and len(rows[at - 1]) == len(rows[at]) else []
            names = [f"{_cell(over, index)} {cell}" if is_number(cell) else cell for index, cell in enumerate(rows[at])]
            return headed(names, at, at + 1)
    tops = [_as_header(rows[at], body, width, at == first - 1) for at in range(first)]
    ranks = [0 if is_spaced and len(names) != width else _rank(names, numeric, width) for names in tops]
    for at in (at for at in range(first) if rows.count(rows[at]) == 1 and repeats(rows[at])):
        ranks[at] = max(0, ranks[at] - 1) * (repeats(rows[at]) == 1)  # with more of its columns' words, it is data
    if any(ranks):
        at = max(range(first), key=lambda at: (ranks[at], at if numeric else -at))
        # A survey tool has short names, and beneath them the questions.
        above, own = (len("".join(tops[row])) for row in (at - 1, at))
        has_keys = any(_cell(row, 0).startswith('{"') for row in rows[at + 1 : at + 2])
        is_wordy = ranks[at - 1] >= ranks[at] and at > 0
        is_wordy &= has_keys or (own > 1.5 * above and (own > 12 * width or "?" in "".join(tops[at])))
        return headed(tops[at - is_wordy], at - is_wordy, at + 1)
    usual = sum(share > 1 / 2 for share in filled)
    start = next((at for at, row in enumerate(rows[:first]) if _is_partial(row, usual, hits[at])), first)
    return [], -1, start if any(hits) else 0, width


def _cell(row: list[str], at: int) -> str:
    return row[at].strip() if at < len(row) else ""


def _ends_in_an_outcome(row: list[str]) -> bool:
    return bool(row) and row[-1].strip().casefold() in ("yes", "no", "true", "false", "是", "否")


def _is_partial(row: list[str], usual: int, numbers: int) -> bool:
    """A row of data with a gap, a typo or the wrong separator, as opposed to a title such as “Year, 2024”."""
    cells = [cell for cell in row if cell.strip()]
    if len(cells) == 1 and not is_remark(row) and sum(map(is_number, re.split(r"[;,\s]+", cells[0]))) > 2:
        return True
    if _ends_in_an_outcome(row) and len(row) >= usual:
        return True
    return numbers > 0 and (len(cells) >= usual or all(is_number(cell) or is_missing(cell) for cell in cells))


def _as_header(row: list[str], body: Rows, width: int, is_last: bool) -> list[str]:
    """The row's cells, lined up with the columns."""
    is_numbered = len(row) == width and _cell(row, 0) == "#" and all(_cell(cells, 0).isdigit() for cells in body)
    is_numbered = is_numbered and len({cells[0] for cells in body}) > 2
    if is_remark(row) and not is_numbered:  # NumPy writes its header as a comment
        names = [name for name in (row[0].lstrip("#% "), *row[1:]) if name]
        return names if is_last and len(names) == width else []
    if _ends_in_an_outcome(row) and any(other[-1] == row[-1] for other in body):
        return []  # a student without marks
    row_names = (name for cells in body if (name := _cell(cells, 0)).isdigit() or not is_number(name))
    if len(row) == width - 1 > 1 and len(set(row_names)) == len(body):
        return ["", *row]  # R leaves out the header of its row names
    return row


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isdigit() and "1900" <= cell <= "2100"


def _rank(names: list[str], numeric: list[int], width: int) -> int:
    """How much the row looks like a header; 0 if not at all. A row of units ranks below the names."""
    over = [cell for at in numeric if not is_missing(cell := _cell(names, at))]
    if any(is_number(cell) and not _is_year(cell) for cell in over) or len(over) < len(numeric) - 1:
        return 0
    words = len({name for name in names[:width] if any(map(str.isalnum, name)) and not _UNIT.match(name)})
    is_header = words >= min(2, width) and not (numeric and all(map(is_number, over)))
    return is_header * (2 * words - any(names[width:]))  # a sentence has more words than there are columns


def _has_numbers_for_names(row: list[str], below: Rows) -> bool:
    """pandas' default header (0, 1, 2), or years or 1, 2 as names beside a word that its column never repeats."""
    cells = [cell.strip() for cell in row if cell.strip()]
    last = max((at for at, cell in enumerate(row) if cell.strip()), default=0)
    last_column = [_cell(other, last) for other in below]
    if len(cells) < 2 or cells[-1] in last_column or not below:
        return False
    if cells == [str(number) for number in range(len(cells))]:
        return all(read_number(cell) != read_number(cells[-1]) for cell in last_column) or len(set(last_column)) > 2
    numbers = {at: cell.strip() for at, cell in enumerate(row) if is_number(cell)}
    if is_number(cells[-1]) or is_missing(cells[-1]):
        return False
    if list(numbers.values()) == [str(number + 1) for number in range(len(numbers))]:
        return 1 < len(set(last_column)) < len(last_column)
    years_below = any(_is_year(_cell(other, at)) for other in below for at in numbers)
    return all(map(_is_year, numbers.values())) and not years_below


def _refuse_split_decimals(names: list[str], body: Rows, lines: Indices) -> None:
    """`34,6,78,0,1` under three names: the commas both separate cells and mark decimals."""
    longer = [at for at, row in enumerate(body) if len(row) > len(names) and is_number(row[len(names)])]
    if len(longer) > len(body) / 5 and not any("." in cell for row in body for cell in row if is_number(cell)):
        raise DataError(
            tr(
                "Line {line} has more cells than the header has names. If names or numbers hold commas, "
                "save the file with semicolons between the cells.",
                line=lines[longer[0]],
            )
        )
