"""Whole processes: launch, the command line and peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .common import ROOT, compare, fresh_file, heading, medians, report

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
EVERY_VIEW = """
import sys, time, psutil
from pathlib import Path
from PySide6.QtWidgets import QApplication
from gui.window import Window
from model.session import timeline
from model.session.state import VIEWS
app = QApplication([])
window = Window(Path(sys.argv[1]), Path(sys.argv[2]))
window.show()
lab = window.lab
def settle():
    app.processEvents()
    while not lab.jobs.is_idle:
        time.sleep(0.01)
        app.processEvents()
lab.controller.apply(timeline.with_settings, steps=20)
while lab.state.origin.sample:
    app.processEvents()
lab.controller.apply(timeline.with_settings, degree=int(sys.argv[3]), steps=20)
lab.actions["runTnc"].trigger()
for view in VIEWS:
    settle()
    lab.controller.update(view=view)
settle()
if sys.platform == "win32":
    print(psutil.Process().memory_info().peak_wset)
elif sys.platform == "linux":  # ru_maxrss would include the parent's peak
    print(1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
else:
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
lab.shut_down()
"""


def _python(*arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def _launch(*command: object) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"LOGIT_LAB_HOME": folder}
        subprocess.run([*map(str, command), "--exit-when-drawn"], cwd=ROOT, check=True, env=environment)


def run(sizes: list[int], folder: Path) -> None:
    heading("Launch", "What", "Time", "Baseline", "Time", "Ratio")
    source = (sys.executable, "main.py")
    ours, bare = medians(lambda: _launch(*source), lambda: _python("-c", BARE_WINDOW), rounds=11)
    report(
        "From source, to the plotted sample", f"{ours:.2f} s", "A bare window", f"{bare:.2f} s", f"{ours / bare:.2f}"
    )
    if (bundle := ROOT / "dist" / "LogitLab" / "LogitLab").exists():
        bundled, ours = medians(lambda: _launch(bundle), lambda: _launch(*source), rounds=11)
        report("The bundle, second launch", f"{bundled:.2f} s", "From source", f"{ours:.2f} s", f"{bundled / ours:.2f}")

    heading("Command line", "What, and its baseline", "Rows", "Logit Lab", "Baseline", "Speed-up")
    for rows in sizes:
        _command_line(rows, fresh_file(rows, folder))

    heading("Peak memory of the window, after TNC and every view", "Rows", "Degree 1", "Degree 6")
    for rows in sizes:
        homes = [folder / f"home{time.monotonic_ns()}{degree}" for degree in (1, 6)]
        peaks = [
            _python("-c", EVERY_VIEW, fresh_file(rows, folder), home, degree)
            for home, degree in zip(homes, (1, 6), strict=True)
        ]
        report(rows, *(f"{int(peak) / 1e6:.0f} MB" for peak in peaks))


def _command_line(rows: int, path: Path) -> None:
    times = medians(lambda: _python("-m", "model", path), lambda: _python("-c", SCIKIT_SCRIPT, path), rounds=3)
    compare("`logit-fit FILE`; a pandas and scikit-learn script", rows, *times)
