"""A run: the recorded path of one optimiser, from step 0. It holds all that a step shows."""

from dataclasses import dataclass

from ..common.arrays import Floats
from ..design.hypothesis import Hypothesis
from ..design.terms import Terms
from .settings import RunSpec
from .status import Status

COST, TEST_COST, EVALUATIONS, CORRECT, FIGURES = range(5)


@dataclass(frozen=True, eq=False)
class Run:
    spec: RunSpec
    terms: Terms
    path: Floats  # a row for each step: the four figures, then θ and the gradient in the units of `terms`
    seconds: float
    status: Status | None  # None while it is still being computed

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def costs(self) -> Floats:
        return self.path[:, COST]

    @property
    def test_costs(self) -> Floats:
        """0 without a hold-out."""
        return self.path[:, TEST_COST]

    @property
    def evaluations(self) -> Floats:
        return self.path[:, EVALUATIONS]

    @property
    def correct(self) -> Floats:
        """The training rows that are right at a threshold of ½. NaN in a run that was saved without them."""
        return self.path[:, CORRECT]

    @property
    def weights(self) -> Floats:
        return self.path[:, FIGURES : FIGURES + len(self.terms)]

    @property
    def gradients(self) -> Floats:
        """NaN in a run that was saved without them."""
        return self.path[:, FIGURES + len(self.terms) :]

    @property
    def cost(self) -> float:
        return float(self.costs[-1])

    @property
    def theta(self) -> Floats:
        """The last θ, in the file's units."""
        return self.at(self.steps).theta

    def at(self, step: int) -> Hypothesis:
        return Hypothesis(self.terms, self.weights[min(step, self.steps)])
