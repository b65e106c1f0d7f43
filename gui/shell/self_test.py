"""`--self-test`: drives the real window through every main feature, and says what failed."""

import csv
import io
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from model.data.samples import FOLDER, load_sample
from model.session.state import State

from ..plots import PLOTS
from .window import Window

# statsmodels' answers for data/admissions.csv.
BEST_COST, PROBABILITY_AT_45_85 = "0.2598", "88.2%"
TIME_LIMIT = 60
REPORT = "LogitLab-self-test.txt"


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise AssertionError(f"found {found!a}, not {wanted!a}")


class SelfTest:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._window = Window(folder=folder)
        self._services = self._window.services
        self._errors: list[BaseException] = []

    @property
    def _state(self) -> State:
        return self._services.controller.state

    def run(self) -> list[str]:
        """A line for each check."""
        checks = (
            self.formats,
            self.text,
            self.step,
            self.tnc,
            self.decision,
            self.views,
            self.chinese,
            self.pictures,
            self.tables,
            self.saved_work,
        )
        hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: self._errors.append(error)
        self._window.show()
        self._do("language:en")
        lines = []
        for check in checks:
            try:
                check()
                lines.append(f"ok      {check.__name__}")
            except Exception as error:
                lines.append(f"FAILED  {check.__name__}: {''.join(traceback.format_exception_only(error)).strip()}")
        self._window.close()
        self._window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sys.excepthook = hook
        return lines

    def _finish(self, work: Callable[[], object]) -> None:
        services, deadline, quiet = self._services, time.monotonic() + TIME_LIMIT, 0
        work()
        while quiet < 3:
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.005)
            quiet = quiet + 1 if services.jobs.is_idle and not services.player.is_playing else 0
            if time.monotonic() > deadline:
                raise TimeoutError(f"not done after {TIME_LIMIT} s")
        if self._errors:
            raise self._errors.pop()
        if (notice := services.notices.by_topic.get("file")) and notice.is_alarm:
            services.notices.withdraw("file")
            raise AssertionError(notice.text)

    def _do(self, command: str) -> None:
        self._finish(self._window.commands[command].trigger)

    def _shown(self, name: str) -> str:
        return next(each for each in self._window.findChildren(QLabel, name) if each.isVisible()).text()

    def _written(self, name: str, export: Callable[[Path], object]) -> bytes:
        self._finish(lambda: export(self._folder / name))
        return (self._folder / name).read_bytes()

    def formats(self) -> None:
        """Each needs a library that only it imports."""
        import numpy as np
        import pandas as pd
        import pyreadstat
        import scipy.io

        sample, folder = load_sample("overlap"), self._folder
        table = pd.DataFrame({"a": sample.scores[:, 0], "b": sample.scores[:, 1], "y": sample.labels * 1.0})
        table.to_excel(folder / "marks.xlsx", engine="xlsxwriter", index=False)
        table.to_stata(folder / "marks.dta", write_index=False)
        pyreadstat.write_sav(table, folder / "marks.sav")
        scipy.io.savemat(folder / "marks.mat", {"X": sample.scores, "y": sample.labels[:, None] * 1.0})
        np.save(folder / "marks.npy", table.to_numpy())
        columns = "".join(f"@attribute {name} numeric\n" for name in table)
        (folder / "marks.arff").write_text(
            f"@relation marks\n{columns}@data\n{table.to_csv(header=False, index=False)}"
        )
        for path in sorted(folder.glob("marks.*")):
            self._finish(partial(self._services.documents.open, path))
            _expect((self._state.origin.path, self._state.dataset.scores.tolist()), (path, sample.scores.tolist()))

    def text(self) -> None:
        text = (FOLDER / "admissions.csv").read_text(encoding="utf-8").replace("Exam 1,Exam 2", "语文成绩,数学成绩")
        (path := self._folder / "成绩 单.csv").write_bytes(text.encode("gbk"))
        self._finish(lambda: self._services.documents.open(path))
        _expect(tuple(each.name for each in self._state.dataset.variables), ("语文成绩", "数学成绩"))
        _expect((path.name in self._window.windowTitle(), self._shown("cost")), (True, "0.6931"))

    def step(self) -> None:
        self._do("stepForward")
        _expect((self._shown("step"), float(self._shown("cost")) < 0.69), ("1", True))

    def tnc(self) -> None:
        self._services.player.set_speed(4.0)
        self._do("runTnc")
        _expect(self._shown("cost"), BEST_COST)

    def decision(self) -> None:
        for name, score in (("score1", "45,0"), ("score2", "85")):
            self._window.findChildren(QLineEdit, name)[-1].setText(score)
        _expect((self._shown("verdict"), self._shown("probability")), ("Admit", PROBABILITY_AT_45_85))

    def views(self) -> None:
        for command in [name for name in self._window.commands if name.startswith("tab:") or name.endswith("Page")]:
            self._do(command)
        self._do("surface")
        self._do(next(name for name in self._window.commands if name.startswith("lesson:")))
        _expect(len(self._shown("lessonText")) > 50, True)
        self._do("leaveLesson")
        self._do("tab:formulas")

    def chinese(self) -> None:
        self._do("language:zh_CN")
        verdict, qts_own = self._shown("verdict"), QCoreApplication.translate("QPlatformTheme", "Cancel")
        self._do("language:en")
        _expect((verdict, qts_own), ("录取", "取消"))

    def pictures(self) -> None:
        exports = self._services.exports
        for name in PLOTS:
            _expect(self._written(f"{name}.png", lambda path: exports.plot(path.stem, path))[1:4], b"PNG")
        _expect(b"<image" in self._written("data.svg", lambda path: exports.plot("data", path)), True)
        _expect(self._written("data.pdf", lambda path: exports.plot("data", path))[:4], b"%PDF")
        _expect(getattr(Image.open(io.BytesIO(self._written("run.gif", exports.animation))), "n_frames", 1) > 3, True)
        self._do("copy:data")
        _expect(QApplication.clipboard().image().isNull(), False)
        QApplication.clipboard().clear()

    def tables(self) -> None:
        exports = self._services.exports

        def rows(name: str, export: Callable[[Path], object]) -> list[list[str]]:
            return list(csv.reader(self._written(name, export).decode("utf-8-sig").splitlines()))

        self._do("pin")
        _expect(len(rows("data.csv", exports.data)), 101)
        _expect(f"{float(rows('history.csv', exports.history)[-1][2]):.4f}", BEST_COST)
        _expect(rows("decisions.csv", exports.decisions)[1][-2], "Admit")
        _expect("main" in compile(self._written("fit.py", exports.script), "fit.py", "exec").co_names, True)

    def saved_work(self) -> None:
        documents, step = self._services.documents, self._shown("step")
        self._written("work.logit", self._services.saving.save_to)
        self._do("sample:ring")
        self._finish(lambda: documents.open(self._folder / "work.logit"))
        _expect((self._shown("step"), self._shown("cost")), (step, BEST_COST))


def self_test() -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        lines = SelfTest(Path(folder)).run()
    failures = sum(line.startswith("FAILED") for line in lines)
    report = "\n".join([*lines, f"{len(lines) - failures} passed, {failures} failed"])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stdout:
        print(report)
    else:  # the Windows app has no console
        with suppress(OSError):
            (Path(tempfile.gettempdir()) / REPORT).write_text(report, encoding="utf-8")
    return 1 if failures else 0
