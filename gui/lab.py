"""Builds the services, which outlive the widgets: those are built afresh when the language or the look changes."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from model.session import opening
from model.session.state import State

from .memory import Sweeper
from .services.controller import Controller
from .services.documents import Documents
from .services.file_dialogs import FileDialogs
from .services.guide import Guide
from .services.jobs import Jobs
from .services.notices import Notices
from .services.player import Player
from .services.preferences import Preferences
from .services.recovery import Recovery
from .services.saving import Saving
from .services.translation import Translation
from .shell.exports import Exports

if TYPE_CHECKING:
    from .services.documents import ColumnChooser


class Lab(QObject):
    def __init__(self, window: QWidget, folder: Path | None, choose_columns: ColumnChooser) -> None:
        super().__init__(window)
        self.window = window
        self.preferences = preferences = Preferences(self, folder)
        self.look = preferences.look
        self.translation = Translation(self)
        self.translation.use(preferences.language)
        self.actions: dict[str, QAction] = {}
        self.surface_angles = [28.0, -58.0]  # how the 3-D landscape is turned, for exports too
        self.notices = notices = Notices(self)
        self.jobs = jobs = Jobs(self)
        self.controller = controller = Controller(self, jobs, opening.sample())
        controller.replaced.connect(notices.withdraw_passing)
        self.player = Player(self, controller)
        Sweeper(self, self._is_quiet)
        dialogs = FileDialogs(window, preferences)
        self.saving = saving = Saving(controller, jobs, notices, preferences, dialogs)
        self.documents = Documents(controller, jobs, notices, preferences, dialogs, saving, choose_columns)
        self.exports = Exports(
            controller, jobs, notices, preferences, dialogs, lambda: self.look, lambda: self.surface_angles
        )
        self.guide = Guide(controller, self.player, saving)
        self.recovery = Recovery(self, controller, jobs, notices, saving, preferences.folder)

    @property
    def state(self) -> State:
        return self.controller.state

    def _is_quiet(self) -> bool:
        return self.jobs.is_idle and not self.player.is_playing and not QApplication.mouseButtons().value

    def start(self, file: Path | None) -> None:
        self.documents.open_first(file)
        self.recovery.offer()

    def shut_down(self) -> None:
        self.player.pause()
        self.jobs.shut_down()
        self.documents.close()
        self.recovery.close()
        self.translation.use("en")
