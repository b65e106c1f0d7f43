"""Text with separated cells: from bytes to records. `csv.Sniffer` stumbles on titles and decimal commas."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np

from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Progress
from .layout import BATCH_ROWS, HEAD_ROWS, Batch, Rows, numbers_in, numeric_columns, table_of
from .limits import require_within_limits
from .notation import EXACT, is_number, is_remark
from .table import Table

BLOCK = 200_000  # characters read at once, and the most in one line
ENCODINGS = ["ascii", "utf_8", "gb18030", "cp1252", "latin_1"]  # any bytes are Latin-1, and digits are the same in all
WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class Dialect(NamedTuple):
    separator: str
    also: str = ""  # a pattern for what else counts as the separator

    @property
    def is_spaces(self) -> bool:
        return " " in self.separator + self.also

    def records(self, blocks: Iterable[str]) -> Any:
        lines = chain.from_iterable(io.StringIO(self._unified(block)) for block in blocks)
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True)

    def _unified(self, text: str) -> str:
        if self.is_spaces:
            text = "\n".join(map(str.strip, text.split("\n")))
        return re.sub(self.also, self.separator, text) if self.also else text


# On a tie the earlier one wins: a tab or semicolon is rarely there by chance, but a comma can be.
DIALECTS = (
    *(Dialect("\t"), Dialect(";"), Dialect(";", "；"), Dialect("|"), Dialect(","), Dialect(",", "[，、]")),
    Dialect("\t", r"[ \t\u3000\xa0]{2,}|\u3000"),  # aligned columns, whose names may hold single spaces
    *(Dialect(" "), Dialect(" ", r"[\t\u3000\xa0]")),
    Dialect("\t", r"(?<! ) ++(?=-?[0-9])|(?<=[0-9]) +"),  # single spaces, and names of one word or several
)


def read_text(raw: bytes, encoding: str | None, progress: Progress, may_be_one_column: bool = False) -> Table:
    """With `may_be_one_column`, lines such as 45,5 are one number each."""
    require_within_limits(raw.count(b"\n") or raw.count(b"\r"), 1)
    try:
        blocks = _blocks(raw, encoding or _encoding_of(raw), progress)
        start = next(blocks, "")
        _refuse_unless_table(start[:4096])
        lines = start.split("\n")
        head = list(islice((line for line in lines if line.strip() and not is_remark([line])), HEAD_ROWS))
        is_one_column = may_be_one_column and all(map(is_number, head["," not in "".join(head[:1]) :]))
        dialect, width = (DIALECTS[0], 1) if is_one_column else _find_dialect("\n".join(head))
        batches = _batches(dialect, chain([start], blocks))
        numbers, rows = next(batches)
        for at, number in enumerate(numbers[:HEAD_ROWS].tolist() if dialect.is_spaces else []):
            rows[at] = _spaced_header(lines[number - 1] if number <= len(lines) else "", rows[at], width)
        return table_of(chain([(numbers, rows)], batches), dialect.separator)
    except LookupError, UnicodeError:
        if not encoding:
            raise
        raise DataError(tr("The file cannot be read in the encoding “{name}”.", name=encoding)) from None


def _encoding_of(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    is_wide = b"\0" in raw
    found = from_bytes(raw, cp_isolation=ENCODINGS + WIDE_ENCODINGS * is_wide, threshold=np.inf)
    # The ranking may put GBK first for Russian or French, but bytes are hardly ever valid UTF-8 by chance.
    return min(found, key=lambda each: is_wide or "utf_8" not in each.could_be_from_charset).encoding


def _blocks(raw: bytes, encoding: str, progress: Progress) -> Iterator[str]:
    """Whole lines, many at a time."""
    text = io.TextIOWrapper(source := io.BytesIO(raw), encoding)
    while block := text.read(BLOCK):
        progress(source.tell() / len(raw))
        if len(rest := text.readline(BLOCK)) == BLOCK:
            raise DataError(tr("A line is longer than {limit:,} characters, which is the limit.", limit=BLOCK))
        yield (block + rest).lstrip("\ufeff").replace("\0", " ").replace(EXACT, " ").replace("\x1a", "")


def _refuse_unless_table(start: str) -> None:
    if len(re.findall(r"[\x01-\x08\x0e-\x19]", start)) > len(start) / 50 or start.startswith("%PDF"):
        raise DataError(tr("This is not a text file or a workbook. It may be a picture or a document."))
    if re.search(r"(?i)<(!doctype|html|head|body|table|\?xml)\b", start[:512]) and start.lstrip()[:1] == "<":
        raise DataError(tr("This is a web page, not a table. Download the raw file, or copy the cells and paste them."))


def _find_dialect(head: str) -> tuple[Dialect, int]:
    """The dialect that lines up the most numbers in columns, and how many cells it finds in most rows."""
    has_spaces = len(re.findall(r"[^\S\n]", head)) > head.count("\n") / 3
    rivals = list[tuple[Dialect, int, int, Rows]]()
    for dialect in (each for each in DIALECTS if has_spaces or not each.is_spaces):
        rows: Rows = []
        if re.search(dialect.also or re.escape(dialect.separator), head):
            with suppress(csv.Error):
                rows.extend(dialect.records([head]))
        width, regular = max(Counter(map(len, rows)).items(), key=lambda pair: pair[::-1]) if rows else (0, 0)
        rivals += [(dialect, width, regular, rows)] * (width > 1)

    def rank(dialect: Dialect, width: int, regular: int, rows: Rows) -> tuple[float, float]:
        # Rows of one length count too, unless it comes from spaces, or from commas that may be decimal marks.
        commas = head.count(",") - len(re.findall(r"(?<=\d),\d", head))
        is_chance = dialect.is_spaces or (dialect.separator == "," and commas < len(rows) / 2)
        numbers = numeric_columns([numbers_in(row) for row in rows if len(row) == width or numbers_in(row[-1:])])
        score = sum(numbers.values()) + 1.5 * regular * (not is_chance)
        return score, regular - 0.5 * (is_chance and not dialect.is_spaces)

    return max(rivals, key=lambda each: rank(*each) if rivals[1:] else ())[:2] if rivals else (DIALECTS[0], 1)


def _spaced_header(line: str, row: list[str], width: int) -> list[str]:
    """Names such as “Exam 1” hold the very space that separates the columns."""
    if len(row) != width and not is_remark(row) and not all(map(is_number, row[1:] or row)):
        for gap in (r"\s{2,}|\t", r"\s++(?![0-9]+\b)"):
            if len(names := re.split(gap, line.strip())) == width:
                return names
    return row


def _batches(dialect: Dialect, blocks: Iterable[str]) -> Iterator[Batch]:
    reader = dialect.records(chain(blocks, ["\n\n"]))  # the end is a blank record, unless a quotation is still open
    is_closed, last = True, 0
    while True:
        line, rows, is_cut = reader.line_num + 1, list[list[str]](), False
        try:
            rows.extend(islice(reader, BATCH_ROWS))
        except csv.Error:
            is_cut = True
        lines = np.arange(line, line + len(rows) + 1)
        if reader.line_num != lines[-1] - 1:
            inner = [[more for cell in row for more in cell.split("\n")[1:]] for row in rows]
            lines[1:] += np.cumsum([len(more) for more in inner], dtype=np.intp)
            for at, more in enumerate(inner):  # a stray quote would swallow the rows up to the next one
                split = [each.split(dialect.separator) for each in more]
                if any(sum(map(is_number, cells)) > (len(cells) != len(rows[at - 1])) for cells in split if cells[1:]):
                    raise _open_quote(lines[at])
        if is_cut:
            limit = csv.field_size_limit()
            message = tr(
                "Line {line} has an open quotation mark, or a cell of over {limit:,} characters.",
                line=lines[-1],
                limit=limit,
            )
            raise DataError(message)
        if not rows:
            break
        is_closed, last = not rows[-1], lines[-2]
        yield lines[:-1], rows
    if not is_closed:
        raise _open_quote(last)


def _open_quote(line: int) -> DataError:
    return DataError(tr("Line {line} opens a quotation mark and never closes it.", line=line))
