"""What an optimiser is given."""

from collections.abc import Callable
from dataclasses import dataclass

from ...common.arrays import Floats
from ..objective import Objective


@dataclass(frozen=True)
class Task:
    objective: Objective
    alpha: float  # for the methods that take a learning rate
    is_well_scaled: bool


type Record = Callable[[Floats, float, Floats, float], None]
"""Takes θ, its cost, its gradient, and the passes over the data spent so far; first for step 0.

It ends the run by raising, so an optimiser needs no stopping rule of its own.
"""

type Optimiser = Callable[[Task, Floats, Record], None]
