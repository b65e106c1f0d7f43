"""Verdicts, intervals, marks needed and tests between models, against statsmodels and SciPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import chi2

from model import Dataset, Goodness, Settings, best_fit, coefficients, likelihood_ratio
from model.common.numbers import chance
from model.data.samples import load_sample
from model.results.decision import Decision, Decisions
from model.words.verdicts import certainty, interval_text, why_no_interval

FITS = [
    best_fit(load_sample("admissions")),
    best_fit(Dataset(load_sample("overlap").scores * (1e-3, -700.1), load_sample("overlap").labels)),
    best_fit(load_sample("ring"), Settings(degree=4, lam=0.1)),
    best_fit(load_sample("hours"), Settings(degree=3)),
    best_fit(load_sample("tutoring"), Settings(interactions=[("Midterm", "Tutored")])),
]


def test_p_values_and_odds_equal_statsmodels(data, statsmodels_fit):
    fit, peer = best_fit(data), statsmodels_fit(data)
    assert [each.p_value for each in coefficients(fit)] == approx(peer.pvalues, rel=1e-5)
    assert np.array([each.odds_interval for each in coefficients(fit)]) == approx(np.exp(peer.conf_int()))
    assert Goodness.of(fit).mcfadden_r2 == approx(peer.prsquared)


@pytest.mark.parametrize("seed", range(6))
def test_chances_and_intervals_equal_statsmodels(make_model, seed):
    frame, dataset, settings, peer = make_model(seed)
    decisions, expected = Decisions(best_fit(dataset, settings), dataset.scores), peer.get_prediction(frame)
    assert decisions.probabilities == approx(expected.predicted_mean)
    assert decisions.intervals == approx(expected.conf_int(), rel=1e-5)
    assert Decision(decisions.fit, tuple(dataset.scores[7])).interval == approx(expected.conf_int()[7], rel=1e-5)


def test_no_interval_where_none_is_honest(data):
    for fit, word in ((best_fit(data, Settings(lam=1)), "λ"), (best_fit(load_sample("separable")), "separated")):
        assert Decision(fit, (50, 50)).interval is None
        assert word in why_no_interval(fit)
    assert "Best fit" not in certainty(Decision(fit, (50, 50)))


def test_no_chance_reads_as_certain_and_no_sure_thing_as_close():
    assert [chance(value) for value in (1e-9, 0.0006, 0.5, 0.99951, 1)] == ["< 0.1%", "0.1%", "50.0%", *["> 99.9%"] * 2]
    assert [interval_text(*ends) for ends in ((1e-9, 1e-6), (0.001, 0.004))] == ["< 0.1%", "0.1% to 0.4%"]
    unsure = Decision(best_fit(load_sample("overlap"), Settings(degree=5)), (112, 112))
    assert unsure.interval[0] < 0.5 < unsure.interval[1] and "99.9%" in chance(
        max(unsure.probability, 1 - unsure.probability)
    )
    assert not unsure.is_close_call


def test_the_likelihood_ratio_test_is_for_nested_models_only(data, statsmodels_fit):
    both, first, second = (best_fit(data.select(names)) for names in ([1, 2], [1], [2]))
    fall = 2 * (statsmodels_fit(data).llf - statsmodels_fit(data.select([1])).llf)
    test = likelihood_ratio(both, first)
    assert (test.statistic, test.freedom, test.p_value) == approx((fall, 1, chi2.sf(fall, 1)))
    assert likelihood_ratio(best_fit(data.select([])), both).p_value == approx(statsmodels_fit(data).llr_pvalue)
    curved = best_fit(data.select([2]), Settings(degree=3))
    assert likelihood_ratio(second, curved).freedom == 2
    for pair in ((first, second), (first, curved), (first, best_fit(data, Settings(lam=1)))):
        assert likelihood_ratio(*pair) is None


@given(st.sampled_from(FITS), st.integers(0, 59), st.floats(0.05, 0.95))
def test_a_needed_mark_reaches_the_chance_and_its_neighbour_does_not(fit, row, threshold):
    dataset = fit.problem.dataset
    person = dataset.scores[row]
    for at in range(len(person)):
        mark = Decision(fit, tuple(person), threshold).needed(at)

        def reaches(value, at=at):
            X = fit.problem.terms.expand(np.where(np.arange(len(person)) == at, value, person)[None])
            return 1 / (1 + np.exp(-X[0] @ fit.theta)) >= threshold

        if dataset.variables[at].is_category:
            is_helped = any(map(reaches, range(int(dataset.high[at]) + 1))) and not reaches(person[at])
            assert (mark is not None and reaches(mark)) == is_helped
        elif mark is None:
            assert len(set(map(reaches, np.linspace(dataset.low[at], dataset.high[at], 65)))) == 1
        else:
            notch = 1 if dataset.is_whole[at] else dataset.span[at] * 1.1e-3
            assert reaches(mark) and not (reaches(mark - notch) and reaches(mark + notch))
            assert dataset.low[at] <= mark <= dataset.high[at] and (mark.is_integer() or not dataset.is_whole[at])


def test_a_value_further_out_than_the_whole_range_gets_no_verdict():
    dataset = FITS[0].problem.dataset
    edge = dataset.high[0] + dataset.span[0]
    decisions = Decisions(FITS[0], np.array([[65, 70], [edge - 1, 70], [edge + 1, 70], [np.nan, 70], [1e100, -1e100]]))
    assert decisions.has_verdict.tolist() == np.isfinite(decisions.probabilities).tolist() == [True] * 2 + [False] * 3
    assert decisions.are_extrapolated[:2].tolist() == [False, True]
