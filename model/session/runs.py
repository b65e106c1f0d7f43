"""The runs on the timeline, the cursor into them, and whose θ is on screen."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from ..common.language import tr
from ..common.numbers import significant
from ..data.dataset import Dataset
from ..fitting.optimisers import METHODS
from ..fitting.run import Run
from ..fitting.settings import RunSpec

MOST_LANES = 8


class Showing(StrEnum):
    RUN = "run"
    BEST = "best"
    OWN = "own"


@dataclass(frozen=True, eq=False)
class Lane:
    """A run on the timeline."""

    spec: RunSpec
    colour: int
    run: Run | None = None  # None until its first steps are in
    is_kept: bool = False  # one that was never watched gives way to the next

    @property
    def is_complete(self) -> bool:
        return self.run is not None and self.run.status is not None

    @property
    def steps(self) -> int:
        """How long it is; while it is being computed, how long it may become."""
        return self.run.steps if self.run and self.is_complete else self.spec.steps

    @property
    def method(self) -> str:
        return tr(METHODS[self.spec.method].title)

    @property
    def rate(self) -> str:
        return significant(self.spec.alpha) if self.spec.alpha else ""

    def differences(self, dataset: Dataset) -> list[str]:
        """Words for the settings, other than α, that tell it from other runs of its method."""
        scaling = [tr("scaled") if self.spec.scale else tr("unscaled")] * (self.spec.scale == dataset.is_order_one)
        return scaling + [tr("own start")] * bool(self.spec.start)

    def title(self, dataset: Dataset) -> str:
        return ", ".join([self.method, *[f"α = {self.rate}"] * bool(self.rate), *self.differences(dataset)])


@dataclass(frozen=True, eq=False)
class Runs:
    spec: RunSpec  # it picks the current lane
    lanes: tuple[Lane, ...] = ()
    cursor: int = 0  # may be ahead of what has been computed
    showing: Showing = Showing.RUN
    own_theta: tuple[float, ...] | None = None  # in the file's units
    is_racing: bool = False

    @cached_property
    def lane(self) -> Lane | None:
        return next((lane for lane in self.lanes if lane.spec == self.spec), None)

    @property
    def run(self) -> Run | None:
        return self.lane.run if self.lane else None

    @property
    def moving(self) -> tuple[Lane, ...]:
        """The lanes that follow the cursor. The others stand at their ends."""
        return self.lanes if self.is_racing else (self.lane,) if self.lane else ()

    @property
    def last_step(self) -> int:
        """Where the timeline ends."""
        return max((lane.steps for lane in self.moving), default=0)

    @property
    def ready_steps(self) -> int:
        """How many steps have been computed so far."""
        return max((lane.run.steps for lane in self.moving if lane.run), default=0)

    @property
    def step(self) -> int:
        """The step on screen: the cursor's, unless that is still being computed."""
        return min(self.cursor, self.ready_steps)

    def step_of(self, lane: Lane) -> int:
        steps = lane.run.steps if lane.run else 0
        return min(self.cursor, steps) if lane in self.moving else steps

    @cached_property
    def run_step(self) -> int:
        """The current run's own step; in a race, others may go on after it."""
        return self.step_of(self.lane) if self.lane else 0

    @property
    def shown_run(self) -> Run | None:
        """The run whose θ is on screen, if any is."""
        return self.run if self.showing is Showing.RUN else None
