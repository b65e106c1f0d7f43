"""The few questions that need a dialog of the system's."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from model.common.language import tr

from .preferences import Preferences

READABLE = "*.csv *.txt *.tsv *.dat *.data *.xlsx *.xls *.ods *.logit"


def _folder(preferences: Preferences) -> Path:
    return preferences.recent[0].parent if preferences.recent else Path.home()


def file_to_open(parent: QWidget, preferences: Preferences) -> Path | None:
    kinds = f"{tr('Tables and saved work')} ({READABLE});;{tr('All files')} (*)"
    chosen, _ = QFileDialog.getOpenFileName(parent, tr("Open"), str(_folder(preferences)), kinds)
    return Path(chosen) if chosen else None


def file_to_save(parent: QWidget, preferences: Preferences, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps suffixes to titles. The dialog adds the suffix itself, so that it can warn of overwriting."""
    filters = {f"{title} (*.{suffix})": suffix for suffix, title in kinds.items()}
    dialog = QFileDialog(parent, tr("Save"), str(_folder(preferences)), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(re.sub(r'[\\/:*?"<>|.]', "_", name))
    chosen = None
    while chosen is None and dialog.exec():
        chosen = Path(dialog.selectedFiles()[0])
        if chosen.suffix.lower().lstrip(".") not in kinds:  # to the dialog, “Class 3.1” has a suffix already
            chosen = chosen.with_name(f"{chosen.name}.{dialog.defaultSuffix()}")
            if chosen.exists():
                dialog.selectFile(chosen.name)
                chosen = None
    dialog.deleteLater()
    return chosen


def about_unsaved_edits(parent: QWidget, save: Callable[[], object], discard: Callable[[], object]) -> None:
    button = QMessageBox.StandardButton
    buttons = button.Save | button.Discard | button.Cancel
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Logit Lab", tr("Save your edits to the data first?"), buttons, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDefaultButton(button.Save)
    answers = {button.Save.value: save, button.Discard.value: discard}
    box.finished.connect(lambda answer: answers.get(answer, lambda: None)())
    box.open()
