"""The numbers that the course prints, and the recorded fits of other people's files."""

import json

import numpy as np
import pytest
from pytest import approx

from model import Goodness, Settings, best_fit, coefficients, load, train
from model.cli import main
from model.data.samples import load_sample
from model.results.confusion import Confusion
from model.results.decision import Decision
from model.results.roc import Roc


def test_the_exercise_on_the_opening_sample(statsmodels_fit):
    """Each number that the exercise prints, worked as its own script works it, on data that is always at hand."""
    data = load_sample("admissions")
    X, y, peer = np.c_[np.ones(100), data.scores], data.labels, statsmodels_fit(data)
    for theta in (np.zeros(3), np.array([-24, 0.2, 0.2])):
        h, run = 1 / (1 + np.exp(-X @ theta)), train(data, Settings(scale=False, start=theta, steps=0))
        assert run.cost == approx(np.mean(-np.log(h) * y - np.log(1 - h) * ~y))
        assert run.gradients[0] == approx(X.T @ (h - y) / 100)
    run = train(data, Settings(scale=False))
    assert (run.theta, run.cost) == (approx(peer.params, rel=1e-3), approx(-peer.llf / 100))
    assert (run.correct[-1], f"{run.cost:.4f}") == (peer.pred_table().trace(), "0.2598")
    assert best_fit(data).hypothesis.probability((45, 85)) == approx(peer.predict([[1, 45, 85]])[0])


def test_the_opening_run_converges_and_its_boundary_swings():
    run = train(load_sample("admissions"), Settings("gd"))
    first, last = (np.degrees(np.arctan2(*run.at(step).theta[1:])) for step in (1, run.steps))
    assert run.status == "converged" and abs(last - first) > 25


@pytest.fixture
def exams(reference):
    return load(reference / "ex2data1.txt")


@pytest.mark.parametrize(
    ("theta", "cost", "gradient"),
    [
        ((0, 0, 0), 0.693147, (-0.1, -12.009217, -11.262842)),
        ((-24, 0.2, 0.2), 0.218330, (0.042903, 2.566234, 2.646797)),
    ],
)
def test_cost_and_gradient(exams, theta, cost, gradient):
    run = train(exams, Settings(scale=False, start=theta, steps=0))
    assert (run.cost, run.gradients[0]) == (approx(cost, abs=1e-6), approx(gradient, abs=1e-6))


def test_cost_where_the_textbook_formula_gives_nan(exams):
    assert train(exams, Settings(start=(0, 1, 1), steps=0)).cost == approx(42.661077)


def test_optimum_and_its_statistics(exams):
    fit = best_fit(exams)
    assert fit.theta == approx((-25.161334, 0.206232, 0.201472), abs=1e-6)
    assert fit.cost == approx(0.2034977016, abs=1e-10)
    assert [each.standard_error for each in coefficients(fit)] == approx((5.798552, 0.048001, 0.048625), abs=1e-6)
    assert Confusion.on(fit.hypothesis, exams) == Confusion(34, 6, 5, 55)
    assert (Roc.of(fit.hypothesis.z(exams.scores), exams.labels).auc, Goodness.of(fit).mcfadden_r2) == approx(
        (0.973333, 0.697631), abs=1e-6
    )


def test_the_applicant(exams):
    decision = Decision(best_fit(exams), (45, 85))
    assert (decision.probability, *decision.interval) == approx((0.776291, 0.458766, 0.934237), abs=1e-6)
    assert decision.is_positive and decision.is_close_call
    assert decision.needed(1) == 78.83


def test_descent(exams):
    scaled = train(exams, Settings("gd"))
    assert scaled.costs[[1, 10, 100, 400]] == approx((0.559403, 0.305463, 0.210306, 0.203599), abs=1e-6)
    raw = train(exams, Settings("gd", alpha=0.0001, steps=400, scale=False))
    assert raw.theta == approx((-0.002717, 0.010242, 0.000669), abs=1e-6)
    assert (scaled.status, raw.status) == ("converged", "unfinished")
    assert [train(exams, Settings("gd", alpha=alpha)).status for alpha in (20, 21)] == ["converged", "oscillating"]


def test_unscaled_tnc_takes_about_as_long_as_in_the_course(exams):
    run = train(exams, Settings(scale=False))
    assert run.status == "converged"
    assert 14 <= run.steps <= 22 and 30 <= run.evaluations[-1] <= 50


@pytest.mark.parametrize("degree", range(2, 7))
def test_curves_separate_the_exams(exams, degree):
    assert train(exams, Settings(degree=degree)).status == "separable"


@pytest.mark.parametrize(
    ("lam", "cost", "correct"), [(0, 0.219290, 105), (1, 0.529003, 98), (10, 0.648216, 88), (100, 0.686484, 72)]
)
def test_the_microchips(reference, lam, cost, correct):
    chips = load(reference / "ex2data2.txt")
    run = train(chips, Settings(degree=6, lam=lam))
    assert (run.cost, run.status) == (approx(cost, abs=1e-6), "converged")
    assert Confusion.on(run.at(run.steps), chips).correct == correct


def test_every_recorded_fit(reference, capsys):
    entries = json.loads((reference / "expected.json").read_text(encoding="utf-8"))
    assert entries
    for entry in entries:
        outcome = ["--at-least", entry["at_least"]] if "at_least" in entry else ["--positive", entry["positive"]]
        arguments = [reference / entry["file"], "--features", *entry["features"], "--label", entry["label"], *outcome]
        assert main([*map(str, arguments), "--json", "--results"]) == 0
        found = json.loads(capsys.readouterr().out)
        assert (found["rows"], found["status"]) == (entry["rows"], entry.get("status", "converged"))
        if "theta" in entry:
            assert found["theta"] == approx(entry["theta"], rel=1e-4)
            assert (found["cost"], found["correct"]) == (approx(entry["cost"], abs=1e-10), entry["correct"])
            errors = [each["standard_error"] for each in found["results"]["coefficients"]]
            assert errors == approx(entry["standard_errors"], rel=1e-6)
        assert found["skipped_lines"] == entry.get(
            "skipped_lines", [*range(702, 852)] * (entry["file"] == "bankloan.xlsx")
        )
