"""Every command, with its menu, shortcut and tooltip. Buttons and the list in Help are made from these."""

from PySide6.QtWidgets import QWidget

from model.common.language import tr

from ..services import Services
from .assess import fill_assess
from .commands import Commands
from .decide import fill_what_if
from .edit import fill_edit
from .file import fill_file
from .learn import fill_model, fill_run
from .lessons import fill_lessons
from .view import fill_help, fill_view


def menu_bar(window: QWidget, services: Services) -> Commands:
    bar = Commands(window, services.controller)
    for title, fill in (
        (tr("&File"), fill_file),
        (tr("&Edit"), fill_edit),
        (tr("&Run"), fill_run),
        (tr("&Model"), fill_model),
        (tr("&Assess"), fill_assess),
        (tr("&What if"), fill_what_if),
        (tr("&Lessons"), fill_lessons),
        (tr("&View"), fill_view),
        (tr("&Help"), fill_help),
    ):
        fill(bar, bar.addMenu(title), services)
    bar.follow_state()
    return bar
