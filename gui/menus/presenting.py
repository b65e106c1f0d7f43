"""The Lessons, View and Help menus."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.session import lessons
from model.session.state import State

from .. import views
from ..services import desktop_entry
from ..views import dialogs
from .commands import Commands


def fill_lessons(bar: Commands, menu: QMenu) -> None:
    guide, add = bar.lab.guide, partial(bar.add, menu)
    for number, (key, lesson) in enumerate(lessons.lessons().items(), 1):
        add(f"lesson:{key}", f"{number}. {tr(lesson.title)}", f"Alt+{number}", partial(guide.open, key))
    menu.addSeparator()
    add(
        "next",
        tr("Next"),
        "PgDown",
        partial(guide.turn, 1),
        tr("The next page of a lesson, or else the next step"),
    )
    add(
        "previous",
        tr("Previous"),
        "PgUp",
        partial(guide.turn, -1),
        tr("The previous page of a lesson, or else the previous step"),
    )
    add(
        "leaveLesson",
        tr("Leave the lesson"),
        "Ctrl+W",
        guide.leave,
        tr("Go back to your own work"),
        lambda state: state.lesson,
    )


def fill_view(bar: Commands, menu: QMenu) -> None:
    lab, preferences, add = bar.lab, bar.lab.preferences, partial(bar.add, menu)

    def toggle_projector() -> None:
        lab.controller.update(shows_more=lab.state.shows_more and lab.state.lesson is not None)
        preferences.set_projector(not preferences.is_projector)

    for number, (key, panel) in enumerate(views.PANELS.items(), 1):
        add(
            f"view:{key}",
            tr(panel.title),
            str(number % 10),
            partial(lab.controller.update, view=key),
            tr(panel.tip),
            on=partial(lambda key, state: state.view == key, key),
        )
    options = menu.addMenu(tr("Plot options"))
    bar.add_switch(
        options,
        "byEvaluations",
        tr("By evaluations"),
        "Ctrl+Alt+E",
        "by_evaluations",
        tr("Plot against passes over the data instead of steps"),
        "races",
    )
    bar.add_switch(
        options,
        "asGap",
        tr("Gap to best, log scale"),
        "Ctrl+Alt+G",
        "as_gap",
        tr("Plot the distance from the best cost"),
        "races",
    )
    bar.add_switch(
        options,
        "surface",
        tr("3-D"),
        "Ctrl+Alt+3",
        "is_3d",
        tr("A surface that you can turn by dragging"),
        "landscape",
    )
    bar.add_focus(options, "plane", tr("Plane"), "Ctrl+Alt+P", tr("The two parameters that vary"), view="landscape")
    bar.add_switch(
        options,
        "setAside",
        tr("Rows set aside"),
        "Ctrl+Alt+A",
        "lists_set_aside",
        tr("List the lines that were not used"),
        "data",
    )
    lights = menu.addMenu(tr("Light up"))
    for number, (cell, kind) in enumerate(views.CONFUSION_CELLS.items(), 1):
        _add_light(bar, lights, cell, kind, f"Ctrl+{number}")
    menu.addSeparator()
    add(
        "projector",
        tr("Projector mode"),
        "F5; Esc" if lab.look.is_projector else "F5",
        toggle_projector,
        on=lambda _: preferences.is_projector,
    )
    add("larger", tr("Larger text"), "Ctrl++; Ctrl+=", partial(preferences.resize_text, 1))
    add("smaller", tr("Smaller text"), "Ctrl+-", partial(preferences.resize_text, -1))
    add("usualSize", tr("Usual text size"), "Ctrl+0", partial(preferences.resize_text, 0))
    system = tr("Follow the system")
    for key, title, choices in (
        ("theme", tr("Theme"), {"system": system, "light": tr("Light"), "dark": tr("Dark")}),
        ("language", tr("Language"), {"system": system, "en": "English", "zh_CN": "简体中文"}),
    ):
        submenu, group = menu.addMenu(title), QActionGroup(bar)
        for value, text in choices.items():
            action = group.addAction(
                bar.add(submenu, f"{key}:{value}", text, "", partial(preferences.choose, key, value))
            )
            action.setCheckable(True)
            action.setChecked(preferences.get(key, "system") == value)


def _add_light(bar: Commands, menu: QMenu, cell: tuple[bool, bool], kind: str, keys: str) -> None:
    def is_lit(state: State) -> bool:
        return state.lit == cell and state.view == "results"

    def flip() -> None:
        bar.lab.controller.update(lit=None if is_lit(bar.lab.state) else cell, view="results")

    tip = tr("{kind}: click to light them up on the plot", kind=tr(kind))
    bar.add(menu, f"light:{kind}", tr(kind), keys, flip, tip, on=is_lit)


def fill_help(bar: Commands, menu: QMenu) -> None:
    lab, add = bar.lab, partial(bar.add, menu)
    add("shortcuts", tr("Keyboard shortcuts"), "F1", partial(dialogs.shortcuts, lab))
    listed = add("desktopEntry", tr("Show in the application menu"), "", partial(desktop_entry.toggle, lab.notices))
    listed.setCheckable(True)
    menu.aboutToShow.connect(lambda: listed.setChecked(desktop_entry.is_installed()))
    add("about", tr("About Logit Lab"), "", partial(dialogs.about, lab)).setMenuRole(QAction.MenuRole.AboutRole)
