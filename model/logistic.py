"""The lecture's formulas.

X holds one column per student and one row per term, the first row all ones; y holds each
student's 0 or 1; θ holds one weight per term. So z = θ·X and h = σ(z) have one entry per student.
"""

import math

import numpy as np

from .common.arrays import Flags, Floats


def sigmoid(z: Floats | float) -> Floats:
    """σ(z) = 1 / (1 + e^−z)."""
    # e^710 would overflow, and σ(−700) is already zero to 300 places.
    h: Floats = 1 / (1 + np.exp(-np.maximum(z, -700.0)))
    return h


def logit(probability: float) -> float:
    """The z at which σ(z) equals the probability."""
    return math.log(probability / (1 - probability))


def predict(z: Floats, threshold: float = 0.5) -> Flags:
    """Admit where σ(z) ≥ threshold."""
    return z >= logit(threshold)


def student_costs(z: Floats, y: Flags) -> Floats:
    """−y·log σ(z) − (1 − y)·log(1 − σ(z)), worked from z because σ(37) rounds to 1."""
    return np.logaddexp(0, np.where(y, -z, z))


def cost(z: Floats, h: Floats, y: Flags) -> float:
    """J = the mean of `student_costs`."""
    # Each student costs −log(the larger of h and 1 − h), plus |z| when on the wrong side.
    # That never takes log(0), and it reuses h where `student_costs` starts again.
    wrong_side = np.abs(z.compress((z > 0) != y)).sum()
    return (float(wrong_side) - _sum_of_logs(np.maximum(h, 1 - h))) / len(y)


def gradient(X: Floats, h: Floats, y: Flags) -> Floats:
    """∇J = X·(h − y) / m."""
    return X @ (h - y) / len(y)


def hessian(X: Floats, h: Floats) -> Floats:
    """∇²J = X·diag(h·(1 − h))·Xᵀ / m: how fast the gradient changes."""
    weights = h * (1 - h)
    if len(X) == 3:
        # BLAS is slow at the product of two matrices as thin as a straight line's, and symmetry gives the first row.
        second, third = X @ (weights * X[1]), X @ (weights * X[2])
        total = np.array([(weights.sum(), second[0], third[0]), second, third])
    else:
        total = X * weights @ X.T
    return np.asarray(total / len(h))


def _sum_of_logs(values: Floats) -> float:
    """Σ log v for v in [½, 1]. Products are cheaper than logs, and ½^64 is still a float."""
    if len(values) % 64 == 0:
        values = values.reshape(64, -1).prod(axis=0)
    return float(np.log(values).sum())
