"""The Lessons menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.session import lessons

from ..services import Services
from .commands import Commands


def fill_lessons(bar: Commands, menu: QMenu, services: Services) -> None:
    guide, add = services.guide, partial(bar.add, menu)
    for number, (key, lesson) in enumerate(lessons.lessons().items(), 1):
        add(f"lesson:{key}", f"{number}. {tr(lesson.title)}", f"Alt+{number}", partial(guide.open, key))
    menu.addSeparator()
    add("next", tr("Next"), "PgDown", partial(guide.turn, 1), tr("The next page of a lesson, or else the next step"))
    tip = tr("The previous page of a lesson, or else the previous step")
    add("previous", tr("Previous"), "PgUp", partial(guide.turn, -1), tip)
    add(
        "leaveLesson",
        tr("Leave the lesson"),
        "Ctrl+W",
        guide.leave,
        tr("Go back to your own work"),
        lambda state: state.lesson,
    )
