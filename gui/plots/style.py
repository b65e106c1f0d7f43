"""matplotlib's settings for a look."""

import logging
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import matplotlib
from matplotlib import font_manager
from PySide6.QtGui import QFontDatabase, QGuiApplication

from ..theme import Look

# For exports. matplotlib has no fallback of its own, and complains of each listed font that is absent.
_Script = QFontDatabase.WritingSystem
FALLBACKS = {
    _Script.SimplifiedChinese: (
        "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC",
        "Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei", "Heiti TC", "Arial Unicode MS",
        "Droid Sans Fallback",
    ),
    _Script.Thai: ("Leelawadee UI", "Thonburi", "Noto Sans Thai", "Tahoma", "Loma"),
    _Script.Devanagari: ("Nirmala UI", "Kohinoor Devanagari", "Noto Sans Devanagari", "Mangal", "Lohit Devanagari"),
}  # fmt: skip
BODY_POINTS = 9.2


@cache
def font_families() -> list[str]:
    return ["DejaVu Sans", *(name for script in FALLBACKS for name in _fonts_for(script)[:1])]


def _fonts_for(script: QFontDatabase.WritingSystem) -> list[str]:
    if known := _known(FALLBACKS[script]):
        return known
    offered = QFontDatabase.families(script) if QGuiApplication.instance() else []
    if offered and not _known(offered):
        # matplotlib lists the fonts only once, and this one may have been installed since.
        listed = {font.fname for font in font_manager.fontManager.ttflist}
        for path in set(font_manager.findSystemFonts()) - listed:
            with suppress(OSError, RuntimeError):
                font_manager.fontManager.addfont(path)
    return _known([*FALLBACKS[script], *offered])


def _known(names: Sequence[str]) -> list[str]:
    known = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in names if name in known]


def use_look(look: Look) -> None:
    colours = look.colours
    # A name in a script with no font is drawn as boxes, and there is nothing that a warning could add.
    warnings.filterwarnings("ignore", "Glyph .* missing from font")
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    matplotlib.rcParams.update(
        {
            "font.family": font_families(),
            "font.size": BODY_POINTS * look.scale,
            "text.parse_math": False,  # a column may be called “US$ 50% of US$”
            "text.usetex": False,
            "text.color": colours.ink,
            "figure.facecolor": colours.card,
            "savefig.facecolor": colours.card,
            "axes.facecolor": colours.card,
            "axes.edgecolor": colours.border,
            "axes.labelcolor": colours.ink,
            "axes3d.mouserotationstyle": "azel",  # the cost stays upright
            "axes.formatter.use_mathtext": False,
            "xtick.color": colours.border,
            "ytick.color": colours.border,
            "xtick.labelcolor": colours.muted,
            "ytick.labelcolor": colours.muted,
            "lines.solid_capstyle": "round",
        }
    )
