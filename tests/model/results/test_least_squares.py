import pytest
import statsmodels.formula.api as smf
from pytest import approx

from model import best_fit
from model.lecture import predict
from model.results.least_squares import least_squares, least_squares_boundary


@pytest.mark.parametrize("seed", range(3))
def test_it_is_statsmodels_line(make_model, seed):
    frame, dataset, settings, peer = make_model(seed)
    fit, line = best_fit(dataset, settings), smf.ols(peer.model.formula, frame).fit().predict()
    assert least_squares(fit).z(dataset.scores) == approx(line)
    assert (predict(least_squares_boundary(fit, 0.4).z(dataset.scores), 0.4) == (line >= 0.4)).all()
