"""Colours, sizes and icons, for the widgets and the plots alike."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
APP_ICON = RESOURCES / "images" / "app.svg"
SCROLL_BAR = 10  # pixels


@dataclass(frozen=True)
class Colours:
    page: str
    card: str
    ink: str
    muted: str
    faint: str
    border: str
    grid: str
    hover: str
    switch: str
    tint: str
    accent: str
    alarm: str
    alarm_tint: str
    positive: str  # Okabe and Ito's blue and vermilion, which colour-blind eyes tell apart
    negative: str
    runs: tuple[str, ...]
    star: str = "#facc15"


LIGHT = Colours(
    page="#eef2f7", card="#ffffff", ink="#0f172a", muted="#55647a", faint="#94a3b8", border="#cbd5e1",
    grid="#e8edf3", hover="#e6ecf3", tint="#dcecf8", accent="#0072b2", alarm="#b91c1c", alarm_tint="#fde8e6",
    positive="#0072b2", negative="#c85200", switch="#dde5f0",
    runs=("#059669", "#7c3aed", "#db2777", "#b7791f", "#0891b2", "#475569", "#65a30d", "#92400e"),
)  # fmt: skip
DARK = Colours(
    page="#0d1320", card="#182033", ink="#eef2f7", muted="#a3b1c6", faint="#64748b", border="#38455e",
    grid="#263049", hover="#243049", tint="#1c3b58", accent="#56b4e9", alarm="#fca5a5", alarm_tint="#4a2027",
    positive="#56b4e9", negative="#f58a3c", switch="#070b14",
    runs=("#34d399", "#a78bfa", "#f472b6", "#fbbf24", "#22d3ee", "#cbd5e1", "#a3e635", "#d6a77a"),
)  # fmt: skip


@dataclass(frozen=True)
class Look:
    colours: Colours = LIGHT
    scale: float = 1.0
    is_projector: bool = False

    @property
    def has_large_text(self) -> bool:
        """Views then leave out words that a tooltip or a menu also has."""
        return self.scale > 1.1

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def style_sheet(self) -> str:
        sizes = {
            "small": 12,
            "body": 13,
            "medium": 16,
            "large": 24,
            "line": 20,
            "tool": 22,
            "primary": 32,
            "box": 14,
            "page_title": 14,
            "page_width": 82,
            "indent": 20,
        }
        return Template((RESOURCES / "style.qss").read_text(encoding="utf-8")).substitute(
            asdict(self.colours) | {name: self.px(size) for name, size in sizes.items()},
            images=(RESOURCES / "images").as_posix(),
            scroll_bar=SCROLL_BAR,
        )

    def palette(self) -> QPalette:
        colours, role = self.colours, QPalette.ColorRole
        palette = QPalette(QColor(colours.card), QColor(colours.page))
        for roles, colour in (
            ((role.WindowText, role.Text, role.ButtonText), colours.ink),
            ((role.Base, role.HighlightedText), colours.card),
            ((role.Highlight, role.Link), colours.accent),
            ((role.PlaceholderText,), colours.faint),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        return palette


@cache
def _drawings() -> dict[str, str]:
    return dict(json.loads((RESOURCES / "icons.json").read_text(encoding="utf-8")))


@cache  # Qt keeps every new one's scaled copies
def icon(name: str, colour: str) -> QIcon:
    drawing = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='{colour}' stroke-width='1.8' "
        f"stroke-linecap='round' stroke-linejoin='round'>{_drawings()[name].replace('currentColor', colour)}</svg>"
    )
    picture = QPixmap(72, 72)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(drawing.encode()).render(painter)
    return QIcon(picture)
