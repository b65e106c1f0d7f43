"""Whether some θ puts no row on the wrong side. The cost then falls for ever, and has no optimum."""

import numpy as np

from .common.arrays import Flags, Floats
from .objective import Objective

FIRST_ROWS = 200
TOLERANCE = 1e-7


def is_separable(objective: Objective) -> bool:
    """Maximise the total margin with no margin below 0; only θ = 0 does that on overlapping data.

    A million constraints take gigabytes, so it starts with a few and adds the violated ones.
    """
    from scipy.optimize import linprog  # too slow to import at launch

    dataset = objective.dataset
    total = np.sum(objective.map(lambda X, y: _margins(X, y).sum(axis=1)), axis=0)
    rows = dataset.sample_rows(FIRST_ROWS)
    while True:
        constraints = np.hstack(objective.map(_margins, rows)).T
        found = linprog(-total / len(dataset), -constraints, np.zeros(len(rows)), bounds=(-1, 1))
        if found.x is None:
            return False
        margins = _margins_at(objective, found.x)
        violated = np.setdiff1d(np.flatnonzero(margins < -TOLERANCE), rows, assume_unique=True)
        if not len(violated):
            return bool(margins.max() > 100 * TOLERANCE)
        rows = np.concatenate([rows, violated[np.argsort(margins[violated])[:FIRST_ROWS]]])


def _margins(X: Floats, y: Flags) -> Floats:
    """Each row's terms, signed by its class and sized to 1, so that an outlier is one row like any."""
    return np.asarray(X * (np.where(y, 1, -1) / np.abs(X).max(axis=0)))


def _margins_at(objective: Objective, theta: Floats) -> Floats:
    return np.concatenate(objective.map(lambda X, y: theta @ _margins(X, y)))
