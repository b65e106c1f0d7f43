"""Every command, with its menu, shortcut and tooltip. Buttons and the list in Help are made from these."""

from model.common.language import tr

from ..lab import Lab
from .commands import Commands
from .file import fill_edit, fill_file
from .presenting import fill_help, fill_lessons, fill_view
from .training import fill_model, fill_run
from .what_if import fill_what_if


def menu_bar(lab: Lab) -> Commands:
    bar = Commands(lab)
    for title, fill in (
        (tr("&File"), fill_file),
        (tr("&Edit"), fill_edit),
        (tr("&Run"), fill_run),
        (tr("&Model"), fill_model),
        (tr("&What if"), fill_what_if),
        (tr("&Lessons"), fill_lessons),
        (tr("&View"), fill_view),
        (tr("&Help"), fill_help),
    ):
        fill(bar, bar.addMenu(title))
    bar.follow_state()
    return bar
