"""Lists of numbers as people type them, or paste them from Python and Octave. Nothing is evaluated."""

import math
import re
from typing import NamedTuple

from .numbers import parse_typed, tidy

_LABEL = re.compile(r"^[^\W\d][^=:]*+[=:]")  # grad =
_WRAPPING = re.compile(
    r"\b(np\.|numpy\.)?(array|matrix|tensor|float\d\d)\("
    r"|\b(dtype=[\w.']++|shape=\([\d, ]*+\))"
    r"|\bColumns? \d++( (through|and) \d++)?:?"
    r"|[][()]"
)
_FACTOR = re.compile(r"Common scale factor is (\S++)|(?<!\S)([\d.e+-]++)\s*+\*")
_NOT_FINITE = re.compile(r"[+-]?(nan|inf|infinity)", re.IGNORECASE)


class Written(NamedTuple):
    value: float
    unit: float  # what its last digit counts: 0.001 for 0.693
    digits: int  # the significant ones


def parse_typed_list(text: str) -> tuple[float, ...]:
    """Finite numbers apart by spaces or semicolons, or by commas where those cannot be decimal marks."""
    parts, factor = _parts(text, False)
    return tuple(parse_typed(part) * factor for part in parts)


def parse_written(text: str, is_single: bool = False) -> tuple[Written, ...]:
    """The same with the digits that were given, and with NaN and infinity. In a single number a comma is a point."""
    parts, factor = _parts(text, is_single)
    return tuple(_written(part, factor) for part in parts)


def _written(text: str, factor: float) -> Written:
    if _NOT_FINITE.fullmatch(text):
        return Written(float(text), math.nan, 0)
    value = parse_typed(text) * factor
    mantissa, _, exponent = text.lower().replace(",", ".").removesuffix("%").lstrip("+-").partition("e")
    whole, _, decimals = mantissa.partition(".")
    unit = float(f"0.{'0' * len(decimals)}1e{exponent or 0}") * 10 * abs(factor)
    return Written(value, unit, len((whole + decimals).lstrip("0")))


def _parts(text: str, is_single: bool) -> tuple[list[str], float]:
    """Each number's text, and the factor that Octave prints above them all."""
    text, factor = _WRAPPING.sub(" ", tidy(text)), 1.0
    if found := _FACTOR.search(text := _LABEL.sub("", text)):
        text, factor = text[found.end() :] + text[: found.start()], parse_typed(found[1] or found[2])
    words = [word for each in text.replace(";", " ").split() if (word := each.strip(","))]
    is_one_word = len(words) == 1 and not is_single
    parts = [part for word in words for part in (word.split(",") if is_one_word or "." in word else [word])]
    return parts or [""], factor
