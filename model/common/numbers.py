"""Numbers as people type them, and as they like to read them."""

import math
import re
import unicodedata

from .errors import DataError
from .language import tr

PLAIN_NUMBER = re.compile(r"[+-]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][+-]?[0-9]++)?")
_CONDITION = re.compile(" [=≠≥<] [^=≠≥<]{1,40}$")
_LAST_WORD = re.compile(r"(?<![0-9])[0-9]++\W*$|(?<![A-Za-z])[A-Za-z]++\W*$")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOOKALIKES = str.maketrans({"。": ".", "−": "-", "–": "-", "’": "'", "\u200b": None, "\ufeff": None})


def tidy(text: str) -> str:
    """Full-width digits and punctuation as their plain forms, without surrounding space."""
    return (text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)).strip()


def parse_typed(text: str) -> float:
    """One typed number. A comma is a decimal mark, whatever the locale."""
    cleaned = tidy(text).replace(",", ".").removesuffix("%").strip()
    if not cleaned:
        raise DataError(tr("Type a number."))
    if not PLAIN_NUMBER.fullmatch(cleaned):
        raise DataError(tr("“{text}” is not a number.", text=shorten(text.strip())))
    if not abs(value := float(cleaned)) <= 1e100:
        raise DataError(tr("“{text}” is too large.", text=shorten(text.strip())))
    return value


def exact(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(float(value)).removesuffix(".0")


def significant(value: float, digits: int = 4) -> str:
    text = f"{value + 0.0:.{digits}g}"
    if 1 <= abs(value) < 1e7 and "e" in text:
        text = f"{value:.0f}"
    return text.replace("-", "−")


def fixed(value: float, decimals: int = 4) -> str:
    return significant(value) if abs(value) >= 1e6 else f"{value:z.{decimals}f}".replace("-", "−")


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def short_percent(share: float) -> str:
    """Without a needless “.0”, and never 100% or 0% unless that is exact."""
    return percent(share if share in (0, 1) else min(max(share, 0.001), 0.999)).replace(".0%", "%")


def decimals_for(span: float) -> int:
    """Enough decimals to tell ten thousand places apart along a span: 2 for exam marks."""
    return min(max(0, 4 - math.ceil(math.log10(span))), 200) if span > 0 else 2


def superscript(power: int) -> str:
    return str(power).translate(_RAISED)


def shorten(text: str, most: int = 40) -> str:
    """Users' text on one line, and no longer than a label can be.

    “Mark in term 1” and “Result of the final exam = Pass” keep their ends, which tell them from their like.
    """
    if len(line := _one_line(text[: 4 * most])) <= most:
        return line
    if found := _CONDITION.search(end := _one_line(text[-4 * most :]), 1):
        name = line.partition(found[0])[0]
        ending = found[0][:3] + shorten(found[0][3:], max(most // 2 - 1, most - len(name) - 3, 2))
        return _cut(name, name, max(most - len(ending), 2)) + ending
    return _cut(line, end, most)


def _cut(start: str, end: str, most: int) -> str:
    """A text's start, and as much of its last word or number as half the room holds. A lone word just stops."""
    if len(start) <= most:
        return start
    last = _LAST_WORD.search(end) if end.isascii() else re.search("...$", end)
    tail = last[0][max(len(last[0]) - most // 2, 0) :] if last and last.start() and most > 3 else ""
    return start[: most - 1 - len(tail)].rstrip() + "…" + tail


def _one_line(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def is_whole_number(value: object) -> bool:
    """True for NumPy's integers too."""
    return hasattr(value, "__index__")


def chance(probability: float, decimals: int = 1) -> str:
    """A model is never certain, so this never rounds to 0% or 100%."""
    least = 10.0**-decimals
    if 100 * probability < least / 2:
        return f"< {least:.{decimals}f}%"
    if 100 * probability >= 100 - least / 2:
        return f"> {100 - least:.{decimals}f}%"
    return f"{100 * probability:.{decimals}f}%"


def parse_whole(text: str) -> int:
    """A count has no decimals, so 10,000 and 10.000 can only mean ten thousand."""
    groups = tidy(text).replace(" ", ",").replace(".", ",").split(",")
    value = parse_typed("".join(groups) if all(len(group) == 3 for group in groups[1:]) else text)
    if not value.is_integer():
        raise DataError(tr("Type a whole number."))
    return int(value)
