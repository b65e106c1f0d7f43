"""From the text of cells to numbers: decimal commas, thousands, percent signs, missing values."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..common.language import tr
from ..common.numbers import PLAIN_NUMBER, tidy
from .choice import ChoiceNeededError

OTHER_MARK = {".": ",", ",": "."}
MISSING = frozenset(
    [
        "",
        "-",
        "--",
        "—",
        "?",
        ".",
        "/",
        "na",
        "n/a",
        "n.a.",
        "<na>",
        "nan",
        "null",
        "none",
        "missing",
        "absent",
        "缺考",
    ]
)
_DECORATION = re.compile(r"^['$€£¥]\s*|\s*[%$€£分]$|\s+#.*$")
_SPACED = re.compile(r"[+-]?[0-9]{1,3}([ '][0-9]{3})+([.,][0-9]+)?")
_GROUPED = {
    mark: re.compile(rf"[+-]?[1-9][0-9]{{0,2}}([{mark}][0-9]{{3}})+([{other}][0-9]*)?")
    for mark, other in OTHER_MARK.items()
}


def is_missing(text: str) -> bool:
    return tidy(text).casefold() in MISSING or is_formula_error(text)


def is_formula_error(text: str) -> bool:
    return bool(re.fullmatch(r"#(N/A|NV|[A-Z/0]+[!?])", text.strip()))


def is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//", "%", "```")) and not is_formula_error(text)


@dataclass(frozen=True, slots=True)
class Reading:
    """What a cell is worth. `1,234` is worth two things until its column settles what the comma is."""

    value: float
    decimal: str = ""  # the decimal mark that the cell proves
    grouped: bool = False  # it proves that by separating thousands with the other mark
    doubtful: str = ""  # a mark that could be either; `value` takes it as a decimal mark


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Reading | None:
    cleaned = _DECORATION.sub("", tidy(text))
    if _SPACED.fullmatch(cleaned):
        cleaned = cleaned.replace(" ", "").replace("'", "")
    for mark, other in OTHER_MARK.items():
        if mark in cleaned and _GROUPED[mark].fullmatch(cleaned):
            if cleaned.count(mark) == 1 and other not in cleaned:
                return Reading(float(cleaned.replace(",", ".")), doubtful=mark)
            return Reading(float(cleaned.replace(mark, "").replace(",", ".")), decimal=other, grouped=True)
    plain = cleaned.replace(",", ".")
    if not PLAIN_NUMBER.fullmatch(plain):
        return None
    return Reading(float(plain), decimal="," if "," in cleaned else "." if "." in cleaned else "")


def is_number(text: str) -> bool:
    return read_cell(text) is not None


def proven_decimal(texts: Iterable[str]) -> str:
    """The decimal mark that most of the cells prove, if any does."""
    marks = [reading.decimal for reading in map(read_cell, texts) if reading and reading.decimal]
    return max(".,", key=marks.count) if marks else ""


@dataclass(frozen=True)
class NumberStyle:
    """What the file as a whole says about its numbers."""

    decimal: str = ""
    separator: str = ""

    def numbers(self, texts: list[str]) -> list[float]:
        """The distinct cells of one column, as numbers or NaN."""
        readings = [read_cell(text) for text in texts]
        if any(cell and cell.value > 1 and "%" in text for cell, text in zip(readings, texts, strict=True)):
            # Beside 30%, a bare 0.45 may be 45% or 0.45%.
            pairs = zip(readings, texts, strict=True)
            readings = [None if cell and 0 < cell.value < 1 and "%" not in text else cell for cell, text in pairs]
        found = [reading for reading in readings if reading]
        factor = {mark: self.factor(mark, found) for mark in {reading.doubtful for reading in found} - {""}}
        return [
            math.nan if cell is None else round(cell.value * factor[cell.doubtful], 3) if cell.doubtful else cell.value
            for cell in readings
        ]

    def factor(self, mark: str, column: list[Reading]) -> float:
        """For cells such as 1,234: 1 if the mark is decimal, 1000 if not, NaN if they are typos."""
        proofs = {(cell.decimal, cell.grouped) for cell in column if cell.decimal}
        if any(decimal == mark for decimal, _ in proofs):
            return 1
        if proofs:
            return 1000 if (OTHER_MARK[mark], True) in proofs else math.nan
        if self.decimal:
            return 1 if mark == self.decimal else 1000
        doubtful = [cell.value for cell in column if cell.doubtful == mark]
        looks_grouped = all(round(value * 1000) % 10 == 0 for value in doubtful) or (
            max(doubtful) < min((cell.value for cell in column if not cell.doubtful and cell.value), default=0) / 10
        )
        is_european = self.separator == ";"
        if (mark == "." and not is_european) or (is_european and not looks_grouped):
            return 1
        if self.separator == "," and looks_grouped:
            return 1000
        raise ChoiceNeededError(
            tr(
                "“{text}” could mean {small:g} or {large:.0f}. Say which decimal mark the file uses.",
                text=f"{doubtful[0]:.3f}".replace(".", mark),
                small=doubtful[0],
                large=doubtful[0] * 1000,
            ),
            "decimal",
        )
