"""How cells write numbers: decimal commas, thousands, percent signs, marks over a maximum, missing values."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...common.numbers import PLAIN_NUMBER, exact, tidy

EXACT = "\x1f"  # ends a cell that was a float, whose point no style can change; Python takes it for white space
OTHER_MARK = {".": ",", ",": "."}
MISSING = frozenset(["", *"- -- — ? . .. / na n/a n.a. <na> nan nat null none missing absent 缺考".split()])  # noqa: SIM905
_ERROR = re.compile(r"#(N/A|NV|[A-Z/0_]+[!?])")
_SIMPLE = re.compile(r"-?[0-9]++(\.(?![0-9]{3}$)[0-9]++)?")
_THREE_DECIMALS = re.compile(rb"\.[0-9]{3}(?![0-9\x1f])")
_DECORATED = re.compile(r"['$€£¥]?\s*+([-+.,0-9][-+.,0-9eE' ]*+)(?:(%)|[$€£分]|(?:/|out of|of) *([0-9.,]+))?")
_SPACED = re.compile(r"[+-]?[0-9]{1,3}([ '][0-9]{3})+([.,][0-9]+)?")
_GROUPED = {
    mark: re.compile(rf"[+-]?[1-9][0-9]{{0,2}}([{mark}][0-9]{{2}})*([{mark}][0-9]{{3}})+([{other}][0-9]*)?")
    for mark, other in OTHER_MARK.items()
}


def float_cell(value: float) -> str:
    text = "" if value != value else exact(value)
    return text + EXACT if "." in text else text


def as_cell(value: object) -> str:
    """A value from a workbook or an array. A float32 is the short number that was typed: 3.61, not 3.6099999."""
    if isinstance(value, float | np.floating):
        return float_cell(value if isinstance(value, float) else float(str(value)))
    text = "" if value is None else value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    return text.replace("\0", " ")


def is_missing(text: str) -> bool:
    return tidy(text).casefold() in MISSING or is_error(text)


def is_error(text: str) -> bool:
    """A spreadsheet's #DIV/0! or the like."""
    return bool(_ERROR.fullmatch(text.strip()))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//", "%", "```")) and not is_error(text)


def is_remark(row: list[str]) -> bool:
    """A comment, but not a row whose first cell is an ID such as #12."""
    return bool(row) and is_comment(row[0]) and not row[0].strip()[1:2].isdigit()


class Number(NamedTuple):
    """What a cell is worth. `1,234` is worth two things until its column settles what the comma is."""

    value: float
    decimal: str = ""  # the decimal mark that the cell proves
    grouped: bool = False  # it proves that by separating thousands with the other mark
    doubtful: str = ""  # a mark that could be either; `value` takes it as a decimal mark
    unit: str = ""  # "%", the maximum of 45/100, or `EXACT`


def read_number(text: str) -> Number | None:
    if not text or text[0].isalpha():
        return None
    if _SIMPLE.fullmatch(text):
        return Number(float(text), "." if "." in text else "")
    if text.endswith(EXACT) and PLAIN_NUMBER.fullmatch(text[:-1]):
        return Number(float(text[:-1]), unit=EXACT)
    cleaned = tidy(text.partition(" #")[0])
    if len(cleaned) > 400 or not (parts := _DECORATED.fullmatch(cleaned)):
        return None
    digits, unit = parts[1].strip(), parts[2] or parts[3] or ""
    if _SPACED.fullmatch(digits):
        digits = digits.replace(" ", "").replace("'", "")
    for mark, other in OTHER_MARK.items():
        if mark in digits and _GROUPED[mark].fullmatch(digits):
            if digits.count(mark) == 1 and other not in digits:
                return Number(float(digits.replace(",", ".")), "", False, mark, unit)
            return Number(float(digits.replace(mark, "").replace(",", ".")), other, True, "", unit)
    if not PLAIN_NUMBER.fullmatch(plain := digits.replace(",", ".")):
        return None
    return Number(float(plain), "," if "," in digits else "." if "." in digits else "", False, "", unit)


def is_number(text: str) -> bool:
    return (text.isascii() and text.replace(".", "", 1).isdigit()) or read_number(text) is not None


def proven_decimal(texts: Iterable[str]) -> str:
    """The decimal mark that most of the cells prove, if any does."""
    numbers = (read_number(text) for text in texts if not text.isdigit())
    marks = list(islice((number.decimal for number in numbers if number and number.decimal), 60))
    return max(".,", key=marks.count) if marks else ""


class Notation:
    """How one column writes numbers, from some of its cells and from the file's decimal mark and separator."""

    def __init__(self, cells: bytes, decimal: str, separator: str, percent: float) -> None:
        is_telling = cells.translate(None, b"-0123456789.\0\x1f") or _THREE_DECIMALS.search(cells)
        telling = set(cells.decode().split("\0")) if is_telling else ()
        found = [number for number in map(read_number, telling) if number]
        self.percent = percent
        self.doubt = ""  # a cell that nothing settles
        self.factors = {mark: self._factor(mark, found, decimal, separator) for mark in OTHER_MARK}
        self.has_percent = any(number.unit == "%" and number.value > 1 for number in found)
        maxima = Counter(sorted(number.unit for number in found if number.unit[:1].isdigit()))
        self.units = {"", "%", EXACT, *(unit for unit, _ in maxima.most_common(1))}  # 45/50 is no rival of 80/100

    def value(self, text: str) -> float:
        number = read_number(text)
        if number is None or number.unit not in self.units:
            return math.nan
        if self.has_percent and self.percent == 1 and not number.unit and 0 < number.value < 1:
            return math.nan  # beside 30%, a bare 0.45 may be 45% or 0.45%
        value = round(number.value * self.factors[number.doubtful], 3) if number.doubtful else number.value
        return float(f"{value * self.percent:.15g}") if number.unit == "%" and self.percent != 1 else value

    def _factor(self, mark: str, column: list[Number], decimal: str, separator: str) -> float:
        """For cells such as 1,234: 1 if the mark is decimal, 1000 if not, NaN if they are typos."""
        doubtful = [number.value for number in column if number.doubtful == mark]
        proofs = {(number.decimal, number.grouped) for number in column if number.decimal}
        if not doubtful or any(proven == mark for proven, _ in proofs):
            return 1
        if proofs:
            return 1000 if (OTHER_MARK[mark], True) in proofs else math.nan
        if decimal:
            return 1 if mark == decimal else 1000
        others = [number.value for number in column if not number.doubtful and number.value]
        looks_grouped = all(round(value * 1000) % 10 == 0 for value in doubtful) or (
            max(doubtful) < min(others, default=0) / 10
        )
        if not looks_grouped if separator == ";" else mark == ".":
            return 1
        if not (separator == "," and looks_grouped):
            self.doubt = f"{min(doubtful):.3f}".replace(".", mark)
        return 1 if mark == "." else 1000
