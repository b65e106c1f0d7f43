import openpyxl
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QTableView, QToolButton, QWidget
from pytest import approx

from model.data.samples import SAMPLES
from model.session import person

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CHANCE = "Chance of Result = Pass"
NAMES = ("Zelda", "zelda", "Amos", "Bea", "Cy Tarn", "Wexler", "'007'", ">007<")


def click_row(user, row, name="list"):
    table = user.find(QTableView, name)
    QTest.mouseClick(table.viewport(), LEFT, NO_KEY, table.visualRect(table.model().index(row, 0)).center())
    user.wait()


def click_title(user, column):
    header = user.find(QTableView, "list").horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, NO_KEY, QPoint(header.sectionViewportPosition(column) + 20, 8))
    user.wait()


def names(user):
    return [row["Name"].split()[0] for row in user.cells()]


def test_the_list_starts_with_those_most_at_risk(adviser, peer):
    assert names(adviser) == ["Bea", "Cy", "Di", "Zelda", "Amos"]
    zelda, (chance, low, high) = adviser.cells()[3], peer(48, 0.72)
    assert (zelda[CHANCE], zelda["95% interval"]) == (f"{chance:.1%}", f"{low:.0%} to {high:.0%}")
    assert zelda["Midterm for 50%"] == f"{min(at for at in range(100) if peer(at, 0.72)[0] >= 0.5)} (has 48)"
    expected = round(chance + peer(85, 0.9)[0] + peer(30, 0.55)[0])
    said = f"5 in all · 2 to check · 2 below 50% · about {expected} of the 3 scored expected to be “Result = Pass”"
    assert adviser.reads("listSummary") == said


def test_a_row_becomes_the_person_whose_star_can_be_dragged(adviser, peer):
    click_row(adviser, 3)
    assert adviser.reads("person", "verdict", "chanceOf") == (
        "Zelda Quill",
        "Result = Pass? No",
        "chance of Result = Pass",
    )
    assert adviser.reads("probability") == f"{peer(48, 0.72)[0]:.1%}"
    curve = adviser.find(QWidget, "curve2")
    QTest.mousePress(curve, LEFT, NO_KEY, curve.spot(0.72, 0.5).toPoint())
    QTest.mouseMove(curve, curve.spot(0.9, 0.5).toPoint())
    QTest.mouseRelease(curve, LEFT)
    adviser.wait()
    assert adviser.find(QLineEdit, "score2").text() == "90%"
    assert adviser.reads("person", "probability") == ("Zelda Quill, with changes", f"{peer(48, 0.9)[0]:.1%}")
    click_row(adviser, 3)
    assert adviser.state.person == (48, 0.72)


@pytest.mark.parametrize("typed", ["80%", "80", "0,8"])
def test_the_marks_needed_can_really_be_had(adviser, peer, typed):
    click_row(adviser, 3)
    adviser.type("aim", typed)
    mark = min(mark for mark in range(100) if peer(mark, 0.72)[0] >= 0.8)
    assert peer(48, 1)[0] < 0.8
    assert adviser.reads("advice") == f"Midterm: {mark} instead of 48"
    adviser.find(QComboBox, "lever").setCurrentIndex(1)
    assert adviser.cells()[3]["Attendance for 80%"] == "none will do"
    adviser.type("aim", "99.9")
    assert adviser.reads("adviceLead").startswith("No single change")


def test_sorting_searching_and_filtering(adviser):
    click_title(adviser, 0)
    assert names(adviser) == ["Amos", "Bea", "Cy", "Di", "Zelda"]
    click_title(adviser, 0)
    assert names(adviser)[0] == "Zelda"
    adviser.find(QComboBox, "listFilter").setCurrentText("Result = Fail")
    assert names(adviser) == ["Zelda", "Di"]
    adviser.type("listSearch", "WEX di")
    assert (names(adviser), adviser.reads("listShown")) == (["Di"], "1 shown")
    click_row(adviser, 0)
    assert adviser.state.person == (30, 0.55)


def test_percentages_are_read_as_the_workbook_shows_them(adviser, peer):
    adviser.type("score1", "60%")
    adviser.type("score2", "55%")
    assert adviser.reads("probability") == f"{peer(60, 0.55)[0]:.1%}"
    adviser.services.lists.open("Name,Midterm,Attendance\nAl,60%,55%\nBo,70,90%\n")
    adviser.wait()
    assert adviser.cells()[0][CHANCE] == f"{peer(60, 0.55)[0]:.1%}"


def test_a_typo_gets_no_verdict(adviser):
    bea = adviser.cells()[0]
    assert (bea[CHANCE], bea["95% interval"], bea["Verdict"], bea["Midterm for 50%"]) == ("", "", "", "")
    assert bea["Note"].startswith("Check Midterm: 650")
    click_row(adviser, 0)
    assert adviser.reads("verdict", "probability", "advice", "working") == ("", "", "", "")
    assert adviser.reads("complaint") == bea["Note"]


def test_a_list_with_two_usable_sheets_is_asked_about(adviser, write_book):
    header = ["Name", "Midterm", "Attendance"]
    book = write_book("both.xlsx", Before=[header, ["Old One", 50, 0.5]], Now=[header, ["New One", 60, 0.6]])
    adviser.pick("openList", book)
    assert len(adviser.cells()) == 5
    adviser.press("Now")
    assert adviser.state.what_if.people.cells[:, 0].tolist() == ["New One"]


@pytest.mark.parametrize("command", ["hideNames", "projector"])
def test_hidden_names_are_nowhere_on_the_page(adviser, command):
    click_row(adviser, 1)
    adviser.type("listSearch", "Cy Tarn")
    adviser.choose(command)
    shown = str(adviser.cells()) + str([each.text() for each in adviser.visible(QLabel) + adviser.visible(QLineEdit)])
    assert "Row 4" in shown
    assert not [name for name in NAMES if name in shown]
    adviser.type("listSearch", "zelda")
    assert adviser.cells() == []
    adviser.choose("hideNames")
    assert "Zelda" in str(adviser.cells())


def test_pins_and_a_list_are_shown_and_saved_side_by_side(adviser, peer, tmp_path):
    for row in (2, 4):
        click_row(adviser, row)
        adviser.click("pin")
    assert [row[CHANCE] for row in adviser.cells("pins")] == [f"{peer(30, 0.55)[0]:.1%}", f"{peer(85, 0.9)[0]:.1%}"]
    click_row(adviser, 0, "pins")
    assert adviser.reads("person") == "Pin A"
    QTest.mouseClick(adviser.find(QToolButton, "unpin"), LEFT)
    adviser.pick("exportDecisions", tmp_path / "at risk")
    book = openpyxl.load_workbook(tmp_path / "at risk.xlsx")
    header, zelda, _, bea, *_ = book["Decisions"].values
    assert (header[5], zelda[:5]) == (CHANCE, ("007", "Zelda Quill", 48, 0.72, "zelda@example.org"))
    assert zelda[5:8] == approx(peer(48, 0.72))
    assert bea[5:-1] == (None,) * 6
    assert [row[:3] for row in book["Pinned"].values][1:] == [("A", 85, 0.9)]


def test_the_aim_and_the_kinds_of_cells_are_saved_with_the_work(adviser, tmp_path):
    adviser.type("aim", "70")
    texts = adviser.state.what_if.people.texts
    adviser.pick("saveAs", tmp_path / "work.logit", "Yes")
    adviser.choose("sample:hours")
    adviser.open(tmp_path / "work.logit")
    assert (adviser.state.what_if.aim, adviser.state.what_if.people.texts) == (0.7, texts)
    assert (0, 0) in texts


def test_the_files_own_rows_with_no_outcome_are_offered(adviser):
    adviser.click("clearList")
    QTest.mouseClick(adviser.find(QToolButton, "ownRows"), LEFT)
    adviser.wait()
    assert [row["Name"] for row in adviser.cells()] == ["Fay Zorn"]


def test_every_sample_fits_the_smallest_window(user):
    for key in SAMPLES:
        user.choose(f"sample:{key}", "decidePage", "pin")
        assert user.reads("working").startswith("z = ")
        assert user.reads("probability") not in ("", "0.0%", "100.0%")
        assert user.window.centralWidget().minimumSizeHint().height() < 700
    user.choose("new", "decidePage")
    assert user.reads("verdict", "probability") == ("", "")
    assert "no rows" in user.reads("certainty")


def test_the_report_names_people_only_if_asked(adviser, peer, tmp_path):
    click_row(adviser, 3)
    adviser.choose("assessPage")
    adviser.pick("report", tmp_path / "quiet")
    quiet = (tmp_path / "quiet.html").read_text(encoding="utf-8")
    words = "".join(part.partition('"')[2] for part in ('"' + quiet.partition("<body>")[2]).split("base64,"))
    assert not [name for name in (*NAMES, "Yarrow", "Zorn", "Old 1") if name in words]
    assert f"{peer(48, 0.72)[0]:.1%} chance of Result = Pass" in words
    assert "The list: this.xlsx" in words
    assert "Row 4: Check Midterm: 650" in words
    adviser.choose("reportNames")
    adviser.pick("report", tmp_path / "named.html")
    named = (tmp_path / "named.html").read_text(encoding="utf-8")
    assert all(name in named for name in ("Zelda Quill", "ask Eve Yarrow", "Fay Zorn"))


def test_the_report_is_light_in_a_dark_window(user, tmp_path):
    user.pick("report", tmp_path / "light.html")
    user.choose("theme:dark")
    user.pick("report", tmp_path / "dark.html")
    assert (tmp_path / "dark.html").read_bytes() == (tmp_path / "light.html").read_bytes()
    user.pick("report", tmp_path / "report.pdf")
    assert (tmp_path / "report.pdf").read_bytes().count(b"/Subtype /Image") >= 6


def test_a_list_and_pins_fit_a_small_projector(adviser):
    adviser.choose("pin", "projector")
    assert adviser.find(QTableView, "pins").parentWidget().parentWidget().minimumSizeHint().width() < 1000


def test_a_mark_that_is_left_blank_gets_the_mark_needed(adviser, peer):
    click_row(adviser, 3)
    adviser.type("score1", "")
    mark = min(mark for mark in range(100) if peer(mark, 0.72)[0] >= 0.5)
    assert adviser.reads("advice", "probability") == (f"Midterm needed for 50%: at least {mark}.", "")
    adviser.type("aim", "99.9")
    assert adviser.reads("advice") == "No Midterm in the data’s range reaches 99.9%."
    adviser.click("learnPage")
    assert adviser.reads("remark") == f"Midterm needed for 50%: at least {mark}."


def test_a_level_that_is_left_blank_may_make_no_difference(user):
    user.choose("sample:tutoring", "decidePage")
    user.services.controller.apply(person.typing, 1, "")
    for mark, advice in (("90", "50% is reached"), ("25", "50% is not reached")):
        user.type("score1", mark)
        assert user.reads("advice") == f"{advice}, whatever Tutored is."


def test_a_curve_goes_on_to_somebody_outside_the_data(adviser, peer):
    adviser.type("score2", "72%")
    adviser.type("score1", "5")
    places, chances, _ = adviser.state.decision.curve(0)
    assert (places[0], chances[0]) == approx((5, peer(5, 0.72)[0]))
    curve = adviser.find(QWidget, "curve1")
    assert 0 < curve.spot(5, 0).x() < curve.spot(20, 0).x() - 20


def test_the_list_says_what_is_needed_in_an_exam_not_yet_sat(adviser, peer):
    adviser.services.lists.open("Name,Midterm,Attendance\nAda,,72%\nBo,50,80%\n")
    adviser.wait()
    mark = min(mark for mark in range(100) if peer(mark, 0.72)[0] >= 0.5)
    assert adviser.cells()[0]["Note"] == f"Midterm is missing. Midterm needed for 50%: at least {mark}."


def test_the_axis_holds_still_while_a_star_outside_the_data_is_dragged(adviser):
    adviser.type("score1", "5")
    curve = adviser.find(QWidget, "curve1")
    start, end = (curve.spot(place, 0.5).toPoint() for place in (8, 14))
    QTest.mousePress(curve, LEFT, NO_KEY, start)
    adviser.wait()
    QTest.mouseMove(curve, end)
    QTest.mouseRelease(curve, LEFT)
    assert adviser.state.person[0] == 14
