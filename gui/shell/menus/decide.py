"""The What if menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.session import person

from ..services import Services
from .commands import Commands, has_fit


def fill_what_if(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, lists, add = services.controller, services.lists, partial(bar.add, menu)
    bar.add_focus(menu, "score1", tr("Type the scores"), "Ctrl+F", tr("Enter moves on to the next"), page="learn")
    bar.add_focus(
        menu, "aim", tr("Chance to reach"), "", tr("The chance that needed marks are to reach"), page="decide"
    )
    nudges = menu.addMenu(tr("Nudge the star"))
    for key, text, axis, direction in (
        ("Left", tr("Left"), 0, -1),
        ("Right", tr("Right"), 0, 1),
        ("Up", tr("Up"), 1, 1),
        ("Down", tr("Down"), 1, -1),
    ):
        bar.add(
            nudges,
            f"nudge{key}",
            text,
            f"Shift+{key}",
            partial(controller.apply, person.nudged_on_plot, axis, direction),
        )
    menu.addSeparator()
    add(
        "pin",
        tr("Pin this person"),
        "Ctrl+Shift+P",
        partial(controller.apply, person.pinned),
        when=lambda state: state.person,
    )
    add(
        "clearPins",
        tr("Clear the pins"),
        "",
        partial(controller.ask, pinned=()),
        when=lambda state: state.what_if.pinned,
    )
    menu.addSeparator()
    add("openList", tr("Open a list…"), "Ctrl+Shift+K", lists.choose_and_open, tr("Decide rows that have no outcome"))
    add("pasteList", tr("Paste a list"), "Ctrl+Shift+V", lists.paste)
    add(
        "undecided",
        tr("Decide this file’s rows with no outcome"),
        "",
        lists.take_undecided,
        when=lambda state: state.document.undecided,
    )
    add(
        "exportDecisions",
        tr("Save the list…"),
        "",
        partial(lists.choose_and_save, services.exports.decisions),
        tr("Every column, with the answers, as an Excel workbook or CSV"),
        when=lambda state: has_fit(state) and (state.what_if.people or state.what_if.pinned),
    )
    add(
        "clearList",
        tr("Clear the list"),
        "",
        partial(controller.ask, people=None),
        when=lambda state: state.what_if.people,
    )
