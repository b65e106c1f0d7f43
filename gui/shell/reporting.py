"""The plots of a report or a handout, for the window and for `logit-fit --report`."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from pathlib import Path

import matplotlib
from PySide6.QtGui import QGuiApplication

from model import cli
from model.common.language import tr
from model.common.progress import Progress
from model.export.pages import Page
from model.export.report import Painter, report
from model.fitting.best import Fit
from model.session.state import State

from ..plots import PLOTS
from ..plots.pictures import Picture
from ..plots.style import use_look
from ..services.printing import save_page
from ..theme import Look

POLL_SECONDS = 0.05


def paint(name: str, state: State, size: tuple[float, float]) -> tuple[bytes, str]:
    """A plot as a PNG, and its title. It is in the light theme, whatever the window's."""
    with matplotlib.rc_context():
        use_look(Look())
        return Picture(name, state, Look(), size).encoded("png"), tr(PLOTS[name])


def save_from_worker(
    path: Path,
    write: Callable[[Painter, Progress], Page],
    on_window_thread: Callable[[Callable[[], None]], object],
    progress: Progress,
) -> None:
    """Writes a page from a worker. matplotlib's settings are global, so the window's thread draws the plots."""
    reached = [0.0]

    def advance(share: float) -> None:
        reached[0] = share
        progress(share)

    def paint_there(name: str, state: State, size: tuple[float, float]) -> tuple[bytes, str]:
        result = Future[tuple[bytes, str]]()

        def draw() -> None:
            try:
                result.set_result(paint(name, state, size))
            except Exception as error:
                result.set_exception(error)

        on_window_thread(draw)
        while wait([result], POLL_SECONDS).not_done:
            progress(reached[0])  # which ends the wait if the job is stopped
        return result.result()

    save_page(path, write(paint_there, advance))


def run_command(arguments: Sequence[str] | None) -> int:
    """The whole command line, with the means to write a report. It opens no window, and needs no display."""

    def save(path: Path, state: State, fit: Fit) -> None:
        if path.suffix.lower() == ".pdf" and not QGuiApplication.instance():  # for its fonts
            QGuiApplication(["logit-fit"] + ["-platform", "offscreen"] * (sys.platform not in ("win32", "darwin")))
        save_page(path, report(state, fit, paint))

    return cli.main(arguments, save)
