"""The formulas, the best fit and every optimiser, against scikit-learn, statsmodels and SciPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import approx_fprime, linprog, minimize
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from model import DataError, Dataset, Settings, best_fit, logistic, train
from model.common.progress import Cancelled
from model.diagnosis import Remedy, diagnose
from model.evaluation import Confusion
from model.landscape import Landscape
from model.optimisers import METHODS
from model.problem import Problem


@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.booleans()), min_size=1, max_size=128))
def test_sigmoid_and_cost_never_overflow(rows):
    z, y = map(np.array, zip(*rows, strict=True))
    h = logistic.sigmoid(z)
    assert h == approx(expit(z), abs=1e-15)
    assert logistic.cost(z, h, y) == approx(-log_expit(np.where(y, z, -z)).mean(), rel=1e-12, abs=1e-12)


def test_a_probability_of_one_half_admits():
    assert logistic.predict(np.array([-1e-9, 0.0])).tolist() == [False, True]


@pytest.mark.parametrize("degree", [1, 3])
def test_gradient_and_hessian_are_the_derivatives(data, degree):
    objective = Problem(data, Settings(degree=degree, lam=3)).objective
    theta = np.random.default_rng(0).normal(0, 0.5, len(objective.terms))
    _, gradient, hessian = objective.evaluate(theta, with_hessian=True)
    assert gradient == approx(approx_fprime(theta, objective.cost), abs=1e-6)
    assert hessian == approx(approx_fprime(theta, lambda at: objective.cost_and_gradient(at)[1]), abs=1e-5)


@pytest.mark.parametrize("rows", [37, 5000, 300_000])
def test_best_fit_equals_statsmodels(make_data, statsmodels_fit, rows):
    data = make_data(rows, rows)
    fit, peer = best_fit(data), statsmodels_fit(data)
    assert fit.theta == approx(peer.params, rel=1e-8)
    assert fit.cost == approx(-peer.llf / rows, abs=1e-13)
    assert Confusion.on(fit.hypothesis, data).accuracy == approx(np.mean((peer.fittedvalues >= 0) == data.labels))


@pytest.mark.parametrize("method", METHODS)
class TestEveryOptimiser:
    @pytest.mark.parametrize("seed", range(3))
    def test_reaches_the_optimum_by_default(self, make_data, statsmodels_fit, method, seed):
        data = make_data(seed)
        run = train(data, Settings(method))
        assert run.status == "converged"
        assert run.theta == approx(statsmodels_fit(data).params, rel=1e-4)

    def test_reaches_the_regularised_curved_optimum(self, data, method):
        terms = PolynomialFeatures(2, include_bias=False).fit_transform(StandardScaler().fit_transform(data.scores))
        peer = LogisticRegression(C=1 / 2, solver="newton-cholesky", tol=1e-12).fit(terms, data.labels)
        run = train(data, Settings(method, degree=2, lam=2))
        in_file_units = PolynomialFeatures(2).fit_transform(data.scores) @ run.theta
        assert in_file_units == approx(peer.decision_function(terms), abs=1e-4)

    def test_records_true_costs_from_step_0_and_repeats(self, data, method):
        settings = Settings(method, steps=3, start=(1, 0.01, -0.02))
        run, objective = train(data, settings), Problem(data, settings).objective
        assert (run.steps, run.status) == (3, "unfinished")
        assert run.at(0).theta == approx(settings.start)
        assert run.costs == approx([objective.cost(weights) for weights in run.weights])
        assert run.evaluations[0] == 0 and (np.diff(run.evaluations) > 0).all()
        assert np.array_equal(run.path, train(data, settings).path)

    def test_can_be_stopped(self, data, method):
        def stop(_run):
            raise Cancelled

        assert train(data, Settings(method), watch=stop).status == "stopped"

    def test_reports_separable_data_with_a_usable_boundary(self, data, method):
        clean = Dataset(data.scores, data.scores.sum(axis=1) > 130)
        run = train(clean, Settings(method, steps=1000))
        assert run.status == "separable"
        assert Confusion.on(run.at(run.steps), clean).accuracy > 0.97


def test_tnc_on_many_rows_takes_scipys_own_path(make_data, statsmodels_fit):
    many = make_data(4, 70_000)
    X, y = PolynomialFeatures(1).fit_transform(StandardScaler().fit_transform(many.scores)), many.labels

    def textbook(theta):
        return -log_expit(np.where(y, 1, -1) * (X @ theta)).mean(), (expit(X @ theta) - y) @ X / len(y)

    path, run = [np.zeros(3)], train(many)
    minimize(textbook, path[0], jac=True, method="TNC", callback=path.append)
    assert run.weights[:5] == approx(np.array(path[:5]), rel=1e-4)
    assert run.costs == approx([textbook(theta)[0] for theta in run.weights], abs=1e-14)
    assert run.theta == approx(statsmodels_fit(many).params, rel=1e-5)


@pytest.mark.parametrize(("unit", "offset"), [(1e-6, 0), (1e9, 0), (1, 1e8), (100, -5000), (1e-3, 1e3)])
def test_unit_and_offset_change_nothing(data, unit, offset):
    run = train(Dataset(data.scores * unit + offset, data.labels))
    assert (run.status, run.cost) == ("converged", approx(best_fit(data).cost, abs=1e-8))


@pytest.mark.parametrize("typo", [8500, 1e9])
def test_a_typo_on_the_right_side_costs_nothing(data, statsmodels_fit, typo):
    with_typo = Dataset([*data.scores, (typo, 60)], [*data.labels, 1])
    assert train(with_typo).theta == approx(statsmodels_fit(data).params, rel=1e-4)


def test_collinear_scores_still_have_a_lowest_cost(data):
    collinear = Dataset(data.scores[:, [0, 0]] * (1, 2), data.labels)
    peer = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(data.scores[:, :1], data.labels)
    fit = best_fit(collinear)
    assert not fit.separable
    assert fit.hypothesis.z(collinear.scores) == approx(peer.decision_function(data.scores[:, :1]), abs=1e-6)


def test_separation_agrees_with_a_whole_linear_programme():
    random, seen = np.random.default_rng(1), set()
    for _ in range(150):
        rows, degree = random.integers(8, 50), int(random.integers(1, 4))
        scores = random.integers(0, random.integers(3, 9), (rows, 2)).astype(float)
        z = scores @ random.integers(1, 3, 2)
        labels = z - np.median(z) + random.normal(0, random.choice([0.01, 2]), rows) > 0
        if len(set(labels)) == 2 and np.ptp(scores, axis=0).all():
            margins = PolynomialFeatures(degree).fit_transform(scores / 4 - 1) * np.where(labels, 1, -1)[:, None]
            expected = -linprog(-margins.sum(axis=0), -margins, np.zeros(rows), bounds=(-1, 1)).fun > 1e-6
            fit = best_fit(Dataset(scores, labels), Settings(degree=degree))
            assert fit.separable == expected
            seen.add((fit.separable, fit.floor > 0))
    assert seen == {(False, True), (True, True), (True, False)}  # overlapping, quasi-separable, separable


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


@pytest.mark.parametrize(
    ("scores", "labels", "cause"),
    [
        ([[1, 2], [3, 4]], [1, 1], "only one class"),
        ([[1, 2], [1, 4]], [0, 1], "Exam 1.*constant"),
        ([[1, 2], [np.nan, 4]], [0, 1], "finite"),
        ([[1, 2], [3, 4]], [0, 2], "0 or 1"),
        ([[1, 2, 3]], [0], "two scores"),
    ],
)
def test_unusable_data_is_refused_with_the_reason(scores, labels, cause):
    with pytest.raises(DataError, match=cause):
        best_fit(Dataset(scores, labels))


def test_a_crawl_on_separable_data_is_not_called_usable(data):
    clean = Dataset(data.scores, data.scores.sum(axis=1) > 130)
    sentence, remedy = diagnose(train(clean, Settings("gd", alpha=1e-4, scale=False, steps=100)), best_fit(clean))
    assert "still far" in sentence and remedy is Remedy.SCALE


def test_hold_out_is_stratified_seeded_and_unseen(data, statsmodels_fit):
    fit = best_fit(data, Settings(holdout=0.3))
    problem = fit.problem
    assert (problem.test.positives, len(problem.test)) == (round(0.3 * data.positives), 60)
    assert np.array_equal(problem.held_out, Problem(data, Settings(holdout=0.3)).held_out)
    assert problem.terms.centre == approx(data.scores[~problem.held_out].mean(axis=0))
    assert fit.theta == approx(statsmodels_fit(problem.training).params)
    z = fit.hypothesis.z(problem.test.scores)
    expected = -log_expit(np.where(problem.test.labels, z, -z)).mean()
    assert train(data, Settings(holdout=0.3)).test_costs[-1] == approx(expected, abs=1e-6)


def test_landscape_contours_are_the_true_cost_and_show_the_valley(data):
    thinness = {}
    for scale in (True, False):
        fit = best_fit(data, Settings(scale=scale, lam=1))
        land = Landscape.of(fit, fit.problem, (0, 1))
        for rise in (0.01, 0.5):
            costs = [fit.problem.objective.cost(land.weights_at(point)) for point in land.contour(rise)]
            assert np.array(costs) - fit.cost == approx(rise, rel=0.02)
        radii = np.hypot(*(land.contour(0.01) - land.centre).T)
        thinness[scale] = radii.max() / radii.min()
    assert thinness[True] < 2 and thinness[False] > 20
