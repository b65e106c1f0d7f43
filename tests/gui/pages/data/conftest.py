import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableView, QToolButton

LEFT = Qt.MouseButton.LeftButton


class Page:
    """Works the Data page with the mouse."""

    def __init__(self, user):
        self.user = user
        if user.state.display.page != "data":
            user.click("dataPage")

    @property
    def grid(self):
        return self.user.find(QTableView, "dataTable")

    def column(self, name):
        model = self.grid.model()
        return [model.headerData(at, Qt.Orientation.Horizontal) for at in range(model.columnCount())].index(name)

    def index(self, row, name):
        return self.grid.model().index(row, self.column(name))

    def spot(self, row, name):
        self.grid.scrollTo(self.index(row, name))
        self.user.wait()
        return self.grid.visualRect(self.index(row, name)).center()

    def click(self, row, name, twice=False):
        spot = self.spot(row, name)
        QTest.mouseClick(self.grid.viewport(), LEFT, pos=spot)
        if twice:
            QTest.mouseDClick(self.grid.viewport(), LEFT, pos=spot)
        self.user.wait()

    def role_box(self, name):
        self.spot(0, name)
        return self.user.find(QComboBox, f"role{self.column(name) + 1}")

    def give(self, name, role):
        box = self.role_box(name)
        assert box.isVisible() and box.findText(role) >= 0
        box.setCurrentText(role)
        self.user.wait()

    def says(self, chooser):
        return self.user.find(QToolButton, chooser).accessibleDescription()

    def options(self, chooser):
        button = self.user.find(QToolButton, chooser)
        assert button.isVisible()
        button.menu().aboutToShow.emit()
        return button.menu().actions()

    def pick(self, chooser, text):
        matching = (each for each in self.options(chooser) if text in each.text())
        min(matching, key=lambda each: len(each.text())).trigger()
        self.user.wait()

    def enter(self, field, text):
        self.user.window.activateWindow()
        self.user.wait()
        self.user.find(QLineEdit, field).setFocus()
        self.user.type(field, text)
        self.user.key(Qt.Key.Key_Return)


@pytest.fixture
def open_page(launch):
    def open_page(file=None):
        user = launch(file)
        return user, Page(user)

    return open_page


@pytest.fixture
def pupils():
    random = np.random.default_rng(3)
    frame = pd.DataFrame({"ID": range(1001, 1121), "Name": [f"Pupil {chr(65 + at % 26)}{at}x" for at in range(120)]})
    frame["Quiz"], frame["Year"] = random.integers(20, 100, 120), random.integers(1, 4, 120)
    frame["House"] = random.choice(["Ash", "Elm", "Oak"], 120)
    frame["Note"] = [f"secret remark {at}" for at in range(120)]
    frame["Final"] = (frame.Quiz * 0.6 + random.normal(20, 12, 120)).round()
    frame["Result"] = np.where(frame.Final >= 55, "Pass", "Fail")
    return frame


@pytest.fixture
def write(tmp_path):
    def write(frame, name="pupils.csv", **how):
        frame.to_csv(tmp_path / name, index=False, **how)
        return tmp_path / name

    return write
