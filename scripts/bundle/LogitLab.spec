# PyInstaller's recipe. `python scripts/build_app.py` runs it.
import sys
from pathlib import Path

from model import __version__
from scripts.bundle import notices, slimming, unused

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
IMAGES = ROOT / "resources" / "images"
IS_WINDOWS = sys.platform == "win32"
LAUNCHERS = [ROOT / "main.py", HERE / "logit_fit.py", HERE / "user_path.py"]

analysis = Analysis(
    [str(launcher) for launcher in LAUNCHERS],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "resources"), (str(ROOT / "data"), "data")],
    hiddenimports=["gui.shell.reporting"],
    excludes=unused.MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg", "PDF", "SVG"]}},
)
binaries, datas = (
    [entry for entry in entries if not unused.FILES.search(Path(entry[0]).as_posix())]
    for entries in (analysis.binaries, analysis.datas)
)
if sys.platform == "linux":
    binaries = slimming.slimmed(binaries, Path(workpath) / "stripped")
font_cache = ("keep_font_cache", str(HERE / "keep_font_cache.py"), "PYSOURCE")
*hooks, window, logit_fit, user_path = [script for script in analysis.scripts if script[0] != "pyi_rth_mplconfig"]

licences = Path(workpath) / "licences"
notices.gather(licences, [name for name, *_ in analysis.pure], [path for _, path, _ in binaries])

version = None
if IS_WINDOWS:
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


def program(name, modules, scripts, console):
    icon = str(IMAGES / "app.ico") if IS_WINDOWS else None
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version)


everything = PYZ(analysis.pure)
without_qt = [hook for hook in hooks if hook[0] != "pyi_rth_pyside6"]
programs = [
    program("logit-fit", everything, [*without_qt, logit_fit], console=True),
    # Last, because a macOS app takes its kind from its last program.
    program("LogitLab", everything, [*hooks, font_cache, window], console=False),
]
if IS_WINDOWS:
    standard = PYZ([module for module in analysis.pure if module[0].split(".")[0] in sys.stdlib_module_names])
    programs.append(program("logit-lab-path", standard, [user_path], console=True))
folder = COLLECT(*programs, binaries, datas, Tree(str(licences), prefix="licences"), name="LogitLab")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="LogitLab.app",
        icon=str(IMAGES / "app.icns"),
        bundle_identifier="logit-lab",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": "Logit Lab",
            "CFBundleExecutable": "LogitLab",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeExtensions": ["logit"], "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner"},
                {"CFBundleTypeExtensions": ["lesson"], "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Owner"},
                {
                    "CFBundleTypeExtensions": ["csv", "txt", "tsv", "xlsx", "xls", "ods"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                },
            ],
        },
    )
