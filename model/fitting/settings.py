"""What can be chosen about a run, and the one flat way to give that together with the model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import is_whole_number
from ..data.dataset import Dataset
from ..design.spec import Interaction, ModelSpec
from .optimisers import METHODS

MAX_STEPS = 5_000_000


@dataclass(frozen=True)
class RunSpec:
    """A way down the cost. Equal ones give equal runs."""

    method: str
    alpha: float | None  # None for a method that chooses its own steps
    steps: int
    scale: bool
    start: tuple[float, ...] | None  # θ in the file's units; None: zeros

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise DataError(tr("The method must be one of {names}.", names=", ".join(METHODS)))
        if self.alpha is not None and not 0 < self.alpha < math.inf:
            raise DataError(tr("The learning rate must be a number above 0."))
        if not (is_whole_number(self.steps) and 0 <= self.steps <= MAX_STEPS):
            raise DataError(tr("The step limit must be a whole number up to {limit:,}.", limit=MAX_STEPS))


@dataclass(frozen=True)
class Settings:
    method: str = "tnc"
    alpha: float | None = None  # None: the method's own default
    steps: int = 10_000
    scale: bool | None = None  # None: on, unless the numbers are of order one already
    degree: int = 1
    lam: float = 0.0
    holdout: float = 0.0
    start: Sequence[float] | None = None
    interactions: Sequence[Interaction] = ()

    def __post_init__(self) -> None:
        RunSpec(self.method, self.alpha, self.steps, False, None)
        ModelSpec(self.degree, tuple(self.interactions), self.lam, self.holdout)

    @classmethod
    def of(cls, model: ModelSpec, run: RunSpec) -> Settings:
        return cls(
            run.method, run.alpha, run.steps, run.scale, model.degree, model.lam, model.holdout, run.start,
            model.interactions,
        )  # fmt: skip

    def model_for(self, dataset: Dataset) -> ModelSpec:
        """Equal for settings that minimise the same cost. Scaling changes that only through λ."""
        names = [variable.name for variable in dataset.variables]
        pairs = tuple((names[dataset.place_of(a)], names[dataset.place_of(b)]) for a, b in self.interactions)
        penalises_scaled = bool(self.lam) and self._scales(dataset)
        return ModelSpec(int(self.degree), pairs, float(self.lam), float(self.holdout), penalises_scaled)

    def run_for(self, dataset: Dataset) -> RunSpec:
        """With the defaults filled in."""
        usual = METHODS[self.method].alpha
        start = None if self.start is None else tuple(map(float, self.start))
        return RunSpec(self.method, usual and float(self.alpha or usual), int(self.steps), self._scales(dataset), start)

    def _scales(self, dataset: Dataset) -> bool:
        return not dataset.is_order_one if self.scale is None else bool(self.scale)
