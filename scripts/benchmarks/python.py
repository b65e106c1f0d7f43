"""The Python interface beside scikit-learn, statsmodels, SciPy and pandas, with the answers compared."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import fmin_tnc
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model import Dataset, Settings, best_fit, load, train
from model.arrays import Floats
from model.evaluation import Confusion
from model.inference import coefficients
from model.roc import Roc

from .common import compare, fresh_data, fresh_file, heading, medians

DESCENT_STEPS = 50


def textbook(theta: Floats, X: Floats, y: Floats) -> tuple[float, Floats]:
    with np.errstate(all="ignore"):
        h = 1 / (1 + np.exp(-X @ theta))
        return float(-np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))), X.T @ (h - y) / len(y)


def run(sizes: list[int], folder: Path) -> None:
    heading("Python", "What, and its baseline", "Rows", "Logit Lab", "Baseline", "Speed-up")
    for rows in sizes:
        _at_size(rows, folder)


def _at_size(rows: int, folder: Path) -> None:
    scores, y = fresh_data(rows)
    timed = partial(medians, rounds=7, rest=0.25) if rows > 100_000 else partial(medians, rounds=21)

    def scikit() -> LogisticRegression:
        return LogisticRegression(C=np.inf, solver="newton-cholesky").fit(scores, y)

    def statsmodels() -> sm.Logit:
        return sm.Logit(y, sm.add_constant(scores)).fit(disp=0)

    def textbook_tnc() -> object:
        cost: Any = partial(textbook, X=np.column_stack([np.ones(rows), scores]), y=y)
        return fmin_tnc(cost, np.zeros(3), disp=False)

    def textbook_descent() -> float:
        X, theta = np.column_stack([np.ones(rows), (scores - scores.mean(axis=0)) / scores.std(axis=0)]), np.zeros(3)
        for _ in range(DESCENT_STEPS):
            theta = theta - textbook(theta, X, y)[1]
        return textbook(theta, X, y)[0]

    dataset, descent = Dataset(scores, y), Settings("gd", steps=DESCENT_STEPS)
    fit, peer = best_fit(dataset), statsmodels()
    np.testing.assert_allclose(fit.theta, peer.params, rtol=1e-6)
    np.testing.assert_allclose(train(dataset).theta, peer.params, rtol=1e-3)
    np.testing.assert_allclose(train(dataset, descent).cost, textbook_descent())
    np.testing.assert_allclose(
        Roc.of(fit.hypothesis.z(scores), dataset.labels).auc, roc_auc_score(y, peer.fittedvalues)
    )

    ours, *peers = timed(lambda: best_fit(Dataset(scores, y)), scikit, statsmodels)
    compare("`best_fit`; the faster of scikit-learn and statsmodels", rows, ours, min(peers))

    def results() -> object:
        z = fit.hypothesis.z(dataset.scores)
        return Confusion.of(z, dataset.labels), Roc.of(z, dataset.labels).auc

    def scikit_results() -> object:
        z = scores @ fit.theta[1:] + fit.theta[0]
        return confusion_matrix(y, z >= 0), roc_auc_score(y, z)

    def scikit_curved() -> object:
        terms = PolynomialFeatures(6, include_bias=False).fit_transform(StandardScaler().fit_transform(scores))
        return LogisticRegression(C=1, solver="newton-cholesky", tol=1e-8).fit(terms, y)

    path, worded = fresh_file(rows, folder), folder / "worded.csv"
    pd.read_csv(path).replace({"Admitted": {0: "no", 1: "yes"}}).to_csv(worded, index=False)
    pairs = {
        "`train` with TNC; `fmin_tnc` on the textbook cost": (lambda: train(Dataset(scores, y)), textbook_tnc),
        f"{DESCENT_STEPS} steps of descent; the textbook loop": (
            lambda: train(Dataset(scores, y), descent),
            textbook_descent,
        ),
        "Fit with standard errors; statsmodels": (
            lambda: coefficients(best_fit(Dataset(scores, y))),
            lambda: statsmodels().bse,
        ),
        "Degree 6 with λ = 1; scikit-learn": (
            lambda: best_fit(Dataset(scores, y), Settings(degree=6, lam=1)),
            scikit_curved,
        ),
        "Confusion matrix and AUC; scikit-learn": (results, scikit_results),
        "`load`; a bare `pandas.read_csv`": (lambda: load(path), lambda: pd.read_csv(path)),
        "The same with yes and no for outcomes": (lambda: load(worded), lambda: pd.read_csv(worded)),
    }
    for what, pair in pairs.items():
        compare(what, rows, *timed(*pair))
