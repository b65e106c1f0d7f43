"""Whether some θ puts no row on the wrong side. The cost then falls for ever, and has no optimum."""

import numpy as np

from ..common.arrays import Flags, Floats
from ..data.dataset import Dataset
from ..design.blocks import Blocks

FIRST_ROWS = 200
TOLERANCE = 1e-7


def is_separable(blocks: Blocks) -> bool:
    """Maximise the total margin with no margin below 0; only θ = 0 does that on overlapping data.

    A million constraints take gigabytes, so it starts with a few and adds the violated ones.
    """
    from scipy.optimize import linprog  # too slow to import at launch

    total = np.sum([_margins(X, y).sum(axis=0) for X, y in blocks], axis=0)
    rows, batch = np.arange(0, len(blocks), 1 + len(blocks) // FIRST_ROWS), max(FIRST_ROWS, blocks.width)
    while True:
        constraints = np.vstack([_margins(X, y) for X, y in blocks.take(rows)])
        found = linprog(-total / len(blocks), -constraints, np.zeros(len(rows)), bounds=(-1, 1))
        if found.x is None:
            return False
        margins = np.concatenate([_margins(X, y) @ found.x for X, y in blocks])
        violated = np.setdiff1d(np.flatnonzero(margins < -TOLERANCE), rows, assume_unique=True)
        if not len(violated):
            return bool(margins.max() > 100 * TOLERANCE)
        rows = np.concatenate([rows, violated[np.argsort(margins[violated])[:batch]]])


def _margins(X: Floats, y: Flags) -> Floats:
    """Each row's terms, signed by its class and sized to 1, so that an outlier is one row like any."""
    return np.asarray(X * ((2 * y - 1) / np.abs(X).max(axis=1))[:, None])


def lone_causes(dataset: Dataset) -> list[tuple[int, int | None]]:
    """The numbers that split the classes by themselves, and the levels that have one class only."""
    causes: list[tuple[int, int | None]] = []
    for predictor, (variable, values) in enumerate(zip(dataset.variables, dataset.scores.T, strict=True)):
        yes, no = values[dataset.labels], values[~dataset.labels]
        if variable.is_category:
            causes += [(predictor, int(level)) for level in np.setxor1d(yes, no)]
        elif no.max() <= yes.min() or yes.max() <= no.min():
            causes.append((predictor, None))
    return causes
