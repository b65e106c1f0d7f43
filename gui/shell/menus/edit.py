"""The Edit menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.session import editing, sides
from model.session.state import State

from .. import dialogs
from ..services import Services
from .commands import Commands


def _is_editable(state: State) -> bool:
    return state.document.is_editable


def _has_selection(state: State) -> bool:
    return state.display.selected is not None and _is_editable(state)


def _has_set_aside(state: State) -> bool:
    return bool(state.document.set_aside)


def _may_continue(state: State) -> bool:
    document = state.document
    return state.display.page == "data" and (not document.problem or bool(document.question and len(state.dataset)))


def _add_reading(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, documents, add = services.controller, services.documents, partial(bar.add, menu)
    tip = tr("Accept this reading of the table, and go on to Learn")
    add("continue", tr("Continue"), "Return; Enter", lambda: None, tip, _may_continue, page="learn")
    add(
        "swapClasses",
        tr("Swap yes and no"),
        "",
        lambda: documents.choose(sides.swapped(controller.state.document)),
        tr("Predict the other class"),
        lambda state: state.document.choice.positive and state.document.choice.negative,
    )
    add(
        "secondFile",
        tr("Add a second file…"),
        "",
        documents.choose_second_file,
        tr("For predictors and outcomes that are in two files"),
        lambda state: state.origin.is_table_file,
    )
    tip = tr("List the rows that are not used, each with its line and the reason")
    bar.add_switch(menu, "setAside", tr("Rows set aside"), "", "lists_set_aside", tip, _has_set_aside, page="data")


def fill_edit(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, add = services.controller, partial(bar.add, menu)

    def on_selection(change: Callable[[State, int], State]) -> Callable[[], None]:
        return lambda: controller.apply(change, controller.state.display.selected or 0)

    add("undo", tr("Undo"), "Ctrl+Z", partial(controller.apply, editing.undone), when=lambda state: state.undo)
    add(
        "redo",
        tr("Redo"),
        "Ctrl+Shift+Z; Ctrl+Y",
        partial(controller.apply, editing.redone),
        when=lambda state: state.redo,
    )
    menu.addSeparator()
    add("paste", tr("Paste cells as data"), "Ctrl+V", services.documents.paste)
    add(
        "rename",
        tr("Rename…"),
        "F2",
        partial(dialogs.rename, bar.window(), controller),
        tr("Rename the columns"),
        _is_editable,
    )
    _add_reading(bar, menu.addMenu(tr("How the table is read")), services)
    menu.addSeparator()
    bar.add(
        menu,
        "edit",
        tr("Edit points"),
        "Ctrl+E",
        partial(controller.apply, editing.toggled),
        tr("Add, drag, relabel and delete points"),
        _is_editable,
        lambda state: state.display.is_editing,
    )
    add(
        "addPoint",
        tr("Add a point at the star"),
        "Ins; Ctrl+Shift+A",
        partial(controller.apply, editing.with_person_added),
        when=lambda state: state.person and _is_editable(state),
    )
    add(
        "relabel",
        tr("Relabel the selected point"),
        "Ctrl+R",
        on_selection(editing.with_point_relabelled),
        when=_has_selection,
    )
    add(
        "delete",
        tr("Delete the selected point"),
        "Del; Backspace",
        on_selection(editing.with_point_deleted),
        when=lambda state: state.display.is_editing and _has_selection(state),
    )
    tip = tr("The class of the points that you add")
    bar.add_switch(menu, "addsPositive", tr("New points are positive"), "Ctrl+Shift+R", "adds_positive", tip)
