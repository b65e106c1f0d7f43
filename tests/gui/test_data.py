"""Importing and editing."""

import numpy as np
import pandas as pd
from matplotlib.text import Text
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLabel, QLineEdit, QToolTip
from pytest import approx

from gui.views.data_panel import DataPanel
from gui.views.import_dialog import ImportDialog
from model import load


def test_the_import_dialog(user, data, tmp_path):
    marks = np.where(data.labels, 10, 0) + np.arange(200) % 10
    frame = pd.DataFrame(
        {
            "ID": range(200),
            "Age": np.arange(200) * 7 % 5,
            "Maths": data.scores[:, 0],
            "Art": data.scores[:, 1],
            "Final": marks,
        }
    )
    with pd.ExcelWriter(tmp_path / "wide.xlsx") as writer:
        frame[:50].to_excel(writer, sheet_name="Old", index=False)
        frame.to_excel(writer, sheet_name="New", index=False)
    user.open(tmp_path / "wide.xlsx")
    (dialog,) = user.visible(ImportDialog)
    dialog.sheet.setCurrentText("New")
    user.wait()
    assert [box.currentText() for box in (*dialog.scores, dialog.outcome)] == ["Maths", "Art", "Final"]
    dialog.positive.setCurrentText("At least a pass mark")
    for mark, summary in (
        ("99", "only one class"),
        ("x", "not a number"),
        ("10", f"{data.positives} are “Final ≥ 10”"),
    ):
        dialog.mark.setText(mark)
        user.wait()
        assert summary in dialog.summary.text()
    user.press("OK")
    assert user.state.dataset.labels.tolist() == data.labels.tolist()

    (tmp_path / "wide.xlsx").unlink()
    user.choose("columns")
    user.visible(ImportDialog)[0].scores[1].setCurrentText("Age")
    user.wait()
    user.press("OK")
    assert (user.state.dataset.names.scores, user.state.dataset.positives) == (("Maths", "Age"), data.positives)


def test_set_aside_rows_are_counted_listed_and_offered(user, write_data):
    path = write_data(extra="50,abc,1\n45,85,\n")
    user.open(path)
    assert user.reads("notice") == "Rows set aside: 2."
    user.press("List them")
    cells = user.visible(DataPanel)[0].set_aside.cells
    assert [cells.cell(row, 0) for row in range(cells.rows)] == ["201", "202"] and "abc" in cells.cell(0, 1)
    user.open(path)
    user.press("Decide the 1")
    assert user.state.decided.probabilities == approx([user.state.decision.probability])


def test_pasted_cells_and_their_words_stay_text(user, data):
    rows = "".join(
        f"<i>{at}\t{a}\t{b}\t{'yes' if y else 'no'}\n"
        for at, ((a, b), y) in enumerate(zip(data.scores, data.labels, strict=True))
    )
    QApplication.clipboard().setText("Name\tUS$ 50% of US$\t<b>R&D 数学\t_ok\n" + rows)
    user.choose("paste", "view:weights", "view:whatif", "view:data")
    drawn = {text.get_text() for text in user.canvas.figure.findobj(Text)}
    assert {"US$ 50% of US$", "<b>R&D 数学", "_ok = yes", "_ok = no"} <= drawn
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    QTest.mouseMove(user.canvas, user.spot(data.scores[0]))
    assert (
        "&lt;i&gt;0" in QToolTip.text()
        and f"{user.state.hypothesis.probability(data.scores[0]):.1%}" in QToolTip.text()
    )
    QToolTip.hideText()


def test_rename_and_swap(user):
    theta = user.state.fit.theta
    user.choose("rename")
    (dialog,) = user.visible(QDialog)
    dialog.findChildren(QLineEdit)[0].setText("Maths")
    dialog.findChild(QComboBox).setCurrentIndex(1)
    user.press("OK")
    assert user.state.fit.theta == approx(-theta) and "Maths" in user.reads("equation")
    assert user.reads("verdict") == "Admitted = 1"


def test_edits_with_undo_and_redo(launch, write_data, statsmodels_fit, tmp_path):
    path = write_data()
    source, user = path.read_bytes(), launch(path)
    original = user.state.dataset
    user.choose("edit", "view:data")
    row = int(np.argmax(original.scores.sum(axis=1)))
    for state in user.drag(original.scores[row], (60, 60), (35, 35)):
        assert state.hypothesis.theta == approx(statsmodels_fit(state.dataset).params)
    assert user.state.dataset.scores[row] == approx((35, 35), abs=0.3) and len(user.state.undo) == 1
    assert user.visible(DataPanel)[0].table.currentIndex().row() == row
    QTest.mouseDClick(user.canvas, Qt.MouseButton.LeftButton, pos=user.spot((35, 35)))
    assert user.state.dataset.labels[row] != original.labels[row]
    user.click_plot((35, 35), Qt.MouseButton.RightButton)
    assert len(user.state.dataset) == 199
    edited = user.state.dataset
    user.services.exports.data(tmp_path / "edited.csv")
    user.wait()
    user.services.exports.data(path)
    user.wait()
    assert "never changed" in user.reads("notice") and path.read_bytes() == source
    assert load(tmp_path / "edited.csv").scores.tolist() == edited.scores.tolist()
    user.choose("undo", "undo", "undo")
    assert user.state.dataset is original and not user.state.has_unsaved_work
    user.choose("redo", "redo", "redo")
    assert user.state.dataset is edited


def test_editing_a_cell(user):
    user.choose("view:data", "edit")
    table = user.visible(DataPanel)[0].table
    table.edit(table.cells.index(2, 1))
    editor = table.findChild(QLineEdit)
    editor.setText("55,5")
    QTest.keyClick(editor, Qt.Key.Key_Return)
    user.wait()
    assert user.state.dataset.scores[2, 0] == 55.5


def test_from_an_empty_plot(user):
    user.choose("new")
    assert "no rows" in user.reads("status") and user.reads("cost") == "–"
    for point in ((80, 60), (60, 80)):
        user.click_plot(point)
    assert "only one class" in user.reads("status")
    user.choose("addsPositive")
    user.click_plot((20, 30))
    assert user.reads("accuracy") == "100%" and user.reads("status").startswith("Separable")


def test_a_load_can_be_cancelled(user, tmp_path):
    (path := tmp_path / "big.csv").write_text("Ann,1.5,2.5,no\nBo,2.5,1.5,yes\nCy,3.5,3.5,no\n" * 400_000)
    before = user.state.dataset
    user.services.documents.open(path)
    user.choose("stop")
    assert user.state.dataset is before


def test_a_click_in_the_margin_beyond_the_largest_score_adds_the_largest(launch, write_data):
    user = launch(write_data(extra="1e100,30,1\n"))
    user.choose("edit")
    user.click_plot((1.04e100, 70))
    assert (len(user.state.dataset), user.state.dataset.scores[-1, 0]) == (202, 1e100)
