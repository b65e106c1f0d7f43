"""The exported script agrees with the app, or stops and says so."""

import ast
import runpy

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


@pytest.mark.parametrize("sample", ["admissions", "ring", "breast_cancer", "hours", "tutoring"])
@pytest.mark.parametrize("degree", [1, 3, 7])
@pytest.mark.parametrize("choices", [{}, {"lam": 1, "scale": False}, {"lam": 0.1, "holdout": 0.3}])
def test_it_agrees_or_stops(printed_by, sample, degree, choices):
    pairs = [(1, 2), (2, 3)] * (sample == "tutoring")
    fit = best_fit(load_sample(sample), Settings(degree=degree, interactions=pairs, **choices))
    try:
        printed = printed_by(fit)
    except SystemExit as stop:
        assert "did not converge" in str(stop) and (fit.separable or fit.cost < 1e-4)  # or all but separable
        return
    assert not fit.separable
    assert (printed["cost"], printed["theta"]) == (approx(fit.cost, abs=1e-9), approx(fit.theta, rel=1e-3, abs=1e-9))
    assert printed["correct"] == Confusion.on(fit.hypothesis, fit.problem.training, 0.4).correct


def test_names_stay_text(printed_by, data):
    names = ('a"""\nraise SystemExit(3)#', "it's \\ {x} 数学")
    assert printed_by(best_fit(Dataset(data.scores, data.labels, map(Variable, names))))["scores"] == names
