"""The lecture's formulas, and nothing else.

X has a row for each of the m students and a column for each term, the first column all ones. y holds each student's
0 or 1, and θ a weight for each term. λ charges for large weights, but never for the intercept θ₀.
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
    """The log-odds: the z at which σ(z) equals the probability."""
    return math.log(probability / (1 - probability))


def predict(z: Floats, threshold: float = 0.5) -> Flags:
    """Yes where σ(z) ≥ threshold."""
    return z >= logit(threshold)


def losses(z: Floats, y: Flags) -> Floats:
    """Each student's −y·log σ(z) − (1 − y)·log(1 − σ(z))."""
    # The same number, worked from z: σ(37) rounds to 1, and log(1 − 1) is not finite.
    loss: Floats = np.maximum(z, 0) - y * z + np.log1p(np.exp(-np.abs(z)))
    return loss


def penalty(theta: Floats, lam: float, m: int) -> float:
    """λ/(2m)·Σθⱼ², from j = 1."""
    return lam / (2 * m) * float(theta[1:] @ theta[1:])


def cost(theta: Floats, X: Floats, y: Flags, lam: float = 0.0) -> float:
    """J(θ) = 1/m·Σ loss + the penalty."""
    m = len(y)
    return float(losses(X @ theta, y).sum()) / m + penalty(theta, lam, m)


def gradient(theta: Floats, X: Floats, y: Flags, lam: float = 0.0) -> Floats:
    """∇J = 1/m·Xᵀ(h − y) + λ/m·θ, where h = σ(Xθ)."""
    m = len(y)
    total: Floats = X.T @ (sigmoid(X @ theta) - y)
    if lam:
        total[1:] += lam * theta[1:]
    return total / m


def hessian(theta: Floats, X: Floats, y: Flags, lam: float = 0.0) -> Floats:
    """H = 1/m·Xᵀ·diag(h(1 − h))·X + λ/m·I: how fast the gradient changes."""
    m, n = len(y), len(theta)
    h = sigmoid(X @ theta)
    total: Floats = X.T * (h * (1 - h)) @ X
    if lam:
        total[1:, 1:] += lam * np.eye(n - 1)
    return total / m
