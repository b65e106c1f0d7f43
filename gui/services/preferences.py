"""What the app remembers about a user, in the system's usual per-user folders."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QObject, QSettings, QStandardPaths, Qt, Signal
from PySide6.QtGui import QGuiApplication

from ..theme import DARK, LIGHT, Look

APP_ID = "LogitLab"
MOST_RECENT = 8
TEXT_SIZES = (0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
PROJECTOR_SCALE = 1.5
# The room that the layout needs at the usual text size. Text stops growing where the screen runs out.
SMALLEST_WINDOW = (800, 530)
PROJECTED_WIDTH = 680


class Preferences(QObject):
    restyled = Signal()  # the language or the look has changed
    recent_changed = Signal()

    def __init__(self, parent: QObject, folder: Path | None = None) -> None:
        """With a `folder`, everything is kept there instead, and the user's own settings are left alone."""
        super().__init__(parent)
        ini = QSettings.Format.IniFormat
        if folder:
            self._store = QSettings(str(folder / "settings.ini"), ini, self)
        else:
            self._store = QSettings(ini, QSettings.Scope.UserScope, APP_ID, "settings", self)
        shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
        self.folder = folder or Path(shared) / APP_ID
        self.is_projector = False
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.restyled)

    def get(self, key: str, default: str = "") -> str:
        return str(self._store.value(key, default))

    def set(self, key: str, value: Any) -> None:
        """Qt writes it to the disk once the window is next idle."""
        self._store.setValue(key, value)

    def choose(self, key: str, value: str) -> None:
        self.set(key, value)
        self.restyled.emit()

    @property
    def language(self) -> str:
        chosen = self.get("language", "system")
        if chosen in ("en", "zh_CN"):
            return chosen
        return "zh_CN" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"

    @property
    def look(self) -> Look:
        theme = self.get("theme", "system")
        is_system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if theme == "dark" or (theme == "system" and is_system_dark) else LIGHT
        screen = QGuiApplication.primaryScreen().size()
        # A wall is no larger for having more pixels, so the projector's text grows with them.
        projected = max(PROJECTOR_SCALE, min(screen.width() / 800, screen.height() / 600))
        scale = TEXT_SIZES[self._text_size] * (projected if self.is_projector else 1)
        fitting = min(
            screen.width() / (PROJECTED_WIDTH if self.is_projector else SMALLEST_WINDOW[0]),
            screen.height() / SMALLEST_WINDOW[1],
        )
        return Look(
            colours, min(scale, max(fitting, PROJECTOR_SCALE if self.is_projector else 1.15)), self.is_projector
        )

    @property
    def _text_size(self) -> int:
        stored = self.get("text_size")
        return int(stored) if stored in map(str, range(len(TEXT_SIZES))) else TEXT_SIZES.index(1)

    def resize_text(self, by: int) -> None:
        """Makes the text so many sizes larger. 0 goes back to the usual size."""
        size = min(max(self._text_size + by, 0), len(TEXT_SIZES) - 1) if by else TEXT_SIZES.index(1)
        before, old = self.look, self._text_size
        self.set("text_size", str(size))
        if by > 0 and self.look == before:
            self.set("text_size", str(old))
        self.restyled.emit()

    def set_projector(self, on: bool) -> None:
        self.is_projector = on
        self.restyled.emit()

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self.get("recent").split("\0") if line]

    def remember(self, path: Path, choice: dict[str, Any]) -> None:
        """Puts a file first among the recent ones. `choice` is how it was read: plain JSON, and never its rows."""
        others = [other for other in self.recent if other != path][: MOST_RECENT - 1]
        choices = {str(other): self.choice_for(other) for other in others} | {str(path): choice}
        self.set("choices", json.dumps(choices))
        self.set("recent", "\0".join(map(str, [path, *others])))
        self.recent_changed.emit()

    def choice_for(self, path: Path) -> dict[str, Any] | None:
        try:
            return dict(json.loads(self.get("choices"))[str(path)]) or None
        except ValueError, KeyError, TypeError:
            return None

    def forget_recent(self) -> None:
        for key in ("recent", "choices", "last_file"):
            self.set(key, "")
        self.recent_changed.emit()

    def set_last_file(self, path: Path | None) -> None:
        self.set("last_file", str(path) if path in self.recent else "")
        self._store.sync()

    def take_last_file(self) -> Path | None:
        """The file to reopen. It is forgotten until the next clean quit, in case it is what ends the app."""
        last = self.get("last_file")
        self._store.remove("last_source")  # where version 1 noted it
        self.set_last_file(None)
        return Path(last) if last else None
