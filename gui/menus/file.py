"""The File and Edit menus: the data, and what is made of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.samples import SAMPLES
from model.session import editing
from model.session.state import State

from ..plots import PLOTS
from ..views import dialogs
from ..widgets import literal
from .commands import Commands, has_fit


def _has_selection(state: State) -> bool:
    return state.selected is not None


def fill_file(bar: Commands, menu: QMenu) -> None:
    documents, exports, add = bar.lab.documents, bar.lab.exports, partial(bar.add, menu)
    add("new", tr("New empty plot"), "Ctrl+N", documents.start_blank)
    add(
        "open",
        tr("Open…"),
        "Ctrl+O",
        documents.choose_and_open,
        tr("Open a table of scores, or saved work"),
    )
    recent = menu.addMenu(tr("Open recent"))
    recent.aboutToShow.connect(partial(_fill_recent, bar, recent))
    samples = menu.addMenu(tr("Open a sample"))
    for key, title in SAMPLES.items():
        bar.add(samples, f"sample:{key}", tr(title), "", partial(documents.open_sample, key))
    bar.add_focus(menu, "source", tr("Switch data"), "Ctrl+Shift+O", tr("Samples and recent files"))
    menu.addSeparator()
    add("save", tr("Save"), "Ctrl+S", bar.lab.saving.save)
    add("saveAs", tr("Save as…"), "Ctrl+Shift+S", bar.lab.saving.save_as)
    menu.addSeparator()
    saving, copying = menu.addMenu(tr("Export a plot")), menu.addMenu(tr("Copy a plot"))
    for name, title in PLOTS.items():
        is_main = name == "data"
        bar.add(saving, f"export:{name}", tr(title) + "…", "Ctrl+P" * is_main, partial(exports.plot, name))
        bar.add(copying, f"copy:{name}", tr(title), "Ctrl+Shift+C" * is_main, partial(exports.copy_plot, name))
    add(
        "exportGif",
        tr("Export the run as a GIF…"),
        "Ctrl+G",
        exports.animation,
        when=lambda state: state.run,
    )
    add(
        "exportHistory",
        tr("Export the run’s history…"),
        "",
        exports.history,
        when=lambda state: state.run,
    )
    add("exportData", tr("Export the data…"), "Ctrl+Shift+E", exports.data, tr("Save the rows as CSV"))
    add("exportScript", tr("Export a Python script…"), "", exports.script, when=has_fit)
    menu.addSeparator()
    add("quit", tr("Quit"), "Ctrl+Q", bar.lab.window.close).setMenuRole(QAction.MenuRole.QuitRole)


def _fill_recent(bar: Commands, menu: QMenu) -> None:
    menu.clear()
    preferences = bar.lab.preferences
    for path in preferences.recent:
        menu.addAction(literal(path.name)).triggered.connect(lambda _=False, path=path: bar.lab.documents.open(path))
    menu.addSeparator()
    menu.addAction(tr("Clear this list")).triggered.connect(lambda: preferences.forget_recent())


def fill_edit(bar: Commands, menu: QMenu) -> None:
    lab, apply, add = bar.lab, bar.lab.controller.apply, partial(bar.add, menu)

    def on_selection(change: Callable[[State, int], State]) -> Callable[[], None]:
        return lambda: apply(change, lab.state.selected or 0)

    add("undo", tr("Undo"), "Ctrl+Z", partial(apply, editing.undone), when=lambda state: state.undo)
    add(
        "redo",
        tr("Redo"),
        "Ctrl+Shift+Z; Ctrl+Y",
        partial(apply, editing.redone),
        when=lambda state: state.redo,
    )
    menu.addSeparator()
    add("paste", tr("Paste cells as data"), "Ctrl+V", lab.documents.paste)
    add(
        "columns", tr("Choose columns…"), "Ctrl+K", lab.documents.choose_columns, when=lambda state: state.origin.tables
    )
    add(
        "rename",
        tr("Rename…"),
        "F2",
        partial(dialogs.rename, lab),
        tr("Rename the columns, or swap the classes"),
    )
    menu.addSeparator()
    bar.add_switch(
        menu,
        "edit",
        tr("Edit points"),
        "Ctrl+E",
        "is_editing",
        tr("Add, drag, relabel and delete points"),
    )
    add(
        "addPoint",
        tr("Add a point at the star"),
        "Ins; Ctrl+Shift+A",
        partial(apply, editing.with_applicant_added),
        when=lambda state: state.applicant,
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
        "Del",
        on_selection(editing.with_point_deleted),
        when=lambda state: state.is_editing and _has_selection(state),
    )
    bar.add_switch(
        menu,
        "addsPositive",
        tr("New points are positive"),
        "Ctrl+Shift+R",
        "adds_positive",
        tr("The class of the points that you add"),
    )
