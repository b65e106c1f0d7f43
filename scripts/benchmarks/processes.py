"""Whole processes: the launch, the command line and peak memory."""

import os
import subprocess
import sys
from functools import partial
from itertools import product
from pathlib import Path

from .common import PREDICTORS, ROOT, Ratios, fresh_file, fresh_list, medians

# Each window leaves as soon as its plots have been painted.
BARE_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
class Canvas(FigureCanvasQTAgg):
    def paintEvent(self, event):
        super().paintEvent(event)
        os._exit(0)
app, window = QApplication([]), QMainWindow()
window.setCentralWidget(Canvas(Figure()))
window.centralWidget().figure.add_subplot().plot([0, 1])
window.resize(1280, 800)
window.show()
app.exec()
"""
RESULTS_SCRIPT = """
import sys, pandas, statsmodels.api as sm
table = pandas.read_csv(sys.argv[1])
print(sm.Logit(table.iloc[:, -1], sm.add_constant(table.iloc[:, :-1])).fit(disp=0).summary())
"""
DECIDING_SCRIPT = """
import sys, pandas
from sklearn.linear_model import LogisticRegression
table, listed = map(pandas.read_csv, sys.argv[1:3])
fit = LogisticRegression(alpha=0, solver="newton-cholesky").fit(table.iloc[:, :-1], table.iloc[:, -1])
chance = fit.predict_proba(listed.iloc[:, 1:])[:, 1]
listed.assign(Probability=chance, Verdict=chance >= 0.5).to_csv(sys.argv[3], index=False)
"""
EVERY_PAGE = """
import os, pathlib, sys
from scripts.benchmarks.bench import Bench
bench = Bench(pathlib.Path(sys.argv[2]))
bench.open(pathlib.Path(sys.argv[1]))
for name in ["runTnc", *(name for name in bench.window.commands if name.startswith("tab:") or name.endswith("Page"))]:
    bench.do(name)
    bench.settle()
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")), flush=True)
os._exit(0)
"""


def run(sizes: list[int], folder: Path) -> None:
    def python(*arguments: object) -> str:
        environment = os.environ | {"LOGIT_LAB_HOME": str(folder / "launched")}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True, text=True).stdout

    python("-m", "compileall", "-q", "gui", "model")  # as pip does, and has done for the peers
    with Ratios("The command line: times faster than a script") as table:
        for rows, predictors in product(sizes, PREDICTORS):
            data, listed, out = (
                fresh_file(rows, predictors, folder),
                fresh_list(rows, predictors, folder),
                folder / "out.csv",
            )
            for what, options, script in (
                ("`--results`; pandas and statsmodels", ["--results"], [RESULTS_SCRIPT, data]),
                (
                    "`--decide`; pandas and scikit-learn",
                    ["--decide", listed, out],
                    [DECIDING_SCRIPT, data, listed, out],
                ),
            ):
                times = medians(
                    partial(python, "-m", "model", data, *options), partial(python, "-c", *script), rounds=1, warm=False
                )
                table.add(what, rows, times[1] / times[0])
    ours, bare = medians(partial(python, "main.py", "--exit-when-drawn"), partial(python, "-c", BARE_WINDOW), rounds=7)
    print(f"\nLaunch: {ours:.2f} s, {ours / bare:.2f} times a bare window's.")
    if sys.platform == "linux":
        peak = int(python("-c", EVERY_PAGE, fresh_file(max(sizes), max(PREDICTORS), folder), folder / "peak")) / 1000
        print(f"Peak memory on every page, with {max(sizes):,} rows of {max(PREDICTORS)} predictors: {peak:.0f} MB.")
