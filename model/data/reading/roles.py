"""Which columns are the outcome, the counts, the predictors and the names."""

from collections import Counter
from dataclasses import replace
from typing import Any

from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import shorten
from ..variable import EXAMS, name_key
from .choice import Choice, ChoiceNeededError, Column
from .classes import MOST_CLASSES, class_key
from .profiles import Profile, find_names
from .table import Table


class Roles:
    """Each column's part. Where that is only a guess, `doubts` has the question."""

    def __init__(self, table: Table, choice: Choice) -> None:
        self.table, self.choice, self.doubts = table, choice, list[DataError]()
        self.columns = [Profile(table, at, choice) for at in range(len(table.header))]
        self.out_of, self.failures, self.count, label, names = (
            self.find(wanted) if wanted not in (None, 0, "0") else None
            for wanted in (choice.out_of, choice.failures, choice.count, choice.label, choice.names)
        )
        if self.out_of and self.failures:
            raise DataError(tr("Give either the size of each group or its failures, not both."))
        self.categorical = [self.find(wanted) for wanted in choice.categorical]
        features = [self.find(wanted) for wanted in choice.features or ()]
        given = [each for each in (*features, label, self.out_of, self.failures, self.count) if each]
        if len(set(given)) < len(given):
            raise DataError(tr("The predictors, the outcome and the counts must all be different columns."))
        self.free = [each for each in self.columns[: table.width] if each.rows and each not in (*given, names)]
        self.label = label or self._find_label()
        if not (self.out_of or self.failures or choice.positive or choice.at_least is not None):
            self._find_groups()
        if choice.count is None and not (self.out_of or self.failures):
            self._find_count(features)
        self.free = [each for each in self.free if each not in (self.label, self.out_of, self.failures, self.count)]
        self.features = features if choice.features is not None else self._find_features()
        if not self.features:
            message = tr("No column holds a predictor. The file needs one or more, and an outcome.")
            raise DataError(message if len(table) else tr("The table has a header but no rows."))
        others = [each for each in self.free if each not in self.features]
        self.names = find_names(others) if choice.names is None else names.column if names else None
        self.counts = [each for each in (self.out_of, self.failures, self.count) if each]
        self._give_titles()

    def find(self, wanted: Column) -> Profile:
        return self.columns[self.table.find(wanted)]

    def ask(self, message: str, topic: str, *answers: tuple[str, dict[str, Any]], brief: str = "") -> None:
        """Each answer is a text, and what it changes in the choice."""
        choices = [(text, replace(self.choice, **changes)) for text, changes in answers]
        question = ChoiceNeededError(message, topic, choices)
        question.brief = brief or message
        self.doubts.append(question)

    def problem(self, later: DataError | None = None) -> DataError | None:
        """The first doubt. A question takes the others along, with `later`, which its best guess went on to raise."""
        first = next(iter(self.doubts), None)
        if isinstance(first, ChoiceNeededError):
            others = *self.doubts, later, *(later.further if isinstance(later, ChoiceNeededError) else ())
            questions = {str(each): each for each in others[::-1] if isinstance(each, ChoiceNeededError)}
            first.further = [each for each in reversed(questions.values()) if each is not first]
        return first

    def _give_titles(self) -> None:
        """The course's file has no header, and the predictors' titles must all differ."""
        self.label.title = self.label.title if self.label.name else tr("Outcome")
        scores = [each for each in self.columns if each.is_numeric and each.rows and not each.is_id]
        scores = [each for each in scores if each is not self.label]
        if not any(self.table.header) and len(scores) == 2 and all(each.holds_marks for each in scores):
            scores[0].title, scores[1].title = EXAMS
            self.label.title = "Admitted" if self.label.is_numeric and self.label.classes <= 2 else self.label.title
        titles = Counter(name_key(each.title) for each in self.features)
        for each in self.features:
            each.title += f" ({each.column + 1})" * (titles[name_key(each.title)] > 1)

    def _find_label(self) -> Profile:
        choice, table = self.choice, self.table
        columns = [each for each in self.free if each.column >= table.width - table.outcomes] or self.free
        columns = [each for each in columns if each not in self.categorical] or columns
        if len(table) < 2 or not any(
            each.is_numeric or each.distinct < each.rows for each in self.columns if each.rows
        ):
            message = tr("No table was found. The file needs rows with one or more predictors and an outcome.")
            raise DataError(message if len(table) else tr("The table has a header but no rows."))
        possible = [each for each in columns if not each.is_id and not each.is_bookkeeping]
        if not possible:
            raise DataError(tr("There is no outcome. Add a column that says what happened in each row."))
        if choice.at_least is not None or self.out_of or self.failures:
            chosen, is_sure = self._numeric_label(possible)
        else:
            keys = set(map(class_key, choice.positive + choice.negative))
            holding = [each for each in possible if each.classes <= MOST_CLASSES and keys & set(each.sampled.counts)]
            chosen, is_sure = self._label_of_classes(holding or possible)
        if not is_sure:
            ranked = sorted(possible, key=lambda each: (each is not chosen, each.classes))[:5]
            message = tr("Choose the outcome from: {names}.", names=table.listing([each.column for each in possible]))
            answers = ((each.title, {"label": each.column + 1}) for each in ranked)
            self.ask(message, "label", *answers, brief=tr("Which column is the outcome?"))
        return chosen

    def _numeric_label(self, columns: list[Profile]) -> tuple[Profile, bool]:
        """The column that a pass mark divides, or that counts each group's successes."""
        if (mark := self.choice.at_least) is None:
            rivals = [each for each in columns if each.is_count and (not self.out_of or _within(each, self.out_of))]
        else:
            marks = [each for each in columns if each.is_numeric and each.classes > 2]
            rivals = [each for each in marks if each.values.min() < mark <= each.values.max()]
        named = [each for each in rivals if each.is_called("outcome", "final")]
        chosen = (named or rivals or columns)[-1]
        is_last = chosen is self.free[-1] and (named == [chosen] or (len(self.free) <= 3 and not self.choice.features))
        return chosen, rivals == [chosen] or (is_last and chosen in rivals)

    def _label_of_classes(self, columns: list[Profile]) -> tuple[Profile, bool]:
        def likelihood(each: Profile) -> tuple[bool, ...]:
            if each.is_called("background", "remark"):
                return (False,) * 5
            is_few = each.classes <= 5 and each.is_called("outcome") and each.classes < each.rows / 2
            return each.has_sides, each.classes == 2, is_few, each.is_category, each.is_numeric

        best = max(map(likelihood, columns))
        rivals = [each for each in columns if likelihood(each) == best]
        # In a large file, a sample may miss the rarer class.
        if not any(best[:3]) and columns[-1].classes == 1 and not columns[-1].is_called("remark"):
            return columns[-1], True
        named = [each for each in rivals if each.is_called("outcome")]
        chosen = (named or [each for each in rivals if each in (columns[0], columns[-1])] or rivals)[-1]
        is_last = chosen is columns[-1]
        is_plain = is_last and len(columns) <= 3 and (len(rivals) == 1 or not any(best[:4]) or not chosen.name)
        is_sure = len(rivals) == 1 or (best[0] and len(named) == 1) or is_plain
        # A yes-or-no column such as Smoker must not quietly win over a later or better named one.
        for other in (each for each in columns if each is not chosen and not named and each.classes > 1):
            is_later, has_classes = other.column > chosen.column, any(likelihood(other)[1:4])
            is_aside = chosen.name and (chosen is not columns[0] or self.choice.features)  # an outcome is at one end
            if other.is_called("outcome") or (is_later and (has_classes or is_aside or other.is_called("final"))):
                is_sure, chosen = False, other if is_later and other.is_called("outcome", "final") else chosen
        return chosen, is_sure and not (chosen.is_called("background") and len(columns) > 1)

    def _find_groups(self) -> None:
        """So many passed, of so many: whole numbers, beside a column that is named as their total or the rest."""
        label, counts = self.label, [each for each in self.free if each.is_count]
        guessed = [each for each in counts if each.is_called("outcome") and not (self.choice.label or label.has_sides)]
        sizes = [each for each in counts if each.is_called("total") or (each is label and each.distinct == 1)]
        last = [each for each in counts if each is not label][-1:] if label in sizes and not self.choice.label else []
        for successes in (each for each in (*guessed, *last, label) if each.is_count and each.classes > 2):
            others = [each for each in counts if each is not successes]
            totals = [each for each in others if each in sizes and _within(successes, each)]
            # Without a name to go by, 2024 in every row is a year, not what marks are out of.
            totals = [each for each in totals if each.is_called("total") or 4 * successes.values.max() > each.values[0]]
            if rest := totals or [each for each in others if each.is_called("failures") and guessed]:
                topic, self.label = "out_of" if totals else "failures", successes
                self.out_of, self.failures = (rest[0], None) if totals else (None, rest[0])
                names, self.doubts = {"name": successes.title, "other": rest[0].title}, []
                answer = tr("Each row is a group"), {"label": successes.column + 1, topic: rest[0].column + 1}
                message = tr("Each row may be a group, counted by “{name}” and “{other}”. Say if it is.", **names)
                self.ask(message, topic, answer)
                return

    def _find_count(self, features: list[Profile]) -> None:
        """A frequency is known by its name, or by a table that has each kind of person once for each outcome."""
        free = [each for each in self.free if each is not self.label and not each.is_id]
        for column in (each for each in free[::-1] if each.is_count and each.distinct > 1):
            others = [each.texts for each in (*features, *free) if each is not column]
            is_tabulated = False
            if others and (column is free[-1] or column.is_called("count")):
                kinds = Counter(zip(*others, strict=True))
                is_unique = len(set(zip(*others, self.label.texts, strict=True))) == kinds.total()
                is_tabulated = is_unique and kinds.total() >= 1.7 * len(kinds) > 2
            if is_tabulated or (others and column.is_called("count") and not features):
                self.count = column
                message = tr("“{name}” may count the people in each row. Say if it does.", name=column.title)
                counted = tr("It counts people"), {"count": column.column + 1}
                self.ask(message, "count", counted, (tr("Each row is one person"), {"count": 0}))
                return

    def _find_features(self) -> list[Profile]:
        plain = [each for each in self.free if not (each.is_id or each.is_bookkeeping or each.is_called("remark"))]
        if self.failures or self.out_of:  # a group's size and its failures may both be given
            plain = [each for each in plain if not (each.is_count and self._is_third_count(each))]
        most_levels = MOST_CLASSES if self.failures or self.out_of else 0  # each group may have a level to itself
        useful = [each for each in plain if each.is_numeric or each.is_category or each.classes <= most_levels]
        most = max((each.rows for each in useful), default=0)
        odd = [each for each in useful if each.is_messy or each.may_be_id or each.rows < most / 2]
        varying = [each for each in useful if each not in odd and each.distinct > 1]
        guess = [each for each in self.free if each in varying or each in self.categorical]
        scores = [each for each in guess if each.is_numeric and each.classes > 2]
        rest = [each for each in guess if each not in scores and each not in self.categorical]
        if len(scores) == 2 and all(each.is_called("background") for each in rest):
            guess, rest = [each for each in guess if each not in rest], []  # a class list notes everyone's sex
        coded = [each for each in scores if each.is_whole and each.classes <= 8 and each.is_called("group")]
        is_open = bool(rest) and (len(scores) == 2 or (len(guess) > 3 and not all(each.is_numeric for each in rest)))
        is_open |= any(each not in self.categorical for each in coded) or any(each.is_numeric for each in odd)
        self.categorical += coded
        if not guess:  # 1, 2, 3, … may be hours of study after all
            guess = odd = [each for each in self.free if each.is_numeric and not each.is_surely_id][-1:]
        causes = [
            *(tr("“{name}” may be an identifier.", name=each.title) for each in odd if each.may_be_id or each.is_id),
            *(
                tr(
                    "“{name}” holds “{text}”, which is not a plain number.",
                    name=each.title,
                    text=shorten(each.texts[0]),
                )
                for each in plain
                if each not in useful and each.has_units
            ),
            *(
                tr("“{name}” is constant.", name=each.title)
                for each in useful
                if each.distinct == len(guess) == 1 and not each.name and each not in guess
            ),
            *[tr("Several sets of columns could be the predictors.")] * is_open,
        ]
        if causes and not guess:
            raise DataError(causes[0])
        if causes:
            names = self.table.listing([each.column for each in guess])
            answer = {"features": _numbers(guess), "categorical": _numbers(self.categorical)}
            request = tr("Choose the predictors, such as: {names}.", names=names)
            brief = " ".join([causes[0], tr("Check each column’s role below.")])
            self.ask(f"{causes[0]} {request}", "features", (tr("Use these columns"), answer), brief=brief)
        return guess

    def _is_third_count(self, column: Profile) -> bool:
        given = self.out_of or self.failures or column
        third, other, successes = (self.table.numbers(each.column)[0] for each in (column, given, self.label))
        return bool((third == other + (-successes if self.out_of else successes)).mean() > 0.8)


def _numbers(columns: list[Profile]) -> tuple[int, ...]:
    return tuple(each.column + 1 for each in columns)


def _within(part: Profile, whole: Profile) -> bool:
    """Whether one column is never above the other, but for a slip."""
    ours, theirs = (each.table.numbers(each.column)[0] for each in (part, whole))
    return bool((ours > theirs).sum() <= len(ours) / 20)
