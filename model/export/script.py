"""A script that reproduces the best fit with NumPy alone."""

from pathlib import Path

from ..common.atomic import replacing
from ..common.progress import Progress
from ..fitting.best import Fit
from ..words.equation import term_names

ROWS_AT_ONCE = 1000

# Users' text enters only through repr(), so it stays a string literal.
_PROGRAM = '''\
"""Logistic regression, written by Logit Lab. It needs only NumPy."""

from itertools import product

import numpy as np

NAMES = {names}
LEVELS = {levels}  # of each category, by its column
# A factor is a column and, for an indicator, a level. A term is a product of factors.
FACTORS = {factors}
TERMS = {terms}
TERM_NAMES = {term_names}
LEFT_OUT = {left_out}  # terms that repeat earlier ones
LAMBDA = {lam}
PENALISE_SCALED = {penalises_scaled}
THRESHOLD = {threshold}
APPS_COST = {cost}  # only to check the result against; None if the classes can be separated


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def conversion(slope, shift):
    """Column j holds term j multiplied out, once each factor u is replaced by slope * u + shift."""
    place = {{tuple(sorted(term)): j for j, term in enumerate(TERMS)}}
    matrix = np.zeros((len(TERMS), len(TERMS)))
    for j, term in enumerate(TERMS):
        for keep in product((True, False), repeat=len(term)):
            kept = tuple(sorted(f for f, is_kept in zip(term, keep) if is_kept))
            matrix[place[kept], j] += np.prod([slope[f] if is_kept else shift[f] for f, is_kept in zip(term, keep)])
    return matrix


def main():
    table = np.loadtxt(DATA.splitlines(), delimiter=",", ndmin=2)
    y, m = table[:, -1], len(table)
    raw = np.column_stack([table[:, c] if level is None else table[:, c] == level for c, level in FACTORS]) * 1.0
    is_number = np.array([level is None for _, level in FACTORS])

    # The arithmetic is done in units that suit it, whichever weights lambda is on.
    lower, middle, upper = np.percentile(raw, (25, 50, 75), axis=0)
    centre, spread = middle * is_number, np.where(is_number & (upper > lower), upper - lower, 1)
    free = [j for j in range(len(TERMS)) if j not in LEFT_OUT]
    X = np.column_stack([((raw - centre) / spread)[:, list(TERMS[j])].prod(axis=1) for j in free])
    is_scaled = is_number & PENALISE_SCALED & (raw.std(axis=0) > 0)
    mean, std = raw.mean(axis=0) * is_scaled, np.where(is_scaled, raw.std(axis=0), 1)
    P = np.sqrt(LAMBDA / m) * conversion(std / spread, (mean - centre) / spread)[1:, free]  # never the intercept

    def cost(w):
        return np.mean(np.logaddexp(0, (1 - 2 * y) * (X @ w))) + np.sum((P @ w) ** 2) / 2

    w = np.zeros(len(free))
    for _ in range(1000):  # Newton's method, with each step halved until the cost does not rise
        miss = sigmoid((1 - 2 * y) * (X @ w))  # the chance of the wrong class
        gradient = X.T @ ((1 - 2 * y) * miss) / m + P.T @ (P @ w)
        # The Hessian is root.T @ root. Multiplying that out would lose half the digits, which a high degree needs.
        root = np.vstack([np.sqrt(miss * (1 - miss) / m)[:, None] * X, P])
        size = np.linalg.norm(root, axis=0) + 1e-150
        inverse = np.linalg.pinv(np.linalg.qr(root / size, mode="r"), 1e-14) / size[:, None]
        step = inverse @ (inverse.T @ gradient)
        while cost(w - step) > cost(w) + 1e-15:
            step = step / 2
        w = w - step
        if np.abs(X @ step)[np.abs(X @ w) < 700].max(initial=0) < 1e-8:
            break

    if APPS_COST is None:
        raise SystemExit("It did not converge: the classes can be separated, so theta grows for ever.")
    if not cost(w) < APPS_COST + 1e-9:
        raise SystemExit(f"It did not converge: the cost is {{cost(w)}}, and Logit Lab reached {{APPS_COST}}.")
    print("scores:", ascii(NAMES))
    print("terms:", ascii(TERM_NAMES))
    print("theta:", (conversion(1 / spread, -centre / spread)[:, free] @ w).tolist())
    print("cost:", float(cost(w)))
    print("correct:", int(np.sum((sigmoid(X @ w) >= THRESHOLD) == y)))


# The training rows: each predictor, with a level as its place in LEVELS, and then the outcome.
DATA = """\\
'''
_ENDING = '"""\n\nif __name__ == "__main__":\n    main()\n'


def write_script(path: Path, fit: Fit, threshold: float, progress: Progress) -> None:
    problem, rows = fit.problem, fit.problem.training
    program = _PROGRAM.format(
        names=repr(tuple(variable.name for variable in rows.variables)),
        levels=repr({at: variable.levels for at, variable in enumerate(rows.variables) if variable.levels}),
        factors=problem.terms.layout.factors,
        terms=problem.terms.layout.terms,
        term_names=repr(["intercept", *term_names(problem)[1:]]),
        left_out=list(fit.left_out),
        lam=problem.spec.lam,
        penalises_scaled=problem.spec.penalises_scaled,
        threshold=float(threshold),
        cost=None if fit.separable else fit.cost,
    )
    with replacing(path) as file:
        file.write(program.encode())
        for start in range(0, len(rows), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            lines = zip(rows.scores[part].tolist(), rows.labels[part].tolist(), strict=True)
            file.write("".join(f"{','.join(map(repr, scores))},{label:d}\n" for scores, label in lines).encode())
            progress(start / len(rows))
        file.write(_ENDING.encode())
