"""The window, from a real click or mouse move to painted pixels, beside a plain redraw of the same plots."""

import gc
import time
from collections.abc import Callable
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import Any

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QSlider, QToolButton, QWidget

from gui.app import prepare
from gui.plots.canvas import Canvas
from gui.views import PANELS
from gui.window import Window
from model.session import timeline
from model.session.state import VIEWS

from .common import Comparison, fresh_file, fresh_workbook, heading, medians, ms, report

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
STEP_LIMIT = 200


class Bench:
    def __init__(self, home: Path) -> None:
        self.window = Window(folder=home)
        self.lab, self.controller = self.window.lab, self.window.lab.controller
        self.window.show()
        QTest.qWaitForWindowExposed(self.window)
        self.settle()

    def settle(self, until: Callable[[], object] | None = None) -> float:
        """Lets the window work, and returns the longest time for which it was busy."""
        longest, quiet = 0.0, 0
        while quiet < 5:
            start = time.perf_counter()
            QApplication.processEvents()
            longest = max(longest, time.perf_counter() - start)
            quiet = quiet + 1 if (until() if until else self.lab.jobs.is_idle) else 0
            asleep = time.perf_counter()
            time.sleep(0.002)  # a worker that hogs Python's lock shows here
            longest = max(longest, time.perf_counter() - asleep)
        return longest

    def freeze_during(self, work: Callable[[], object], until: Callable[[], object] | None = None) -> float:
        start = time.perf_counter()
        work()
        QApplication.processEvents()
        return max(time.perf_counter() - start, self.settle(until))

    def open(self, path: Path) -> None:
        self.lab.documents.open(path)
        self.settle(lambda: self.lab.state.origin.path == path and self.lab.state.run)
        self.change(steps=STEP_LIMIT)

    def change(self, **settings: Any) -> None:
        self.controller.apply(timeline.with_settings, **settings)
        self.controller.apply(timeline.at_step, 1)
        self.settle()

    def show(self, **fields: Any) -> None:
        self.controller.update(**fields)
        self.settle()

    def canvases(self) -> list[Any]:
        return [canvas for canvas in self.window.findChildren(Canvas) if canvas.isVisible()]

    def against_redraw(self, action: Callable[[], object]) -> list[float]:
        """The baseline has the same artists at the same sizes, on matplotlib's own canvas, with `draw`."""
        plain, plots = QWidget(self.window, Qt.WindowType.Tool | Qt.WindowType.WindowStaysOnBottomHint), []
        layout = QHBoxLayout(plain)
        for ours in self.canvases():
            canvas = FigureCanvasQTAgg(Figure(dpi=100))
            canvas.setFixedSize(ours.size())
            layout.addWidget(canvas)
            plots.append(type(ours.plot)(canvas.figure, self.lab.look))
            plots[-1].angles = [28.0, -58.0]
        plain.show()
        QTest.qWaitForWindowExposed(plain)
        self.settle()
        for plot in plots:
            plot.rebuild(self.lab.state)

        def redraw() -> None:
            for plot in plots:
                plot.move(self.lab.state)
                plot.figure.canvas.draw()
            QApplication.processEvents()

        def painted() -> None:
            action()
            QApplication.processEvents()

        times = medians(painted, redraw, rounds=4, each=10)
        plain.close()
        plain.deleteLater()
        return times

    def step(self) -> list[float]:
        self.controller.apply(timeline.at_step, 1)
        button = next(
            each
            for each in self.window.findChildren(QToolButton)
            if each.defaultAction() is self.lab.actions["stepForward"]
        )
        times = self.against_redraw(lambda: QTest.mouseClick(button, LEFT))
        assert self.lab.state.step == 51
        return times

    def drag(self, point: Any) -> list[float]:
        canvas = self.window.findChild(Canvas, "dataPlot")
        assert canvas is not None
        x, y = canvas.plot.axes.transData.transform(point) / canvas.devicePixelRatioF()
        start, moves, before = QPoint(round(x), round(canvas.height() - y)), count(), self.lab.state
        QTest.mousePress(canvas, LEFT, NO_KEY, start)
        times = self.against_redraw(lambda: QTest.mouseMove(canvas, start + QPoint(6 + next(moves) % 30, 6)))
        QTest.mouseRelease(canvas, LEFT, NO_KEY, start)
        assert (before.dataset, before.typed) != (self.lab.state.dataset, self.lab.state.typed)
        return times

    def slide(self, name: str) -> list[float]:
        slider, moves = self.window.findChild(QSlider, name), count()
        assert slider is not None
        return self.against_redraw(lambda: slider.setValue(15 + next(moves) % 30))

    def type(self, name: str) -> list[float]:
        field, keys = self.window.findChild(QLineEdit, name), cycle([Qt.Key.Key_5, Qt.Key.Key_Backspace])
        assert field is not None
        field.setText("45.")
        return self.against_redraw(lambda: QTest.keyClick(field, next(keys)))

    def close(self) -> None:
        self.controller.update(saved=self.lab.state.dataset)
        self.window.close()


def run(sizes: list[int], folder: Path) -> None:
    app = QApplication.instance() or QApplication([])
    prepare()
    gc.freeze()  # as the app does
    with Comparison("The window", shows_growth=True) as table:
        for rows in sizes:
            bench = Bench(folder / f"window{rows}")
            bench.open(fresh_file(rows, folder))
            _interactions(table, bench, rows)
            bench.close()
    heading("Longest freeze of the window", "During", "Rows", "Freeze", "Plain redraws")
    bench = Bench(folder / "freezes")
    _freezes(bench, max(sizes), folder)
    bench.close()
    app.processEvents()


def _interactions(table: Comparison, bench: Bench, rows: int) -> None:
    for view, panel in PANELS.items():
        bench.show(view=view)
        table.add(f"Step, with {panel.title}", rows, *bench.step())
    bench.show(view="landscape", is_3d=True)
    table.add("Step, with the 3-D landscape", rows, *bench.step())
    bench.show(view="results")
    table.add("Drag the threshold", rows, *bench.slide("threshold"))
    bench.show(view="cost", threshold=0.5)
    table.add("Drag the star", rows, *bench.drag(bench.lab.state.applicant))
    table.add("Type a score", rows, *bench.type("score1"))
    bench.change(degree=6, lam=1.0, steps=60)
    table.add("Step at degree 6", rows, *bench.step())
    if rows <= 20_000:  # with more, the refit goes on in the background and the comparison would flatter
        bench.show(shows_more=True)
        table.add("Drag λ at degree 6, refit included", rows, *bench.slide("lamSlider"))
        bench.change(degree=1, lam=0.0)
        bench.show(is_editing=True)
        table.add("Drag a point, refit included", rows, *bench.drag(bench.lab.state.dataset.scores[-1].copy()))


def _freezes(bench: Bench, rows: int, folder: Path) -> None:
    lab, path = bench.lab, fresh_file(rows, folder)
    freezes = {
        "Load": bench.freeze_during(partial(lab.documents.open, path), lambda: lab.state.origin.path and lab.state.run)
    }
    bench.change(steps=STEP_LIMIT)
    redraw = bench.step()[1]

    def during(what: str, *works: Callable[[], object]) -> None:
        freezes[what] = max(map(bench.freeze_during, works))

    views = [partial(lab.controller.update, view=view) for view in reversed(VIEWS)]
    during("Run TNC", lab.actions["runTnc"].trigger)
    lab.player.pause()
    during("Opening each view", *views)
    during(
        "PNG, SVG and PDF",
        *(partial(lab.exports.plot, "data", folder / f"plot.{kind}") for kind in ("png", "svg", "pdf")),
    )
    during("GIF", partial(lab.exports.animation, folder / "run.gif"))
    during(
        "CSV and script", partial(lab.exports.data, folder / "data.csv"), partial(lab.exports.script, folder / "fit.py")
    )
    during(
        "Save and reopen",
        partial(lab.documents.save_to, folder / "work.logit"),
        partial(lab.documents.open, folder / "work.logit"),
    )
    during("Race all methods", lab.actions["raceMethods"].trigger)
    lab.player.pause()
    during("Hold-out", lab.actions["holdout"].trigger)
    during("Fit at degree 6", partial(lab.controller.apply, timeline.with_settings, degree=6))
    during("Opening each view at degree 6", *views)
    book = fresh_workbook(rows, folder)
    freezes["Load a workbook"] = bench.freeze_during(
        partial(lab.documents.open, book), lambda: lab.state.origin.path == book and lab.state.run
    )
    during("Open a list", partial(lab.documents.open_list, path))
    during("Save its decisions", partial(lab.exports.decisions, folder / "decisions.csv"))
    for what, freeze in freezes.items():
        report(what, rows, ms(freeze), f"{freeze / redraw:.1f}")
