"""What each column looks like, from its name and a sample of its cells."""

import re
from collections import Counter
from functools import cached_property
from itertools import compress

import numpy as np

from ...common.numbers import tidy
from .cells import SAMPLE_ROWS, Cells, spread
from .choice import Choice, find
from .classes import MOST_CLASSES, Classes, class_key
from .notation import is_missing
from .table import Table

_NAMES = {
    "id": r"(^|[ _.-])(id|uid|phone|zip|postcode)\.?$|^(id[ _.-]|unnamed|serial|matri[ck])|(?-i:[a-z](ID|Id)$)"
    r"|学号|编号|序号|考号|证号",
    "number": r"(^|[ _.-])(no|nr|num|number|code|key|ref)\.?$|^[#№]|^(student|user|subj(ect)?|participant|respondent"
    r"|patient|person|case|obs(ervation)?|record|candidate|applicant|customer|employee|index|idx|row|rownames|roll"
    r"|seqn?|[ps])(id)?$",
    "measure": r"^(no|num|number)\.? of |\bage|hour|score|mark|exam|test|dose|temp|income|salary|balance|price|amount"
    r"|distance|day|week|month|year|time|size|weight|height|^x[0-9]*$|分|成绩",
    "name": r"name|student|applicant|candidate|nom|schüler|姓名|名字|学生",
    "outcome": r"admit|admis|accept|pass(?!enger)|result|outcome|label|target|\bclass$|status|decision|diagnos|purchas"
    r"|default|surviv|success|^y$|bestanden|录取|结果|通过|是否|标签|类别",
    "final": r"final|total|overall|grade|chance|总分|总评|期末",
    "background": r"^(sex|gender|geschlecht|male|female|性别)$",
    "remark": r"remark|comment|^notes?$|feedback|备注|评语",
    "bookkeeping": r"availab|time ?stamp|download|last (access|log)|^(start|end|recorded) ?date|^date$|e-?mail|enrol"
    r"|^(active|visible|finished|progress|consent|submitted|locked|suspended)$|ip ?address|^duration \(in",
    "count": r"^(freq(uency|\.)?|counts?|n|cases|number|people|persons|wt|weights|anzahl|häufigkeit|人数|频数)$",
    "total": r"^(n|m|sat|size|tested|treated|exposed|entered|out of)$"
    r"|total|trials|tries|attempts|applica|students|人数",
    "failures": r"fail|reject|denied|miss|^no$",
    "group": r"rank$|class$|group$|type$|region|race$|dept|department|category|section|school$",
}
_PATTERNS = {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in _NAMES.items()}
_WITH_UNIT = re.compile(r"\W?[0-9.,]++\D{1,8}")
_DATE = re.compile(r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}\b|[0-9]{1,2}:[0-9]{2}")


class Profile:
    def __init__(self, table: Table, column: int, choice: Choice) -> None:
        self.table, self.column, self.decimal = table, column, choice.decimal
        self.name, self.title = tidy(table.header[column][:400]), table.title(column)
        self.codes = {class_key(word): code for at, word, code in table.labels if at == column}
        self.missing = self.own(choice.missing) | {class_key(text) for at, text in table.missing if at == column}
        cells = table.columns[column]
        values = cells.sampled.numbers(table.decimal, table.separator)[0]
        others = Counter(cells.sample[at] for at in np.flatnonzero(np.isnan(values)).tolist())
        self.texts, self.values = cells.sample, values[np.isfinite(values)]
        if table.marks:
            is_person = ~table.is_marked()[spread(len(table))]
            self.texts, self.values = list(compress(self.texts, is_person)), values[np.isfinite(values) & is_person]
        words = {text: n for text, n in others.items() if not is_missing(text) and class_key(text) not in self.missing}
        self.rows = len(self.values) + sum(words.values())  # that are filled
        self.distinct = len(np.unique(self.values)) + len({class_key(word) for word in words})
        # 0, 1, 2, 3+ are levels. Tickets such as 113803 and A/5 21171 are nothing.
        is_open_ended = self.distinct <= 10 and any(n > 2 and re.search("[0-9]", text) for text, n in words.items())
        self.is_numeric = len(self.values) >= self.rows / 2 and not self.codes and not is_open_ended
        self.is_messy = self.is_numeric and len(words) > max(5, self.rows / 10)
        self.is_whole = self.is_numeric and bool((self.values == self.values.round()).all())

    def own(self, codes: tuple[str, ...]) -> set[str]:
        """The keys of the codes that hold in this column, whether as 99 or as Age=99."""
        keys = set()
        for code in codes:
            name, _, value = code.rpartition("=")
            is_number = name.isdecimal() and len(name) < 5 and int(name) <= len(self.table.header)
            at = find(self.table.header, int(name) if is_number else name) if name else None
            if at in (None, self.column):
                keys.add(class_key(code if at is None else value))
        return keys | {key for key, code in self.codes.items() if class_key(str(code)) in keys}

    def is_called(self, *kinds: str) -> bool:
        return any(_PATTERNS[kind].search(self.name) for kind in kinds)

    @cached_property
    def sampled(self) -> Classes:
        return Classes(Counter(self.texts).items(), self.missing)

    @cached_property
    def classes(self) -> int:
        """How many values there are, slips aside."""
        return self.distinct if self.distinct > 2 * MOST_CLASSES else len(self.sampled.usual)

    @cached_property
    def has_sides(self) -> bool:
        return self.classes <= MOST_CLASSES and bool(self.sampled.sides(self.name, self.codes))

    @property
    def holds_marks(self) -> bool:
        is_mark = (self.values >= 0) & (self.values <= 100)
        return bool(is_mark.mean() > 0.9 and (self.values > 20).mean() > 0.5)

    @property
    def is_count(self) -> bool:
        return self.is_whole and self.rows > 0 and bool(self.values.min() >= 0) and not self.is_id

    @cached_property
    def is_surely_id(self) -> bool:
        """By its name. pandas and R leave the column of row names without one."""
        is_row_names = self.column == 0 and not self.name and any(self.table.header) and self.distinct == self.rows
        is_numbered = self.is_called("number") and not self.is_called("measure") and self.distinct > self.rows / 2
        is_named = self.is_called("id") and self.classes > 2
        return (is_row_names or is_numbered or is_named) and (self.is_whole or not self.is_numeric)

    @cached_property
    def is_id(self) -> bool:
        """By its name, or by its values 1, 2, 3, …"""
        if self.is_surely_id or not self.is_whole or self.classes < 8 or self.is_called("measure"):
            return self.is_surely_id
        first = Cells(self.table.columns[self.column].between(0, SAMPLE_ROWS)).numbers()[0]
        first = first[np.isfinite(first)]
        return len(first) >= 8 and not 1 < first[0] < 100 and bool(np.mean(np.diff(first) == 1) > 0.8)

    @property
    def may_be_id(self) -> bool:
        """Whole numbers that nothing calls a measurement: never the same twice, or named like Subject."""
        if not self.is_whole or self.is_called("measure") or not self.distinct == self.rows >= 20:
            return self.is_whole and self.classes > 2 and self.is_called("number") and not self.is_called("measure")
        low, high = float(self.values.min()), float(self.values.max())
        is_first = self.column == 0 and (bool(self.name) or bool((np.diff(self.values) > 0).all()))
        return is_first or high - low < self.rows or (low >= 1e5 and high < 1.5 * low)

    @property
    def has_units(self) -> bool:
        """Numbers with something after them, such as 66°F."""
        return not self.is_numeric and sum(bool(_WITH_UNIT.fullmatch(text)) for text in self.texts) > self.rows / 2

    @cached_property
    def is_bookkeeping(self) -> bool:
        """Dates, time stamps, and what a grade book or a survey tool notes for itself."""
        if self.is_numeric and self.rows and 1e9 < self.values.min() <= self.values.max() < 2.2e9 and self.is_whole:
            return float(np.ptp(self.values)) < 1e8
        is_dates = not self.is_numeric and sum(bool(_DATE.match(text)) for text in self.texts) > self.rows / 2
        return is_dates or self.is_called("bookkeeping")

    @property
    def is_category(self) -> bool:
        return not self.is_numeric and 1 < self.classes <= max(2, min(MOST_CLASSES, self.rows / 2))


def find_names(columns: list[Profile]) -> int | None:
    varied = (each for each in columns if each.classes > 2 or 0 < each.distinct == len(each.table))
    texts = [each for each in varied if not each.is_numeric and not each.is_bookkeeping]
    named = [each for each in texts if each.is_called("name") and not each.is_called("id")]
    return next((each.column for each in named or texts if named or each.classes > each.rows / 2), None)
