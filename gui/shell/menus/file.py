"""The File menu: the data, and what is made of it."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.data.samples import SAMPLES

from ...plots import PLOTS
from ...widgets.basics import literal
from ..services import Services
from .commands import Commands, has_fit


def fill_file(bar: Commands, menu: QMenu, services: Services) -> None:
    documents, exports, add = services.documents, services.exports, partial(bar.add, menu)
    add("new", tr("New empty plot"), "Ctrl+N", documents.start_blank)
    add("open", tr("Open…"), "Ctrl+O", documents.choose_and_open, tr("Open a table, or saved work"))
    recent = menu.addMenu(tr("Open recent"))
    recent.aboutToShow.connect(partial(_fill_recent, recent, services))
    samples = menu.addMenu(tr("Open a sample"))
    for key, sample in SAMPLES.items():
        bar.add(samples, f"sample:{key}", tr(sample.title), "", partial(documents.open_sample, key))
    bar.add_focus(menu, "source", tr("Switch data"), "Ctrl+Shift+O", tr("Samples and recent files"))
    menu.addSeparator()
    add("save", tr("Save"), "Ctrl+S", services.saving.save)
    add("saveAs", tr("Save as…"), "Ctrl+Shift+S", services.saving.save_as)
    menu.addSeparator()
    add(
        "report",
        tr("Report…"),
        "",
        exports.report,
        tr("A page to hand in or print, as HTML or PDF"),
        has_fit,
    )
    bar.add_switch(
        menu, "reportNames", tr("Put names in the report"), "", "names_in_report", tr("Otherwise nobody is named in it")
    )
    saving, copying = menu.addMenu(tr("Export a plot")), menu.addMenu(tr("Copy a plot"))
    for name, title in PLOTS.items():
        is_main = name == "data"
        bar.add(saving, f"export:{name}", tr(title) + "…", "Ctrl+P" * is_main, partial(exports.plot, name))
        bar.add(copying, f"copy:{name}", tr(title), "Ctrl+Shift+C" * is_main, partial(exports.copy_plot, name))
    add("exportGif", tr("Export the run as a GIF…"), "Ctrl+G", exports.animation, when=lambda state: state.runs.run)
    add("exportHistory", tr("Export the run’s history…"), "", exports.history, when=lambda state: state.runs.run)
    add("exportData", tr("Export the data…"), "Ctrl+Shift+E", exports.data, tr("Save the rows as CSV"))
    add("exportScript", tr("Export a Python script…"), "", exports.script, when=has_fit)
    menu.addSeparator()
    add("quit", tr("Quit"), "Ctrl+Q", bar.window().close).setMenuRole(QAction.MenuRole.QuitRole)


def _fill_recent(menu: QMenu, services: Services) -> None:
    menu.clear()
    for path in services.preferences.recent:
        menu.addAction(literal(path.name)).triggered.connect(lambda _=False, path=path: services.documents.open(path))
    menu.addSeparator()
    menu.addAction(tr("Clear this list")).triggered.connect(lambda: services.preferences.forget_recent())
