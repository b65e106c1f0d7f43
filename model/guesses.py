"""Boundaries made by hand rather than by an optimiser."""

import numpy as np

from .common.arrays import Point
from .dataset import Box, as_point
from .hypothesis import Hypothesis
from .logistic import logit
from .optimum import Fit
from .terms import Terms


def bad_guess(fit: Fit) -> Hypothesis:
    """A confident line, turned 120° from the best one and off centre, so that it has to swing."""
    box = fit.problem.dataset.box
    terms = Terms(fit.hypothesis.terms.degree, as_point(box.low + box.size / 2), as_point(box.size / 4))
    across, up = fit.hypothesis.weights_for(terms)[1:3]
    angle = np.arctan2(up, across) + 2 * np.pi / 3
    weights = np.zeros(len(terms))
    weights[:3] = 1, 3 * np.cos(angle), 3 * np.sin(angle)
    return Hypothesis(terms, weights)


def slid_through(model: Hypothesis, point: Point, threshold: float) -> Hypothesis:
    """With the intercept changed so that the boundary passes through the point."""
    weights = model.weights.copy()
    weights[0] += logit(threshold) - model.z_at(point)
    return Hypothesis(model.terms, weights)


def turned_through(model: Hypothesis, pivot: Point, point: Point, box: Box, threshold: float) -> Hypothesis:
    """A straight boundary through both points, as steep as before and admitting the same side."""
    terms = Terms(1, pivot, as_point(box.size))
    old = model.weights_for(terms)[1:]
    across, up = np.subtract(point, pivot) / box.size
    if not (length := np.hypot(across, up)):
        return model
    normal = np.array([up, -across]) / length * np.hypot(*old)
    return Hypothesis(terms, np.array([logit(threshold), *(normal if normal @ old >= 0 else -normal)]))
