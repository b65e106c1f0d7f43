"""The Python interface beside the fastest of its peers, with the answers compared."""

import warnings
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.preprocessing import PolynomialFeatures

from model import Dataset, Settings, best_fit, coefficients, cross_validate, load

from .common import PREDICTORS, ROOT, Ratios, fresh_data, fresh_file, medians

SHAPES = ((100, 2), (400, 5), (10_000, 10), (100_000, 50), (1_000_000, 2))
glum = import_module("glum") if find_spec("glum") else None
MICROCHIPS = ROOT.parent / "shared" / "reference" / "ex2data2.txt"


def run(sizes: list[int], folder: Path) -> None:
    warnings.simplefilter("ignore")  # the peers' own
    if not glum:
        print("\nglum is not installed, so it is left out of these comparisons.")
    with Ratios("Python: times faster") as table:
        for rows, predictors in product(sizes, PREDICTORS):
            table.add("`best_fit`; the fastest of statsmodels, scikit-learn and glum", rows, _fitting(rows, predictors))
            table.add("With standard errors; statsmodels", rows, _inference(rows, predictors))
            path = fresh_file(rows, predictors, folder)
            ours, theirs = medians(partial(load, path), partial(pd.read_csv, path))
            table.add("`load`; `read_csv`, which checks nothing", rows, theirs / ours)
    print("\n`best_fit`:", ", ".join(f"{_fitting(*shape):.1f}× at {shape[0]:,}×{shape[1]}" for shape in SHAPES))
    if MICROCHIPS.exists():
        print(f"`cross_validate`, 20 values of λ by 10 folds at degree 6: {_validating():.1f}× `LogisticRegressionCV`")


def _fitting(rows: int, predictors: int) -> float:
    x, y = fresh_data(rows, predictors)
    np.testing.assert_allclose(best_fit(Dataset(x, y)).theta, sm.Logit(y, sm.add_constant(x)).fit(disp=0).params, 1e-5)
    ours, *peers = medians(
        lambda: best_fit(Dataset(x, y)).theta,
        lambda: sm.Logit(y, sm.add_constant(x)).fit(disp=0),
        lambda: LogisticRegression(alpha=0, solver="newton-cholesky").fit(x, y),
        lambda: LogisticRegression(alpha=0, solver="lbfgs").fit(x, y),
        *([lambda: glum.GeneralizedLinearRegressor(family="binomial", alpha=0).fit(x, y)] if glum else []),
        rounds=3 if rows >= 10_000 else 21,
        rest=0.15 * (rows >= 10_000),
    )
    return min(peers) / ours


def _inference(rows: int, predictors: int) -> float:
    x, y = fresh_data(rows, predictors)
    ours, theirs = medians(
        lambda: coefficients(best_fit(Dataset(x, y))), lambda: sm.Logit(y, sm.add_constant(x)).fit(disp=0).bse, rounds=7
    )
    return theirs / ours


def _validating() -> float:
    chips, lambdas = load(MICROCHIPS), np.geomspace(1e-3, 100, 20)

    def peer(solver: str) -> object:
        terms = PolynomialFeatures(6, include_bias=False).fit_transform(chips.scores)
        return LogisticRegressionCV(alphas=lambdas, cv=10, scoring="neg_log_loss", solver=solver).fit(
            terms, chips.labels
        )

    ours, *peers = medians(
        lambda: cross_validate(chips, [Settings(degree=6, lam=lam) for lam in lambdas]),
        partial(peer, "lbfgs"),
        partial(peer, "newton-cholesky"),
        rounds=3,
    )
    return min(peers) / ours
