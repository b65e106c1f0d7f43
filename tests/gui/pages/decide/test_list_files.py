import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QTableView

from gui.services.file_dialogs import FileDialogs

HEADER = ["Name", "Midterm", "Attendance"]


def test_people_are_numbered_as_in_their_file_even_after_saving(adviser, tmp_path):
    (tmp_path / "new.csv").write_text("Autumn\n\nName,Midterm,Attendance\nAl,30,0.5\n\nBo,60,0.7\nCy,90,0.9\n")
    adviser.pick("openList", tmp_path / "new.csv")
    adviser.pick("saveAs", tmp_path / "work.logit")
    adviser.choose("sample:hours")
    adviser.open(tmp_path / "work.logit")
    adviser.choose("decidePage")
    assert adviser.state.what_if.people.name(0) == "Al"
    adviser.choose("hideNames")
    assert [row["Row"] for row in adviser.cells()] == ["Row 4", "Row 6", "Row 7"]
    assert adviser.reads("listTitle") == "new.csv"


def test_a_narrowed_list_is_saved_as_shown_or_whole(adviser, peer, tmp_path):
    adviser.choose("pin")
    adviser.find(QComboBox, "listFilter").setCurrentText("Result = Fail")
    adviser.pick("exportDecisions", "Cancel")
    adviser.pick("exportDecisions", "Yes", tmp_path / "some.xlsx")
    (sheet,) = openpyxl.load_workbook(tmp_path / "some.xlsx")
    rows = list(sheet.values)[1:]
    assert [row[:2] for row in rows] == [("011", "Di Wexler"), ("007", "Zelda Quill")]
    assert rows[0][5:8] == pytest.approx(peer(30, 0.55))
    adviser.pick("exportDecisions", "No", tmp_path / "all.xlsx")
    assert openpyxl.load_workbook(tmp_path / "all.xlsx")["Decisions"].max_row == 6
    adviser.type("listSearch", "nobody")
    adviser.pick("exportDecisions", "Yes")
    assert "nothing was saved" in adviser.notices


def test_the_saved_list_is_named_after_its_own_file(adviser, monkeypatch):
    offered = []
    monkeypatch.setattr(FileDialogs, "file_to_save", lambda _, name, kinds: offered.append(name))
    adviser.choose("exportDecisions")
    assert offered == ["this-decisions"]


def test_the_needed_mark_is_of_the_number_that_helps_most(launch, write_book, last_year, tmp_path):
    rows = [[attendance, midterm, "Pass" if y else "Fail"] for (midterm, attendance), y in zip(*last_year, strict=True)]
    user = launch(write_book("last.xlsx", Marks=[["Attendance", "Midterm", "Result"], *rows]))
    user.pick("openList", write_book("this.xlsx", Class=[HEADER, ["Al", 99, 0.9]]))
    assert user.find(QComboBox, "lever").currentText() == "Midterm needed"
    user.find(QComboBox, "lever").setCurrentIndex(0)
    user.wait()
    model = user.find(QTableView, "list").model()
    cell = model.index(0, model.header.index("Attendance for 50%"))
    assert cell.data() == "–"
    assert "already reaches 50%" in cell.data(Qt.ItemDataRole.ToolTipRole)


@pytest.mark.parametrize("more", [[], ["Result"]])
def test_a_list_opened_as_data_is_asked_about(adviser, write_book, more):
    dataset = adviser.state.dataset
    path = write_book("next.xlsx", Class=[HEADER + more, ["Al", 40, 0.5], ["Bo", 70, 0.9]])
    adviser.open(path)
    adviser.press("Decide it as a list")
    assert adviser.state.dataset is dataset
    assert [row["Name"] for row in adviser.cells()] == ["Al", "Bo"]
    adviser.open(path)
    adviser.press("Open it as data")
    if adviser.is_asked:
        adviser.answer("Discard")
    assert adviser.state.origin.name == "next.xlsx"


def test_a_table_with_outcomes_is_not_taken_for_a_list(adviser, write_book):
    adviser.choose("clearList")
    rows = [[f"P{at}", 40 + at, 0.5 + at % 5 / 10, "Pass" if at % 3 else "Fail"] for at in range(20)]
    adviser.open(write_book("next.xlsx", Marks=[[*HEADER, "Result"], *rows]))
    if adviser.is_asked:
        adviser.answer("Discard")
    assert adviser.state.origin.name == "next.xlsx"


def test_nothing_is_cut_short_beside_a_list(adviser):
    adviser.window.resize(1264, 752)
    adviser.wait()
    assert adviser.find(QTableView, "list").horizontalScrollBar().maximum() == 0
    assert not adviser.find(QLabel, "working").isVisible()
    adviser.services.controller.toggle_enlarged("person")
    adviser.wait()
    assert adviser.find(QLabel, "working").isVisible()


def test_the_names_under_the_curves_are_whole_on_a_projector(launch, write_book, last_year):
    titles = ["Midterm exam", "Attendance", "Homework mean", "Weekly quizzes"]
    rows = [[*row, at**2 % 97, at**3 % 89, int(y)] for at, (row, y) in enumerate(zip(*last_year, strict=True))]
    user = launch(write_book("last.xlsx", Marks=[[*titles, "Passed"], *rows]))
    user.choose("decidePage", "projector")
    user.pick("openList", write_book("this.xlsx", Class=[titles, [50, 0.5, 5, 5], [60, 0.6, 6, 6]]))
    user.window.showNormal()
    user.window.resize(1264, 752)
    user.wait()
    names = [each for each in user.visible(QLabel) if each.text() in titles]
    assert len(names) == 4
    assert all(each.width() >= each.fontMetrics().horizontalAdvance(each.text()) for each in names)
