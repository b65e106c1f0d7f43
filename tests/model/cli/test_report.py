import os
import re
import subprocess
import sys

import openpyxl
import pytest

from model import load
from model.cli import main


@pytest.fixture
def marks(root):
    return str(root / "data" / "admissions.csv")


def words_of(path):
    return re.sub(r'"data:[^"]*"', "", path.read_text(encoding="utf-8"))


def test_the_report_has_the_table_and_the_plots(qapp, marks, statsmodels_fit, tmp_path):
    assert main([marks, "--report", str(tmp_path / "r.html"), "--predict", "650", "85"]) == 0
    words, peer = words_of(tmp_path / "r.html"), statsmodels_fit(load(marks))
    assert all(f">{value:.4f}<".replace("-", "−") in words for value in (*peer.params, *peer.bse))
    assert f">{peer.aic:.2f}<" in words
    assert words.count("<img") == 6
    assert "There is no verdict. Check Exam 1." in words
    assert not re.search("https?:|<script|<link", words)


@pytest.mark.parametrize(
    ("sample", "options", "said"),
    [
        ("separable", [], "can be separated"),
        ("ring", ["--degree", "6", "--lambda", "1", "--holdout", "0.3"], "held-out rows"),
    ],
)
def test_a_fit_with_no_honest_interval_says_so(qapp, root, tmp_path, sample, options, said):
    assert main([str(root / "data" / f"{sample}.csv"), *options, "--report", str(tmp_path / "r.html")]) == 0
    words = words_of(tmp_path / "r.html")
    assert said in words and "No interval" in words and "(95% interval" not in words
    assert sample != "separable" or "Best fit" not in words


def test_the_installed_command_needs_no_display(root, marks, tmp_path):
    """Installed, the project's folder is the package `logit_lab`."""
    start = (
        "import sys, types; package = sys.modules['logit_lab'] = types.ModuleType('logit_lab'); "
        f"package.__path__ = [{str(root)!r}]; from logit_lab.model.cli import console; sys.exit(console())"
    )
    (tmp_path / "model.py").write_text("raise SystemExit('a student’s own')", encoding="utf-8")
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-c", start, marks, "--report", "r.pdf"]
    done = subprocess.run(command, cwd=tmp_path, env=bare, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_a_report_replaces_no_other_file(qapp, marks, tmp_path, capsys):
    assert main([marks, "--report", str(tmp_path / "r.docx")]) == 2
    assert main([marks, "--report", str(tmp_path / "r.html"), "--history", str(tmp_path / "r.html")]) == 2
    assert "two outputs" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_decide_follows_the_suffix(marks, tmp_path):
    (tmp_path / "list.csv").write_text("ID,Exam 1,Exam 2\n007,45,85\n008,50,50\n")
    assert main([marks, "--decide", str(tmp_path / "list.csv"), str(tmp_path / "out.XLSX")]) == 0
    header, first, _ = openpyxl.load_workbook(tmp_path / "out.XLSX").active.values
    assert (header[3], first[:3]) == ("Chance of being admitted", ("007", 45, 85))


def test_the_report_of_groups_counts_rows_and_people_apart(qapp, tmp_path):
    (tmp_path / "doses.csv").write_text("Dose,Cured,Treated\n1,2,20\n2,7,20\n4,12,20\n8,19,20\n")
    options = ["--label", "Cured", "--out-of", "Treated", "--report", str(tmp_path / "r.html")]
    assert main([str(tmp_path / "doses.csv"), *options]) == 0
    words = words_of(tmp_path / "r.html")
    assert "fitted to 80 people" in words and "4 rows were used, which count 40" in words
