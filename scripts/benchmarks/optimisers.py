"""`train` with each optimiser, beside the textbook's NumPy cost and gradient under a plain loop or SciPy."""

import statistics
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import statsmodels.api as sm
from scipy.optimize import fmin_l_bfgs_b, fmin_tnc

from model import Dataset, Settings, train
from model.common.arrays import Floats

from .common import Comparison, fresh_data, medians

STEPS = 50
DATA_SETS = 7  # SciPy's counts of evaluations vary a good deal from one to the next


def textbook(theta: Floats, X: Floats, y: Floats) -> tuple[float, Floats]:
    with np.errstate(all="ignore"):
        h = 1 / (1 + np.exp(-X @ theta))
        return float(-np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))), X.T @ (h - y) / len(y)


def _scipy(minimiser: Any, scores: Floats, y: Floats, **options: Any) -> float:
    cost = partial(textbook, X=np.column_stack([np.ones(len(y)), scores]), y=y)
    return cost(minimiser(cost, np.zeros(3), **options)[0])[0]


def _standardised(scores: Floats) -> Floats:
    return np.asarray((scores - scores.mean(axis=0)) / scores.std(axis=0))


def _loop(method: str, scores: Floats, y: Floats) -> float:
    X, random = np.column_stack([np.ones(len(y)), _standardised(scores)]), np.random.default_rng(0)
    theta, mean, square = np.zeros((3, 3))
    for step in range(1, STEPS + 1):
        _, move = textbook(theta, X, y)
        if method == "sgd":
            batch = random.choice(len(y), 16, replace=False)
            _, move = textbook(theta, X[batch], y[batch])
        elif method == "momentum":
            move = mean = 0.9 * mean + move
        elif method == "adam":
            mean, square = 0.9 * mean + 0.1 * move, 0.999 * square + 0.001 * move**2
            move = 0.1 * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
        theta = theta - move
    return textbook(theta, X, y)[0]


PEERS: dict[str, tuple[str, Callable[[Floats, Floats], float]]] = {
    "tnc": ("TNC; `fmin_tnc`", lambda scores, y: _scipy(fmin_tnc, scores, y, disp=0)),
    "lbfgs": ("L-BFGS-B; `fmin_l_bfgs_b`", lambda scores, y: _scipy(fmin_l_bfgs_b, _standardised(scores), y)),
    "newton": ("Newton; statsmodels", lambda scores, y: -sm.Logit(y, sm.add_constant(scores)).fit(disp=0).llf / len(y)),
    "gd": (f"{STEPS} steps of descent; a loop", partial(_loop, "gd")),
    "sgd": (f"{STEPS} of mini-batch; a loop", partial(_loop, "sgd")),
    "momentum": (f"{STEPS} of momentum; a loop", partial(_loop, "momentum")),
    "adam": (f"{STEPS} of Adam; a loop", partial(_loop, "adam")),
}


def run(sizes: list[int], _folder: Path) -> None:
    with Comparison("Optimisers") as table:
        for rows, (method, (what, peer)) in product(sizes, PEERS.items()):
            is_loop = isinstance(peer, partial)
            times = [_race(method, is_loop, rows) for _ in range(1 if is_loop else DATA_SETS)]
            table.add(what, rows, *map(statistics.median, zip(*times, strict=True)))


def _race(method: str, is_loop: bool, rows: int) -> list[float]:
    scores, y = fresh_data(rows)
    settings = Settings(method, steps=STEPS) if is_loop else Settings(method)
    costs: dict[str, float] = {}
    times = medians(
        lambda: costs.update(ours=train(Dataset(scores, y), settings).cost),
        lambda: costs.update(peer=PEERS[method][1](scores, y)),
        rounds=11 if rows <= 100_000 else 3 if is_loop else 1,
        rest=0.25 * (rows > 100_000),
    )
    # SciPy's defaults may stop short of the optimum; a loop takes the very same steps.
    assert not costs["ours"] > costs["peer"] + 1e-9 and not (is_loop and costs["ours"] < costs["peer"] - 1e-9), costs
    return times
