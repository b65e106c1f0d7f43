"""Walks every page, and checks that what it claims happens."""

from dataclasses import replace

import numpy as np
import pytest
from model.evaluation import Confusion
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
from pytest import approx

from model import best_fit
from model.session.lessons import lessons


def runs(state):
    return {lane.settings.method: lane.run for lane in state.lanes}


def best_accuracy(state, **changes):
    return Confusion.on(best_fit(state.dataset, replace(state.settings, **changes)).hypothesis, state.dataset).accuracy


def rises(state):
    return np.mean(np.diff(state.run.costs) > 0)


# For each page, a test of its state and the state of the page before.
CLAIMS = {
    "1-exercise": [
        lambda now, _: now.view == "data",
        lambda now, _: not now.hypothesis.weights.any(),
        lambda now, _: now.view == "sigmoid" and now.cost == now.fit.cost,
        lambda now, _: now.cost == approx(np.log(2)),
        lambda now, _: now.view == "own" and now.step == 0,
        lambda now, _: rises(now) == 0 and np.argmin(np.diff(now.run.costs)) == 0 and now.run.status == "converged",
        lambda now, _: now.run is runs(now)["tnc"] and now.run.steps * 10 < runs(now)["gd"].steps,
        lambda now, _: now.decision is not None,
        lambda now, _: now.accuracy > now.confusion.baseline,
    ],
    "2-learning-rate": [
        lambda now, _: rises(now) == 0 and now.run.status == "unfinished",
        lambda now, _: now.run.status == "converged",
        lambda now, _: now.run.status == "oscillating" and 0.35 < rises(now) < 0.65,
        lambda now, _: [lane.run.status == "converged" for lane in now.lanes][2:] == [True, True, False],
    ],
    "3-scaling": [
        lambda now, _: now.run.status == "unfinished" and now.run.cost > 2 * now.fit.cost,
        lambda now, _: now.run.status == "oscillating",
        lambda now, before: now.run.status == "converged" and now.run.theta == approx(before.fit.theta, rel=1e-4),
    ],
    "4-descent-against-tnc": [
        lambda now, _: runs(now)["gd"].theta == approx(runs(now)["tnc"].theta, rel=1e-4),
        lambda now, _: runs(now)["tnc"].steps < runs(now)["tnc"].evaluations[-1] < runs(now)["gd"].steps,
        lambda now, _: {run.status for run in runs(now).values()} == {"converged"}
        and set(sorted(runs(now), key=lambda method: runs(now)[method].steps)[:3]) == {"newton", "tnc", "lbfgs"},
    ],
    "5-outliers": [
        lambda now, _: now.run.status == "separable" and now.accuracy == 1,
        lambda now, _: not now.fit.separable,
        lambda now, before: now.is_editing and len(now.dataset) == 81 and now.fit.cost > before.fit.cost
        and now.fit.hypothesis.probability(now.dataset.scores[-1]) > 0.99,
    ],
    "6-overfitting": [
        lambda now, _: now.accuracy < 0.6,
        lambda now, _: min(now.accuracy, now.test_accuracy) > 0.8,
        lambda now, before: now.accuracy > before.accuracy and now.test_accuracy < before.test_accuracy
        and now.run.test_costs[-1] > 2 * now.run.test_costs.min(),
        lambda now, before: now.accuracy < before.accuracy and now.test_accuracy > before.test_accuracy
        and best_accuracy(now, lam=1e4) < now.accuracy,
    ],
    "7-threshold": [
        lambda now, _: now.accuracy - now.confusion.baseline < 0.02 and now.confusion.recall < 0.3,
        lambda now, before: now.confusion.recall > before.confusion.recall
        and now.confusion.precision < before.confusion.precision,
        lambda now, before: now.roc.auc == before.roc.auc,
    ],
}  # fmt: skip


@pytest.mark.parametrize("key", lessons())
def test_every_page_is_true(user, key):
    before = home = user.state
    user.choose(f"lesson:{key}")
    for page, claim in zip(lessons()[key].pages, CLAIMS[key], strict=True):
        if page.get("play"):
            assert user.services.player.is_playing
            user.choose("toEnd")
        text = user.reads("lessonText")
        assert claim(user.state, before), page["title"]
        assert "…" not in text and "{" not in text and 2 <= text.count(". ") + text.count("? ") + 1 <= 3
        assert user.canvas.height() > 300
        before = user.state
        user.key(Qt.Key.Key_PageDown)
    assert user.state is home


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_fullest_lesson_fits_the_smallest_window(user, language):
    user.choose(f"language:{language}", f"lesson:{list(lessons())[5]}", "next", "next")
    equation = user.find(QLabel, "equation")
    assert equation.visibleRegion().boundingRect() == equation.rect()


def test_the_first_lesson_is_about_the_users_file_and_loses_nothing(launch, write_data, statsmodels_fit):
    user = launch(write_data(header="Maths,Art,Result\n", words=("fail", "pass")))
    user.choose("addPoint", "stepForward", "stepForward")
    work = user.state
    user.choose("lesson:1-exercise")
    assert f"201 rows, each with two scores, Maths and Art, and an outcome. {work.dataset.positives} of" in user.reads(
        "lessonText"
    )
    user.choose(*["next"] * 7)
    assert f"{statsmodels_fit(work.dataset).predict([[1, *work.applicant]])[0]:.1%}" in user.reads("lessonText")
    user.choose("lesson:7-threshold")
    user.window.close()
    user.answer("Cancel")
    assert user.state is work and user.window.isVisible()
