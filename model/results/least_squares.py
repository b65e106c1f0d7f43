"""The straight line that logistic regression replaces: least squares on the 0s and 1s, with the same terms."""

from dataclasses import replace

import numpy as np

from ..common.caching import latest_result
from ..design.hypothesis import Hypothesis
from ..fitting.best import Fit
from ..fitting.problem import blocks_of
from ..lecture import logit


@latest_result
def least_squares(fit: Fit) -> Hypothesis:
    """Its z is the prediction itself, with no sigmoid, so it can leave 0 to 1."""
    terms = fit.hypothesis.terms
    squares, products = np.zeros((len(terms), len(terms))), np.zeros(len(terms))
    for X, y in blocks_of(fit.problem.training, terms):
        squares += X.T @ X
        products += X.T @ y
    return Hypothesis(terms, np.asarray(np.linalg.lstsq(squares, products, rcond=None)[0], dtype=float))


def least_squares_boundary(fit: Fit, threshold: float) -> Hypothesis:
    """A logistic model that says yes exactly where the least-squares prediction reaches the threshold."""
    line = least_squares(fit)
    return replace(line, weights=np.r_[line.weights[0] - threshold + logit(threshold), line.weights[1:]])
