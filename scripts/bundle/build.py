"""Runs PyInstaller, and packs the result."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from model import __version__

HERE = Path(__file__).resolve().parent
DIST = HERE.parents[1] / "dist"
# Windows has a folder of its own, so that a build under Wine leaves the Linux one alone.
UNPACKED = DIST / "windows" if sys.platform == "win32" else DIST
MOST_MEGABYTES = 320


def main() -> None:
    folders = ["--distpath", str(UNPACKED), "--workpath", str(DIST.with_name("build") / sys.platform)]
    PyInstaller.__main__.run([str(HERE / "LogitLab.spec"), *folders, "--noconfirm", "--clean", "--log-level", "WARN"])
    name = str(DIST / f"LogitLab-{__version__}-{platform.system()}-{platform.machine()}".replace("Darwin", "macOS"))
    if sys.platform == "darwin":
        # ditto keeps the links and attributes that an .app's signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "LogitLab.app", f"{name}.zip"], check=True)
        archive = f"{name}.zip"
    else:
        archive = shutil.make_archive(name, "zip" if sys.platform == "win32" else "gztar", UNPACKED, "LogitLab")
    files = [path for path in (UNPACKED / "LogitLab").rglob("*") if path.is_file() and not path.is_symlink()]
    unpacked = sum(path.stat().st_size for path in files)
    print(f"{archive}: {Path(archive).stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked")
    if unpacked > MOST_MEGABYTES * 1e6:
        sys.exit(f"The bundle is over its limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
