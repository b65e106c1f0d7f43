"""A data set and the model's settings, ready to be optimised."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from .common.arrays import Flags, Floats
from .common.errors import DataError
from .common.language import tr
from .dataset import Dataset
from .hypothesis import Hypothesis
from .objective import Objective
from .settings import Settings
from .terms import Terms


class Problem:
    """The training and test rows, the terms that the optimiser sees, and the cost on them."""

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        dataset.require_fittable()
        self.dataset = dataset
        self.settings = settings = settings.resolved(dataset)
        self.held_out = hold_out(dataset.labels, settings.holdout)
        self.training = dataset
        self.test: Dataset | None = None
        if self.held_out is not None:
            self.training = dataset.take(np.flatnonzero(~self.held_out))
            self.test = dataset.take(np.flatnonzero(self.held_out))
        magnitudes = np.log10([*dataset.box.size, np.abs([dataset.box.low, dataset.box.high]).max()])
        if np.abs(magnitudes).max() * settings.degree > 120:
            raise DataError(tr("These scores are too large or too small for this degree. Change their unit."))

    @cached_property
    def terms(self) -> Terms:
        if self.settings.scale:
            return Terms.standardising(self.training.scores, self.settings.degree)
        return Terms(self.settings.degree)

    @cached_property
    def objective(self) -> Objective:
        weight = np.sqrt(self.settings.lam / len(self.training))
        all_but_the_intercept = np.eye(len(self.terms))[1:]
        return Objective(self.training, self.terms, weight * all_but_the_intercept if weight else None)

    @cached_property
    def test_objective(self) -> Objective | None:
        """Without λ: the penalty shapes training, and is no part of how well the model predicts."""
        return None if self.test is None else Objective(self.test, self.terms)

    @property
    def is_well_scaled(self) -> bool:
        return bool(self.settings.scale) or self.dataset.is_order_one

    def weights(self, theta: tuple[float, ...] | None) -> Floats:
        """A θ in the file's units, or None for zeros, in the optimiser's units."""
        if theta is None:
            return np.zeros(len(self.terms))
        return Hypothesis(Terms(self.settings.degree), np.array(theta, dtype=float)).weights_for(self.terms)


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
