"""The main window. It only arranges."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QMainWindow,
    QWidget,
)

from model.session.state import Origin

from .lab import Lab
from .menus import menu_bar
from .plots.style import use_look
from .services.preferences import SMALLEST_WINDOW
from .views.workspace import Workspace

if TYPE_CHECKING:
    from model.reading.importing import Imported

USUAL_SIZE = QSize(1280, 800)


class Window(QMainWindow):
    first_painted = Signal()

    def __init__(self, file: Path | None = None, folder: Path | None = None) -> None:
        """`folder` holds the settings and recovery files in place of the user's own folders."""
        super().__init__()
        self.lab = lab = Lab(self, folder, self._choose_columns)
        self._may_close = self._is_closed = False
        _KeyKeeper(self)
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(USUAL_SIZE))
        self._build()
        lab.controller.changed.connect(self._retitle)
        # Queued, because the menu that asked for it is replaced too.
        lab.preferences.restyled.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        lab.start(file)

    def _build(self) -> None:
        lab = self.lab
        use_look(lab.look)
        QApplication.setPalette(lab.look.palette())
        menus = menu_bar(lab)
        self.setMenuBar(menus)
        self._workspace = workspace = Workspace(lab)
        # On the workspace too, so that the shortcuts work while the projector hides the menus.
        workspace.addActions(list(lab.actions.values()))
        menus.setVisible(not lab.look.is_projector)
        self.setCentralWidget(workspace)
        self.setStyleSheet(lab.look.style_sheet())  # last, or every widget is styled again each time it is placed
        if not lab.look.is_projector and self.windowState() == Qt.WindowState.WindowNoState:
            needed = (QSize(*SMALLEST_WINDOW) * lab.look.scale).boundedTo(self.screen().availableSize())
            self.resize(self.size().expandedTo(needed))
        workspace.show()
        workspace.focus_plot()
        self._retitle()

    def _restyle(self) -> None:
        lab = self.lab
        if self._is_closed:
            return
        was_projector = lab.look.is_projector
        lab.look = lab.preferences.look
        lab.translation.use(lab.preferences.language)
        self._workspace.hide()
        self.setStyleSheet("")  # Qt leaks a few kB whenever one sheet replaces another
        for action in lab.actions.values():
            action.setObjectName("")
        self._build()
        lab.controller.update(obstacle="")  # so that it is worded again in the new language
        if lab.look.is_projector != was_projector:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _choose_columns(self, origin: Origin, accept: Callable[[Imported], object]) -> None:
        from .views.import_dialog import ImportDialog  # the launch does not need it

        ImportDialog(self.lab, origin, accept).open()

    def _retitle(self) -> None:
        state = self.lab.state
        self.setWindowTitle(f"{state.origin.title.replace('[*]', '')}{' •' * state.has_unsaved_work} — Logit Lab")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lab.controller.holds_runs:
            QTimer.singleShot(0, self, self._after_first_paint)

    def _after_first_paint(self) -> None:
        if not self._is_closed:
            self.first_painted.emit()
            self.lab.controller.release_runs()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            self.lab.documents.open(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        def agree() -> None:
            self._may_close = True
            self.close()

        if self.lab.jobs.is_writing:
            self._may_close = False
            QTimer.singleShot(50, self, self.close)
        elif not self._may_close:
            self.lab.saving.once_safe(agree)
        event.setAccepted(self._may_close)
        if self._may_close and not self._is_closed:
            self._is_closed = True
            self.lab.shut_down()


class _KeyKeeper(QObject):
    """Lets the focused control keep Space and the arrows, which are otherwise the timeline's shortcuts."""

    MOVES = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if isinstance(new, QAbstractButton | QComboBox | QAbstractSlider | QAbstractItemView):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_pressable = isinstance(watched, QAbstractButton | QComboBox)
            keys = (Qt.Key.Key_Space,) if is_pressable else self.MOVES
            if event.key() in keys and not event.modifiers() and watched.objectName() != "timeline":
                event.accept()
        return False
