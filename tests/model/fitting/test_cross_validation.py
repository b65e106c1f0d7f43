import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import log_loss
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model import DataError, Dataset, Settings, Variable, cross_validate
from model.common.progress import Cancelled
from model.fitting.cross_validation import assign_folds


def test_folds_are_stratified_even_and_seeded(data):
    folds = assign_folds(data.labels, 7)
    for rows in (data.labels, ~data.labels, slice(None)):
        assert np.ptp(np.bincount(folds[rows])) <= 1
    assert np.array_equal(folds, assign_folds(data.labels, 7))


@pytest.mark.parametrize(("rows", "folds"), [(200, 10), (40, 40)])
def test_each_result_equals_scikit_learn_with_scaling_learnt_inside_each_fold(make_data, ridge_z, rows, folds):
    data = make_data(3, rows)
    candidates = [Settings(degree=3, lam=0.1), Settings(), Settings(degree=3, lam=30), Settings(lam=500, scale=False)]
    assigned = np.arange(rows) if folds == rows else assign_folds(data.labels, folds)
    for settings, result in zip(candidates, cross_validate(data, candidates, folds), strict=True):
        z = np.empty(rows)
        for held in (assigned == fold for fold in range(folds)):
            scaler = StandardScaler(with_std=settings.scale is None).fit(data.scores[~held])
            X = PolynomialFeatures(settings.degree).fit_transform(scaler.transform(data.scores))
            z[held] = ridge_z(X[~held], data.labels[~held], settings.lam, X[held])
        assert result.cost == approx(log_loss(data.labels, 1 / (1 + np.exp(-z))), rel=1e-6)
        assert result.accuracy == np.mean((z >= 0) == data.labels)


def test_a_level_that_a_fold_lacks_does_not_stop_it(data):
    sets = np.r_[2, np.arange(199) % 2]
    rare = Dataset(np.c_[data.scores[:, 0], sets], data.labels, [Variable("Maths"), Variable("Set", tuple("ABC"))])
    without = cross_validate(rare.select(["Maths"]), [Settings()])[0]
    assert cross_validate(rare, [Settings()])[0].cost == approx(without.cost, abs=0.1)


def test_it_can_be_stopped_and_refuses_impossible_folds(data):
    def stop(share):
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        cross_validate(data, [Settings()], progress=stop)
    for folds in (1, 201, 2.5):
        with pytest.raises(DataError, match="from 2 to the 200 rows"):
            cross_validate(data, [Settings()], folds)
