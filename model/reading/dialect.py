"""What separates the cells of a text file. `csv.Sniffer` stumbles on titles and decimal commas."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass

from .cells import is_number
from .layout import Rows, numeric_columns

SPACES = " "


@dataclass(frozen=True)
class Dialect:
    separator: str
    also: str = ""  # a pattern for what else counts as the separator

    @property
    def is_as_written(self) -> bool:
        """Whether pandas can take the text as it is. It would read an indent as an empty cell."""
        return not self.also and self.separator != SPACES

    def unify(self, text: str) -> str:
        if self.is_as_written:
            return text
        unindented = re.sub(r"(?m)^[ \t\u3000\xa0]+", "", text)
        return re.sub(self.also, self.separator, unindented) if self.also else unindented

    def split(self, lines: list[str]) -> Rows:
        """A row for each of the lines, which have been through `unify`."""
        texts = map(str.strip, lines) if self.separator == SPACES else lines
        with suppress(csv.Error):
            rows = list(csv.reader(texts, delimiter=self.separator, skipinitialspace=True))
            if len(rows) == len(lines):
                return rows
        # An open quotation mark has swallowed lines, or a cell is too long.
        return [lines] if len(lines) == 1 else [self.split([line])[0] for line in lines]


# On a tie the earlier one wins: a tab or semicolon is rarely there by chance, but a comma can be.
DIALECTS = (
    Dialect("\t"),
    Dialect(";"),
    Dialect(";", "；"),
    Dialect("|"),
    Dialect(","),
    Dialect(",", "[，、]"),
    Dialect("\t", r"[ \t\u3000\xa0]{2,}|\u3000"),  # aligned columns, whose names may hold single spaces
    Dialect(SPACES),
    Dialect(SPACES, r"[\t\u3000\xa0]"),
    Dialect("\t", r"[ ]+(?=-?[0-9])|(?<=[0-9])[ ]+"),  # single spaces, and names of one word or several
)


def find_dialect(lines: list[str]) -> tuple[Dialect, Rows]:
    """The dialect that lines up the most numbers in columns, and the lines as it splits them."""
    text = "\n".join(lines)
    best: tuple[int, Dialect, Rows] = (-1, DIALECTS[0], [[line] for line in lines])
    for dialect in DIALECTS:
        if re.search(dialect.also or re.escape(dialect.separator), text):
            rows = dialect.split(dialect.unify(text).split("\n"))
            if (score := sum(numeric_columns(rows).values())) > best[0]:
                best = score, dialect, rows
    _, dialect, rows = best
    if SPACES in dialect.separator + dialect.also:
        width = max(map(len, rows), key=[len(row) for row in rows if row].count)
        rows = [_spaced_header(line, row, width) for line, row in zip(lines, rows, strict=True)]
    return dialect, rows


def _spaced_header(line: str, row: list[str], width: int) -> list[str]:
    """Names such as “Exam 1” hold the very space that separates the columns."""
    if len(row) == width or line.lstrip().startswith("#") or all(map(is_number, row[1:] or row)):
        return row
    for gap in (r"\s{2,}|\t", r"\s+(?![0-9]+\b)"):
        if len(names := re.split(gap, line.strip())) == width:
            return names
    return row
