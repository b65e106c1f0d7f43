"""A table of texts in the forms that other programs paste. Its first row is the header, and its first column names."""

import re
from collections.abc import Sequence
from html import escape

from ..common.numbers import shorten
from .tables import as_text

type Rows = Sequence[Sequence[str]]
LONGEST_CELL = 1000
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LATEX = str.maketrans(
    {char: "\\" + char for char in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": "$<$", ">": "$>$", "−": "$-$", "×": r"$\times$", "≥": r"$\geq$", "≠": r"$\neq$", "λ": r"$\lambda$"}
    | {"–": "--", "…": r"\dots{}", "[": "{[}", "]": "{]}", "*": "{*}"}  # after \\, a bare [ or * is an option
)


def as_tabbed(rows: Rows) -> str:
    return "".join("\t".join(map(_quoted, row)) + "\n" for row in _for_spreadsheets(rows))


def as_html(rows: Rows) -> str:
    """For Word and Excel. Excel is told that the names are text, or it would make a date of “1-2”."""
    header, *body = _for_spreadsheets(rows)
    name, number = "align='left' style='mso-number-format:\"\\@\"'", "align='right'"

    def line(cells: Sequence[str], tag: str) -> str:
        return "".join(f"<{tag} {number if at else name}>{escape(cell)}</{tag}>" for at, cell in enumerate(cells))

    lines = "".join(f"<tr>{each}</tr>" for each in (line(header, "th"), *(line(row, "td") for row in body)))
    table = f"<table border='1' cellspacing='0' cellpadding='4'>{lines}</table>"
    return f"<html><head><meta charset='utf-8'></head><body>{table}</body></html>"


def as_latex(rows: Rows) -> str:
    """It needs no package."""
    header, *body = (" & ".join(map(_latex, row)) + r" \\" for row in rows)
    opening = r"\begin{tabular}{l" + "r" * (len(rows[0]) - 1) + "}"
    return "\n".join([opening, r"\hline", header, r"\hline", *body, r"\hline", r"\end{tabular}", ""])


def _for_spreadsheets(rows: Rows) -> list[list[str]]:
    """With the minus sign that they read as one, and no formula."""
    plain = ([first, *(cell.replace("−", "-") for cell in others)] for first, *others in rows)
    return [[as_text(shorten(cell, LONGEST_CELL)) for cell in row] for row in plain]


def _quoted(cell: str) -> str:
    """A spreadsheet strips the quotes round a cell, and would run what is inside."""
    return '"' + cell.replace('"', '""') + '"' if '"' in cell else cell


def _latex(cell: str) -> str:
    text = shorten(cell, LONGEST_CELL).translate(_LATEX)
    return re.sub(f"[{_RAISED}]+", lambda run: "$^{" + "".join(str(_RAISED.index(c)) for c in run[0]) + "}$", text)
