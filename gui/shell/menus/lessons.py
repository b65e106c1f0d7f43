"""The Lessons menu."""

from functools import partial

from PySide6.QtWidgets import QDialog, QMenu

from model.common.language import tr
from model.session import lessons
from model.session.lesson import Lesson
from model.session.state import State

from ..services import Services
from .commands import Commands, has_fit

CLASS_STARTS = ("learning-rate", "coefficients")  # the menu is in three parts, as docs/teachers.md's plan is


def _in_lesson(state: State) -> object:
    return state.lesson


def fill_lessons(bar: Commands, menu: QMenu, services: Services) -> None:
    guide, add = services.guide, partial(bar.add, menu)
    for number, (key, lesson) in enumerate(lessons.built_in().items(), 1):
        if key in CLASS_STARTS:
            menu.addSeparator()
        keys = f"Alt+{number}" * (number < 10)
        add(f"lesson:{key}", f"{number}. {tr(lesson.title)}", keys, partial(guide.open, lesson))
    menu.addSeparator()
    add("next", tr("Next"), "PgDown", partial(guide.turn, 1), tr("The next page of a lesson, or else the next step"))
    tip = tr("The previous page of a lesson, or else the previous step")
    add("previous", tr("Previous"), "PgUp", partial(guide.turn, -1), tip)
    add("reveal", tr("Show the answer"), "", partial(guide.turn, 1), when=lambda state: lessons.is_asking(state.lesson))
    add("putBack", tr("Put it back"), "Ctrl+Backspace", guide.put_back, tr("Set the page up again"), _in_lesson)
    add("showAnswers", tr("Show answers at once"), "", guide.toggle_answers, on=lambda _: guide.shows_answers)
    add("leaveLesson", tr("Leave the lesson"), "Ctrl+W", guide.leave, tr("Go back to your own work"), _in_lesson)
    menu.addSeparator()
    _add_writing(bar, menu.addMenu(tr("Write a lesson")), services)
    _add_handouts(bar, menu.addMenu(tr("Export a handout")), services)


def _add_writing(bar: Commands, menu: QMenu, services: Services) -> None:
    author, add = services.author, partial(bar.add, menu)

    def show_editor() -> None:
        from ..lesson_editor import LessonEditor  # the launch does not need it

        shown = (each for each in bar.window().findChildren(QDialog, "lessonEditor") if each.isVisible())
        editor = next(shown, None) or LessonEditor(bar.window(), services.preferences.look, author, services.guide)
        editor.show()
        editor.raise_()
        editor.activateWindow()

    def edit_this() -> None:
        if place := services.controller.state.lesson:
            author.begin(place.lesson)

    author.wanted.connect(add("lessonEditor", tr("Open the editor"), "", show_editor).trigger)
    add("addScreen", tr("Add this screen as a page"), "Ctrl+Shift+G", author.add_screen, when=has_fit)
    add("editLesson", tr("Edit this lesson"), "", edit_this, tr("Edit a copy of the lesson that is open"), _in_lesson)
    add("newLesson", tr("Start a new lesson"), "", author.begin)


def _add_handouts(bar: Commands, menu: QMenu, services: Services) -> None:
    def lesson_of(state: State) -> Lesson | None:
        """The one that is open, or else the one that is being written."""
        draft = services.author.lesson
        return state.lesson.lesson if state.lesson else draft if draft.pages else None

    def export(with_answers: bool) -> None:
        if lesson := lesson_of(services.controller.state):
            services.exports.handout(lesson, with_answers)

    bar.add(menu, "handout", tr("Without the answers…"), "", partial(export, False), when=lesson_of)
    bar.add(menu, "handoutWithAnswers", tr("With the answers…"), "", partial(export, True), when=lesson_of)
    services.author.changed.connect(bar.follow_state)
