"""One suite for every optimiser, against statsmodels, scikit-learn and SciPy."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model import Dataset, Settings, best_fit, train
from model.common.progress import Cancelled
from model.fitting.optimisers import METHODS
from model.fitting.training import record_run
from model.results.confusion import Confusion
from model.words.diagnosis import Remedy, diagnose


def standardised(data, degree=1):
    return PolynomialFeatures(degree).fit_transform(StandardScaler().fit_transform(data.scores))


def textbook(theta, X, y):
    return -log_expit(np.where(y, 1, -1) * (X @ theta)).mean(), (expit(X @ theta) - y) @ X / len(y)


@pytest.mark.parametrize("method", METHODS)
class TestEveryOptimiser:
    @pytest.mark.parametrize("seed", range(2))
    def test_reaches_the_optimum_by_default(self, make_data, statsmodels_fit, method, seed):
        data = make_data(seed)
        run = train(data, Settings(method))
        assert run.status == "converged"
        assert run.theta == approx(statsmodels_fit(data).params, rel=1e-4)

    @pytest.mark.parametrize("seed", [1, 4, 11])
    def test_reaches_it_with_categories_and_interactions(self, make_model, method, seed):
        _, dataset, settings, peer = make_model(seed)
        run = train(dataset, replace(settings, method=method))
        assert (run.status, run.cost) == ("converged", approx(-peer.llf / len(dataset), abs=1e-8))

    def test_reaches_the_regularised_curved_optimum(self, data, method, ridge_z):
        run = train(data, Settings(method, degree=2, lam=2))
        in_file_units = PolynomialFeatures(2).fit_transform(data.scores) @ run.theta
        X = standardised(data, 2)
        assert in_file_units == approx(ridge_z(X, data.labels, 2, X), abs=1e-4)

    def test_records_all_that_a_step_shows_and_repeats(self, data, method):
        settings, X = Settings(method, steps=3, start=(1, 0.01, -0.02)), standardised(data)
        run = train(data, settings)
        assert (run.steps, run.status, run.at(0).theta) == (3, "unfinished", approx(settings.start))
        costs, gradients = zip(*(textbook(weights, X, data.labels) for weights in run.weights), strict=True)
        assert (run.costs, run.gradients) == (approx(costs), approx(np.array(gradients)))
        assert run.correct.tolist() == ((run.weights @ X.T >= 0) == data.labels).sum(axis=1).tolist()
        assert run.evaluations[0] == 0 and (np.diff(run.evaluations) > 0).all()
        assert np.array_equal(run.path, train(data, settings).path)

    def test_can_be_stopped(self, data, method):
        def stop(_run):
            raise Cancelled

        assert record_run(best_fit(data), Settings(method).run_for(data), stop).status == "stopped"

    def test_reports_separable_data_with_a_usable_boundary(self, data, method):
        clean = Dataset(data.scores, data.scores.sum(axis=1) > 130)
        run = train(clean, Settings(method, steps=1000))
        assert run.status == "separable"
        assert Confusion.on(run.at(run.steps), clean).accuracy > 0.97


def test_tnc_on_many_rows_takes_scipys_own_path(make_data, statsmodels_fit):
    many = make_data(4, 70_000)
    path, run = [np.zeros(3)], train(many)
    minimize(textbook, path[0], (standardised(many), many.labels), jac=True, method="TNC", callback=path.append)
    assert run.weights[:4] == approx(np.array(path[:4]), rel=1e-4)
    assert run.theta == approx(statsmodels_fit(many).params, rel=1e-5)


def test_a_repeated_run_makes_every_pass_again_so_that_its_time_is_true(make_data, monkeypatch):
    from model import lecture

    many, passes, gradient = make_data(4, 70_000), [], lecture.gradient
    fit = best_fit(many)
    monkeypatch.setattr(lecture, "gradient", lambda theta, X, *rest: passes.append(len(X)) or gradient(theta, X, *rest))
    for _ in range(2):
        train(many, Settings("gd", steps=4), fit)
    assert sum(passes) == 2 * 5 * len(many)


def test_a_best_fit_of_another_model_or_other_rows_is_not_trusted(data, make_data):
    settings = Settings(degree=2, lam=5)
    for other in (best_fit(data), best_fit(make_data(1), settings), best_fit(data, replace(settings, scale=False))):
        assert np.array_equal(train(data, settings, other).path, train(data, settings).path)


def test_numpy_numbers_are_settings(data):
    run = train(data, Settings("gd", np.float32(0.5), np.int64(7), degree=np.int32(2), start=np.zeros(6)))
    assert np.array_equal(run.path, train(data, Settings("gd", 0.5, 7, degree=2)).path)


@pytest.mark.parametrize(
    ("settings", "status", "remedy"),
    [
        (Settings("gd", alpha=100, steps=500), "oscillating", Remedy.LOWER_ALPHA),
        (Settings("gd", alpha=1e-4, scale=False, steps=500), "unfinished", Remedy.SCALE),
        (Settings("sgd", alpha=100, steps=2000, start=(60, -0.5, -0.5)), "oscillating", Remedy.LOWER_ALPHA),
        (Settings("gd", steps=5), "unfinished", Remedy.CONTINUE),
        (Settings("gd", alpha=1000, lam=10), "diverged", Remedy.LOWER_ALPHA),
        (Settings("tnc", scale=False, degree=6, lam=1), "stalled", Remedy.SCALE),
    ],
)
def test_failures_are_named(data, settings, status, remedy):
    run = train(data, settings)
    assert (run.status, diagnose(run, best_fit(data, settings))[1]) == (status, remedy)
    assert np.isfinite(run.path).all()


def test_a_crawl_on_separable_data_is_not_called_usable(data):
    clean = Dataset(data.scores, data.scores.sum(axis=1) > 130)
    sentence, remedy = diagnose(train(clean, Settings("gd", alpha=1e-4, scale=False, steps=100)), best_fit(clean))
    assert "still far" in sentence and remedy is Remedy.SCALE
