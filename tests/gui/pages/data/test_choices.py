"""Roles, classes and how the text is read: each shows at once, can be undone, and is remembered."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from gui.shell.app import run
from gui.shell.window import Window
from model.cli.options import Parser

ENTER = Qt.Key.Key_Return


def theta(user):
    return user.state.fit.hypothesis.theta


def peer(formula, frame):
    return pytest.approx(smf.logit(formula, frame.assign(y=(frame.Result == "Pass") * 1)).fit(disp=0).params.values)


def questions(user):
    return [each.text() for each in user.visible(QLabel) if each.objectName() == "question"]


def test_roles_and_a_reference_level_give_the_model_and_can_be_undone(open_page, pupils, write):
    user, page = open_page(write(pupils))
    assert questions(user) and page.role_box("Name").currentText() == "Names"
    page.pick("predictors", "Clear them all")
    assert not user.window.commands["continue"].isEnabled()
    page.give("Year", "Category")
    page.pick("predictors", "Quiz")
    page.pick("reference4", "3")
    assert theta(user) == peer("y ~ C(Year, Treatment(3)) + Quiz", pupils)
    assert (page.says("outcome"), page.says("predictors"), questions(user)) == ("Result", "Year, Quiz", [])
    assert user.state.runs.run and user.state.is_untrained
    user.choose("undo")
    assert theta(user) == peer("y ~ C(Year) + Quiz", pupils) and page.says("reference4") == "against 1"
    page.role_box("Year").setFocus()
    user.key(ENTER)
    assert user.state.display.page == "learn" and user.reads("verdict")
    user.key(Qt.Key.Key_Space)
    assert user.services.player.is_playing or user.state.runs.cursor > 0
    user.remove()
    user, page = open_page()
    assert theta(user) == peer("y ~ C(Year) + Quiz", pupils)


def test_a_pass_mark(open_page, pupils, write):
    user, page = open_page(write(pupils[["Quiz", "Final", "Result"]]))
    page.give("Final", "Outcome")
    assert "pass mark" in questions(user)[0] and page.role_box("Result").currentText() == "Not used"
    page.enter("passMark", "fifty")
    assert user.find(QLineEdit, "passMark").property("invalid") and user.state.display.page == "data"
    page.enter("passMark", "54,5")
    assert theta(user) == peer("y ~ Quiz", pupils) and not questions(user) and user.state.display.page == "data"
    assert page.says("yes") == f"Yes: ≥ 54.5 ({(pupils.Final >= 55).sum()})"


def test_a_third_class_counts_as_yes_as_no_or_as_neither(open_page, pupils, write):
    pupils.loc[:9, "Result"] = "Withdrawn"
    user, page = open_page(write(pupils[["Quiz", "Result"]]))
    assert page.says("neither") == "Neither: Withdrawn (10)" and theta(user) == peer("y ~ Quiz", pupils[10:])
    user.press("Count as no")
    assert theta(user) == peer("y ~ Quiz", pupils)
    page.pick("yes", "Withdrawn")
    assert theta(user) == peer("y ~ Quiz", pupils.replace("Withdrawn", "Pass"))
    page.pick("neither", "Withdrawn")
    user.click("swapClasses")
    assert -theta(user) == peer("y ~ Quiz", pupils[10:])
    page.pick("yes", "Pass")
    assert theta(user) == peer("y ~ Quiz", pupils[10:])


def test_every_question_shows_and_stays_until_it_is_answered(open_page, pupils, write):
    pupils.loc[:4, "Quiz"] = 9999
    user, page = open_page(write(pupils[["Quiz", "House", "Result"]].replace({"Pass": "1", "Fail": "2"})))
    assert len(questions(user)) == 2
    page.give("House", "Not used")
    assert len(questions(user)) == 2
    user.press("It means missing")
    assert "positive class" in "".join(questions(user))
    user.press("1 means yes")
    assert not questions(user) and theta(user) == peer("y ~ Quiz", pupils[5:])
    page.enter("missingCodes", f"9999, quiz={pupils.Quiz[7]}")
    assert theta(user) == peer("y ~ Quiz", pupils[5:].query(f"Quiz != {pupils.Quiz[7]}"))
    assert user.find(QLineEdit, "missingCodes").text().casefold() == f"9999, quiz={pupils.Quiz[7]}"


def test_counts_and_groups(open_page, pupils, write):
    groups = pupils.assign(Won=pupils.Result == "Pass").groupby("Year").Won.agg(A="sum", B="size").reset_index()
    user, page = open_page(write(groups))
    for name, role in (("A", "Outcome"), ("Year", "Number"), ("B", "Group size")):
        page.give(name, role)
    assert theta(user) == peer("y ~ Year", pupils) and user.reads("rowsUsed") == "Rows used: 3, for 120 people"
    page.give("B", "Not used")
    assert page.role_box("B").currentText() == "Not used"
    user.open(write(pupils.groupby(["Year", "Result"]).size().reset_index(name="Freq"), "counted.csv"))
    user.key(ENTER)
    assert theta(user) == peer("y ~ Year", pupils)


def test_the_encoding_and_the_header_are_remembered(open_page, pupils, write):
    russian = pupils[["Quiz", "Result"]].replace({"Pass": "да", "Fail": "нет"}).set_axis(["Тест", "Итог"], axis=1)
    path = write(russian, encoding="cp1251")
    user, page = open_page(path)
    page.pick("encoding", "UTF-8")
    assert "cannot be read in the encoding" in user.notices
    page.pick("encoding", "CP1251")
    assert page.says("outcome") == "Итог" and not questions(user)
    user.choose("undo")
    assert not user.state.has_unsaved_work
    user.choose("redo")
    page.pick("header", "Line 2")
    assert theta(user) == peer("y ~ Quiz", pupils[1:]) and not user.state.has_unsaved_work
    user.remove()
    user, page = open_page(path)
    assert (page.says("header"), page.says("encoding")) == ("Header: line 2", "CP1251")
    assert theta(user) == peer("y ~ Quiz", pupils[1:])


def test_the_sheet_and_the_decimal_mark(open_page, pupils, write, tmp_path):
    with pd.ExcelWriter(tmp_path / "years.xlsx") as book:
        for name, part in (("Early", pupils[:60]), ("Late", pupils[60:])):
            part[["Year", "Quiz", "Result"]].to_excel(book, sheet_name=name, index=False)
    user, page = open_page(tmp_path / "years.xlsx")
    page.pick("sheet", "Late")
    assert theta(user) == peer("y ~ Year + Quiz", pupils[60:])
    user.open(write(pd.DataFrame({"Quiz": [f"{mark},125" for mark in pupils.Quiz], "Result": pupils.Result}), sep="\t"))
    page.pick("decimal", "comma")
    assert theta(user) == peer("y ~ I(Quiz + 0.125)", pupils) and page.says("decimal") == "Decimal comma"


def test_outcomes_in_a_second_file(open_page, pupils, write):
    scores = write(pupils[["Quiz", "Year"]], "x.dat", header=False)
    outcomes = write((pupils[["Result"]] == "Pass") * 1, "y.dat", header=False)
    user, _ = open_page(outcomes)
    user.pick("secondFile", scores)
    user.press("Two numbers")  # each line, such as 45,2, could also be one
    assert theta(user) == peer("y ~ Quiz + Year", pupils) and user.title == "x.dat + y.dat"
    user.choose("sample:ring")
    user.open(scores)
    assert user.title == "x.dat + y.dat" and user.state.display.page == "learn"
    for files, title in (([outcomes, scores], "x.dat + y.dat"), ([scores, outcomes, scores.parent], "Ring")):
        user.choose("sample:ring")
        dropped = QMimeData()
        dropped.setUrls([QUrl.fromLocalFile(str(file)) for file in files])
        left, no_key = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, dropped, left, no_key))
        user.wait()
        assert user.title.startswith(title)
    assert "Open one file, or two" in user.notices


def test_a_total_beside_its_parts_opens_here(launch, pupils, write):
    user = launch(write(pupils.assign(Sum=pupils.Quiz + pupils.Year)[["Quiz", "Year", "Sum", "Result"]]))
    assert user.state.display.page == "data" and "“Sum” can be worked out" in user.reads("obstacle")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--features Quiz Year --categorical Year --label Final --at-least 55 --interaction Quiz Year", ""),
        ("--features Quizz --interaction Quizz Year", "no column “Quizz”"),
        ("--features Quiz --label Result --positive Merit", "never “Merit”"),
        ("--features Quiz --label Result --interaction Quiz Year", "must be one of the --features"),
        ("--features Quiz --label Result --degree 99", "degree must be"),
        ("--features Quiz --label Result --start 1", "θ"),
        ("--encoding klingon", "“klingon”"),
        ("--sheet Other", "No sheet “Other”"),
        ("--header 999", "Line 999"),
        ("--outcomes absent.csv", "no such file"),
    ],
)
def test_the_command_lines_choices(launch, monkeypatch, pupils, write, options, complaint):
    given = Parser("logit-lab", "", "gd").parse_args([str(write(pupils)), *options.split()])
    start = Window.__init__
    monkeypatch.setattr(Window, "__init__", lambda window, file, home: start(window, file, home, given))
    user = launch(given.file)
    if complaint:
        assert complaint in " ".join(each.text() for each in user.visible(QLabel))
    else:
        fitted = smf.logit("y ~ Quiz * C(Year)", pupils.assign(y=(pupils.Final >= 55) * 1)).fit(disp=0)
        assert (
            np.sort(theta(user)) == pytest.approx(np.sort(fitted.params), abs=1e-6)
            and user.state.display.page == "learn"
        )


@pytest.mark.parametrize("file", [[], ["work.logit"]])
def test_options_are_refused_where_they_could_do_nothing(file, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(["logit-lab", *file, "--label", "Result"])
    assert "need a table" in capsys.readouterr().err


def test_pasted_words_stay_text(user, pupils):
    frame = pupils[["Quiz", "Result"]].replace("Pass", "<b>R&D</b>").set_axis(["<i>a&b</i>", "Result"], axis=1)
    QApplication.clipboard().setText(frame.to_csv(sep="\t", index=False))
    user.choose("paste")
    user.press("<b>R&&D</b> means yes")
    assert user.state.dataset.outcome.positive == "= <b>R&D</b>"
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in user.visible(QLabel) if "<" in each.text())
