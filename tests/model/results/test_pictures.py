"""Slices, guesses, the landscape and the measures of quality."""

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from model import Dataset, Settings, best_fit
from model.data.samples import load_sample
from model.design.hypothesis import Hypothesis
from model.results import guesses
from model.results.box import Box
from model.results.confusion import Confusion
from model.results.landscape import Landscape
from model.results.roc import Roc
from model.results.slice import Slice

TUTORING = best_fit(load_sample("tutoring"), Settings(degree=3, interactions=[("Midterm", "Tutored"), (2, 3)]))
TEN = best_fit(load_sample("breast_cancer_ten"), Settings(degree=2, lam=1))


@pytest.mark.parametrize(("fit", "axes"), [(TUTORING, (0, 2)), (TUTORING, (2, 1)), (TEN, (7, 3))])
def test_a_slice_is_the_whole_model_with_the_rest_held(fit, axes):
    dataset = fit.problem.dataset
    grid = Slice(fit.hypothesis, axes, tuple(dataset.scores[5])).grid(Box.around(dataset), 9)
    rows = np.tile(dataset.scores[5], (grid.z.size, 1))
    rows[:, axes] = np.dstack(np.meshgrid(grid.across, grid.up)).reshape(-1, 2)
    rows[:, ~dataset.is_number] = rows[:, ~dataset.is_number].round()
    assert grid.z.ravel() == approx(fit.problem.terms.expand(rows) @ fit.theta, abs=1e-7)


@pytest.mark.parametrize("fit", [best_fit(load_sample("admissions")), TEN])
def test_a_drawn_line_passes_through_both_points_with_yes_on_the_right_side(fit):
    dataset, frame = fit.problem.dataset, Box.around(fit.problem.dataset)
    held, (first, second) = tuple(dataset.scores.mean(axis=0)), dataset.scores[[3, 11], :2]
    best, blank = (Slice(model, (0, 1), held) for model in (fit.hypothesis, Hypothesis.given(fit.problem.terms, None)))
    drawn = [
        guesses.line_through(blank, *map(tuple, pair), frame, 0.3, best) for pair in ((first, second), (second, first))
    ]
    assert [drawn[0].chance_at((*point, *held[2:])) for point in (first, second)] == approx([0.3, 0.3])
    assert drawn[0].theta == approx(drawn[1].theta)


def test_a_drawn_curve_passes_through_both_points():
    seen = Slice(TUTORING.hypothesis, (0,), (50, 1, 2))
    drawn = guesses.curve_through(seen, (40, 0.2), (70, 0.9))
    assert [drawn.chance_at((mark, 1, 2)) for mark in (40, 70)] == approx([0.2, 0.9])


def test_landscape_contours_are_the_true_cost_and_show_the_valley(data):
    thinness = {}
    for scale in (True, False):
        fit = best_fit(data, Settings(scale=scale, lam=1))
        land = Landscape.of(fit, scale, (0, 1))
        for rise in (0.01, 0.5):
            costs = [fit.problem.objective(scale).cost(land.weights_at(point)) for point in land.contour(rise)]
            assert np.array(costs) - fit.cost == approx(rise, rel=0.02)
        radii = np.hypot(*(land.contour(0.01) - land.centre).T)
        thinness[scale] = radii.max() / radii.min()
    assert thinness[True] < 2 and thinness[False] > 20


@pytest.mark.parametrize("threshold", [0.2, 0.5, 0.9])
@pytest.mark.parametrize("coarseness", [0.1, 25])
def test_measures_equal_scikit_learn_with_and_without_ties(data, threshold, coarseness):
    z, y = best_fit(Dataset((data.scores / coarseness).round(), data.labels)).z, data.labels
    said, ours = 1 / (1 + np.exp(-z)) >= threshold, Confusion.of(z, y, threshold)
    assert list(vars(ours).values()) == metrics.confusion_matrix(y, said).ravel().tolist()
    assert (ours.precision, ours.recall, ours.f1) == approx(
        metrics.precision_recall_fscore_support(y, said, average="binary")[:3]
    )
    assert (ours.accuracy, ours.baseline) == approx((metrics.accuracy_score(y, said), max(y.mean(), 1 - y.mean())))
    assert Roc.of(z, y).auc == approx(metrics.roc_auc_score(y, z))
