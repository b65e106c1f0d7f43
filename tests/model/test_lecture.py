"""The lecture's formulas, against SciPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import approx_fprime
from scipy.special import expit, log_expit

from model import lecture


@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.booleans()), min_size=1, max_size=128))
def test_sigmoid_and_losses_never_overflow(rows):
    z, y = map(np.array, zip(*rows, strict=True))
    assert lecture.sigmoid(z) == approx(expit(z), abs=1e-15)
    assert lecture.losses(z, y) == approx(-log_expit(np.where(y, z, -z)), rel=1e-12)


def test_a_probability_of_one_half_is_a_yes():
    assert lecture.predict(np.array([-1e-9, 0.0])).tolist() == [False, True]


@pytest.mark.parametrize("lam", [0, 3])
def test_cost_gradient_and_hessian_are_the_slides(lam):
    random = np.random.default_rng(0)
    X, y, theta = np.c_[np.ones(50), random.normal(size=(50, 3))], random.random(50) < 0.5, random.normal(size=4)

    def on_the_slide(theta):
        h = expit(X @ theta)
        return np.mean(-np.log(h) * y - np.log(1 - h) * ~y) + lam / 100 * np.sum(theta[1:] ** 2)

    assert lecture.cost(theta, X, y, lam) == approx(on_the_slide(theta))
    assert lecture.gradient(theta, X, y, lam) == approx(approx_fprime(theta, on_the_slide), abs=1e-6)
    assert lecture.hessian(theta, X, y, lam) == approx(
        approx_fprime(theta, lecture.gradient, 1e-7, X, y, lam), abs=1e-5
    )
