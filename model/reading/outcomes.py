"""The classes in a column, and which of them the words make positive."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Flags, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import exact, shorten, tidy
from .cells import is_comment, is_missing, read_cell
from .table import Cells, Coded, Codes, cell_text, distinct_cells

MOST_CLASSES = 20
MOST_VALUES = 2000
_YES_WORDS = """
    yes y true t pass passed passing p admit admitted admission accept accepted approve approved success successful
    succeeded positive pos + ✓ ✔ √ win won good qualified eligible selected hired placed offer survived alive
    malignant spam ja j wahr bestanden zugelassen angenommen oui vrai admis admise reçu réussi sí si sim verdadero
    aprobado admitido aprovado да
    是 对 真 有 好 录取 已录取 被录取 通过 已通过 及格 合格 成功 阳性 恶性 錄取 通過
"""
_NO_WORDS = """
    no n false f fail failed failing failure reject rejected deny denied decline declined refused negative neg
    ✗ ✘ × lose lost loss bad died dead benign ham nein falsch durchgefallen abgelehnt non faux refusé refusée échec
    ajourné não nao falso suspenso reprobado rechazado reprovado нет
    否 不是 错 假 无 坏 拒绝 落榜 淘汰 失败 挂科 阴性 良性 拒絕
"""
YES, NO = frozenset(_YES_WORDS.split()), frozenset(_NO_WORDS.split())
_NEGATION = re.compile(r"(?:not|no|non|nicht|não|un|in|dis|不|未|没有|没|非)[ _-]?(.+)")


def class_key(text: str) -> str:
    """Equal for cells that name the same class: `Yes` and `yes `, or `1` and `1.0`."""
    reading = read_cell(text)
    return exact(reading.value + 0.0) if reading else " ".join(tidy(text).casefold().rstrip(".!").split())


def polarity(key: str, others: frozenset[str] = frozenset()) -> bool | None:
    """Whether a class is the positive one by its own word; None if the word does not say."""
    if key in YES or key == "1":
        return True
    if key in NO or key in ("0", "-1"):
        return False
    if negated := _NEGATION.fullmatch(key):
        if negated[1] in NO:
            return True
        if negated[1] in YES or negated[1] in others:
            return False
    if any((negated := _NEGATION.fullmatch(other)) and negated[1] == key for other in others):
        return True
    return None


@dataclass(frozen=True)
class Outcomes:
    """The classes in a column. A value too rare to be a class is a typo, and has no class."""

    codes: Codes  # each row's index into `keys`
    keys: list[str]  # "" for a missing value
    counts: Counter[str]
    spelling: dict[str, str]

    @classmethod
    def of(cls, coded: Coded, ignoring: Indices | None = None) -> Outcomes:
        codes, distinct = coded
        if len(distinct) > MOST_VALUES:
            raise DataError(tr("The outcome has too many different values. Give a pass mark."))
        if ignoring is not None:
            codes = codes.copy()
            codes[ignoring] = -1
        texts = [cell_text(cell) for cell in distinct.tolist()]
        keys = ["" if is_missing(text) or is_comment(text) else class_key(text) for text in texts]
        counts, spelling = Counter[str](), dict[str, str]()
        few = [np.count_nonzero(codes == code) for code in range(len(keys))] if len(keys) < 4 else None
        tally = few or np.bincount(codes + 1, minlength=len(keys) + 1)[1:].tolist()
        for key, text, count in zip(keys, texts, tally, strict=True):
            if key and count:
                counts[key] += int(count)
                spelling.setdefault(key, key if read_cell(text) else shorten(text))
        return cls(codes, keys, counts, spelling)

    @property
    def sides(self) -> dict[str, bool]:
        """The classes as positive or negative, if their words say so; otherwise empty."""
        classes = self.classes
        if set(classes) == {"1", "2"}:
            return {"1": False, "2": True}
        if {"0", "-1"} <= set(classes) or len(classes) > MOST_CLASSES:
            return {}
        said = {key: polarity(key, frozenset(classes)) for key in self.counts}
        if {said[key] for key in classes} != {True, False}:
            return {}
        # A lone `Y` among `yes` is still a yes. A lone −1 among 0 and 1 is a typo.
        return {key: side for key, side in said.items() if side is not None and (key in classes or key != "-1")}

    @property
    def classes(self) -> list[str]:
        """The two commonest values, and any other that is too common to be a slip."""
        ranked = sorted(self.counts, key=lambda key: (-self.counts[key], polarity(key) is None))
        total = self.counts.total()
        rare = {key for key in ranked[2:] if self.counts[key] <= max(1, min(2, total / 50), total / 500)}
        if sum(self.counts[key] for key in rare) > max(1, total / 6):
            return ranked
        return [key for key in ranked if key not in rare]

    def against_the_rest(self, positive: str) -> dict[str, bool]:
        key = class_key(positive)
        sides = self.sides
        if key not in self.counts:
            raise DataError(
                tr(
                    "The outcome is never “{value}”. Its values are: {values}.",
                    value=positive,
                    values=self.listing(),
                )
            )
        if key in sides:
            return {other: side == sides[key] for other, side in sides.items()}
        return {other: other == key for other in [*self.classes, key]}

    def listing(self) -> str:
        classes = self.classes
        return ", ".join([self.spelling[key] for key in classes[:MOST_CLASSES]] + ["…"] * (len(classes) > MOST_CLASSES))

    def rows_where(self, keys: set[str]) -> Flags:
        rows = np.zeros(len(self.codes), dtype=bool)
        for code, key in enumerate(self.keys):
            if key in keys:
                rows |= self.codes == code
        return rows

    def describe(self, sides: dict[str, bool]) -> tuple[str, str]:
        """How the outcome's name goes on for the negative and the positive class."""
        ranked = [key for key, _ in self.counts.most_common() if key in sides]
        positive = next(self.spelling[key] for key in ranked if sides[key])
        negatives = [key for key in ranked if not sides[key]]
        is_one_word = len(negatives) == 1 or (negatives and self.sides)
        return f"= {self.spelling[negatives[0]]}" if is_one_word else f"≠ {positive}", f"= {positive}"


def class_choices(cells: Cells, chosen: str | None) -> dict[str, str]:
    """The classes to offer as the positive one, with their spellings. None, if there are too many."""
    outcomes = Outcomes.of(distinct_cells(cells[:: 1 + len(cells) // MOST_VALUES]))
    classes = outcomes.classes if len(outcomes.classes) <= MOST_CLASSES else []
    keys = sorted(
        {*classes, *filter(None, [chosen])}, key=lambda key: (cell.value if (cell := read_cell(key)) else 0, key)
    )
    return {key: outcomes.spelling.get(key, key) for key in keys}
