"""The exported script reaches the best fit, or says that there is none."""

import ast
import runpy
from fractions import Fraction
from math import prod

import numpy as np
import pytest
from pytest import approx

from model import Dataset, Settings, Variable, best_fit
from model.common.progress import unwatched
from model.data.samples import load_sample
from model.export.script import write_script
from model.results.confusion import Confusion


@pytest.fixture
def printed_by(tmp_path, capsys):
    def run(fit):
        write_script(tmp_path / "fit.py", fit, 0.4, unwatched)
        runpy.run_path(str(tmp_path / "fit.py"), run_name="__main__")
        lines = (line.split(": ", 1) for line in capsys.readouterr().out.splitlines())
        return {key: ast.literal_eval(value) for key, value in lines}

    return run


def exact_cost(fit, theta):
    """With z in fractions, for a model of numbers whose λ is on the weights as they stand."""
    rows, terms = fit.problem.training, fit.problem.terms.layout.terms
    z = [
        float(
            sum(
                Fraction(weight) * prod(Fraction(row[at]) for at in term)
                for weight, term in zip(theta, terms, strict=True)
            )
        )
        for row in rows.scores.tolist()
    ]
    penalty = fit.problem.spec.lam * np.square(theta[1:]).sum() / 2
    return (np.logaddexp(0, np.where(rows.labels, -1, 1) * z).sum() + penalty) / len(rows)


@pytest.mark.parametrize(("degree", "lam"), [(6, 100), (7, 1), (8, 0.1)])
def test_it_finds_the_bottom_where_the_classes_are_all_but_separable(printed_by, degree, lam):
    fit = best_fit(load_sample("admissions"), Settings(degree=degree, lam=lam, scale=False))
    printed = printed_by(fit)
    assert printed["cost"] == approx(exact_cost(fit, printed["theta"]), rel=1e-3, abs=0)
    assert fit.cost == approx(printed["cost"], rel=1e-4, abs=1e-14)


@pytest.mark.parametrize("sample", ["admissions", "ring", "breast_cancer", "hours", "tutoring"])
@pytest.mark.parametrize("degree", [1, 3, 7])
@pytest.mark.parametrize("choices", [{}, {"lam": 1, "scale": False}, {"lam": 0.1, "holdout": 0.3}])
def test_it_agrees_or_stops(printed_by, sample, degree, choices):
    pairs = [(1, 2), (2, 3)] * (sample == "tutoring")
    fit = best_fit(load_sample(sample), Settings(degree=degree, interactions=pairs, **choices))
    try:
        printed = printed_by(fit)
    except SystemExit as stop:
        assert "did not converge" in str(stop) and fit.separable
        return
    assert not fit.separable
    assert (printed["cost"], printed["theta"]) == (approx(fit.cost, abs=1e-9), approx(fit.theta, rel=1e-3, abs=1e-9))
    assert printed["correct"] == Confusion.on(fit.hypothesis, fit.problem.training, 0.4).correct


def test_names_stay_text(printed_by, data):
    names = ('a"""\nraise SystemExit(3)#', "it's \\ {x} 数学")
    assert printed_by(best_fit(Dataset(data.scores, data.labels, map(Variable, names))))["scores"] == names
