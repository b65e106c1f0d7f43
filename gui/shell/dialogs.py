"""The small dialogs: renaming, the shortcuts, and About."""

import re
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QMenu, QWidget

from model import __version__
from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import shorten
from model.session import editing

from ..services.controller import Controller
from ..theme import Look
from ..widgets.basics import Item, column, having, holder, label, scrolling
from ..widgets.table import Table


class Dialog(QDialog):
    def __init__(self, window: QWidget, title: str, can_accept: bool = False) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        kind = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kind.Ok | kind.Cancel if can_accept else kind.Close, self)
        self.buttons.rejected.connect(self.reject)

    def fill(self, *items: Item, grow: Item = None) -> None:
        self.setLayout(column(*items, self.buttons, spacing=10, margin=14, grow=grow))


def rename(window: QWidget, controller: Controller) -> None:
    dialog, form, complaint = Dialog(window, tr("Rename"), can_accept=True), QFormLayout(), label(wrap=True)
    dataset = controller.state.dataset
    names = [*(variable.name for variable in dataset.variables), dataset.outcome.name]
    fields = [having(QLineEdit(name), accessibleName=name) for name in names]
    for name, field in zip(names, fields, strict=True):
        form.addRow(label(shorten(name)), field)

    def accept() -> None:
        try:
            if controller.state.dataset is dataset:
                typed = [field.text().strip() or name for field, name in zip(fields, names, strict=True)]
                controller.apply(editing.with_names, typed)
            dialog.accept()
        except DataError as error:
            complaint.setText(str(error))

    dialog.buttons.accepted.connect(accept)
    dialog.fill(scrolling(holder(form)), complaint)
    dialog.open()


def shortcuts(window: QWidget, look: Look, commands: Iterable[QAction]) -> None:
    rows = [[tr("Keys"), tr("Command")]]
    for action in commands:
        if action.shortcuts():
            keys = ", ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts())
            menu = next(owner for owner in action.associatedObjects() if isinstance(owner, QMenu))
            title = re.sub(r"\(&.\)|&", "", menu.title())  # Chinese writes the mnemonic in brackets
            rows.append([keys, f"{title} › {action.text()}"])
    dialog, table = Dialog(window, tr("Keyboard shortcuts")), Table(look, tr("Keyboard shortcuts"))
    dialog.fill(table, grow=table)
    table.show_rows(rows)
    dialog.resize(look.px(520), min(look.px(560), window.height()))
    dialog.open()


def about(window: QWidget, look: Look) -> None:
    dialog = Dialog(window, tr("About Logit Lab"))
    paragraphs = (
        tr("Logistic regression made visible, after exercise 2 of Andrew Ng’s Machine Learning course."),
        tr("This is a teaching model, not a way to decide real admissions."),
        tr(
            "MIT licence. It uses Qt under the LGPL. "
            "The breast cancer data is by Wolberg, Mangasarian, Street and Street (CC BY 4.0)."
        ),
    )
    dialog.fill(label(f"Logit Lab {__version__}", "number"), *(label(text, wrap=True) for text in paragraphs))
    dialog.setMinimumWidth(look.px(420))
    dialog.open()
