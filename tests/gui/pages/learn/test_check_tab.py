from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from gui.widgets.table import Table


def pick(user, name, index):
    user.find(QComboBox, name).setCurrentIndex(index)
    user.wait()


def test_a_cost_is_checked_as_it_is_typed(user):
    user.click("tab:check")
    assert "0.6931472" in user.reads("checkExpected")
    user.type("checkAnswer", "0.693")
    assert user.reads("checkVerdict").startswith("✓")
    user.type("checkAnswer", "0.30103")
    assert "base 10" in user.reads("checkReason")
    user.services.controller.toggle_enlarged("tabs")
    (table,) = user.visible(Table)
    assert [table.cells.cell(0, column) for column in (0, 1)] == ["●", "0.30103"]
    user.type("checkTheta", "1 2")
    assert user.reads("checkVerdict", "checkReason") == ("", "θ needs 3 numbers, the intercept first.")
    assert not user.visible(Table)


def test_a_pasted_column_after_the_windows_own_descent(user):
    user.click("tab:check")
    user.services.controller.change_settings(method="gd", alpha=1.0, scale=True, start=None)
    user.wait()
    pick(user, "checkKind", 2)
    pick(user, "checkUnits", 1)
    user.type("checkAlpha", "1")
    user.type("checkSteps", "10")
    QApplication.clipboard().setText(
        "theta =\n\n" + "\n".join(f"  {x:.4f}" for x in user.state.runs.lane.run.weights[10])
    )
    user.find(QLineEdit, "checkAnswer").setFocus()
    user.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert user.reads("checkVerdict").startswith("✓")
    user.type("checkSteps", "11")
    assert "one step too many" in user.reads("checkReason")


def test_leaving_the_tab_ends_a_long_descent(user):
    user.click("tab:check")
    pick(user, "checkKind", 2)
    user.find(QLineEdit, "checkSteps").setText("5000000")
    assert user.reads("checkVerdict") == "Checking…"
    user.choose("tab:formulas")
    assert user.services.jobs.is_idle
