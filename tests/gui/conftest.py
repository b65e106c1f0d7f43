import threading
import time
from unittest.mock import patch

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QToolButton,
    QWidget,
)

from gui.plots.canvas import Canvas
from gui.plots.lettering import QtLettering
from gui.shell.app import prepare
from gui.shell.window import Window

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    """Works a real window with clicks and keys, and reads what is on it."""

    def __init__(self, file, home):
        self.window = Window(file, home)
        self.services = self.window.services
        self.window.resize(1024, 700)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowExposed(self.window)
        self.wait()

    @property
    def state(self):
        return self.services.controller.state

    def breathe(self):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, for_playback=False):
        deadline, quiet = time.monotonic() + 120, 0
        while quiet < 3:
            self.breathe()
            is_busy = not self.services.jobs.is_idle or (for_playback and self.services.player.is_playing)
            quiet = 0 if is_busy else quiet + 1
            time.sleep(0.004 * is_busy)
            assert time.monotonic() < deadline

    def find(self, kind, name):
        """The one on screen, if there is one."""
        return max(reversed(self.window.findChildren(kind, name)), key=lambda each: each.isVisible())

    def visible(self, kind, owner=None):
        """Not by `findChildren`, after which the window would keep a wrapper of every widget that it ever had."""
        found = []
        for each in (owner or self.window).children():
            if each.isWidgetType() and each.isVisible():
                found += [each] * isinstance(each, kind) + self.visible(kind, each)
        return found

    def reads(self, *names):
        texts = tuple(self.find(QLabel, name).text() for name in names)
        return texts if len(texts) > 1 else texts[0]

    def click(self, command):
        QTest.mouseClick(
            next(each for each in self.visible(QToolButton) if each.defaultAction() is self.window.commands[command]),
            LEFT,
        )
        self.wait()

    def press(self, text):
        QTest.mouseClick(next(each for each in self.visible(QPushButton) if text in each.text()), LEFT)
        self.wait()

    def choose(self, *commands):
        for command in commands:
            assert self.window.commands[command].isEnabled()
            self.window.commands[command].trigger()
            self.wait()

    def start(self, command):
        """Without waiting for what it sets off."""
        self.window.commands[command].trigger()
        self.breathe()

    def pick(self, command, *replies, wait=True):
        """Chooses a command, and gives each of its dialogs the next reply: a path, or a button's name."""
        replies, timer = list(replies), QTimer(interval=1)

        def reply():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QFileDialog | QMessageBox):
                given = replies.pop(0) if replies else None
                if given is None:
                    dialog.reject()
                elif isinstance(dialog, QMessageBox):
                    dialog.button(getattr(QMessageBox.StandardButton, given)).click()
                else:
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(given))
                    timer.stop()  # or on Windows it could tick first, and give this dialog the next reply too
                    QTimer.singleShot(0, dialog, lambda: (timer.start(), dialog.accept()))  # it may ask a question

        timer.timeout.connect(reply)
        timer.start()
        self.start(command)
        timer.stop()
        assert not replies
        if wait:
            self.wait()

    @property
    def title(self):
        return self.window.windowTitle().removesuffix(" — Logit Lab")

    @property
    def notices(self):
        return " ".join(each.text() for each in self.visible(QLabel) if each.objectName() == "notice")

    @property
    def is_asked(self):
        return bool(self.visible(QMessageBox))

    def key(self, key, modifier=NO_KEY):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        self.wait()

    def type(self, name, text):
        field = self.find(QLineEdit, name)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        QTest.keyClicks(field, text)
        self.wait()

    def open(self, path):
        self.services.documents.open(path)
        self.wait()

    def answer(self, button):
        (box,) = self.visible(QMessageBox)
        QTest.mouseClick(box.button(getattr(QMessageBox.StandardButton, button)), LEFT)
        self.wait()

    @property
    def canvas(self):
        return self.find(QWidget, "dataPlot")

    @property
    def side_canvas(self):
        """The open tab's."""
        return next(each for each in self.visible(Canvas) if not each.objectName())

    @property
    def written(self):
        """The texts on the data plot, as they are drawn."""
        with patch.object(QtLettering, "draw_text") as draw_text:
            self.canvas.draw()
            self.canvas.repaint()
        return [call.args[3] for call in draw_text.call_args_list]

    def spot(self, point, canvas=None):
        canvas = canvas or self.canvas
        x, y = canvas.plot.axes.transData.transform(point) / canvas.devicePixelRatioF()
        return QPoint(round(x), round(canvas.height() - y))

    def click_plot(self, point, button=LEFT, canvas=None):
        QTest.mouseClick(canvas or self.canvas, button, NO_KEY, self.spot(point, canvas))
        self.wait()

    def drag(self, start, *points):
        """Returns the state after each move."""
        states = []
        QTest.mousePress(self.canvas, LEFT, NO_KEY, self.spot(start))
        for point in points:
            QTest.mouseMove(self.canvas, self.spot(point))
            self.wait()
            states.append(self.state)
        QTest.mouseRelease(self.canvas, LEFT, NO_KEY, self.spot(points[-1]))
        self.wait()
        return states

    def leave(self):
        while self.services.jobs.is_writing:
            self.breathe()
        self.window.close()
        while self.visible(QMessageBox):
            self.answer("Discard")
        assert not self.window.isVisible()

    def remove(self):
        if self.window:
            self.leave()
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = self.services = None


@pytest.fixture
def launch(qtbot, tmp_path):
    prepare()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    users, threads = [], threading.active_count()

    def launch(file=None):
        users.append(User(file, tmp_path / "home"))
        return users[-1]

    yield launch
    for user in users:
        user.remove()
    QApplication.clipboard().clear()
    assert threading.active_count() == threads


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def write_data(tmp_path, data):
    def write(name="class.csv", header="", words=(0, 1), extra="", rows=data):
        lines = [f"{a},{b},{words[int(y)]}\n" for (a, b), y in zip(rows.scores, rows.labels, strict=True)]
        (tmp_path / name).write_text(header + "".join(lines) + extra, encoding="utf-8")
        return tmp_path / name

    return write
