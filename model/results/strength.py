"""A rough idea of which predictors matter, for use before there is a fit."""

import numpy as np

from ..common.arrays import Floats
from ..data.dataset import Dataset

RIDGE = 0.1  # so that predictors which nearly repeat each other share their effect
DOUBT = 10  # in rows; it keeps a rare level from looking strong by luck


def strengths(dataset: Dataset) -> Floats:
    """The size of each standardised least-squares weight. A category stands in as its levels' rates."""
    if not len(dataset):
        return np.zeros(len(dataset.variables))
    outcome, columns = dataset.labels - dataset.labels.mean(), dataset.scores.copy()
    for at in np.flatnonzero(~dataset.is_number):
        levels = columns[:, at].astype(np.intp)
        columns[:, at] = (np.bincount(levels, outcome) / (np.bincount(levels) + DOUBT))[levels]
    spread = columns.std(axis=0)
    columns = (columns - columns.mean(axis=0)) / np.where(spread > 0, spread, 1)
    products = columns.T @ columns + RIDGE * len(dataset) * np.eye(len(spread))
    return np.asarray(np.abs(np.linalg.solve(products, columns.T @ outcome)))
