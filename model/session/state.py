"""Everything that the window shows. Boundary, accuracy and verdict are derived from it, never stored."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..applicants import Applicants, DecidedList
from ..common.arrays import Flags, Floats, Point
from ..common.caching import latest_result
from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import exact, parse_typed, shorten, significant
from ..dataset import Box, Dataset
from ..decision import Decision
from ..evaluation import Confusion
from ..export.atomic import Stamp
from ..hypothesis import Hypothesis
from ..optimisers import METHODS
from ..optimum import Fit
from ..problem import Problem
from ..reading.choice import Choice
from ..reading.set_aside import SetAside
from ..roc import Roc
from ..samples import SAMPLES
from ..settings import Settings
from ..terms import Terms
from ..training import Run

if TYPE_CHECKING:
    from ..reading.table import Table

VIEWS = ("cost", "step", "own", "sigmoid", "landscape", "races", "results", "weights", "whatif", "data")
MOST_LANES = 8
MOST_PINNED = 26
AUC_DECIMALS = 3


class Showing(StrEnum):
    """Whose θ is on screen."""

    RUN = "run"
    BEST = "best"
    OWN = "own"


@dataclass(frozen=True, eq=False)
class Origin:
    """Where the data came from."""

    name: str
    path: Path | None = None
    table_path: Path | None = None  # where `tables` came from; `path` moves on when the work is saved
    sample: str = ""
    tables: list[Table] | None = None  # kept, so that other columns can be chosen
    choice: Choice = field(default_factory=Choice)
    set_aside: list[SetAside] = field(default_factory=list)
    undecided: Applicants | None = None
    stamp: Stamp | None = None  # of the .logit file at `path`, when it was opened or last saved
    identity: object = field(default_factory=object)  # new with each opening; saving keeps it

    @property
    def title(self) -> str:
        return tr(SAMPLES[self.sample]) if self.sample else self.name


@dataclass(frozen=True, eq=False)
class Lane:
    """A run on the timeline."""

    settings: Settings
    colour: int
    run: Run | None = None  # None until its first steps are in
    is_kept: bool = False  # one that was never watched gives way to the next

    @property
    def is_complete(self) -> bool:
        return self.run is not None and self.run.status is not None

    @property
    def steps(self) -> int:
        """How long it is; while it is being computed, how long it may become."""
        return self.run.steps if self.run and self.is_complete else self.settings.steps

    @property
    def method(self) -> str:
        return tr(METHODS[self.settings.method].title)

    @property
    def rate(self) -> str:
        return significant(self.settings.alpha) if self.settings.alpha else ""

    def quirks(self, dataset: Dataset) -> list[str]:
        """Beside α, the settings that tell it from other runs of its method."""
        settings, parts = self.settings, []
        if settings.scale == dataset.is_order_one:
            parts.append(tr("scaled") if settings.scale else tr("unscaled"))
        if settings.start:
            parts.append(tr("own start"))
        return parts

    def title(self, dataset: Dataset) -> str:
        return ", ".join([self.method, *[f"α = {self.rate}"] * bool(self.rate), *self.quirks(dataset)])


@dataclass(frozen=True, eq=False)
class LessonPlace:
    key: str
    page: int
    home: State  # the user's own work, to come back to


@dataclass(frozen=True, eq=False)
class State:
    dataset: Dataset
    origin: Origin
    saved: Dataset | None  # as last opened or saved; None if it exists nowhere else
    frame: Box  # what the data plot shows; it holds still during edits
    settings: Settings  # always resolved; they pick the current lane
    saved_work: tuple[object, ...] | None = None  # `work` as it is in the .logit file, if there is one
    undo: tuple[Dataset, ...] = ()
    redo: tuple[Dataset, ...] = ()

    fit: Fit | None = None
    obstacle: str = ""  # why there can be no fit
    lanes: tuple[Lane, ...] = ()
    cursor: int = 0  # may be ahead of what has been computed
    showing: Showing = Showing.RUN
    own_theta: tuple[float, ...] | None = None
    is_racing: bool = False

    threshold: float = 0.5
    typed: tuple[str, str] = ("", "")  # the applicant's scores, as text
    pinned: tuple[Point, ...] = ()
    applicants: Applicants | None = None

    view: str = "cost"
    shows_more: bool = False
    is_editing: bool = False
    adds_positive: bool = True
    lists_set_aside: bool = False
    selected: int | None = None
    lit: tuple[bool, bool] | None = None  # a cell of the confusion matrix: actual, predicted
    plane: tuple[int, int] = (0, 1)
    is_3d: bool = False
    by_evaluations: bool = False
    as_gap: bool = False
    lesson: LessonPlace | None = None

    @property
    def work(self) -> tuple[object, ...]:
        """What a .logit file stores, less mere looking. A run counts by its settings, however far it has got."""
        runs = {self.settings, *(lane.settings for lane in self.lanes)}
        what_if = self.threshold, self.typed, self.pinned, self.applicants
        return self.dataset, self.settings, runs, self.own_theta, what_if

    @property
    def has_unsaved_work(self) -> bool:
        """In a .logit file, any change to the work. In a sample or a table, only edits to the data."""
        is_edited = self.dataset is not self.saved and len(self.dataset) > 0
        return is_edited or self.saved_work not in (None, self.work)

    def after_saving(self, written: State, path: Path, stamp: Stamp | None) -> State:
        """Knowing that the file at `path` holds `written`, which is this state or an earlier one."""
        origin = replace(self.origin, name=path.name, path=path, sample="", stamp=stamp)
        return replace(self, origin=origin, saved=written.dataset, saved_work=written.work)

    @cached_property
    def lane(self) -> Lane | None:
        return next((lane for lane in self.lanes if lane.settings == self.settings), None)

    @property
    def run(self) -> Run | None:
        return self.lane.run if self.lane else None

    @property
    def moving_lanes(self) -> tuple[Lane, ...]:
        """Those that follow the cursor. The others stand at their ends."""
        return self.lanes if self.is_racing else (self.lane,) if self.lane else ()

    @property
    def last_step(self) -> int:
        return max((lane.steps for lane in self.moving_lanes), default=0)

    @property
    def ready_steps(self) -> int:
        return max((lane.run.steps for lane in self.moving_lanes if lane.run), default=0)

    @property
    def step(self) -> int:
        return min(self.cursor, self.ready_steps)

    def step_of(self, lane: Lane) -> int:
        steps = lane.run.steps if lane.run else 0
        return min(self.cursor, steps) if lane in self.moving_lanes else steps

    @property
    def run_step(self) -> int:
        """The current run's own step; in a race, others may go on after it."""
        return self.step_of(self.lane) if self.lane else 0

    @property
    def problem(self) -> Problem | None:
        return self.fit.problem if self.fit else None

    @cached_property
    def hypothesis(self) -> Hypothesis | None:
        """The θ on screen."""
        if self.fit is None:
            return None
        if self.showing is Showing.BEST:
            return self.fit.hypothesis
        if self.showing is Showing.RUN and self.run:
            return self.run.at(self.run_step)
        terms = Terms(self.settings.degree)
        theta = self.own_theta if self.showing is Showing.OWN else self.settings.start
        return Hypothesis(terms, np.array(theta) if theta else np.zeros(len(terms)))

    @cached_property
    def cost(self) -> float | None:
        if self.fit is None or self.hypothesis is None:
            return None
        if self.showing is Showing.BEST:
            return self.fit.cost
        if self.showing is Showing.RUN and self.run:
            return float(self.run.costs[self.run_step])
        cost = self._evaluation[0] if self._evaluation else np.inf
        return cost if np.isfinite(cost) else None

    @property
    def gradient(self) -> Floats | None:
        """At the θ on screen, in the optimiser's units."""
        return self._evaluation[1] if self._evaluation else None

    @cached_property
    def _evaluation(self) -> tuple[float, Floats] | None:
        model, problem = self.hypothesis, self.problem
        if model is None or problem is None:
            return None
        with np.errstate(all="ignore"):
            return problem.objective.cost_and_gradient(model.weights_for(problem.terms))

    @property
    def _scored(self) -> _Scored | None:
        model, problem = self.hypothesis, self.problem
        return _score(problem.training, model.terms, model.weights.tobytes()) if model and problem else None

    @cached_property
    def confusion(self) -> Confusion | None:
        """On the training rows."""
        scored = self._scored
        return Confusion.of(scored.z, scored.y, self.threshold) if scored else None

    @property
    def accuracy(self) -> float | None:
        return self.confusion.accuracy if self.confusion else None

    @cached_property
    def test_accuracy(self) -> float | None:
        test = self.problem and self.problem.test
        return Confusion.on(self.hypothesis, test, self.threshold).accuracy if self.hypothesis and test else None

    @property
    def roc(self) -> Roc | None:
        return self._scored.roc if self._scored else None

    def score_complaint(self, axis: int) -> str:
        try:
            parse_typed(self.typed[axis])
        except DataError as error:
            return f"{shorten(self.dataset.names.score(axis))}: {error}"
        return ""

    @cached_property
    def applicant(self) -> Point | None:
        try:
            return parse_typed(self.typed[0]), parse_typed(self.typed[1])
        except DataError:
            return None

    @property
    def decision(self) -> Decision | None:
        if self.fit is None or self.applicant is None:
            return None
        return _decide(self.origin, self.fit, self.applicant, self.threshold)

    @property
    def decided(self) -> DecidedList | None:
        """The open list of applicants, or else the pinned ones."""
        if self.fit is None or not (self.applicants or self.pinned):
            return None
        header = (tr("Name"), self.dataset.names.score(0), self.dataset.names.score(1))
        return _decide_list(self.fit, self.applicants or self.pinned, self.threshold, header)

    @property
    def source_files(self) -> list[Path | None]:
        """Those that no export may overwrite."""
        own = [self.origin.path, self.origin.table_path, self.applicants.path if self.applicants else None]
        return own + (self.lesson.home.source_files if self.lesson else [])


# These are the same from step to step, and several views ask for them.
@latest_result
def _decide(_origin: Origin, fit: Fit, applicant: Point, threshold: float) -> Decision:
    """Kept with the origin, because a decision refers to its fit."""
    return Decision(fit, applicant, threshold)


@latest_result
def _decide_list(
    fit: Fit, people: Applicants | tuple[Point, ...], threshold: float, header: tuple[str, ...]
) -> DecidedList:
    """`header` is for pinned points, which have none of their own."""
    dataset = fit.problem.dataset
    if isinstance(people, tuple):
        cells = np.array([(pin_name(at), *as_typed(point)) for at, point in enumerate(people)], dtype=object)
        people = Applicants(header, cells, np.array(people), name_column=0)
    return DecidedList.of(people, fit.hypothesis, threshold, dataset.names, dataset.box)


@dataclass(frozen=True, eq=False)
class _Scored:
    z: Floats
    y: Flags

    @cached_property
    def roc(self) -> Roc:
        return Roc.to_decimals(self.z, self.y, AUC_DECIMALS)


@latest_result
def _score(dataset: Dataset, terms: Terms, weights: bytes) -> _Scored:
    """Kept while only the threshold or the applicant moves."""
    return _Scored(Hypothesis(terms, np.frombuffer(weights)).z(dataset.scores), dataset.labels)


def pin_name(index: int) -> str:
    return chr(ord("A") + index)


def as_typed(point: Point) -> tuple[str, str]:
    return exact(point[0]), exact(point[1])
