"""What the docs of release 1.1.0 show must keep working: command lines, JSON keys, CSV columns and Python."""

import csv
import json
import shlex
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.special import expit

from model import DataError, Dataset, Settings, best_fit, load, train

KEYS = {"rows", "skipped_lines", "features", "positive", "method", "theta", "cost", "best_cost", "correct"}
KEYS |= {"steps", "evaluations", "status"}


@pytest.fixture
def logit_fit(root, tmp_path, data):
    frame = pd.DataFrame({"G1": data.scores[:, 0], "G2": data.scores[:, 1], "G3": data.labels.astype(int)})
    frame.to_csv(tmp_path / "exams.txt", header=False, index=False)
    frame.assign(G3=frame.G3 * 10 + np.arange(200) % 10).to_excel(tmp_path / "marks.xlsx", index=False)
    (tmp_path / "applicants.csv").write_text("Name,Exam 1,Exam 2\nAnn,45,85\nBo,90,90\n")

    def run(line, status=0):
        command = [sys.executable, "-m", "model", *shlex.split(line.replace("@", f"{tmp_path.as_posix()}/"))]
        ended = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
        assert ended.returncode == status, ended.stderr
        return json.loads(ended.stdout) if "--json" in line else ended

    return run


def rows_of(path):
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_predict(logit_fit, data, statsmodels_fit):
    peer = statsmodels_fit(data)
    chance = peer.predict([[1, 45, 85]])[0]
    assert f"{chance:.1%}" in logit_fit("@exams.txt --predict 45 85").stdout
    found = logit_fit("@exams.txt --predict 45 85 --json")
    assert found.keys() >= KEYS and found["theta"] == approx(peer.params, rel=1e-5)
    assert (found["features"], found["positive"], found["method"]) == (["Exam 1", "Exam 2"], "Admitted", "tnc")
    answer = found["prediction"]
    assert (answer["probability"], answer["admit"], answer["extrapolation"]) == (approx(chance), chance >= 0.5, False)
    assert answer["interval"] == approx(peer.get_prediction([[1, 45, 85]]).conf_int()[0])
    assert answer["marks_needed"][0] == approx(-(peer.params[0] + 85 * peer.params[2]) / peer.params[1], abs=0.011)


def test_degree_and_lambda(logit_fit):
    found = logit_fit("@exams.txt --degree 6 --lambda 1 --json")
    assert (len(found["theta"]), found["status"], found["cost"]) == (28, "converged", approx(found["best_cost"]))


def test_results_with_a_pass_mark_and_a_hold_out(logit_fit):
    found = logit_fit("@marks.xlsx --features G1 G2 --label G3 --at-least 10 --results --holdout 0.3 --json")
    assert found["test"].keys() == {"rows", "cost", "correct"} and found["test"]["rows"] == 60
    counts = {"true_negatives", "false_positives", "false_negatives", "true_positives"}
    measures = {"accuracy", "baseline", "precision", "recall", "f1", "auc", "mcfadden_r2", "coefficients"}
    assert found["results"].keys() >= counts | measures
    coefficients = found["results"]["coefficients"]
    assert [each["term"] for each in coefficients] == ["intercept", "G1", "G2"]
    assert coefficients[0].keys() >= {"estimate", "standard_error", "p_value", "odds_ratio", "odds_interval"}


def test_history(logit_fit, tmp_path):
    logit_fit("data/admissions.csv --method gd --alpha 0.1 --steps 400 --start 0 0.1 -0.1 --history @steps.csv")
    header, first, *others = rows_of(tmp_path / "steps.csv")
    assert header == ["step", "evaluations", "cost", "theta_0", "theta_1", "theta_2"]
    assert (list(map(float, first[3:])), len(others)) == (approx([0, 0.1, -0.1], abs=1e-12), 400)


def test_decide(logit_fit, tmp_path, data, statsmodels_fit):
    logit_fit("@exams.txt --decide @applicants.csv @decisions.csv --threshold 0.7")
    header, ann, bo = rows_of(tmp_path / "decisions.csv")
    assert header == ["Name", "Exam 1", "Exam 2", "Probability", "Verdict", "Note"]
    assert float(ann[3]) == approx(statsmodels_fit(data).predict([[1, 45, 85]])[0])
    assert (ann[4], bo[4]) == ("Not admitted", "Admit")


def test_unusable_input_is_one_line_and_status_2(logit_fit):
    ended = logit_fit("@marks.xlsx", status=2)
    assert (ended.stdout, ended.stderr.count("\n")) == ("", 1) and "--at-least" in ended.stderr


def test_the_python_example(root, statsmodels_fit):
    dataset = load(root / "data" / "admissions.csv")
    run = train(dataset, Settings(method="gd", alpha=1, steps=400))
    assert (len(run.theta), run.status, run.cost) == (3, "unfinished", run.costs[400])
    assert run.costs[:3][0] == approx(np.log(2))
    fit = best_fit(dataset, Settings(degree=2, lam=1))
    assert fit.hypothesis.probability((45, 85)) == approx(expit(fit.theta @ [1, 45, 85, 45**2, 45 * 85, 85**2]))
    assert not fit.separable and 0 < fit.cost < run.costs[0]
    every = Settings(method="gd", alpha=1, steps=5, scale=True, degree=1, lam=0, holdout=0.3, start=(0, 0, 0))
    assert train(dataset, every).steps == 5
    with pytest.raises(DataError, match="0 or 1") as refused:
        Dataset([[1, 2], [3, 4]], [0, 2])
    assert isinstance(refused.value, ValueError)


def test_the_choices_of_load(logit_fit, tmp_path, data):
    found = load(tmp_path / "marks.xlsx", features=("g1", 2), label="G3", at_least=10, sheet="Sheet1", decimal=".")
    assert best_fit(found).theta == approx(best_fit(data).theta)
    assert best_fit(load(tmp_path / "exams.txt", positive=0)).theta == approx(-best_fit(data).theta)
