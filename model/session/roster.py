"""A decided list as a table to read: its columns, each cell's text, and the order of its rows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from ..common.arrays import Flags, Floats, Indices
from ..common.language import tr
from ..common.numbers import chance, short_percent, shorten
from ..common.progress import Progress, unwatched
from ..data.dataset import Dataset
from ..data.people import People
from ..data.reading.cells import Cells
from ..data.variable import name_key
from ..lecture import predict
from ..results.box import as_values
from ..results.decision import Decision, Decisions
from ..words.advice import for_blank, mark_text
from ..words.verdicts import chance_heading, interval_text, notes, verdicts
from .what_if import typical

NEEDED_AT_ONCE = 256  # rows; a long list's marks are worked out only as they are looked at
SEARCHED_AT_ONCE = 4096
EARLY_LETTERS = 40  # scores that are this wide would push the answers out of sight
NOT_NEEDED = "–"
FILTERS: dict[str, Callable[[Decisions], Flags]] = {
    "everyone": lambda decisions: np.ones(len(decisions.scores), dtype=bool),
    "no": lambda decisions: decisions.has_verdict & ~decisions.are_positive,
    "yes": lambda decisions: decisions.has_verdict & decisions.are_positive,
    "close": lambda decisions: decisions.are_close_calls,
    "unread": lambda decisions: ~decisions.has_verdict,
}


class Column(NamedTuple):
    kind: Literal["name", "score", "chance", "interval", "verdict", "needed", "note", "other"]
    at: int = 0  # a score's predictor, or another column's place in the list


class Looking(NamedTuple):
    """How a list is sorted and narrowed on screen."""

    shows_names: bool
    by: Column
    descending: bool
    only: str
    search: str


@dataclass(frozen=True, eq=False)
class Roster:
    """Without names, it shows nothing of the list but the predictors' values: any other cell might tell who it is."""

    people: People
    decisions: Decisions
    shows_names: bool
    lever: int  # the predictor whose needed mark is shown
    aim: float
    is_narrow: bool = False  # then the interval is only drawn, and the answers come first
    _needed: dict[int, Floats] = field(default_factory=dict)

    @property
    def dataset(self) -> Dataset:
        return self.decisions.fit.problem.dataset

    @cached_property
    def columns(self) -> list[Column]:
        """The answers come early, where they are in sight however wide the list is."""
        people, scores = self.people, [Column("score", at) for at in range(len(self.people.columns))]
        others = [at for at in range(len(people.header)) if at not in (people.name_column, *people.columns)]
        letters = sum(max(8, *map(len, (each.title, *each.levels))) for each in self.dataset.variables)
        early, late = (scores, []) if letters < EARLY_LETTERS and not self.is_narrow else ([], scores)
        return [
            Column("name"),
            *early,
            Column("chance"),
            *[Column("interval")] * (self.decisions.fit.spread is not None and not self.is_narrow),
            Column("verdict"),
            Column("needed"),
            Column("note"),
            *late,
            *(Column("other", at) for at in others if self.shows_names),
        ]

    @property
    def _name_column(self) -> int | None:
        return self.people.name_column if self.shows_names else None

    def title(self, column: Column) -> str:
        match column.kind:
            case "name":
                return tr("Row") if self._name_column is None else self.people.header[self._name_column]
            case "score":
                return self.dataset.variables[column.at].title
            case "other":
                return self.people.header[column.at]
            case "needed":
                return needed_heading(self.dataset, self.lever, self.aim)
            case "chance":
                return chance_heading(self.dataset)
        return {"interval": tr("95% interval"), "verdict": tr("Verdict"), "note": tr("Note")}[column.kind]

    def is_number(self, column: Column) -> bool:
        predictor = {"score": column.at, "needed": self.lever}.get(column.kind)
        return column.kind in ("chance", "interval") if predictor is None else bool(self.dataset.is_number[predictor])

    def text(self, row: int, column: Column) -> str:
        people, decisions, only = self.people, self.decisions, slice(row, row + 1)
        match column.kind:
            case "name":
                return people.name(row, self.shows_names)
            case "other":
                return str(people.cells[row, column.at])
            case "score":
                is_safe = self.shows_names or not np.isnan(people.scores[row, column.at])
                return people.written(row, column.at) if is_safe else "?"
            case "note":
                return f"{notes(decisions, people, only, self.shows_names)[0]} {self._for_blank(row)}".strip()
            case _ if not decisions.has_verdict[row]:
                return ""
            case "chance":
                return chance(decisions.probabilities[row])
            case "interval":
                return "" if decisions.intervals is None else interval_text(*decisions.intervals[row])
            case "verdict":
                return str(verdicts(decisions, only)[0])
        if not np.isnan(mark := self._needed_from(row - row % NEEDED_AT_ONCE)[row % NEEDED_AT_ONCE]):
            variable, written = self.dataset.variables[self.lever], people.written(row, self.lever)
            needed, own = (mark_text(variable, each, written) for each in (mark, people.scores[row, self.lever]))
            return tr("{mark} (has {own})", mark=needed, own=own)
        return NOT_NEEDED if predict(decisions.z[only], self.aim)[0] else tr("none will do")

    def _for_blank(self, row: int) -> str:
        """What a person needs in the one value that they do not have yet."""
        lacking, scores = np.flatnonzero(self.decisions.doubtful[row]).tolist(), self.people.scores[row]
        if len(lacking) != 1 or self.people.written(row, lacking[0]):
            return ""
        held = as_values(np.where(np.isnan(scores), typical(self.dataset), scores))
        return for_blank(Decision(self.decisions.fit, held), lacking[0], self.aim)

    def explanation(self, row: int, column: Column) -> str:
        """Of a cell that does not speak for itself. Otherwise it is empty."""
        if column.kind != "needed" or self.text(row, column) != NOT_NEEDED:
            return ""
        name, aim = shorten(self.dataset.variables[self.lever].title), short_percent(self.aim)
        return tr("“–” means that the chance already reaches {aim}, with no change in {name}.", aim=aim, name=name)

    def _needed_from(self, start: int) -> Floats:
        if start not in self._needed:
            self._needed[start] = self.decisions.of(slice(start, start + NEEDED_AT_ONCE)).needed(self.lever, self.aim)
        return self._needed[start]

    def order(
        self, by: Column, descending: bool = False, only: str = "everyone", search: str = "",
        progress: Progress = unwatched,
    ) -> Indices:  # fmt: skip
        """The rows that pass the filter and hold every word of the search. Those with nothing to sort by go last."""
        rows = np.flatnonzero(FILTERS[only](self.decisions))
        if words := name_key(search).split():
            rows = rows[self._hold(words, rows, progress)]
        keys = self._keys(by, progress)[rows]
        return rows[np.argsort(-keys if descending else keys, kind="stable")]

    def _hold(self, words: list[str], rows: Indices, progress: Progress) -> Flags:
        found = np.zeros(len(rows), dtype=bool)
        for at, row in enumerate(rows.tolist()):
            if not at % SEARCHED_AT_ONCE:
                progress(at / len(rows))
            seen = (self.text(row, each) for each in self.columns if each.kind in ("name", "score"))
            line = name_key(" ".join(self.people.cells[row] if self.shows_names else seen))
            found[at] = all(word in line for word in words)
        return found

    def _keys(self, by: Column, progress: Progress) -> Floats:
        people, decisions = self.people, self.decisions
        match by.kind:
            case "score":
                return people.scores[:, by.at]
            case "note":
                return np.where(decisions.has_verdict, np.where(decisions.are_extrapolated, 1, np.nan), 0)
            case "needed":
                marks = [np.empty(0)]
                for start in range(0, len(people), NEEDED_AT_ONCE):
                    progress(start / len(people))
                    marks.append(self._needed_from(start))
                return np.concatenate(marks)
            case "name" | "other":
                at = by.at if by.kind == "other" else self._name_column
                return np.arange(float(len(people))) if at is None else _ranks(people.cells[:, at].tolist(), people)
        return np.where(decisions.has_verdict, decisions.z, -np.inf)  # unknown must not pass for safest

    def summary(self) -> str:
        decisions, group = self.decisions, shorten(self.dataset.outcome.group(True))
        parts = [tr("{count:,} in all", count=len(self.people))]
        scored = int(decisions.has_verdict.sum())
        if unread := len(self.people) - scored:
            parts.append(tr("{count:,} to check", count=unread))
        if scored:
            below = int(FILTERS["no"](decisions).sum())
            parts.append(tr("{count:,} below {threshold}", count=below, threshold=short_percent(decisions.threshold)))
            fields = {"count": round(decisions.expected), "scored": scored, "group": group}
            parts.append(
                tr("about {count:,} of the {scored:,} scored expected to be “{group}”", **fields)
                if unread
                else tr("about {count:,} expected to be “{group}”", **fields)
            )
        return " · ".join(parts)


def _ranks(texts: list[str], people: People) -> Floats:
    """By value if most cells are numbers, or else alphabetically."""
    numbers = Cells.of(texts).numbers(people.decimal)[0]
    if np.isnan(numbers).mean() < 0.5:
        return numbers
    keys = [name_key(text) for text in texts]
    ranks = {key: float(at) for at, key in enumerate(sorted(set(keys)))} | {"": np.nan}
    return np.array([ranks[key] for key in keys])


def needed_heading(dataset: Dataset, predictor: int, aim: float) -> str:
    return tr("{name} for {aim}", name=shorten(dataset.variables[predictor].title, 20), aim=short_percent(aim))
