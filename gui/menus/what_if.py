"""The What if menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.session import what_if

from .commands import Commands


def fill_what_if(bar: Commands, menu: QMenu) -> None:
    lab, apply, add = bar.lab, bar.lab.controller.apply, partial(bar.add, menu)
    tip = tr("Type a score; Up and Down nudge it")
    bar.add_focus(menu, "score1", tr("First score"), "Ctrl+F", tip)
    bar.add_focus(menu, "score2", tr("Second score"), "Ctrl+Shift+F", tip)
    nudges = menu.addMenu(tr("Nudge the star"))
    for key, text, axis, direction in (
        ("Left", tr("Left"), 0, -1),
        ("Right", tr("Right"), 0, 1),
        ("Up", tr("Up"), 1, 1),
        ("Down", tr("Down"), 1, -1),
    ):
        bar.add(nudges, f"nudge{key}", text, f"Shift+{key}", partial(apply, what_if.nudged, axis, direction))
    menu.addSeparator()
    add(
        "pin",
        tr("Pin this applicant"),
        "Ctrl+Shift+P",
        partial(apply, what_if.with_applicant_pinned),
        when=lambda state: state.applicant,
    )
    add(
        "openList",
        tr("Open a list…"),
        "Ctrl+Alt+O",
        lab.documents.choose_list,
        tr("Decide rows that have no outcome"),
    )
    add("pasteList", tr("Paste a list"), "Ctrl+Shift+V", lab.documents.paste_list)
    add(
        "undecided",
        tr("Decide this file’s rows with no outcome"),
        "Ctrl+Alt+U",
        lambda: lab.controller.update(applicants=lab.state.origin.undecided, view="whatif"),
        when=lambda state: state.origin.undecided,
    )
    add(
        "exportDecisions",
        tr("Save the decisions…"),
        "Ctrl+Alt+S",
        lab.exports.decisions,
        when=lambda state: state.fit and (state.applicants or state.pinned),
    )
    add(
        "clearList",
        tr("Clear the list"),
        "Ctrl+Alt+X",
        partial(apply, what_if.without_list),
        when=lambda state: state.applicants or state.pinned,
    )
