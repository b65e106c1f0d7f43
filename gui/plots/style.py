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

# matplotlib has no fallback of its own for Chinese, and complains of each listed font that is absent.
CHINESE_FONTS = (
    "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC",
    "Noto Sans CJK JP", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei", "Heiti TC", "Arial Unicode MS",
    "Droid Sans Fallback",
)  # fmt: skip
BODY_POINTS = 9.2


@cache
def font_families() -> list[str]:
    chinese = _known(CHINESE_FONTS)
    has_qt = QGuiApplication.instance() is not None  # the command line has none
    if not chinese and has_qt and (offered := QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)):
        # matplotlib lists the fonts only once, and this one may have been installed since.
        listed = {font.fname for font in font_manager.fontManager.ttflist}
        for path in set(font_manager.findSystemFonts()) - listed:
            with suppress(OSError, RuntimeError):
                font_manager.fontManager.addfont(path)
        chinese = _known([*CHINESE_FONTS, *offered])
    return ["DejaVu Sans", *chinese[:1]]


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
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.axisbelow": True,
            "axes.formatter.use_mathtext": False,
            "grid.color": colours.grid,
            "xtick.color": colours.border,
            "ytick.color": colours.border,
            "xtick.labelcolor": colours.muted,
            "ytick.labelcolor": colours.muted,
            "legend.frameon": False,
            "lines.solid_capstyle": "round",
        }
    )
