"""A script that reproduces the best fit with NumPy and SciPy alone."""

from pathlib import Path

from ..common.progress import Progress
from ..optimum import SEPARATED_COST, Fit
from .atomic import replacing

ROWS_AT_ONCE = 1000

# Users' text enters only through repr(), so it stays a string literal.
_PROGRAM = '''\
"""Logistic regression on two scores, written by Logit Lab. It needs NumPy and SciPy."""

from math import comb

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit as sigmoid

NAMES = {names}
DEGREE = {degree}
LAMBDA = {lam}
SCALE = {scale}
THRESHOLD = {threshold}
{note}

def main():
    table = np.loadtxt(DATA.splitlines(), delimiter=",")
    scores, y, m = table[:, :2], table[:, 2], len(table)
    mean, std = (scores.mean(axis=0), scores.std(axis=0)) if SCALE else (np.zeros(2), np.ones(2))
    x1, x2 = ((scores - mean) / std).T
    powers = [(total - j, j) for total in range(DEGREE + 1) for j in range(total + 1)]
    X = np.column_stack([x1**i * x2**j for i, j in powers])
    penalty = np.r_[0, np.full(len(powers) - 1, LAMBDA / m)]  # never on the intercept

    def cost(theta):
        z = X @ theta
        return np.mean(np.logaddexp(0, z) - y * z) + penalty @ theta**2 / 2

    def gradient(theta):
        return X.T @ (sigmoid(X @ theta) - y) / m + penalty * theta

    def hessian(theta):
        h = sigmoid(X @ theta)
        return (X.T * h * (1 - h)) @ X / m + np.diag(penalty)

    start = np.zeros(len(powers))
    options = {{"gtol": {tolerance}, "max_trust_radius": 1e12}}
    fit = minimize(cost, start, jac=gradient, hess=hessian, method="trust-exact", options=options)

    def unscaled(axis, n, k):
        """The coefficient of score**k in ((score - mean) / std)**n."""
        return comb(n, k) * (-mean[axis]) ** (n - k) / std[axis] ** n if k <= n else 0

    theta = [
        float(sum(w * unscaled(0, i, a) * unscaled(1, j, b) for w, (i, j) in zip(fit.x, powers)))
        for a, b in powers
    ]
    print("scores:", ascii(NAMES))
    print("theta:", theta)
    print("cost:", float(fit.fun))
    print("correct:", int(np.sum((sigmoid(X @ fit.x) >= THRESHOLD) == y)))


# The training rows: first score, second score, outcome.
DATA = """\\
'''
_ENDING = '"""\n\nif __name__ == "__main__":\n    main()\n'


def write_script(path: Path, fit: Fit, threshold: float, progress: Progress) -> None:
    settings, rows = fit.problem.settings, fit.problem.training
    program = _PROGRAM.format(
        names=repr(rows.names.scores),
        degree=settings.degree,
        lam=float(settings.lam),
        # Without λ, scaling changes nothing but how well the arithmetic behaves.
        scale=bool(settings.scale or not settings.lam) and bool(rows.box.size.all()),
        threshold=float(threshold),
        tolerance=SEPARATED_COST / 100 if fit.separable else 1e-11,
        note="# These classes can be separated: theta has no best size, and only the boundary will match.\n"
        * fit.separable,
    )
    with replacing(path) as file:
        file.write(program.encode())
        for start in range(0, len(rows), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            lines = zip(rows.scores[part].tolist(), rows.labels[part].tolist(), strict=True)
            file.write("".join(f"{first!r},{second!r},{label:d}\n" for (first, second), label in lines).encode())
            progress(start / len(rows))
        file.write(_ENDING.encode())
