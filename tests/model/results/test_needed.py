import numpy as np
import pytest
import statsmodels.api as sm

from model import Dataset, best_fit
from model.results.decision import Decision, Decisions
from model.results.needed import nearest_pair


@pytest.fixture
def whole(data):
    return Dataset(data.scores.round(), data.labels)


@pytest.mark.parametrize("aim", [0.02, 0.5, 0.9])
def test_the_mark_needed_is_the_lowest_whole_one_that_will_do(whole, statsmodels_fit, aim):
    peer, marks = statsmodels_fit(whole), np.arange(whole.low[0], whole.high[0] + 1)
    people = np.random.default_rng(0).integers(0, 130, (200, 2)).astype(float)
    for (own, other), found in zip(people, Decisions(best_fit(whole), people).needed(0, aim), strict=True):
        good = marks[peer.predict(np.column_stack([marks * 0 + 1, marks, marks * 0 + other])) >= aim]
        is_safe = len(good) == len(marks) and peer.predict([1, own, other])[0] >= aim
        assert np.isnan(found) if is_safe or not len(good) else found == good[0]


def test_the_nearest_pair_just_reaches_the_aim(whole, statsmodels_fit):
    first, second = nearest_pair(best_fit(whole), (45, 50), 0.7)
    peer = statsmodels_fit(whole)
    assert peer.predict([1, first - 1, second - 1]) < 0.7 <= peer.predict([1, first, second])
    assert first.is_integer() and second.is_integer()


def test_a_persons_curve_and_band_are_statsmodels(data):
    places, chances, band = Decision(best_fit(data), (45, 85)).curve(1)
    peer = sm.GLM(data.labels * 1.0, sm.add_constant(data.scores), sm.families.Binomial()).fit(tol=1e-12)
    expected = peer.get_prediction([[1, 45, place] for place in places])
    assert chances == pytest.approx(expected.predicted_mean)
    assert band == pytest.approx(expected.conf_int(), rel=1e-5)


def test_a_row_that_lacks_only_the_mark_asked_about_still_gets_it(data):
    people = np.array([(45, np.nan), (45, 85), (np.nan, np.nan), (np.nan, 85)])
    marks = Decisions(best_fit(data), people).needed(1)
    assert marks[0] == marks[1] and np.isnan(marks[2:]).all()
