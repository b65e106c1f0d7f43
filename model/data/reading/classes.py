"""The classes in a column, and which of them its words make positive."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import pairwise

from ...common.numbers import exact, tidy
from ..variable import name_key
from .notation import is_missing, read_number

MOST_CLASSES = 20
_YES_WORDS = """
    1 yes y true t pass passed passing p admit admitted admission accept accepted approve approved success successful
    succeeded positive pos + ✓ ✔ √ win won good qualified eligible selected hired placed offer survived alive present
    malignant spam ja j wahr bestanden zugelassen angenommen oui vrai admis admise reçu réussi sí si sim verdadero
    aprobado admitido aprovado да tested_positive
    是 对 真 有 好 录取 已录取 被录取 通过 已通过 及格 合格 成功 阳性 恶性 錄取 通過
"""
_NO_WORDS = """
    0 -1 no n false f fail failed failing failure reject rejected deny denied decline declined refused negative neg -
    ✗ ✘ × lose lost loss bad died dead absent benign ham nein falsch durchgefallen abgelehnt non faux refusé refusée
    échec ajourné não nao falso suspenso reprobado rechazado reprovado нет tested_negative
    否 不是 错 假 无 坏 拒绝 落榜 淘汰 失败 挂科 阴性 良性 拒絕
"""
YES, NO = frozenset(_YES_WORDS.split()), frozenset(_NO_WORDS.split())
_NEGATION = re.compile(r"(?:did not|not|no|non|nicht|não|un|in|dis|не|不|未|没有|没|非)[ _-]?(.+)")


def class_key(text: str) -> str:
    """Equal for cells that name the same class: `Yes` and `yes `, or `1` and `1.0`."""
    number = read_number(text) if "/" not in text else None
    return exact(number.value + 0.0) if number else name_key(text).rstrip(".!") or text.strip()


def polarity(key: str, others: Collection[str] = ()) -> bool | None:
    """Whether a class is the positive one by its own word; None if the word does not say."""
    if key in YES or key in NO:
        return key in YES
    if (negated := _NEGATION.fullmatch(key)) and (negated[1] in NO or negated[1] in YES or negated[1] in others):
        return negated[1] in NO
    return any((negated := _NEGATION.fullmatch(other)) and negated[1] == key for other in others) or None


class Classes:
    """The distinct cells of a column, gathered by what they mean."""

    def __init__(self, tally: Iterable[tuple[str, int]], missing: Collection[str] = (), are_levels: bool = False):
        """`tally` has each cell and how many rows hold it; `missing` has the keys of codes for a missing value."""
        cells = [(text, "" if is_missing(text) else class_key(text), count) for text, count in tally]
        others = {key for _, key, count in cells if key and count}
        # Beside “present”, “absent” is a class; beside “mild” and “severe”, “none” is a level.
        words = {word for word, other in (("absent", "present"), ("-", "+")) if other in others}
        if not all(polarity(key) is not None or read_number(key) for key in others):
            words |= {"none", "absent"} if are_levels or len(others) == 1 else set()
        keys = [key or (name_key(text) if name_key(text) in words else "") for text, key, _ in cells]
        self.keys = ["" if key in missing else key for key in keys]  # of each cell; "" for a missing value
        self.counts, self.spelling = Counter[str](), dict[str, str]()
        for key, (text, _, count) in sorted(zip(self.keys, cells, strict=True), key=lambda each: -each[1][2]):
            if key and count:
                self.counts[key] += count
                self.spelling.setdefault(key, key if read_number(key) else " ".join(text.split()))

    @cached_property
    def usual(self) -> list[str]:
        """The two commonest classes, and any other that is too common to be a slip."""
        ranked = sorted(self.counts, key=lambda key: (-self.counts[key], key not in YES and key not in NO))
        total = self.counts.total()
        rare = {key for key in ranked[2:] if self.counts[key] <= max(1, min(2, total / 50), total / 500)}
        if sum(self.counts[key] for key in rare) > max(1, total / 6):
            return ranked
        return [key for key in ranked if key not in rare]

    def sides(self, name: str = "", codes: dict[str, float] | None = None) -> dict[str, bool]:
        """The classes as positive or negative, if the column's name, their words or their codes say; else empty."""
        usual = self.usual
        if len(usual) > MOST_CLASSES:
            return {}
        # A key such as “Result (1 = pass, 2 = fail)”, in either order.
        parts = re.findall(r"(?<!\w)-?[0-9]+|[0-9]+|[^\W0-9]+(?: [^\W0-9]+)*", tidy(name[:400]))
        keys = [
            {code: polarity(class_key(word)) for code, word in pairs if code in usual and read_number(code)}
            for pairs in (pairwise(parts), pairwise(reversed(parts)))
        ]
        # A lone `Y` among `yes` is still a yes. A lone −1 among 0 and 1 is a typo.
        words = {key: polarity(key, usual) for key in self.counts if key in usual or key != "-1"}
        coded = {key: {0: False, 1: True}.get(code) for key, code in (codes or {}).items()}  # type: ignore[call-overload]
        for said in (*keys, {} if {"0", "-1"} <= set(usual) else words, coded):
            if {said.get(key) for key in usual} == {True, False}:
                return {key: side for key, side in said.items() if side is not None and key in self.counts}
        return {}

    def listing(self) -> str:
        shown = [self.spelling[key][:40] for key in self.usual[:MOST_CLASSES]]
        return ", ".join(shown + ["…"] * (len(self.usual) > MOST_CLASSES))
