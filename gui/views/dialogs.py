"""The small dialogs: renaming, the shortcuts, and About."""

import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QMenu

from model import __version__
from model.common.language import tr
from model.common.numbers import shorten
from model.session import editing, working

from ..lab import Lab
from ..widgets import Item, column, combo_box, having, label
from .table import Table


class Dialog(QDialog):
    def __init__(self, lab: Lab, title: str, can_accept: bool = False) -> None:
        super().__init__(lab.window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        kind = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kind.Ok | kind.Cancel if can_accept else kind.Close, self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def fill(self, *items: Item, grow: Item = None) -> None:
        self.setLayout(column(*items, self.buttons, spacing=10, margin=14, grow=grow))


def rename(lab: Lab) -> None:
    dialog, names = Dialog(lab, tr("Rename"), can_accept=True), lab.state.dataset.names
    form = QFormLayout()
    fields = [having(QLineEdit(name), minimumWidth=lab.look.px(220)) for name in (*names.scores, names.outcome)]
    positive = combo_box(lambda _: None, [shorten(names.group(side)) for side in (True, False)])
    titles = tr("First score"), tr("Second score"), tr("Outcome"), tr("Positive class")
    for title, field in zip(titles, (*fields, positive), strict=True):
        field.setAccessibleName(title)
        form.addRow(title, field)

    def accept() -> None:
        first, second, outcome = (
            field.text().strip() or old for field, old in zip(fields, (*names.scores, names.outcome), strict=True)
        )
        lab.controller.apply(
            editing.with_names,
            replace(names, scores=(first, second), outcome=outcome),
            positive.currentIndex() == 1,
        )

    dialog.accepted.connect(accept)
    dialog.fill(form)
    dialog.open()


def shortcuts(lab: Lab) -> None:
    rows = [[tr("Keys"), tr("Command")]]
    for action in lab.actions.values():
        if action.shortcuts():
            keys = ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts())
            menu = next(owner for owner in action.associatedObjects() if isinstance(owner, QMenu))
            title = re.sub(r"\(&.\)|&", "", menu.title())  # Chinese writes the mnemonic in brackets
            rows.append([keys, f"{title} › {action.text()}"])
    dialog, table = Dialog(lab, tr("Keyboard shortcuts")), Table(lab.look, tr("Keyboard shortcuts"))
    dialog.fill(table, grow=table)
    table.show_rows(rows)
    dialog.resize(lab.look.px(520), min(lab.look.px(560), lab.window.height()))
    dialog.open()


def about(lab: Lab) -> None:
    dialog = Dialog(lab, tr("About Logit Lab"))
    paragraphs = (
        tr("Logistic regression made visible, after exercise 2 of Andrew Ng’s Machine Learning course."),
        tr("This is a teaching model, not a way to decide real admissions."),
        tr(
            "MIT licence. It uses Qt under the LGPL. "
            "The breast cancer data is by Wolberg, Mangasarian, Street and Street (CC BY 4.0)."
        ),
    )
    dialog.fill(label(f"Logit Lab {__version__}", "number"), *(label(text, wrap=True) for text in paragraphs))
    dialog.setMinimumWidth(lab.look.px(420))
    dialog.open()


def copy_working(lab: Lab) -> None:
    state = lab.state
    shown = working.at_theta(state) if state.view == "own" else working.this_step(state)
    if shown:
        QApplication.clipboard().setText(shown.as_text())
