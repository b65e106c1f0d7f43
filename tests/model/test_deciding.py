"""Verdicts, intervals and measures of quality, against statsmodels and scikit-learn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics

from model import Dataset, Settings, best_fit
from model.decision import Decision
from model.equation import meaning
from model.evaluation import Confusion
from model.inference import Coefficient, coefficients, mcfadden_r2, why_no_interval
from model.roc import Roc
from model.data.samples import load_sample

FITS = [
    best_fit(load_sample("admissions")),
    best_fit(Dataset(load_sample("overlap").scores * (1e-3, -700), load_sample("overlap").labels)),
    best_fit(load_sample("ring"), Settings(degree=4, lam=0.1)),
]


def test_interval_and_coefficients_equal_statsmodels(data, statsmodels_fit):
    fit, peer = best_fit(data), statsmodels_fit(data)
    for point in [(45, 85), (70, 55), (200, -30)]:
        assert Decision(fit, point).interval == approx(peer.get_prediction([[1, *point]]).conf_int()[0], rel=1e-6)
    ours = coefficients(fit)
    assert [each.standard_error for each in ours] == approx(peer.bse)
    assert [each.p_value for each in ours] == approx(peer.pvalues, rel=1e-5)
    assert np.array([each.odds_interval for each in ours]) == approx(np.exp(peer.conf_int()))
    assert mcfadden_r2(fit) == approx(peer.prsquared)


def test_no_interval_where_none_is_honest(data):
    for fit, word in ((best_fit(data, Settings(lam=1)), "λ"), (best_fit(load_sample("separable")), "separated")):
        assert Decision(fit, (50, 50)).interval is None
        assert word in why_no_interval(fit)


@pytest.mark.parametrize("threshold", [0.2, 0.5, 0.9])
@pytest.mark.parametrize("coarseness", [0.1, 25])
def test_measures_equal_scikit_learn_with_and_without_ties(data, threshold, coarseness):
    data = Dataset((data.scores / coarseness).round(), data.labels)
    model = best_fit(data).hypothesis
    z, y = model.z(data.scores), data.labels
    said = 1 / (1 + np.exp(-z)) >= threshold
    ours, roc = Confusion.of(z, y, threshold), Roc.of(z, y)
    assert list(vars(ours).values()) == metrics.confusion_matrix(y, said).ravel().tolist()
    assert (ours.precision, ours.recall, ours.f1) == approx(
        metrics.precision_recall_fscore_support(y, said, average="binary")[:3]
    )
    assert (ours.accuracy, ours.baseline) == approx((metrics.accuracy_score(y, said), max(y.mean(), 1 - y.mean())))
    assert roc.auc == approx(metrics.roc_auc_score(y, z))
    assert roc.curve == approx(np.column_stack(metrics.roc_curve(y, z, drop_intermediate=False)[:2]))


@pytest.mark.parametrize("coarseness", [0.1, 25])
@pytest.mark.parametrize("theta", [(-9, 0.09, 0.06), (0, 0, 0), (3, -1e-9, 1e-9), (1e99, -1e99, 1e98)])
def test_the_quick_roc_of_many_rows_rounds_as_the_exact_one(make_data, coarseness, theta):
    many = make_data(3, 70_000)
    many = Dataset([*(many.scores / coarseness).round() * coarseness, (8e9, 50)], [*many.labels, 0])
    z = theta[0] + many.scores @ np.array(theta[1:], dtype=float)
    roc = Roc.to_decimals(z, many.labels, 3)
    assert round(roc.auc, 3) == round(metrics.roc_auc_score(many.labels, z), 3)
    assert roc.curve[[0, -1]] == approx(np.array([[0, 0], [1, 1]]), abs=1e-3)
    assert np.trapezoid(roc.curve[:, 1], roc.curve[:, 0]) == approx(roc.auc, abs=1e-3)


def test_an_absurd_score_at_a_high_degree_needs_no_mark(data):
    assert Decision(best_fit(data, Settings(degree=8, lam=1)), (1e100, 50)).marks[1] is None


@given(st.sampled_from(FITS), st.floats(0, 1), st.floats(0, 1), st.floats(0.05, 0.95))
def test_typing_a_shown_mark_admits_and_it_is_at_the_boundary(fit, across, up, threshold):
    box = fit.problem.dataset.box
    point = tuple(box.low + box.size * (across, up))
    decision = Decision(fit, point, threshold)

    def admits(axis, mark):
        return fit.hypothesis.probability((mark, point[1]) if axis == 0 else (point[0], mark)) >= threshold

    for axis, mark in enumerate(decision.marks):
        if mark is None:
            assert len({admits(axis, each) for each in np.linspace(box.low[axis], box.high[axis], 65)}) == 1
        else:
            hair = box.size[axis] * 1.1e-3
            assert admits(axis, mark) and not (admits(axis, mark - hair) and admits(axis, mark + hair))
    if decision.nearest:
        assert threshold <= fit.hypothesis.probability(decision.nearest) < threshold + 0.01
        distance = np.hypot(*np.subtract(decision.nearest, point) / box.size)
        for axis, mark in enumerate(decision.marks):
            assert mark is None or distance <= abs(mark - point[axis]) / box.size[axis] + 0.01


def test_far_scores_are_answered_and_marked():
    for fit in FITS:
        decision = Decision(fit, (1e100, -1e100))
        assert decision.is_extrapolation and 0 <= decision.probability <= 1
    assert not Decision(FITS[0], (45, 85)).is_extrapolation


def test_sentences_keep_the_digits_that_matter(data):
    assert (
        meaning(1, Coefficient(0.206232, None), 1, data.names) == "One more mark on Exam 1 multiplies the odds by 1.23."
    )
    assert "1.00003" in meaning(1, Coefficient(3.4e-5, None), 1, data.names)
