"""Builds the app that needs no Python into dist/: `python scripts/build_app.py [--windows] [--yes]`.

Every system gets an archive, and Windows an installer too. On Linux, `--windows` builds for Windows by way of Wine.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from environment import ROOT, passed_on, prepare

BUNDLING = ("-m", "scripts.bundle.build")


def build_here() -> int:
    python, variables = prepare(["bundle"], with_window=True), dict(os.environ)
    if sys.platform == "linux" and not _has_shared_library():
        from conda_forge import python_with_library

        print("This Python has no shared library, so the app gets one from conda-forge.", flush=True)
        python = python_with_library()
        # A bundle has one library of each name, and the system's expat or zlib may be too old for that Python.
        variables["LD_LIBRARY_PATH"] = str(python.parents[1] / "lib")
    return subprocess.call([python, *BUNDLING], cwd=ROOT, env=variables)


def _has_shared_library() -> bool:
    name = f"libpython{sysconfig.get_python_version()}.so*"
    return any(Path(sysconfig.get_config_var("LIBDIR")).glob(name))


def build_for_windows() -> int:
    """The bundle, its archive and its installer."""
    makensis = shutil.which("makensis") or shutil.which("makensis", path=rf"{os.getenv('PROGRAMFILES(X86)')}\NSIS")
    if sys.platform == "win32":
        if not makensis:
            sys.exit("The installer is made with NSIS. Install it (winget install NSIS.NSIS), and run this again.")
        status = build_here()
    else:
        import wine

        with wine.windows():
            status = wine.run(wine.PYTHON, *BUNDLING)
    return status or make_installer(makensis or "makensis")


def make_installer(makensis: str) -> int:
    dist = ROOT / "dist"
    for older in dist.glob("LogitLab-*-Setup.exe"):
        older.unlink()
    paths = {"BUNDLE": dist / "windows" / "LogitLab", "ICON": ROOT / "resources" / "images" / "app.ico", "DIST": dist}
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={path}" for name, path in paths.items())]
    status = subprocess.call([makensis, *options, ROOT / "scripts" / "bundle" / "installer.nsi"])
    for installer in dist.glob("LogitLab-*-Setup.exe"):
        print(f"{installer}: {installer.stat().st_size / 1e6:.0f} MB")
    return status


if __name__ == "__main__":
    if passed_on("--windows"):
        sys.exit(__doc__)
    sys.exit(build_for_windows() if sys.platform == "win32" or "--windows" in sys.argv else build_here())
