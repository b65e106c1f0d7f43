"""A real window, worked with real clicks and timed until Qt has painted."""

import statistics
import time
from collections.abc import Callable
from itertools import count, cycle
from pathlib import Path
from typing import Any

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QSlider, QToolButton, QWidget

from gui.plots.canvas import Canvas
from gui.shell.app import prepare
from gui.shell.window import Window
from model.common.arrays import Floats

from . import plain
from .common import seconds

type Action = Callable[[], object]
LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
STEP_LIMIT = 200


class Bench:
    def __init__(self, home: Path) -> None:
        prepare()
        self.window = Window(folder=home)
        self.services, self.controller = self.window.services, self.window.services.controller
        self.window.show()
        QTest.qWaitForWindowExposed(self.window)
        self._plain = QWidget(self.window, Qt.WindowType.Tool | Qt.WindowType.WindowStaysOnBottomHint)
        self._plain.setLayout(QHBoxLayout())
        self._canvases: list[Any] = []
        self.settle()

    def find[W: QWidget](self, kind: type[W], name: str) -> W:
        return next(each for each in self.window.findChildren(kind, name) if each.isVisible())

    def do(self, command: str) -> None:
        self.window.commands[command].trigger()

    def settle(self, until: Callable[[], object] | None = None) -> float:
        """Lets the window work, and returns the longest time for which it was busy."""
        longest, quiet = 0.0, 0
        while quiet < 5:
            longest = max(longest, seconds(QApplication.processEvents))
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            quiet = quiet + 1 if (until() if until else self.services.jobs.is_idle) else 0
            longest = max(longest, seconds(lambda: time.sleep(0.002)))  # a worker that hogs Python's lock shows here
        return longest

    def freeze_during(self, action: Action) -> float:
        return max(self.painted(action), self.settle())

    def painted(self, action: Action, until: Callable[[], object] = lambda: True) -> float:
        """The time until the action's outcome is on screen."""
        start = time.perf_counter()
        action()
        QApplication.processEvents()
        while not until():
            time.sleep(0.001)
            QApplication.processEvents()
        QApplication.processEvents()
        return time.perf_counter() - start

    def open(self, path: Path) -> float:
        """Returns the time until it is plotted, with its verdict."""
        before, start = self.controller.state.origin, time.perf_counter()
        self.services.documents.open(path)
        while not self._has_plotted_other_than(before):
            time.sleep(0.001 * (self.controller.state.fit is None or self.controller.state.origin is before))
            QApplication.processEvents()
        taken = time.perf_counter() - start
        self.controller.change_settings(steps=STEP_LIMIT)
        self.settle()
        return taken

    def _has_plotted_other_than(self, before: object) -> bool:
        state, canvas = self.controller.state, self.window.findChild(Canvas, "dataPlot")
        if state.origin is before or state.display.page != "learn":
            return state.origin is not before  # with a question, on Data
        return bool(
            state.fit and canvas and canvas.painted and canvas.painted.fit is state.fit and not canvas.is_behind
        )

    def copy_plots(self) -> None:
        """Learn's two plots, at the same sizes, on matplotlib's own canvases."""
        for canvas in self._canvases:
            canvas.deleteLater()
        ours: list[Any] = [self.find(QWidget, name) for name in ("dataPlot", "costPlot")]
        self._canvases = [FigureCanvasQTAgg(Figure(dpi=100)) for _ in ours]
        for canvas, original in zip(self._canvases, ours, strict=True):
            canvas.setFixedSize(original.size())
            (self._plain.layout() or QHBoxLayout()).addWidget(canvas)
        plain.draw_data(self._canvases[0].figure, ours[0].plot, self.controller.state)
        plain.draw_cost(self._canvases[1].figure)
        self._plain.show()
        self.settle()
        self.window.activateWindow()

    def redraw(self) -> float:
        """The time of a plain redraw."""
        return self.painted(lambda: [canvas.draw() for canvas in self._canvases])

    def speed_up(self, action: Action, also: Action = lambda: None) -> tuple[float, float]:
        """The action's time, and how many times that a plain redraw takes, with `also` added. They take turns."""
        ours, theirs = list[float](), list[float]()
        for _ in range(3):
            ours += [self.painted(action) for _ in range(9)]
            theirs.append(self.redraw() + seconds(also))
        return statistics.median(ours), statistics.median(theirs) / statistics.median(ours)

    def clicking(self, command: str) -> Action:
        buttons = (each for each in self.window.findChildren(QToolButton) if each.isVisible())
        button = next(each for each in buttons if each.defaultAction() is self.window.commands[command])
        return lambda: QTest.mouseClick(button, LEFT)

    def dragging(self, canvas: Any, point: Floats) -> Action:
        """From that point of the plot."""
        x, y = canvas.plot.axes.transData.transform(point) / canvas.devicePixelRatioF()
        start, moves = QPoint(round(x), round(canvas.height() - y)), count()
        QTest.mousePress(canvas, LEFT, NO_KEY, start)
        return lambda: QTest.mouseMove(canvas, start + QPoint(6 + 3 * (next(moves) % 20), 6))

    def sliding(self, name: str) -> Action:
        slider, moves = self.find(QSlider, name), count()
        return lambda: slider.setValue(15 + next(moves) % 30)

    def typing(self) -> Action:
        field, keys = self.find(QLineEdit, "score1"), cycle([Qt.Key.Key_5, Qt.Key.Key_Backspace])
        field.setText("55.")
        return lambda: QTest.keyClick(field, next(keys))
