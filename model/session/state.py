"""Everything that the window shows. Boundary, accuracy and verdict are derived from it, never stored."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..common.arrays import Floats, Values
from ..common.atomic import Stamp
from ..common.caching import latest_result
from ..data.dataset import Dataset
from ..data.reading import Table
from ..design.hypothesis import Hypothesis
from ..design.spec import ModelSpec
from ..fitting.best import Fit
from ..fitting.objective import Objective
from ..fitting.settings import Settings
from ..results.confusion import Confusion
from ..results.decision import Decision, Decisions
from ..results.slice import Slice
from .display import Display
from .document import Document, Origin
from .lesson import Lesson
from .runs import Runs, Showing
from .study import Study
from .what_if import WhatIf, typical

type Version = tuple[Document, ModelSpec]  # what one step of undo brings back


@dataclass(frozen=True, eq=False)
class LessonPlace:
    lesson: Lesson
    page: int
    home: State  # the user's own work, to come back to
    start: State  # as the page set it up
    is_revealed: bool = False  # its answer
    is_finished: bool = False  # past the last page
    guess: str = ""


@dataclass(frozen=True, eq=False)
class State:
    origin: Origin
    document: Document
    model: ModelSpec
    runs: Runs
    what_if: WhatIf
    display: Display

    study: Study = field(default_factory=Study)
    fit: Fit | None = None
    obstacle: str = ""  # why there can be no fit
    undo: tuple[Version, ...] = ()
    redo: tuple[Version, ...] = ()
    saved: tuple[Table, ...] | None = None  # the sheets as last opened or saved; None if they exist nowhere else
    saved_work: tuple[object, ...] | None = None  # `work` as it is in the .logit file, if there is one
    lesson: LessonPlace | None = None

    def with_runs(self, /, **changes: Any) -> State:
        return replace(self, runs=replace(self.runs, **changes))

    def with_what_if(self, /, **changes: Any) -> State:
        return replace(self, what_if=replace(self.what_if, **changes))

    def with_study(self, /, **changes: Any) -> State:
        return replace(self, study=replace(self.study, **changes))

    def with_display(self, /, **changes: Any) -> State:
        return replace(self, display=replace(self.display, **changes))

    @property
    def dataset(self) -> Dataset:
        return self.document.dataset

    @property
    def settings(self) -> Settings:
        return Settings.of(self.model, self.runs.spec)

    @property
    def threshold(self) -> float:
        return self.what_if.threshold

    # What would be lost.

    @property
    def work(self) -> tuple[object, ...]:
        """What a .logit file stores, less mere looking. A run counts by its settings, however far it has got."""
        runs = self.runs
        return (
            self.document,
            self.model,
            runs.spec,
            {runs.spec, *(lane.spec for lane in runs.lanes)},
            runs.own_theta,
            self.what_if,
            self.study.kept,
            self.study.prices,
            self.display.units,
        )

    @property
    def has_unsaved_work(self) -> bool:
        """Whether closing would lose edited cells, models kept for a file of one's own, or a .logit file's `work`."""
        is_edited = self.document.sheets is not self.saved and len(self.document.table) > 0
        keeps_models = bool(self.study.kept) and self.origin.is_table_file and not self.lesson
        return is_edited or keeps_models or self.saved_work not in (None, self.work)

    @property
    def is_as_in_files(self) -> bool:
        """Whether the tables could be read from their files again without losing an edit."""
        return self.origin.is_table_file and self.document.sheets is self.saved

    def after_saving(self, written: State, path: Path, stamp: Stamp | None) -> State:
        """Notes that the file at `path` now holds `written`, which is this state or an earlier one."""
        origin = replace(self.origin, name=path.name, path=path, sample="", stamp=stamp)
        return replace(self, origin=origin, saved=written.document.sheets, saved_work=written.work)

    @property
    def source_files(self) -> list[Path | None]:
        """The files that the work came from, which no export may overwrite."""
        own = [self.origin.path, *self.origin.sources, self.what_if.people.path if self.what_if.people else None]
        return own + (self.lesson.home.source_files if self.lesson else [])

    # The θ on screen: the run's at the cursor, the best fit, or the user's own.

    @cached_property
    def hypothesis(self) -> Hypothesis | None:
        runs = self.runs
        if self.fit is None:
            return None
        if runs.showing is Showing.BEST:
            return self.fit.hypothesis
        if runs.shown_run:
            return runs.shown_run.at(runs.run_step)
        return Hypothesis.given(
            self.fit.problem.terms, runs.own_theta if runs.showing is Showing.OWN else runs.spec.start
        )

    @property
    def is_untrained(self) -> bool:
        """Whether θ is still 0, which gives everyone an even chance and so is no result."""
        return self.hypothesis is None or not self.hypothesis.weights.any()

    @cached_property
    def evaluation(self) -> tuple[Floats, float, Floats] | None:
        """θ, its cost and its gradient, in the optimiser's units. A run has them recorded."""
        if self.fit is None or self.hypothesis is None:
            return None
        run, step = self.runs.shown_run, self.runs.run_step
        if run and not np.isnan(run.gradients[step, 0]):
            return run.weights[step], float(run.costs[step]), run.gradients[step]
        objective = self.fit.problem.objective(self.runs.spec.scale)
        weights = self.hypothesis.weights_for(objective.blocks.terms)
        return weights, *_evaluate(objective, weights.tobytes())

    @cached_property
    def cost(self) -> float | None:
        if self.fit and self.runs.showing is Showing.BEST:
            return self.fit.cost
        return self.evaluation[1] if self.evaluation and np.isfinite(self.evaluation[1]) else None

    @cached_property
    def accuracy(self) -> float | None:
        """The share of the training rows that the θ on screen gets right."""
        if self.fit is None or self.hypothesis is None or self.is_untrained:
            return None
        run, training = self.runs.shown_run, self.fit.problem.training
        if run and self.threshold == 0.5 and not np.isnan(correct := run.correct[self.runs.run_step]):
            return float(correct) / len(training)
        z = self.fit.z if self.hypothesis is self.fit.hypothesis else self.hypothesis.z(training.scores)
        return Confusion.of(z, training.labels, self.threshold).accuracy

    # The person who is typed in. Verdicts always come from the best fit.

    @property
    def typed_values(self) -> list[float | str]:
        """For each predictor its value, or else what is wrong with what was typed."""
        return _read(self.dataset, self.what_if)

    @cached_property
    def person(self) -> Values | None:
        values = self.typed_values
        return None if any(isinstance(value, str) for value in values) else tuple(map(float, values))

    @cached_property
    def held(self) -> Values:
        """The person's values, with a typical one for any that cannot be read."""
        if self.person is not None:
            return self.person
        pairs = zip(self.typed_values, typical(self.dataset), strict=True)
        return tuple(usual if isinstance(value, str) else value for value, usual in pairs)

    @property
    def off_axes(self) -> list[float]:
        """The held values that the data plot does not show."""
        return [value for at, value in enumerate(self.held) if at not in self.display.axes]

    def slice_of(self, model: Hypothesis, axes: tuple[int, ...] = ()) -> Slice:
        """The model along the data plot's axes, or others, with the rest held at the person's values."""
        return Slice(model, axes or self.display.axes, self.held)

    @property
    def decision(self) -> Decision | None:
        if self.fit is None or self.person is None:
            return None
        return _decide(self.origin, self.fit, self.person, self.threshold)

    @property
    def list_decisions(self) -> Decisions | None:
        people = self.what_if.people
        return _decide_list(self.origin, self.fit, people, self.threshold) if self.fit and people else None


# These are the same from step to step, and several views ask for them. Each is kept for as long as its first
# argument lives, which for a result that refers to its fit has to be the origin.
_decide = latest_result(lambda _origin, fit, person, threshold: Decision(fit, person, threshold))
_decide_list = latest_result(lambda _origin, fit, people, threshold: Decisions(fit, people.scores, threshold))


@latest_result
def _read(dataset: Dataset, what_if: WhatIf) -> list[float | str]:
    return what_if.read(dataset)


@latest_result
def _evaluate(objective: Objective, weights: bytes) -> tuple[float, Floats]:
    with np.errstate(all="ignore"):
        return objective.cost(np.frombuffer(weights)), objective.gradient(np.frombuffer(weights))
