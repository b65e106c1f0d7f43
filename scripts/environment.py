"""The private environment behind run.py, test.py and build_app.py. It uses only the standard library."""

import ctypes
import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each library that Qt loads on Linux, with its package on Debian and Ubuntu.
ALWAYS_NEEDED = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
NEEDED_FOR_A_WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def prepare(extras: "list[str]", with_window: bool) -> Path:
    """Makes the environment if need be, and returns its Python."""
    if sys.version_info < (3, 15):
        sys.exit("Logit Lab needs Python 3.15 or newer. See https://www.python.org/downloads/")
    if sys.platform == "linux":
        libraries = {**ALWAYS_NEEDED, **(NEEDED_FOR_A_WINDOW if with_window else {})}
        missing = {library: package for library, package in libraries.items() if not _loads(library)}
        offer_packages("Qt needs system libraries", missing)
    needed = requirements(extras)
    if (is_stale := _is_of_an_older_python()) or not (receipt(FOLDER, needed).exists() and PYTHON.exists()):
        print(f"Installing into {FOLDER}. This happens once, and takes a few minutes.", flush=True)
        try:
            venv.create(FOLDER, clear=is_stale, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit(f"Could not make {FOLDER}. Is the folder writable? On Debian or Ubuntu, install python3-venv.")
        if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *needed]):
            sys.exit("The install failed; pip's reason is above. Check the connection, and run this again.")
        receipt(FOLDER, needed).touch()
    return PYTHON


def _is_of_an_older_python() -> bool:
    """Made over again without clearing, the environment would keep that Python."""
    record = FOLDER / "pyvenv.cfg"
    found = re.search(r"(?m)^version\w* = 3\.(\d+)", record.read_text(encoding="utf-8") if record.exists() else "")
    return bool(found and int(found[1]) < sys.version_info.minor)


def receipt(folder: Path, installed: "Sequence[str]") -> Path:
    """The file that is left in `folder` once all of this is installed there."""
    return folder / f"installed-{hashlib.sha256(' '.join(installed).encode()).hexdigest()[:12]}"


def requirements(extras: "list[str]") -> "list[str]":
    import tomllib  # only now, so that an old Python gets as far as the message about it

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(each for extra in extras for each in project["optional-dependencies"][extra])]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def offer_packages(who_needs_what: str, missing: "dict[str, str]") -> None:
    """`missing` has each thing's packages on Debian and Ubuntu. Ends the script unless they get installed."""
    if not missing:
        return
    packages = " ".join(missing.values())
    print(f"{who_needs_what} that are missing: {' '.join(missing)}")
    print(f"On Debian or Ubuntu: sudo apt-get install {packages}", flush=True)
    if not (shutil.which("apt-get") and _agrees()):
        sys.exit("Install them, and run this again. With --yes, this script installs them without asking.")
    apt = ["apt-get"] if Path("/proc/self").stat().st_uid == 0 else ["sudo", "apt-get"]
    install = [*apt, "install", "-y", "-qq", "--no-install-recommends", *packages.split()]
    if subprocess.call([*apt, "update", "-qq"]) or subprocess.call(install):
        sys.exit("They could not be installed.")


def _agrees() -> bool:
    if "--yes" in sys.argv:
        return True
    try:
        return input("Install them now? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def passed_on(*own: str) -> "list[str]":
    """The arguments that are not the script's own."""
    return [argument for argument in sys.argv[1:] if argument not in ("--yes", *own)]


if __name__ == "__main__":
    print(prepare(passed_on(), with_window=True))
