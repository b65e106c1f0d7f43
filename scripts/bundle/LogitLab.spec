# PyInstaller's recipe. `python scripts/build_app.py` runs it.
import re
import sys
from pathlib import Path

from model import __version__
from scripts.bundle import notices, slimming

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
IMAGES = ROOT / "resources" / "images"

UNUSED_MODULES = """
    _pytest hypothesis IPython jinja2 lxml mypy odf openpyxl pkg_resources psutil pygments pytest setuptools sklearn
    _hashlib _ssl sqlite3 statsmodels tkinter xlwt PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingtk PIL._webp
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtOpenGL PySide6.QtTest
    scipy.cluster scipy.integrate scipy.interpolate scipy.io scipy.ndimage scipy.signal scipy.stats
""".split()
# Plug-ins for embedded screens, QML and rare image formats, what only they link to, and other languages.
UNUSED_FILES = re.compile(
    r"Qt6?(Quick|Qml|Pdf|VirtualKeyboard|EglFS|EglFs|Network)|virtualkeyboard|opengl32sw|/sample_data/|libqgtk3"
    r"|plugins/(egldeviceintegrations|generic|tls|networkinformation)/|libq(eglfs|linuxfb|vnc|vkkhrdisplay|minimal)"
    r"|imageformats/(lib)?q(?!svg)|/translations/qt(?!base_zh_CN)"
)

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "resources"), (str(ROOT / "data"), "data")],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg", "PDF", "SVG"]}},
)
binaries, datas = (
    [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]
    for entries in (analysis.binaries, analysis.datas)
)
if sys.platform == "linux":
    binaries = slimming.slimmed(binaries, Path(workpath) / "stripped")
font_cache = ("keep_font_cache", str(HERE / "keep_font_cache.py"), "PYSOURCE")
*hooks, launcher = [script for script in analysis.scripts if script[0] != "pyi_rth_mplconfig"]

licences = Path(workpath) / "licences"
notices.gather(licences, [name for name, *_ in analysis.pure], [path for _, path, _ in binaries])

version = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {"ProductName": "Logit Lab", "FileDescription": "Logit Lab", "ProductVersion": __version__}
    version = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])]),
            info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])]),
        ],
    )

program = EXE(
    PYZ(analysis.pure),
    [*hooks, font_cache, launcher],
    exclude_binaries=True,
    name="LogitLab",
    console=False,
    icon=str(IMAGES / "app.ico") if sys.platform == "win32" else None,
    version=version,
)
folder = COLLECT(program, binaries, datas, Tree(str(licences), prefix="licences"), name="LogitLab")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="LogitLab.app",
        icon=str(IMAGES / "app.icns"),
        bundle_identifier="logit-lab",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": "Logit Lab",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeExtensions": ["logit"], "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner"},
                {
                    "CFBundleTypeExtensions": ["csv", "txt", "tsv", "xlsx", "xls", "ods"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                },
            ],
        },
    )
