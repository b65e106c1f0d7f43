import numpy as np
import pytest
import statsmodels.api as sm
from sklearn import calibration, metrics
from sklearn.linear_model import LogisticRegression
from statsmodels.stats.proportion import proportion_confint

from model import Dataset, Settings
from model.common.errors import DataError
from model.data.variable import Variable
from model.design.spec import ModelSpec
from model.fitting.best import best_fit
from model.fitting.cross_validation import assign_folds
from model.lecture import sigmoid
from model.results.comparison import Score, nested_test
from model.results.confusion import Confusion, cheapest_threshold
from model.results.effects import contrast, curves, observed_rates
from model.results.influence import Influence, fit_without
from model.results.predictions import Predictions
from model.results.roc import THRESHOLDS, log_odds, nearest_threshold
from model.results.tuning import Tuning


def glm(X, labels):
    return sm.GLM(labels.astype(float), sm.add_constant(X), sm.families.Binomial()).fit(tol=1e-13)


@pytest.mark.parametrize("decimals", [0, 9])
def test_curves_and_scores_match_scikit_learn_with_and_without_ties(data, decimals):
    z, y = best_fit(data).z.round(decimals), data.labels
    said = Predictions(z, y)
    assert said.roc.auc == pytest.approx(metrics.roc_auc_score(y, z))
    assert said.roc.average_precision == pytest.approx(metrics.average_precision_score(y, z))
    assert said.roc.curve == pytest.approx(np.column_stack(metrics.roc_curve(y, z, drop_intermediate=False)[:2]))
    precision, recall, cuts = metrics.precision_recall_curve(y, z)
    assert said.roc.precisions(cuts) == pytest.approx(np.column_stack([recall, precision])[:-1])
    assert said.brier == pytest.approx(metrics.brier_score_loss(y, sigmoid(z)))
    assert said.baseline_brier == pytest.approx(metrics.brier_score_loss(y, np.full(len(y), y.mean())))


def test_rows_of_one_class_have_no_curve():
    assert Predictions(np.array([1.0, 2.0]), np.array([True, True])).roc is None


def test_calibration_matches_scikit_learn_and_wilson(data):
    z = best_fit(data).z
    rates = Predictions(z, data.labels).calibration
    shares, places = calibration.calibration_curve(data.labels, sigmoid(z), n_bins=10, strategy="quantile")
    assert (rates.places, rates.shares) == (pytest.approx(places), pytest.approx(shares))
    ends = proportion_confint((shares * rates.rows).round(), rates.rows, method="wilson")
    assert rates.intervals == pytest.approx(np.column_stack(ends))


def test_a_drag_finds_the_roundest_threshold_that_gives_the_point(data):
    said = Predictions(best_fit(data).z, data.labels)
    at = said.confusion(0.3)
    places = said.roc.rates(log_odds(THRESHOLDS))
    assert nearest_threshold(places, (at.false_positive_rate, at.recall)) == 0.3


def test_no_threshold_is_cheaper_when_the_chances_are_true():
    random = np.random.default_rng(0)
    z = random.normal(0, 2, 200_000)
    y = z > random.logistic(size=len(z))
    prices = {at / 10: Confusion.of(z, y, at / 10).price(1, 4) for at in range(1, 10)}
    assert min(prices, key=prices.get) == cheapest_threshold(1, 4) == 0.2


def test_an_effect_and_its_band_match_statsmodels(data):
    _, effect = curves(best_fit(data), [0, 1], (55.0, 0.0))
    rows = np.column_stack([np.ones(len(effect.places)), np.full(len(effect.places), 55), effect.places])
    expected = glm(data.scores, data.labels).get_prediction(rows)
    assert effect.chances == pytest.approx(expected.predicted_mean)
    assert effect.band == pytest.approx(expected.conf_int(), rel=1e-5)
    assert curves(best_fit(data, Settings(lam=1)), [1], (55.0, 0.0))[0].band is None


def test_a_contrast_goes_through_every_term(data):
    def terms(a, b):
        return np.array([a, b, a * a, a * b, b * b]).T

    found = contrast(best_fit(data, Settings(degree=2)), (50, 70), (60, 70))
    expected = glm(terms(*data.scores.T), data.labels).t_test(np.append(0, terms(60, 70) - terms(50, 70)))
    assert (found.estimate, found.standard_error) == pytest.approx((expected.effect[0], expected.sd[0, 0]), rel=1e-5)


def test_observed_rates_keep_levels_and_few_values_apart():
    rows = Dataset([[0, 5], [0, 5], [2, 5], [2, 9]], [1, 0, 1, 1], [Variable("c", ("a", "b", "c")), Variable("n")])
    levels, values = observed_rates(rows, 0), observed_rates(rows, 1)
    assert (levels.places.tolist(), levels.shares.tolist()) == ([0, 2], [0.5, 1])
    assert (values.places.tolist(), values.rows.tolist()) == ([5, 9], [3, 1])


@pytest.mark.parametrize("holdout", [0, 0.3])
def test_cooks_distance_and_the_fit_without_a_row_match_statsmodels(data, holdout):
    fit = best_fit(data, Settings(holdout=holdout))
    found = Influence.of(fit)
    expected = glm(data.scores[found.rows], data.labels[found.rows]).get_influence().cooks_distance[0]
    assert len(found.rows) == len(fit.problem.training)
    assert found.distances == pytest.approx(expected, rel=1e-5)
    assert found.strongest(3).tolist() == np.argsort(-expected)[:3].tolist()
    others = np.delete(found.rows, expected.argmax())
    without = fit_without(fit, found.rows[expected.argmax()])
    assert without.theta == pytest.approx(glm(data.scores[others], data.labels[others]).params)


def test_influence_with_lambda_approaches_the_plain_one_and_separation_has_none(data):
    plain, barely = (Influence.of(best_fit(data, Settings(lam=lam))) for lam in (0, 1e-7))
    assert barely.distances == pytest.approx(plain.distances, rel=1e-4)
    assert Influence.of(best_fit(Dataset([1, 2, 3, 4], [0, 0, 1, 1]))) is None


def test_the_test_is_against_the_largest_nested_model(data):
    none, first, second, both = (Score.of(data.select(each), ModelSpec()) for each in ([], [1], [2], [1, 2]))
    smaller, test = nested_test(both, [none, second, both])
    assert smaller is second
    fall = glm(data.scores[:, 1], data.labels).deviance - glm(data.scores, data.labels).deviance
    assert (test.statistic, test.freedom) == (pytest.approx(fall), 1)
    assert nested_test(first, [second]) is None


def test_tuning_matches_ridge_fits_fold_by_fold_on_the_training_rows_alone(data):
    found = Tuning.of(data, ModelSpec(holdout=0.25), "lam", scale=False)
    training = best_fit(data, Settings(holdout=0.25)).problem.training
    X, y, folds, chances = training.scores, training.labels, assign_folds(training.labels, 10), np.empty(len(training))

    def ridge(rows):
        return LogisticRegression(alpha=300, tol=1e-12, solver="newton-cholesky").fit(X[rows], y[rows])

    for fold in range(10):
        chances[folds == fold] = ridge(folds != fold).predict_proba(X[folds == fold])[:, 1]
    at = found.values.index(300)
    assert found.unseen[at] == pytest.approx(metrics.log_loss(y, chances))
    assert found.seen[at] == pytest.approx(metrics.log_loss(y, ridge(folds >= 0).predict_proba(X)))


def test_tuning_finds_the_degree_of_a_ring_and_refuses_categories():
    random = np.random.default_rng(0)
    scores = random.normal(size=(300, 2))
    ring = Dataset(scores, 3 - 2 * (scores**2).sum(axis=1) > random.logistic(size=300))
    assert Tuning.of(ring, ModelSpec(), "degree", scale=True).best == 2
    with pytest.raises(DataError, match="only categories"):
        Tuning.of(Dataset([0, 1, 0, 1], [0, 0, 1, 1], [Variable("c", ("a", "b"))]), ModelSpec(), "degree", True)
