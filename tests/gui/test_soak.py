"""A seeded monkey. For the long run: `python scripts/test.py -k monkey -s --soak 20000`."""

import random
import threading

import numpy as np
import pandas as pd
import psutil
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QSlider,
    QTableView,
    QToolButton,
    QWidget,
)

from gui.services.file_dialogs import FileDialogs
from gui.shell.memory import sweep
from tests.gui.on_screen import check_screen

TEXTS = ["", "0", "1", "45,5", "85", "1e-3", "30", "1e9", "-3", "1e100", "x", "200", "-24, 0.2, 0.2", "1e99 -1e99 3"]
NEVER = ("quit", "desktopEntry")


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
            self.push: 3,
            self.pick: 2,
            self.turn: 3,
            self.save_and_reopen: 0.3,
        }
        return self.dice.choices(list(moves), list(moves.values()))[0]()

    def answer(self, dialog):
        if self.dice.random() < 0.1:  # Escape; some dialogs have no button that closes them
            return dialog.reject()
        if not isinstance(dialog, QMessageBox) and self.one(QComboBox, dialog) and self.dice.random() < 0.5:
            return self.pick(dialog)
        return self.push(dialog)

    def command(self):
        name, action = self.dice.choice(sorted(self.user.window.commands.items()))
        if name not in NEVER:
            action.trigger()

    def step(self):
        self.user.window.commands[self.dice.choice(["stepForward", "play", "edit", "undo", "next"])].trigger()

    def one(self, kind, owner=None):
        found = [each for each in self.user.visible(kind, owner) if each.isEnabled()]
        return self.dice.choice(found) if found else None

    def type(self):
        if field := self.one(QLineEdit):
            field.setText(self.dice.choice(TEXTS))

    def slide(self):
        if slider := self.one(QSlider):
            slider.setValue(self.dice.randint(slider.minimum(), slider.maximum()))

    def turn(self):
        self.user.window.commands[f"{self.dice.choice(['data', 'learn', 'learn', 'assess', 'decide'])}Page"].trigger()

    def pick(self, owner=None):
        if (box := self.one(QComboBox, owner)) and box.count():
            box.setCurrentIndex(at := self.dice.randrange(box.count()))
            box.activated.emit(at)

    def push(self, owner=None):
        button = self.one(QPushButton if owner else QAbstractButton, owner)
        if isinstance(button, QToolButton | QPushButton) and button.menu():
            button.menu().aboutToShow.emit()
            if choices := [each for each in button.menu().actions() if each.isEnabled() and not each.isSeparator()]:
                self.dice.choice(choices).trigger()
        elif button:
            button.click()

    def mouse(self):
        """On a plot, a table's cells, or anything else that is painted by hand."""
        found = [each for each in self.user.visible(QWidget) if type(each).__module__.startswith("gui.")]
        found = [
            each.viewport() if isinstance(each, QTableView) else each
            for each in found
            if "mousePressEvent" in vars(type(each)) or isinstance(each, QTableView) or hasattr(each, "figure")
        ]
        if not (
            found := [each for each in found if not each.size().isEmpty() and not isinstance(each, QComboBox | QSlider)]
        ):
            return
        target = self.dice.choice(found)
        start, end = (
            QPoint(self.dice.randrange(target.width()), self.dice.randrange(target.height())) for _ in range(2)
        )
        QTest.mousePress(target, Qt.MouseButton.LeftButton, pos=start)
        if self.dice.random() < 0.2:
            self.step()
        QTest.mouseMove(target, end)
        QTest.mouseRelease(target, Qt.MouseButton.LeftButton, pos=end)

    def load(self):
        self.user.services.documents.open(self.dice.choice(self.files))

    def save_and_reopen(self):
        user, path = self.user, self.files[-1]
        user.wait()  # a file that is still loading may come with a question
        if user.state.lesson or user.state.document.problem or user.visible(QDialog):
            return
        user.services.saving.save_to(path, overrule=True)
        user.wait()
        before = user.state
        user.open(path)
        after = user.state
        assert (after.origin.path, after.origin.identity is before.origin.identity) == (path, False), user.notices
        assert (after.model, after.runs.spec, after.what_if.typed) == (
            before.model,
            before.runs.spec,
            before.what_if.typed,
        )
        assert after.dataset.variables == before.dataset.variables
        assert np.array_equal(after.dataset.scores, before.dataset.scores)

    def resize(self):
        self.user.window.resize(self.dice.randint(600, 1400), self.dice.randint(450, 900))


@pytest.fixture
def files(write_data, make_data, root, tmp_path):
    """Of every kind, with the saved work last."""
    (tmp_path / "junk.csv").write_bytes(bytes(range(256)))
    (tmp_path / "groups.csv").write_text(
        "Dose,Sex,Cured,Treated\n" + "".join(f"{at // 2},{'FM'[at % 2]},{3 + at},20\n" for at in range(12))
    )
    table = pd.read_csv(root / "data" / "tutoring.csv", skiprows=1)
    table.assign(Name=[f"Student {at}" for at in table.index], Total=table.Midterm * 2).to_excel(
        tmp_path / "class.xlsx"
    )
    table.to_stata(tmp_path / "class.dta", write_index=False)
    return [
        write_data(),
        write_data("typo.csv", "数学,$x$,_y\n", ("no", "yes"), "8500,50,yes\n60,60,\n"),
        write_data("pets.csv", words=("cat", "dog")),
        write_data("many.csv", rows=make_data(1, 1500)),
        *(tmp_path / name for name in ("groups.csv", "class.xlsx", "class.dta", "junk.csv", "out.logit")),
    ]


def test_monkey(launch, files, tmp_path, monkeypatch, request):
    dice = random.Random(request.config.getoption("--soak-seed"))
    monkeypatch.setattr(FileDialogs, "file_to_open", lambda *_: dice.choice(files))
    monkeypatch.setattr(FileDialogs, "files_to_open", lambda *_: dice.sample(files, dice.choice([1, 1, 2])))
    monkeypatch.setattr(FileDialogs, "file_to_save", lambda *asked: tmp_path / f"out.{dice.choice(list(asked[-1]))}")
    monkeypatch.setattr(FileDialogs, "keeps_unused", lambda *_: dice.random() < 0.5)
    QApplication.clipboard().setText(files[0].read_text())
    monkey, actions = Monkey(launch(), files, dice), request.config.getoption("--soak")
    memory, last = [], None
    for count in range(1, actions + 1):
        monkey.act()
        while popup := QApplication.activePopupWidget():
            popup.close()
        user = monkey.user
        user.wait() if dice.random() < 0.15 else user.breathe()
        user.window.repaint()
        check_screen(user)
        if count % max(actions // 40, 100) == 0:
            user.wait()
            sweep()  # as in any quiet moment, of which the monkey leaves few
            held = psutil.Process().memory_info()  # less the libraries' pages, which the system drops and reloads
            memory.append((held.rss - getattr(held, "shared", 0)) / 1e6)
            widgets = len(QApplication.allWidgets())
            print(f"{count} actions: {memory[-1]:.0f} MB, {widgets} widgets, {threading.active_count()} threads")
            assert widgets < 1500 and user.state is not last, "it leaks, or the monkey is stuck"
            last = user.state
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
