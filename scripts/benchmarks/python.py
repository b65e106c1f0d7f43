"""The Python interface beside scikit-learn and statsmodels, with the answers compared."""

from functools import partial
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model import Dataset, Settings, best_fit
from model.evaluation import Confusion
from model.inference import coefficients
from model.roc import Roc

from .common import Comparison, fresh_data, medians


def run(sizes: list[int], _folder: Path) -> None:
    with Comparison("Fits and measures") as table:
        for rows in sizes:
            _at_size(table, rows)


def _at_size(table: Comparison, rows: int) -> None:
    scores, y = fresh_data(rows)
    timed = partial(medians, rounds=7, rest=0.25) if rows > 100_000 else partial(medians, rounds=21)

    def scikit() -> LogisticRegression:
        return LogisticRegression(C=np.inf, solver="newton-cholesky").fit(scores, y)

    def statsmodels() -> sm.Logit:
        return sm.Logit(y, sm.add_constant(scores)).fit(disp=0)

    dataset = Dataset(scores, y)
    fit, peer = best_fit(dataset), statsmodels()
    np.testing.assert_allclose(fit.theta, peer.params, rtol=1e-6)
    np.testing.assert_allclose(
        Roc.of(fit.hypothesis.z(scores), dataset.labels).auc, roc_auc_score(y, peer.fittedvalues)
    )

    ours, *peers = timed(lambda: best_fit(Dataset(scores, y)), scikit, statsmodels)
    table.add("`best_fit`; the faster of scikit-learn and statsmodels", rows, ours, min(peers))

    def results() -> object:
        z = fit.hypothesis.z(dataset.scores)
        return Confusion.of(z, dataset.labels), Roc.of(z, dataset.labels).auc

    def scikit_results() -> object:
        z = scores @ fit.theta[1:] + fit.theta[0]
        return confusion_matrix(y, z >= 0), roc_auc_score(y, z)

    def scikit_curved() -> object:
        terms = PolynomialFeatures(6, include_bias=False).fit_transform(StandardScaler().fit_transform(scores))
        return LogisticRegression(C=1, solver="newton-cholesky", tol=1e-8).fit(terms, y)

    pairs = {
        "Fit with standard errors; statsmodels": (
            lambda: coefficients(best_fit(Dataset(scores, y))),
            lambda: statsmodels().bse,
        ),
        "Degree 6 with λ = 1; scikit-learn": (
            lambda: best_fit(Dataset(scores, y), Settings(degree=6, lam=1)),
            scikit_curved,
        ),
        "Confusion matrix and AUC; scikit-learn": (results, scikit_results),
    }
    for what, pair in pairs.items():
        table.add(what, rows, *timed(*pair))
