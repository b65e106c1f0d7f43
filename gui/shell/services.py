"""Builds the services, which outlive the widgets: those are built afresh when the language or the look changes.

Only the shell knows all of them. It hands each view the few that it uses.
"""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from model.session import opening

from ..services.author import Author
from ..services.controller import Controller
from ..services.documents import Documents
from ..services.file_dialogs import FileDialogs
from ..services.guide import Guide
from ..services.jobs import Jobs
from ..services.leaving import Leaving
from ..services.lists import Lists
from ..services.notices import Notices
from ..services.player import Player
from ..services.preferences import Preferences
from ..services.recovery import Recovery
from ..services.saving import Saving
from ..services.studies import Studies
from ..services.translation import Translation
from .exports import Exports
from .memory import Sweeper


class Services(QObject):
    def __init__(self, window: QWidget, folder: Path | None) -> None:
        super().__init__(window)
        self.preferences = preferences = Preferences(self, folder)
        self.translation = Translation(self)
        self.translation.use(preferences.language)
        self.notices = notices = Notices(self)
        self.jobs = jobs = Jobs(self)
        self.controller = controller = Controller(self, jobs, opening.sample())
        controller.replaced.connect(notices.withdraw_passing)
        self.studies = Studies(controller, jobs)
        self.player = Player(self, controller)
        Sweeper(self, self._is_quiet)
        dialogs = FileDialogs(window, preferences)
        self.saving = Saving(controller, jobs, notices, preferences, dialogs)
        self.leaving = leaving = Leaving(controller, jobs, notices, dialogs, self.saving)
        self.guide = Guide(controller, self.player, leaving, notices)
        self.lists = Lists(controller, jobs, notices, dialogs)
        self.documents = Documents(controller, jobs, notices, preferences, dialogs, leaving, self.guide, self.lists)
        self.exports = Exports(controller, jobs, notices, preferences, dialogs)
        self.author = Author(self, controller, jobs, notices, dialogs, preferences.folder)
        self.recovery = Recovery(self, controller, jobs, notices, leaving, preferences.folder)

    def _is_quiet(self) -> bool:
        return self.jobs.is_idle and not self.player.is_playing and not QApplication.mouseButtons().value

    def shut_down(self) -> None:
        self.player.pause()
        self.leaving.drop_requests()
        self.jobs.shut_down()
        self.documents.close()
        self.recovery.close()
        self.author.close()
        self.translation.use("en")
