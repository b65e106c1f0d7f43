import csv
import json
import os
import shutil
import subprocess
import sys

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx

from model import Settings, cross_validate, load
from model.cli import main


@pytest.fixture
def sample(root):
    return str(root / "data" / "admissions.csv")


def test_json_from_a_real_process(root, sample, statsmodels_fit):
    command = [sys.executable, "-m", "model", sample, "--predict", "45,5", "85", "--json"]
    found = json.loads(subprocess.run(command, cwd=root, capture_output=True, check=True).stdout)
    peer = statsmodels_fit(load(sample))
    expected = peer.get_prediction([[1, 45.5, 85]])
    assert (found["rows"], found["skipped_lines"], found["status"]) == (100, [], "converged")
    assert found["theta"] == approx(peer.params, rel=1e-5)
    assert found["correct"] == peer.pred_table().trace()
    assert found["prediction"]["probability"] == approx(expected.predicted[0])
    assert found["prediction"]["interval"] == approx(expected.conf_int()[0])


def test_a_failed_run_is_still_a_result_and_the_verdict_is_the_best_fits(sample, capsys):
    assert (
        main(
            [
                sample,
                "--method",
                "gd",
                "--alpha",
                "1e-3",
                "--no-scale",
                "--steps",
                "50",
                "--predict",
                "20",
                "20",
                "--holdout",
                "0.3",
                "--results",
            ]
        )
        == 0
    )
    report = capsys.readouterr().out
    assert "Crawling" in report and "Not admitted for 20 and 20" in report and "Test " in report


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--alpha", "0"], "above 0"),
        (["--degree", "99"], "1 to 8"),
        (["--label", "Age"], "no column “Age”"),
        (["--start", "-1e-3"], "3 numbers"),
        (["--lambda", "-1"], "λ"),
        (["--predict", "x", "1"], "not a number"),
        (["--predict", "45"], "one value for each of: Exam 1, Exam 2"),
        (["--interaction", "1", "3"], "one of the --features"),
        (["--cv", "1"], "from 2 to the 100 rows"),
    ],
)
def test_bad_input_is_one_line_and_status_2(sample, capsys, options, cause):
    with pytest.raises(SystemExit) as ended:
        sys.exit(main([sample, *options]))
    out, err = capsys.readouterr()
    assert (ended.value.code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_a_needed_choice_names_its_option(tmp_path, capsys):
    (path := tmp_path / "pets.csv").write_text("1,2,cat\n2,1,dog\n3,5,cat\n5,3,dog\n")
    assert main([str(path)]) == 2
    assert "--positive" in capsys.readouterr().err


def test_a_file_after_the_features_is_told_to_go_first(sample, capsys):
    with pytest.raises(SystemExit):
        main(["--features", "1", "2", sample])
    assert "put it first" in capsys.readouterr().err


def test_a_model_with_categories_is_stated_tabulated_and_cross_validated(root, capsys):
    path = root / "data" / "tutoring.csv"
    frame = pd.read_csv(path, skiprows=1).assign(y=lambda frame: (frame.Result == "Pass") * 1)
    peer = smf.logit("y ~ Midterm * Tutored", frame).fit(disp=0)
    stated = [str(path), "--features", "Tutored", "Midterm", "--interaction", "Midterm", "2", "--results", "--cv", "5"]
    assert main([*stated, "--predict", "yes", "48", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["terms"] == ["intercept", "Tutored = Yes", "Midterm", "Midterm × Tutored = Yes"]
    assert found["prediction"]["probability"] == approx(
        peer.predict(pd.DataFrame({"Midterm": [48], "Tutored": ["Yes"]}))[0]
    )
    dataset = load(path, ["Tutored", "Midterm"])
    assert found["cv"]["cost"] == approx(cross_validate(dataset, [Settings(interactions=[(1, 2)])], 5)[0].cost)
    assert main(stated) == 0
    table = capsys.readouterr().out.split("\n\n")[1].splitlines()
    assert len(set(map(len, table))) == 1 and f"{peer.params['Midterm']:.4f}" in table[3]
    assert main([*stated, "--predict", "maybe", "48"]) == 2 and "never has “maybe”" in capsys.readouterr().err


def test_a_chance_says_what_of_and_a_typo_gets_none(root, capsys):
    assert main([str(root / "data" / "hours.csv"), "--predict", "4"]) == 0
    assert "% chance of Result = Pass" in capsys.readouterr().out
    assert main([str(root / "data" / "hours.csv"), "--predict", "40"]) == 0
    assert "None. Check Hours of study: 40" in capsys.readouterr().out


def test_deciding_a_list(sample, tmp_path, statsmodels_fit):
    source, target = tmp_path / "list.csv", tmp_path / "out.csv"
    source.write_text('ID,Name,Exam 1,Exam 2\n007,"=HYPERLINK(""x"")",45,85\n008,@Bo,-5,20\n009,Cy,,70\n')
    assert main([sample, "--decide", str(source), str(target)]) == 0
    _, first, second, third = csv.reader(target.read_text(encoding="utf-8-sig").splitlines())
    assert first[:4] == ["007", '\'=HYPERLINK("x")', "45", "85"] and first[5] == "Admit"
    assert float(first[4]) == approx(statsmodels_fit(load(sample)).predict([[1, 45, 85]])[0])
    assert (second[1], second[2], second[5], second[6]) == ("'@Bo", "-5", "Not admitted", "Extrapolation")
    assert third[4:6] == ["", ""]
    assert main([sample, "--decide", str(source), str(source)]) == 2


@pytest.mark.parametrize(
    ("history", "decisions"),
    [("list.csv", "out.csv"), ("link.csv", "out.csv"), ("out.csv", "data.csv"), ("out.csv", "./out.csv")],
)
def test_no_output_replaces_an_input_or_another_output(sample, tmp_path, monkeypatch, history, decisions):
    monkeypatch.chdir(tmp_path)
    shutil.copy(sample, "data.csv")
    (tmp_path / "list.csv").write_text("Exam 1,Exam 2\n45,85\n")
    os.link("list.csv", "link.csv")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["data.csv", "--history", history, "--decide", "list.csv", decisions]) == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_redirected_output_is_utf_8_in_any_code_page(root, sample):
    def run(*options):
        command, legacy = [sys.executable, "-m", "model", sample, *options], os.environ | {"PYTHONIOENCODING": "cp1252"}
        return subprocess.run(command, cwd=root, env=legacy, capture_output=True)

    assert "θ" in run().stdout.decode() and "“数学”" in run("--label", "数学").stderr.decode()
