"""What is fitted: all that defines the cost, and nothing about the way down it."""

from dataclasses import dataclass

from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import is_whole_number

MAX_DEGREE = 8
type Interaction = tuple[str | int, str | int]  # two predictors, by name or by number from 1


@dataclass(frozen=True)
class ModelSpec:
    degree: int = 1
    interactions: tuple[Interaction, ...] = ()
    lam: float = 0.0
    holdout: float = 0.0  # the share of rows kept back for testing
    penalises_scaled: bool = False  # λ weighs the terms of standardised numbers; always False without λ

    def __post_init__(self) -> None:
        if not (is_whole_number(self.degree) and 1 <= self.degree <= MAX_DEGREE):
            raise DataError(tr("The degree must be a whole number from 1 to {limit}.", limit=MAX_DEGREE))
        if not 0 <= self.lam <= 1e12:
            raise DataError(tr("λ must be a number from 0 to 1e12."))
        if not 0 <= self.holdout <= 0.9:
            raise DataError(tr("The hold-out must be a share from 0 to 0.9."))
        if any(isinstance(pair, str) or len(pair) != 2 for pair in self.interactions):
            raise DataError(tr("An interaction is a pair of predictors."))
