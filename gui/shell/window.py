"""The main window. It only arranges."""

from argparse import Namespace
from pathlib import Path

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

from ..plots.style import use_look
from ..services.preferences import SMALLEST_WINDOW
from ..widgets.view import Kit
from .menus import menu_bar
from .services import Services
from .workspace import Workspace

USUAL_SIZE = QSize(1280, 800)
FRAME = QSize(16, 48)  # room for the system's title bar and borders, whose size is not known until they are shown


class Window(QMainWindow):
    data_painted = Signal()  # at the launch, and whenever other data is opened

    def __init__(self, file: Path | None = None, folder: Path | None = None, options: Namespace | None = None) -> None:
        """`folder` holds the settings and recovery files instead of the user's. `options` say how to read `file`."""
        super().__init__()
        self.services = services = Services(self, folder)
        self._may_close = self._is_closed = False
        self._state_before_projector = Qt.WindowState.WindowNoState
        _KeyKeeper(self)
        self.setAcceptDrops(True)
        self.resize(self._room.boundedTo(USUAL_SIZE))
        self._build()
        services.controller.changed.connect(self._retitle)
        services.controller.replaced.connect(self.update)
        # Queued, because the menu that asked for it is replaced too.
        services.preferences.restyled.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        services.documents.open_first(file, options)
        services.recovery.offer()
        services.author.offer()

    @property
    def _room(self) -> QSize:
        return self.screen().availableSize() - FRAME

    def _build(self) -> None:
        self.look = look = self.services.preferences.look
        use_look(look)
        QApplication.setPalette(look.palette())
        menus = menu_bar(self, self.services)
        self.setMenuBar(menus)
        self.commands = menus.by_name
        self._workspace = workspace = Workspace(Kit(self, self.services.controller, self.commands, look), self.services)
        # On the workspace too, so that the shortcuts work while the projector hides the menus.
        workspace.addActions(list(self.commands.values()))
        menus.setVisible(not look.is_projector)
        self.setCentralWidget(workspace)
        self.setStyleSheet(look.style_sheet())  # last, or every widget is styled again each time it is placed
        if not look.is_projector and self.windowState() == Qt.WindowState.WindowNoState:
            self.resize(self.size().expandedTo((QSize(*SMALLEST_WINDOW) * look.scale).boundedTo(self._room)))
        workspace.show()
        workspace.focus_plot()
        self._retitle()

    def _restyle(self) -> None:
        services, was_projector = self.services, self.look.is_projector
        if self._is_closed:
            return
        services.translation.use(services.preferences.language)
        self._workspace.hide()
        self.setStyleSheet("")  # Qt leaks a few kB whenever one sheet replaces another
        for action in self.commands.values():
            action.setObjectName("")
        self._build()
        services.controller.obstruct("")  # so that any obstacle is worded again in the new language
        if self.look.is_projector and not was_projector:
            self._state_before_projector = self.windowState()
            self.setWindowState(self.windowState() | Qt.WindowState.WindowFullScreen)
        elif was_projector and not self.look.is_projector:
            self.setWindowState(self._state_before_projector)

    def _retitle(self) -> None:
        state = self.services.controller.state
        self.setWindowTitle(f"{state.origin.title.replace('[*]', '')}{' •' * state.has_unsaved_work} — Logit Lab")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.services.controller.holds_runs:
            QTimer.singleShot(0, self, self._after_paint)

    def _after_paint(self) -> None:
        if not self._is_closed:
            self.data_painted.emit()
            self.services.controller.release_runs()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.services.documents.open_together([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        def agree() -> None:
            self._may_close = True
            self.close()

        if self.services.jobs.is_writing:
            self._may_close = False
            QTimer.singleShot(50, self, self.close)
        elif not self._may_close:
            self.services.author.once_safe(lambda: self.services.leaving.once_safe(agree))
        event.setAccepted(self._may_close)
        if self._may_close and not self._is_closed:
            self._is_closed = True
            self.services.shut_down()


class _KeyKeeper(QObject):
    """Lets the focused control keep Space, the arrows and a list's initials, which are otherwise shortcuts."""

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
            is_own = event.key() in keys or (isinstance(watched, QComboBox) and event.text().isalnum())
            if is_own and not event.modifiers() and watched.objectName() != "timeline":
                event.accept()
        return False
