"""Which terms a model has, and changing their units."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.preprocessing import PolynomialFeatures

from model import DataError, Dataset, Settings, Variable, best_fit
from model.design.hypothesis import Hypothesis
from model.design.spec import ModelSpec
from model.design.terms import Terms
from model.fitting.problem import Problem
from model.words.equation import term_names

VARIABLES = [Variable("age"), Variable("rank", ("1", "2", "3"), 1), Variable("gpa"), Variable("sex", ("f", "m"))]
RANDOM = np.random.default_rng(0)
SCORES = np.c_[RANDOM.normal(40, 9, 80), RANDOM.integers(0, 3, 80), RANDOM.random(80), RANDOM.integers(0, 2, 80)]
MIXED = Dataset(SCORES, RANDOM.integers(0, 2, 80), VARIABLES)
PAIRS = (("rank", "sex"), ("gpa", "rank"), ("age", "gpa"), ("sex", "rank"))


@pytest.mark.parametrize(("predictors", "degree"), [(1, 8), (2, 6), (3, 3), (12, 1)])
def test_powers_are_in_the_courses_order(predictors, degree):
    scores = RANDOM.normal(size=(5, predictors))
    terms = Terms.of(Dataset(scores, np.zeros(5)), ModelSpec(degree))
    assert terms.expand(scores) == approx(PolynomialFeatures(degree).fit_transform(scores))


def test_predictors_then_powers_then_interactions_each_once():
    problem = Problem(MIXED, ModelSpec(2, PAIRS))
    assert term_names(problem)[1:] == [
        *("age", "rank = 1", "rank = 3", "gpa", "sex = m", "age²", "age × gpa", "gpa²"),
        *("rank = 1 × sex = m", "rank = 3 × sex = m", "gpa × rank = 1", "gpa × rank = 3"),
    ]
    assert problem.terms.expand(np.array([[10.0, 2, 3, 1]]))[0].tolist() == [1, 10, 0, 1, 3, 1, 100, 30, 9, 0, 1, 0, 3]


def test_scaling_standardises_numbers_and_leaves_indicators():
    X = Problem(MIXED, ModelSpec()).terms_seen(scale=True).expand(SCORES)
    assert (X[:, [1, 4]].mean(axis=0), X[:, [1, 4]].std(axis=0)) == (approx([0, 0]), approx([1, 1]))
    assert set(X[:, [2, 3, 5]].flat) == {0, 1}


@given(st.integers(1, 4), st.lists(st.sampled_from(PAIRS)), st.integers(0, 99))
def test_a_change_of_units_changes_no_z(degree, pairs, seed):
    terms = Problem(MIXED, ModelSpec(degree, tuple(pairs))).terms_seen(scale=True)
    model = Hypothesis(terms, np.random.default_rng(seed).normal(size=len(terms)))
    assert terms.unscaled.expand(SCORES) @ model.theta == approx(model.z(SCORES), abs=1e-7)


@pytest.mark.parametrize(
    ("dataset", "settings", "cause"),
    [
        (Dataset(RANDOM.random((9, 200)), np.arange(9) % 2), Settings(degree=8), "the limit is 1,000"),
        (Dataset(np.arange(101), np.arange(101) % 2, [Variable("town", tuple(map(str, range(101))))]), None, "town"),
        (MIXED, Settings(interactions=[("age", "height")]), "“height” is not one of the predictors"),
        (MIXED, Settings(interactions=[("age", 1)]), "two different"),
    ],
)
def test_a_model_past_a_limit_or_misstated_is_refused(dataset, settings, cause):
    with pytest.raises(DataError, match=cause):
        best_fit(dataset, settings)


def test_a_person_is_given_by_numbers_and_levels():
    model = best_fit(MIXED).hypothesis
    assert model.probability((40, 3, 0.5, " M")) == approx(1 / (1 + np.exp(-model.theta @ [1, 40, 0, 1, 0.5, 1])))
    with pytest.raises(DataError, match="never has “4”"):
        model.probability((40, 4, 0.5, "m"))
