"""The parts that outlive the widgets, which are built afresh when the language or the look changes."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from model.session import opening
from model.session.state import State

from .controller import Controller
from .documents import Documents
from .exports import Exports
from .guide import Guide
from .jobs import Jobs
from .lookahead import Lookahead
from .memory import Sweeper
from .notices import Notices
from .player import Player
from .preferences import Preferences
from .recovery import Recovery, last_state
from .translation import Translation

FIRST_FILE_PATIENCE = 2.0  # seconds; a small file is there at the first paint


class Lab(QObject):
    def __init__(self, window: QWidget, file: Path | None, folder: Path | None) -> None:
        super().__init__(window)
        self.window = window
        self.preferences = Preferences(self, folder)
        self.look = self.preferences.look
        self.translation = Translation(self)
        self.translation.use(self.preferences.language)
        self.actions: dict[str, QAction] = {}
        self.surface_angles = [28.0, -58.0]  # how the 3-D landscape is turned, for exports too
        self.notices = Notices(self)
        self.jobs = Jobs(self)
        state, is_outdated = (opening.sample(), False) if file else last_state(self.preferences)
        self.controller = Controller(self, self.jobs, state)
        self.player = Player(self, self.controller)
        Lookahead(self, self.jobs, self.controller, self.player)
        Sweeper(self, self._is_quiet)
        self.documents = Documents(self)
        self.exports = Exports(self)
        self.guide = Guide(self)
        self.recovery = Recovery(self)
        self._first_file = state.origin.path if is_outdated else file

    @property
    def state(self) -> State:
        return self.controller.state

    def _is_quiet(self) -> bool:
        return self.jobs.is_idle and not self.player.is_playing and not QApplication.mouseButtons().value

    def start(self) -> None:
        if self._first_file:
            self.documents.open(self._first_file, FIRST_FILE_PATIENCE)
        self.recovery.offer()

    def shut_down(self) -> None:
        self.player.pause()
        self.jobs.shut_down()
        self.recovery.close()
        self.translation.use("en")
