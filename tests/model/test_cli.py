import csv
import json
import os
import shutil
import subprocess
import sys

import pytest
from pytest import approx

from model import load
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
