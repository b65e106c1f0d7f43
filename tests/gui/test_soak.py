"""A seeded monkey. For the long run: `python scripts/test.py -k monkey -s --soak 20000`."""

import gc
import random
import re
import threading

import numpy as np
import psutil
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit, QMessageBox, QPushButton, QSlider
from pytest import approx
from scipy.special import expit, log_expit
from sklearn.preprocessing import PolynomialFeatures

from gui.plots.canvas import Canvas
from gui.services.file_dialogs import FileDialogs

TEXTS = ["", "0", "1", "45,5", "85", "1e-3", "30", "1e9", "-3", "1e100", "x", "200", "-24, 0.2, 0.2", "1e99 -1e99 3"]
NEVER = ("quit", "desktopEntry")


def fresh_z(model, scores):
    terms = model.terms
    return PolynomialFeatures(terms.degree).fit_transform((scores - terms.centre) / terms.spread) @ model.weights


def check_readouts(user):
    """Against a computation that shares no code with the app's."""
    state = user.state
    step, cost, accuracy, equation, status = user.reads("step", "cost", "accuracy", "equation", "status")
    assert not re.search(r"\b(nan|inf)\b", f"{cost} {equation} {status}")
    assert all(canvas.shown is state for canvas in user.visible(Canvas) if canvas.window() is user.window)
    if state.fit is None:
        assert (cost, accuracy, equation) == ("–", "–", "")
        return
    problem, model = state.fit.problem, state.hypothesis
    assert problem.dataset is state.dataset and problem.settings.landscape == state.settings.landscape
    assert step == (str(state.runs.step) if state.runs.showing == "run" else "–")
    rows = problem.training
    with np.errstate(all="ignore"):
        z = fresh_z(model, rows.scores)
        if np.abs(model.weights).max() < 1e6 and np.abs(z).max() < 1e9:  # beyond that, rounding decides
            penalty = state.settings.lam * np.sum(model.weights_for(problem.terms)[1:] ** 2) / 2 / len(rows)
            assert float(cost.replace("−", "-")) == approx(
                penalty - log_expit(np.where(rows.labels, z, -z)).mean(), rel=1e-3, abs=1e-4
            )
            margins = (z - np.log(state.threshold / (1 - state.threshold))) * np.where(rows.labels, 1, -1)
            if model.weights.any():  # a row exactly on the boundary may round either way
                assert (
                    np.mean(margins > 1e-9) - 0.0011 <= float(accuracy[:-1]) / 100 <= np.mean(margins > -1e-9) + 0.0011
                )
        if user.find(QLineEdit, "score1").isVisible():
            if state.person is None:
                assert user.reads("verdict", "probability") == ("", "")
            elif max(map(abs, state.person)) < 1e6:
                expected = expit(fresh_z(state.fit.hypothesis, np.array([state.person]))[0])
                assert float(user.reads("probability")[:-1]) == approx(100 * expected, abs=0.051)


class Monkey:
    def __init__(self, user, files, dice):
        self.user, self.files, self.dice = user, files, dice

    def act(self):
        if dialogs := self.user.visible(QDialog):
            return self.answer(dialogs[-1])
        moves = {
            self.command: 10,
            self.step: 3,
            self.type: 3,
            self.slide: 2,
            self.mouse: 4,
            self.load: 1,
            self.resize: 0.3,
            self.push: 1,
            self.pick: 1,
        }
        return self.dice.choices(list(moves), list(moves.values()))[0]()

    def answer(self, dialog):
        if not isinstance(dialog, QMessageBox) and dialog.findChildren(QComboBox) and self.dice.random() < 0.5:
            return self.pick(dialog)
        return self.push(dialog)

    def command(self):
        name, action = self.dice.choice(sorted(self.user.window.commands.items()))
        if name not in NEVER:
            action.trigger()
        while popup := QApplication.activePopupWidget():
            popup.close()
        return name

    def step(self):
        self.user.window.commands[self.dice.choice(["stepForward", "play", "edit", "undo", "next"])].trigger()

    def one(self, kind, owner=None):
        found = [
            each for each in (owner or self.user.window).findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return self.dice.choice(found) if found else None

    def type(self):
        if field := self.one(QLineEdit):
            field.setText(self.dice.choice(TEXTS))

    def slide(self):
        if slider := self.one(QSlider):
            slider.setValue(self.dice.randint(slider.minimum(), slider.maximum()))

    def pick(self, owner=None):
        if (box := self.one(QComboBox, owner)) and box.count():
            box.setCurrentIndex(self.dice.randrange(box.count()))

    def push(self, owner=None):
        if button := self.one(QPushButton, owner):
            button.click()

    def mouse(self):
        canvas = self.one(Canvas)
        start, end = (
            QPoint(self.dice.randrange(canvas.width()), self.dice.randrange(canvas.height())) for _ in range(2)
        )
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
        if self.dice.random() < 0.2:
            self.step()
        QTest.mouseMove(canvas, end)
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=end)

    def load(self):
        self.user.services.documents.open(self.dice.choice(self.files))

    def resize(self):
        self.user.window.resize(self.dice.randint(600, 1400), self.dice.randint(450, 900))


def test_monkey(launch, write_data, make_data, tmp_path, monkeypatch, request):
    dice = random.Random(request.config.getoption("--soak-seed"))
    (tmp_path / "junk.csv").write_bytes(bytes(range(256)))
    files = [
        write_data(),
        write_data("typo.csv", "数学,$x$,_y\n", ("no", "yes"), "8500,50,yes\n60,60,\n"),
        write_data("pets.csv", words=("cat", "dog")),
        write_data("many.csv", rows=make_data(1, 1500)),
        tmp_path / "junk.csv",
        tmp_path / "out.logit",
    ]
    monkeypatch.setattr(FileDialogs, "file_to_open", lambda *_: dice.choice(files))
    monkeypatch.setattr(FileDialogs, "file_to_save", lambda *asked: tmp_path / f"out.{dice.choice(list(asked[-1]))}")
    QApplication.clipboard().setText(files[0].read_text())
    monkey, actions = Monkey(launch(), files, dice), request.config.getoption("--soak")
    memory = []
    for count in range(1, actions + 1):
        monkey.act()
        user = monkey.user
        user.wait() if dice.random() < 0.15 else user.breathe()
        user.window.repaint()
        check_readouts(user)
        if count % max(actions // 40, 100) == 0:
            user.wait()
            gc.collect()  # as in any quiet moment, of which the monkey leaves few
            memory.append(psutil.Process().memory_info().rss / 1e6)
            objects = len(user.window.findChildren(QObject))
            print(f"{count} actions: {memory[-1]:.0f} MB, {objects} Qt objects, {threading.active_count()} threads")
            assert objects < 1500
            if count < actions / 2:  # then one window stays open, as closing would hide what it leaks
                for dialog in user.visible(QDialog):
                    dialog.reject()
                user.remove()
                monkey.user = launch()
    if actions >= 5000:
        tenths = [np.mean(part) for part in np.array_split(memory, 10)]
        assert np.mean(tenths[-3:]) < 1.15 * np.mean(tenths[2:5])
    if actions >= 20_000:  # Qt's caches are still filling in the first quarter
        quarters = [np.mean(part) for part in np.array_split(memory, 4)]
        print("Mean MB by quarter:", np.round(quarters))
        assert quarters[3] < 1.05 * quarters[1]
