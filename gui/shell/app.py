"""Starts the application."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from model import __version__
from model.cli.options import Parser
from model.session.storage import is_saved_work

from ..services.preferences import APP_ID
from ..services.unexpected_errors import ErrorHook
from ..theme import APP_ICON
from . import memory
from .window import Window


class Application(QApplication):
    file_opened = Signal(Path)  # macOS hands files over this way, not on the command line

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def prepare() -> QApplication:
    """The application, and the settings for the whole process."""
    memory.tune()
    # macOS also hands over the files on the command line, and Qt drops those only if it knows the arguments.
    arguments = [argument.encode(errors="replace").decode() for argument in sys.argv]  # PySide crashes on bad UTF-8
    app = QApplication.instance() or Application(arguments)
    assert isinstance(app, QApplication)
    QApplication.setApplicationName(APP_ID)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("logit-lab")
    QApplication.setWindowIcon(QIcon(str(APP_ICON)))
    QApplication.setStyle("Fusion")
    # matplotlib gives up Python's lock all the time; a busy worker must hand it back at once.
    sys.setswitchinterval(0.0005)
    return app


def run(arguments: list[str]) -> int:
    parser = Parser("logit-lab", "Watch logistic regression learn.", "gd", nargs="?", help="a table, or saved work")
    parser.add_argument("--self-test", action="store_true", help="try every main feature, report, and exit")
    parser.add_argument("--exit-when-drawn", action="store_true", help="for timing the launch")
    options = parser.parse_args(arguments[1:])
    given = {name for name, usual in vars(parser.parse_args([])).items() if getattr(options, name) != usual}
    if given - {"file", "self_test", "exit_when_drawn"} and (not options.file or is_saved_work(options.file)):
        parser.error("these options need a table as FILE, named first; saved work has its own choices")

    app = prepare()
    if options.self_test:
        from .self_test import self_test

        gc.enable()
        return self_test()

    home = os.environ.get("LOGIT_LAB_HOME")
    window = Window(options.file, Path(home) if home else None, options)
    if options.exit_when_drawn:
        window.data_painted.connect(lambda: os._exit(0))
    sys.excepthook = ErrorHook(window.services.notices, window.services.preferences.folder)
    if isinstance(app, Application):
        app.file_opened.connect(window.services.documents.open)
    window.show()
    gc.enable()
    return app.exec()
