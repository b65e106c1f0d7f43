"""The cells: linked to the plot, typed over, set aside, hidden, and saved or left out."""

import zipfile

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QScrollArea, QTableView, QToolButton

from gui.services.jobs import right_of_way
from model.session import storage

ENTER = Qt.Key.Key_Return


def type_over(user, page, row, name, text):
    page.click(row, name)
    QTest.keyClick(page.grid, text[0])
    QTest.keyClicks(QApplication.focusWidget(), text[1:])
    user.key(ENTER)


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.fixture
def gappy(pupils, write):
    pupils = pupils.astype({"Quiz": object})
    pupils.loc[1, "Quiz"], pupils.loc[2, "Quiz"], pupils.loc[4, "Result"] = "", "ill", ""
    return write(pupils[["Name", "Quiz", "Note", "Result"]])


def test_rows_set_aside_are_greyed_listed_and_offered(launch, gappy):
    user = launch(gappy)
    user.press("List them")
    listed, grid = user.find(QTableView, "setAsideList"), user.find(QTableView, "dataTable")
    entries = [[listed.model().index(row, part).data() for part in (0, 1)] for row in range(3)]
    assert entries[:2] == [["3", "“Quiz” is missing."], ["4", "“Quiz” is “ill”, which is not a usable number."]]
    cells, colours = grid.model(), user.window.look.colours
    shown = [[cells.index(row, at).data(Qt.ItemDataRole.ForegroundRole).name() for at in (0, 1)] for row in (0, 1)]
    assert shown == [[colours.ink, colours.ink], [colours.faint, colours.negative]]
    assert (cells.index(1, 1).data(), cells.index(1, 4).data()) == ("missing", "“Quiz” is missing.")
    listed.setCurrentIndex(listed.model().index(2, 0))
    assert grid.currentIndex().row() == 4 and user.state.display.selected is None
    area = user.window.findChild(QScrollArea)
    assert area.verticalScrollBar().maximum() == area.horizontalScrollBar().maximum() == 0
    next(each for each in user.visible(QToolButton) if each.text().startswith("Decide those")).click()
    assert user.state.display.page == "decide" and len(user.state.what_if.people) == 1


def test_the_selected_row_is_the_plots(open_page, gappy, statsmodels_fit):
    user, page = open_page(gappy)
    page.click(5, "Quiz")
    assert user.state.display.selected == 2
    expected = statsmodels_fit(user.state.dataset).predict()[2]
    assert page.index(5, "Best fit").data() == f"{expected:.1%}"
    user.services.controller.show(selected=90)
    assert page.grid.currentIndex().row() == 93
    assert page.grid.viewport().rect().contains(page.grid.visualRect(page.grid.currentIndex()))


def test_cells_are_typed_over_only_in_edit_mode(open_page, gappy):
    user, page = open_page(gappy)
    page.click(0, "Quiz", twice=True)
    assert not page.grid.findChildren(QLineEdit)
    user.click("edit")
    type_over(user, page, 0, "Quiz", "12,5")
    assert user.state.dataset.scores[0, 0] == 12.5 and user.state.display.page == "data"
    type_over(user, page, 0, "Quiz", "many")
    assert "many" in user.notices and user.state.dataset.scores[0, 0] == 12.5
    type_over(user, page, 2, "Quiz", "41")
    assert user.state.dataset.scores[1, 0] == 41 and len(user.state.document.set_aside) == 2
    was = user.state.dataset.labels[0]
    page.click(0, "Result", twice=True)
    assert user.state.dataset.labels[0] != was and page.index(0, "Result").data() == ("Fail" if was else "Pass")
    user.choose("undo", "undo", "undo")
    assert page.index(2, "Quiz").data() == "ill" and not user.state.has_unsaved_work


def test_a_new_name_outlasts_a_new_reading(open_page):
    user, page = open_page()
    user.click("rename")
    field = QApplication.activeModalWidget().findChild(QLineEdit)
    field.setText("Maths")
    QTest.keyClick(field, ENTER)
    user.wait()
    theta = user.state.fit.hypothesis.theta
    user.click("swapClasses")
    assert page.says("predictors") == "Maths, Exam 2" and user.state.fit.hypothesis.theta == pytest.approx(-theta)


def test_the_tab_key_reaches_every_column_and_an_arrow_changes_none(open_page, pupils, write):
    random = np.random.default_rng(0)
    user, page = open_page(write(pupils[["Result"]].assign(**{f"x{at}": random.normal(size=120) for at in range(19)})))
    page.grid.setFocus()
    choice = user.state.document.choice
    for number in range(1, 21):
        user.key(Qt.Key.Key_Tab)
        box = QApplication.focusWidget()
        assert box.objectName() == f"role{number}" and box.visibleRegion().boundingRect() == box.rect()
    user.key(Qt.Key.Key_Down)
    user.find(QComboBox, "role20").hidePopup()
    assert user.state.document.choice is choice


def test_the_projector_hides_what_could_name_somebody(open_page, pupils, write):
    user, page = open_page(write(pupils[["ID", "Name", "Quiz", "Note", "Result"]]))
    user.choose("projector")
    names = ("ID", "Name", "Quiz", "Note")
    assert [page.index(0, name).data() for name in names] == ["•••", "•••", str(pupils.Quiz[0]), "•••"]
    assert "Pupil" not in page.index(0, "Name").data(Qt.ItemDataRole.ToolTipRole)
    assert not any("Pupil" in each.text() for each in page.options("header"))
    page.pick("reference2", "Show names")
    assert page.index(0, "Name").data() == pupils.Name[0]


def test_unused_columns_are_saved_only_by_agreement(open_page, gappy, tmp_path):
    user, page = open_page(gappy)
    user.services.controller.ask(people=user.state.document.undecided)
    user.pick("saveAs", tmp_path / "none.logit", "Cancel")
    user.pick("saveAs", tmp_path / "whole.logit", "Yes")
    user.pick("saveAs", tmp_path / "bare.logit", "No")
    user.click("swapClasses")
    user.pick("save")
    assert not (tmp_path / "none.logit").exists() and b"secret" not in contents(tmp_path / "bare.logit")
    page.give("Name", "Not used")
    user.pick("save", "No")
    assert b"Pupil" not in contents(tmp_path / "bare.logit")
    assert np.array_equal(storage.restore(tmp_path / "bare.logit").dataset.labels, user.state.dataset.labels)
    user.open(tmp_path / "whole.logit")
    page.give("Name", "Not used")
    page.give("Note", "Names")
    user.pick("save")
    assert storage.restore(tmp_path / "whole.logit").dataset.row_names[0] == "secret remark 0"


def test_the_copy_against_a_crash_has_no_unused_column(open_page, gappy, qtbot):
    user, page = open_page(gappy)
    user.click("edit")
    type_over(user, page, 0, "Quiz", "12")
    qtbot.waitUntil(lambda: any(user.services.preferences.folder.glob("unsaved-*.logit")), timeout=20_000)
    (copy,) = user.services.preferences.folder.glob("unsaved-*.logit")
    assert b"secret" not in contents(copy) and storage.restore(copy).dataset.scores[0, 0] == 12


def test_a_file_from_version_1_keeps_its_rows_set_aside(open_page, reference):
    user, page = open_page(reference / "saved" / "v1-race.logit")
    before = user.state.document
    page.give("Physics", "Not used")
    after = user.state.document
    assert after.set_aside == before.set_aside != [] and after.undecided.scores.shape == (1, 1)
    assert np.array_equal(after.dataset.scores[:, 0], before.dataset.scores[:, 0])


def test_an_edit_is_not_dropped_by_the_next_while_a_large_table_is_read(open_page, gappy, monkeypatch):
    user, _ = open_page(gappy)
    monkeypatch.setattr("gui.services.documents.PATIENCE", 0)
    before = len(user.state.dataset)
    with right_of_way():  # no worker gets far
        for row, text in ((1, "11"), (2, "12"), (0, "13")):
            user.services.documents.type_over(row, 1, text)
    user.wait()
    assert len(user.state.dataset) == before + 2 and user.state.dataset.scores[:3, 0].tolist() == [13, 11, 12]
