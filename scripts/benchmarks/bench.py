"""A real window, worked with real clicks and timed until Qt has painted."""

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

from gui.plots.canvas import Canvas
from gui.window import Window
from model.session import timeline

from .common import medians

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

    def reopen(self, path: Path) -> None:
        self.finish(partial(self.lab.documents.save_to, path))
        self.finish(partial(self.lab.documents.open, path))

    def finish(self, work: Callable[[], object], until: Callable[[], object] | None = None) -> None:
        """Returns as soon as the outcome is on screen."""
        work()
        while not (until() if until else self.lab.jobs.is_idle):
            time.sleep(0.001)
            QApplication.processEvents()
        QApplication.processEvents()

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
