"""The best fit, against statsmodels, scikit-learn and a whole linear programme."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.optimize import linprog
from scipy.special import expit, log_expit
from sklearn.preprocessing import PolynomialFeatures

from model import DataError, Dataset, Goodness, Settings, Variable, best_fit, coefficients, load, train
from model.fitting.best import solve
from model.fitting.problem import Problem
from model.words.diagnosis import separable_sentence


@pytest.mark.parametrize(("rows", "predictors"), [(37, 1), (400, 5), (20_000, 12), (300_000, 2)])
def test_it_equals_statsmodels(statsmodels_fit, rows, predictors):
    random = np.random.default_rng(rows)
    scores = random.normal(size=(rows, predictors))
    data = Dataset(60 + 15 * scores, scores.sum(axis=1) / predictors**0.5 > random.logistic(size=rows))
    fit, peer = best_fit(data), statsmodels_fit(data)
    assert fit.theta == approx(peer.params, rel=1e-7)
    assert fit.cost == approx(-peer.llf / rows, abs=1e-13)


@pytest.mark.parametrize("seed", range(30))
def test_random_models_equal_statsmodels(make_model, seed):
    _, dataset, settings, peer = make_model(seed)
    fit = best_fit(dataset, settings)
    # patsy puts categories first, so the terms are paired by their estimates.
    ours, theirs = sorted(coefficients(fit), key=lambda each: each.estimate), np.argsort(peer.params.to_numpy())
    for name, expected in (("estimate", peer.params), ("standard_error", peer.bse), ("z", peer.tvalues)):
        assert [getattr(each, name) for each in ours] == approx(expected.to_numpy()[theirs], rel=1e-5, abs=1e-7)
    found = Goodness.of(fit)
    assert (found.deviance, found.null_deviance) == approx((peer.deviance, peer.null_deviance))
    assert (found.aic, found.bic) == approx((peer.aic, peer.bic_llf))
    assert expit(fit.z) == approx(peer.fittedvalues.to_numpy(), abs=1e-7)


def test_five_hundred_terms_and_a_hundred_levels():
    random = np.random.default_rng(0)
    scores = np.c_[random.integers(0, 100, 6000), random.normal(size=(6000, 4))]
    variables = [Variable("town", tuple(f"t{at:02}" for at in range(100))), *map(Variable, "abcd")]
    data = Dataset(scores, scores[:, 1] > random.logistic(size=6000), variables)
    fit = best_fit(data, Settings(lam=1, scale=False, interactions=[("town", each) for each in "abcd"]))
    X = fit.problem.terms.expand(scores)
    assert X.shape[1] == 500
    assert X.T @ (data.labels - expit(X @ fit.theta)) == approx(np.r_[0, fit.theta[1:]], abs=1e-5)  # the slope is 0


@pytest.mark.parametrize(("unit", "offset"), [(1e-6, 0), (1e9, 0), (1, 1e8), (100, -5000), (1e-3, 1e3)])
def test_unit_and_offset_change_nothing(data, unit, offset):
    run = train(Dataset(data.scores * unit + offset, data.labels))
    assert (run.status, run.cost) == ("converged", approx(best_fit(data).cost, abs=1e-8))


@pytest.mark.parametrize("rows", [200, 30_000])
@pytest.mark.parametrize("typo", [(8500, 60), (1e9, 60), (1e9, 1e9)])
def test_a_typo_on_the_right_side_costs_nothing(make_data, statsmodels_fit, typo, rows):
    data = make_data(0, rows)
    with_typo = Dataset([*data.scores, typo], [*data.labels, 1])
    assert best_fit(with_typo).theta == approx(statsmodels_fit(data).params, rel=1e-6)


def test_values_that_are_all_but_zero_fit_as_zeros(data):
    zeros, tiny = (np.where(np.arange(200) % 7, np.arange(200) * size, data.scores[:, 0]) for size in (0, 1e-300))
    assert best_fit(Dataset(tiny, data.labels)).theta == approx(best_fit(Dataset(zeros, data.labels)).theta)


def test_a_predictor_that_others_determine_is_named_unless_lambda_settles_it(data):
    frame = pd.DataFrame({"Maths": data.scores[:, 0], "Noise": np.arange(200) % 7, "Art": data.scores[:, 1]})
    total = Dataset(frame.assign(Total=frame.Maths + frame.Art), data.labels)
    with pytest.raises(DataError, match="“Total” can be worked out from “Maths”, “Art”, so"):
        best_fit(total)
    assert best_fit(total, Settings(lam=1)).theta[4] > 0


def test_an_empty_level_is_named(data):
    grouped = Dataset(np.arange(200) % 2 * 2, data.labels, [Variable("Set", ("A", "B", "C"))])
    with pytest.raises(DataError, match="No training row has Set = B"):
        best_fit(grouped)


def test_a_repeated_power_is_left_out_as_in_r(data, statsmodels_fit):
    scores = np.c_[data.scores[:, 0], np.arange(200) % 2]
    fit = best_fit(Dataset(scores, data.labels), Settings(degree=2))
    peer = statsmodels_fit(Dataset(PolynomialFeatures(2).fit_transform(scores)[:, 1:5], data.labels))
    assert (fit.left_out, fit.theta, Goodness.of(fit).aic) == ((5,), approx([*peer.params, 0]), approx(peer.aic))
    assert [each.standard_error for each in coefficients(fit)] == [*map(approx, peer.bse), None]


def test_separation_agrees_with_a_whole_linear_programme():
    random, seen = np.random.default_rng(1), set()
    for _ in range(200):
        rows, degree, width = random.integers(8, 50), random.integers(1, 4), random.integers(1, 4)
        scores = random.integers(0, random.integers(3, 9), (rows, width)).astype(float)
        z = scores @ random.integers(1, 3, width)
        labels = z - np.median(z) + random.normal(0, random.choice([0.01, 2]), rows) > 0
        if len(set(labels)) == 2 and np.linalg.matrix_rank(scores - scores[0]) == width:
            margins = PolynomialFeatures(degree).fit_transform(scores / 4 - 1) * np.where(labels, 1, -1)[:, None]
            expected = -linprog(-margins.sum(axis=0), -margins, np.zeros(rows), bounds=(-1, 1)).fun > 1e-6
            fit = best_fit(Dataset(scores, labels), Settings(degree=degree))
            assert fit.separable == expected
            seen.add((fit.separable, fit.floor > 0))
    assert seen == {(False, True), (True, True), (True, False)}  # overlapping, quasi-separable, separable


@pytest.mark.parametrize("rows", [200, 40_000])
def test_separation_names_its_cause(make_data, rows):
    data = make_data(0, rows)
    frame = pd.DataFrame({"Maths": data.scores[:, 0], "Set": np.resize(["A", "B", "B"], rows), "y": data.labels})
    frame.loc[np.flatnonzero(data.labels)[[1, 2]], "Set"] = "Top"
    assert "Set = Top" in separable_sentence(fit := best_fit(load(frame, ["Maths", "Set"], "y"))) and fit.separable
    fit = best_fit(Dataset(pd.DataFrame(data.scores, columns=["Maths", "Art"]), data.scores[:, 1] > 60))
    assert "Art alone" in separable_sentence(fit) and fit.separable


@pytest.mark.parametrize(
    ("scores", "labels", "cause"),
    [
        ([[1, 2], [3, 4]], [1, 1], "only one class"),
        ([[1, 2], [1, 4]], [0, 1], "x1.*constant"),
        ([[1, 2], [np.nan, 4]], [0, 1], "finite"),
        ([[1, 2], [3, 4]], [0, 2], "0 or 1"),
        ([[1, 2, 3]], [0, 1], "one row of scores for each label"),
    ],
)
def test_unusable_data_is_refused_with_the_reason(scores, labels, cause):
    with pytest.raises(DataError, match=cause):
        best_fit(Dataset(scores, labels))


def test_hold_out_is_stratified_seeded_and_unseen(data, statsmodels_fit):
    fit = best_fit(data, Settings(holdout=0.3))
    problem = fit.problem
    assert (problem.test.positives, len(problem.test)) == (round(0.3 * data.positives), 60)
    assert np.array_equal(problem.held_out, best_fit(data, Settings(holdout=0.3)).problem.held_out)
    assert problem.terms_seen(scale=True).centre == approx(data.scores[~problem.held_out].mean(axis=0))
    assert fit.theta == approx(statsmodels_fit(problem.training).params)
    z = fit.hypothesis.z(problem.test.scores)
    expected = -log_expit(np.where(problem.test.labels, z, -z)).mean()
    assert train(data, Settings(holdout=0.3)).test_costs[-1] == approx(expected, abs=1e-6)


@pytest.mark.parametrize("rows", [200, 7000])
@pytest.mark.parametrize("typo", [1e4, 1e6, 1e9])
def test_a_huge_typo_on_the_wrong_side_still_gets_the_optimum(make_data, rows, typo):
    """With many rows it is missing from the subsample that the search starts from."""
    data = make_data(0, rows)
    scores, labels = data.scores.copy(), data.labels.copy()
    scores[1, 0], labels[1] = typo, False
    sizes = np.abs(scores).max(axis=0)
    peer = sm.Logit(labels, sm.add_constant(scores / sizes)).fit(disp=0, maxiter=200)
    assert best_fit(Dataset(scores, labels)).cost == approx(-peer.llf / rows, abs=1e-9)


@pytest.mark.parametrize("typo", [1e30, 1e99])
@pytest.mark.parametrize("is_positive", [True, False])
def test_an_astronomical_typo_on_the_right_side_changes_nothing(make_data, statsmodels_fit, typo, is_positive):
    for seed in range(12):
        data = make_data(seed, 200)
        with_typo = Dataset([*data.scores, (typo if is_positive else -typo, 60)], [*data.labels, is_positive])
        assert best_fit(with_typo).theta == approx(statsmodels_fit(data).params, rel=1e-6)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("degree", [1, 3, 6])
def test_the_fit_is_the_same_from_an_earlier_answer(data, degree, scale):
    near = None
    for lam in (1, 1.3, 0, 1000, 0.001, 0.0013):
        settings = Settings(degree=degree, lam=lam, scale=scale)
        cold, warm = best_fit(data, settings), solve(Problem(data, settings.model_for(data)), near=near)
        assert (warm.cost, warm.z) == (approx(cold.cost, abs=1e-13), approx(cold.z, rel=1e-5, abs=1e-6))
        near = warm.hypothesis


@pytest.mark.parametrize("seed", [25, 31, 119])
def test_high_powers_of_a_long_tail_do_not_hide_the_bottom(seed):
    random, near = np.random.default_rng(seed), None
    x = np.exp(2 * random.normal(size=(1000, 1)))
    data = Dataset(x, x[:, 0] / x.std() + 1.5 > random.logistic(size=1000))
    for lam in (100, 0.001, 0.01):
        settings = Settings("newton", degree=6, lam=lam)
        cold, warm = best_fit(data, settings), solve(Problem(data, settings.model_for(data)), near=near)
        assert warm.cost == approx(cold.cost, abs=1e-10)
        assert cold.cost <= train(data, settings).costs.min() + 1e-10
        near = warm.hypothesis


def test_a_search_that_does_not_settle_gives_no_fit(data, monkeypatch):
    monkeypatch.setattr("model.fitting.bottom.MOST_STEPS", 1)
    with pytest.raises(DataError, match="cannot be found"):
        best_fit(data)
