"""Whole processes: launch, the command line and peak memory."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from .common import ROOT, Comparison, fresh_file, fresh_list, fresh_workbook, heading, medians, report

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
SCIKIT_SCRIPT = """
import sys, numpy, pandas
from sklearn.linear_model import LogisticRegression
table = pandas.read_csv(sys.argv[1]).to_numpy()
fit = LogisticRegression(C=numpy.inf, solver="newton-cholesky").fit(table[:, :2], table[:, 2])
print(fit.coef_, fit.score(table[:, :2], table[:, 2]))
"""
STATSMODELS_SCRIPT = """
import sys, pandas, statsmodels.api as sm
table = pandas.read_csv(sys.argv[1]).to_numpy()
fit = sm.Logit(table[:, 2], sm.add_constant(table[:, :2])).fit(disp=0)
print(fit.summary(), fit.pred_table(), fit.get_prediction([[1, 45, 85]]).conf_int())
"""
DECIDING = """
listed = pandas.read_csv(sys.argv[2])
chance = fit.predict_proba(listed.to_numpy())[:, 1]
listed.assign(Probability=chance, Verdict=chance >= 0.5).to_csv(sys.argv[3], index=False)
"""
HISTORY_SCRIPT = """
import sys, numpy as np, pandas
from scipy.optimize import fmin_tnc
from scipy.special import expit
table = pandas.read_csv(sys.argv[1]).to_numpy()
X, y, path = np.column_stack([np.ones(len(table)), table[:, :2]]), table[:, 2], []
def cost(theta):
    z = X @ theta
    return np.mean(np.logaddexp(0, z) - y * z), (expit(z) - y) @ X / len(y)
fmin_tnc(cost, np.zeros(3), disp=0, callback=lambda theta: path.append([cost(theta)[0], *theta]))
pandas.DataFrame(path).to_csv(sys.argv[3])
"""
EVERY_VIEW = """
import sys, time
from pathlib import Path
from gui.app import prepare
from gui.window import Window
from model.session import timeline
from model.session.state import VIEWS
app = prepare()
window = Window(Path(sys.argv[1]) if sys.argv[1] else None, Path(sys.argv[2]))
window.show()
lab = window.lab
def settle():
    app.processEvents()
    while not lab.jobs.is_idle:
        time.sleep(0.01)
        app.processEvents()
while sys.argv[1] and lab.state.origin.sample:
    app.processEvents()
lab.controller.apply(timeline.with_settings, degree=int(sys.argv[3]), steps=20)
lab.actions["runTnc"].trigger()
for view in VIEWS:
    settle()
    lab.controller.update(view=view)
settle()
lab.shut_down()
"""
PRINT_PEAK = """
import sys, psutil
from pathlib import Path
if sys.platform == "win32":
    print(psutil.Process().memory_info().peak_wset)
elif sys.platform == "linux":  # ru_maxrss would include the parent's peak
    print(1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
else:
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def _python(*arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def _launch(*command: object) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"LOGIT_LAB_HOME": folder}
        subprocess.run([*map(str, command), "--exit-when-drawn"], cwd=ROOT, check=True, env=environment)


def run(sizes: list[int], folder: Path) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the baselines' libraries are compiled already
    heading("Launch", "What", "Time", "Baseline", "Time", "Ratio")
    source = (sys.executable, "main.py")
    ours, bare = medians(lambda: _launch(*source), lambda: _python("-c", BARE_WINDOW), rounds=11)
    report(
        "From source, to the plotted sample", f"{ours:.2f} s", "A bare window", f"{bare:.2f} s", f"{ours / bare:.2f}"
    )
    if (bundle := ROOT / "dist" / "LogitLab" / "LogitLab").exists():
        bundled, ours = medians(lambda: _launch(bundle), lambda: _launch(*source), rounds=11)
        report("The bundle, second launch", f"{bundled:.2f} s", "From source", f"{ours:.2f} s", f"{bundled / ours:.2f}")

    with Comparison("The command line") as table:
        for rows in sizes:
            _command_line(table, rows, folder)

    heading("Peak memory, after TNC and every view", "Data", "Degree 1", "Degree 6")
    files = {"The built-in sample": "", **{f"A file of {rows:,} rows": fresh_file(rows, folder) for rows in sizes}}
    for what, file in files.items():
        report(what, *(_peak(EVERY_VIEW, file, tempfile.mkdtemp(dir=folder), degree) for degree in (1, 6)))


def _peak(program: str, *arguments: object) -> str:
    return f"{int(_python('-c', program + PRINT_PEAK, *arguments)) / 1e6:.0f} MB"


def _command_line(table: Comparison, rows: int, folder: Path) -> None:
    path, book = fresh_file(rows, folder), fresh_workbook(rows, folder)
    from_book = SCIKIT_SCRIPT.replace("read_csv(sys.argv[1])", "read_excel(sys.argv[1], engine='calamine')")
    people, out = fresh_list(rows, folder), folder / "out.csv"
    results = ["--results", "--predict", 45, 85]
    for what, file, options, script in (
        ("Fit; a pandas and scikit-learn script", path, [], SCIKIT_SCRIPT),
        ("The same with `--method newton`", path, ["--method", "newton"], SCIKIT_SCRIPT),
        ("The same from an xlsx", book, [], from_book),
        ("`--results --predict`; a pandas and statsmodels script", path, results, STATSMODELS_SCRIPT),
        ("`--decide`; a pandas and scikit-learn script", path, ["--decide", people, out], SCIKIT_SCRIPT + DECIDING),
        ("`--history`; a pandas and `fmin_tnc` script", path, ["--history", out], HISTORY_SCRIPT),
    ):
        ours, peer = partial(_python, "-m", "model", file, *options), partial(_python, "-c", script, file, people, out)
        table.add(what, rows, *medians(ours, peer, rounds=3))
