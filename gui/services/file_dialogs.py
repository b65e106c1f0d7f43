"""The few questions that need a dialog. They are asked one at a time."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from model.common.language import tr
from model.common.numbers import shorten

from .preferences import Preferences

READABLE = "*.csv *.txt *.tsv *.dat *.data *.xlsx *.xls *.ods *.sav *.dta *.mat *.npy *.arff *.logit *.lesson *.toml"
Button = QMessageBox.StandardButton
type Then = Callable[[], object]


def _readable_kinds() -> str:
    return f"{tr('Tables and saved work')} ({READABLE});;{tr('All files')} (*)"


class FileDialogs:
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences
        self._save_question: QMessageBox | None = None  # the one dialog that is open without being waited for
        self._waited_for = 0  # how many of the others are open
        self._held_back: list[Then] = []

    def after(self, do: Then) -> None:
        """Calls `do` now, or if a dialog is open, once its answer has been acted on."""
        if self._save_question or self._waited_for:
            self._held_back.append(do)
        else:
            do()

    def _release_soon(self) -> None:
        def release() -> None:
            held, self._held_back = self._held_back, []
            for do in held:
                self.after(do)

        QTimer.singleShot(0, self._window, release)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        self._waited_for += 1
        try:
            yield
        finally:
            self._waited_for -= 1
            self._release_soon()

    def file_to_open(self) -> Path | None:
        with self._waiting():
            chosen, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), self._folder, _readable_kinds())
        return Path(chosen) if chosen else None

    def files_to_open(self) -> list[Path]:
        with self._waiting():
            chosen, _ = QFileDialog.getOpenFileNames(self._window, tr("Open"), self._folder, _readable_kinds())
        return list(map(Path, chosen))

    def file_to_save(self, name: str, kinds: dict[str, str]) -> Path | None:
        """A path with one of the suffixes that `kinds` maps to titles. If it exists, the user agreed to replace it."""
        filters = {f"{title} (*.{suffix})": suffix for suffix, title in kinds.items()}
        # No default suffix: with GNOME's dialog, Qt adds it only after the check for an existing file.
        dialog = QFileDialog(self._window, tr("Save"), self._folder, ";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(re.sub(r'[\\/:*?"<>|.]', "_", name))
        try:
            while self._answer_to(dialog):
                chosen = Path(dialog.selectedFiles()[0])
                if chosen.suffix.lower().lstrip(".") in kinds:
                    return chosen
                suffix = filters.get(dialog.selectedNameFilter(), next(iter(kinds)))
                chosen = chosen.with_name(f"{chosen.name}.{suffix}")
                if not chosen.exists() or self._may_replace(chosen):
                    return chosen
            return None
        finally:
            dialog.deleteLater()

    def ask_to_save(self, save: Then, discard: Then, question: str = "") -> None:
        """Returns at once, and calls `save` or `discard` on that answer. It replaces any such question that is open."""

        def answered(answer: int) -> None:
            self._save_question = None
            self._release_soon()
            {Button.Save.value: save, Button.Discard.value: discard}.get(answer, lambda: None)()

        self.withdraw_question()
        buttons = Button.Save | Button.Discard | Button.Cancel
        self._save_question = box = self._question(question or tr("Save your changes first?"), buttons, Button.Save)
        box.finished.connect(answered)
        box.open()

    def withdraw_question(self) -> None:
        """Closes the question about saving, if it is open, as Cancel would."""
        if self._save_question:
            self._save_question.reject()

    def keeps_unused(self, titles: list[str]) -> bool | None:
        """Whether those columns are to be saved too. None if nothing is to be."""
        text = tr(
            "These columns are not used: {names}.\n\nSave them too? You could then use them later, "
            "but anyone who gets the file can read them.",
            names=shorten(", ".join(map(shorten, titles)), 400),
        )
        return self.either(text, tr("Save them too"), tr("Leave them out"))

    def either(self, text: str, first: str, second: str) -> bool | None:
        """Whether the first of two answers is chosen. None if neither is."""
        box = self._question(text, Button.Yes | Button.No | Button.Cancel, Button.Yes)
        box.button(Button.Yes).setText(first)
        box.button(Button.No).setText(second)
        return {Button.Yes.value: True, Button.No.value: False}.get(self._answer_to(box))

    def _may_replace(self, path: Path) -> bool:
        text = tr("“{name}” already exists. Replace it?", name=path.name)
        return self._answer_to(self._question(text, Button.Yes | Button.No, Button.No)) == Button.Yes.value

    def _answer_to(self, dialog: QDialog) -> int:
        with self._waiting():
            return dialog.exec()

    def _question(self, text: str, buttons: Button, default: Button) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.NoIcon, "Logit Lab", text, buttons, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setDefaultButton(default)
        return box

    @property
    def _folder(self) -> str:
        recent = self._preferences.recent
        return str(recent[0].parent if recent else Path.home())
