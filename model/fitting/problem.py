"""A data set and a model of it, ready to be optimised."""

import math
from functools import cached_property

import numpy as np

from ..common.arrays import Flags
from ..common.errors import DataError
from ..common.language import tr
from ..data.dataset import Dataset
from ..design.blocks import Blocks
from ..design.spec import ModelSpec
from ..design.terms import Terms
from .objective import Objective, Restated

MOST_DIGITS = 120  # in a term; the Hessian holds its square
QUARTILE_ROWS = 1000


class Problem:
    """The training and test rows, the terms, and the cost on them."""

    def __init__(self, dataset: Dataset, spec: ModelSpec) -> None:
        self.terms = Terms.of(dataset, spec)  # in the file's units
        dataset.require_fittable()
        self.dataset, self.spec = dataset, spec
        self.held_out = hold_out(dataset.labels, spec.holdout)
        self.training = dataset
        self.test: Dataset | None = None
        if self.held_out is not None:
            self.training = dataset.take(np.flatnonzero(~self.held_out))
            self.test = dataset.take(np.flatnonzero(self.held_out))
        self._objectives: dict[bool, Objective] = {}
        power = max(spec.degree, 1 + bool(spec.interactions))
        for variable, low, high in zip(dataset.variables, dataset.low.tolist(), dataset.high.tolist(), strict=True):
            if max(-math.log10(high - low), math.log10(max(high, -low))) * power > MOST_DIGITS:
                raise DataError(
                    tr("“{name}” is too large or too small for this degree. Change its unit.", name=variable.title)
                )

    def terms_seen(self, scale: bool) -> Terms:
        """What an optimiser sees."""
        return self._standardised if scale else self.terms

    def objective(self, scale: bool) -> Objective:
        """The cost of the weights that an optimiser sees."""
        if scale not in self._objectives:
            self._objectives[scale] = Objective(blocks_of(self.training, self.terms_seen(scale)), self.spec.lam)
        return self._objectives[scale]

    @cached_property
    def _standardised(self) -> Terms:
        return self.terms.standardising(self.training.scores)


def blocks_of(dataset: Dataset, terms: Terms) -> Blocks:
    return Blocks(terms, dataset.scores, dataset.labels)


def steady_terms(terms: Terms, dataset: Dataset) -> Terms:
    """Scaled by quartiles, because one typo would squash all the other standardised scores together."""
    ordered = np.sort(dataset.scores[:: 1 + len(dataset) // QUARTILE_ROWS], axis=0)
    lower, middle, upper = (ordered[quarter * len(ordered) // 4] for quarter in (1, 2, 3))
    power = max(terms.layout.degree, 1 + bool(terms.layout.pairs))
    is_wide = upper - lower > dataset.span * 10 ** (-MOST_DIGITS / power)  # or else a term would overflow
    return terms.scaled(middle, np.where(is_wide, upper - lower, dataset.span))


def restated(blocks: Blocks, lam: float, penalised: Terms) -> Objective:
    """The cost of the weights of the blocks' terms, with λ on those of `penalised`."""
    return Restated(blocks, penalty=math.sqrt(lam / len(blocks)) * blocks.terms.conversion_to(penalised)[1:])


def hold_out(labels: Flags, share: float) -> Flags | None:
    """A seeded choice of that share of each class. Each class keeps a row to train on."""
    if not share:
        return None
    random = np.random.default_rng(0)
    held = np.zeros(len(labels), dtype=bool)
    for members in (np.flatnonzero(labels), np.flatnonzero(~labels)):
        count = min(round(share * len(members)), len(members) - 1)
        held[random.choice(members, count, replace=False, shuffle=False)] = True
    return held if held.any() else None
