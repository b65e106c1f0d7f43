"""What the columns of a data set are: the predictors, and the outcome."""

from dataclasses import dataclass

from ..common.errors import DataError
from ..common.language import phrase, tr
from ..common.numbers import exact, parse_typed, shorten, tidy

EXAMS = (phrase("Exam 1"), phrase("Exam 2"))  # the course's file has no header
MAX_LEVELS = 100


def name_key(text: str) -> str:
    """Equal for names and levels that differ only in letter case, spacing or width."""
    return " ".join(tidy(text).casefold().split())


@dataclass(frozen=True)
class Variable:
    """A predictor: a number, or a category, whose values are indices into its levels."""

    name: str
    levels: tuple[str, ...] = ()  # sorted; empty for a number
    reference: int = 0  # the level that the others are measured against
    percent: float = 1.0  # what 1% is worth: 0.01 where the column holds shares, as a workbook's percentages are

    @property
    def is_category(self) -> bool:
        return bool(self.levels)

    @property
    def title(self) -> str:
        return tr(self.name) if self.name in EXAMS else self.name

    def value_of(self, text: str) -> float:
        """A typed number or level. Raises `DataError` if it is neither."""
        if not self.is_category:
            value = parse_typed(text)
            return float(f"{value * self.percent:.15g}") if tidy(text).endswith("%") else value
        if not text.strip():
            raise DataError(tr("Choose a level."))
        keys = [_level_key(level) for level in self.levels]
        if _level_key(text) not in keys:
            known = shorten(", ".join(self.levels), 80)
            raise DataError(tr("The data never has “{text}”, only {levels}.", text=shorten(text), levels=known))
        return keys.index(_level_key(text))

    def text_of(self, value: float) -> str:
        """What `value_of` reads back."""
        return self.levels[int(value)] if self.is_category else exact(value)


def _level_key(text: str) -> str:
    try:
        return exact(parse_typed(text) + 0.0)
    except DataError:
        return name_key(text)


@dataclass(frozen=True)
class Outcome:
    """What is predicted, and what its two classes are called."""

    name: str = "y"
    negative: str = "= 0"  # how the name goes on: "= no", "< 10", "≠ setosa"
    positive: str = "= 1"

    @property
    def is_admission(self) -> bool:
        return self.name.casefold() in ("admit", "admitted") and self.positive == "= 1"

    def group(self, positive: bool) -> str:
        """A class, as the legend names it."""
        if self.is_admission:
            return tr("Admitted") if positive else tr("Not admitted")
        if self.positive == "= 1" and any(f" {sign} " in self.name for sign in "=≠≥<"):  # as exported
            return self.name if positive else tr("Not ({condition})", condition=self.name)
        return f"{self.name} {self.positive if positive else self.negative}".strip()

    def verdict(self, positive: bool) -> str:
        return tr("Admit") if positive and self.is_admission else self.group(positive)

    @property
    def event(self) -> str:
        """What every probability is the chance of, to follow “chance of” or “odds of”."""
        return tr("being admitted") if self.is_admission else shorten(self.group(True))
