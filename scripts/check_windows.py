"""Runs the tests on Windows Python, builds the Windows app, and tries its installer. On Linux, Wine stands in."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext

import wine
from build_app import build_for_windows
from environment import ROOT, prepare

STAGES = ("tests", "build", "install")


def windows_python(*arguments: str) -> int:
    if sys.platform == "win32":
        return subprocess.call([prepare(["test"], with_window=True), *arguments], cwd=ROOT)
    return wine.run(wine.PYTHON, *arguments)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.", allow_abbrev=False)
    parser.add_argument("--skip", action="append", choices=STAGES, default=[], help="can be repeated")
    parser.add_argument("--yes", action="store_true", help="install missing system packages without asking")
    options, for_pytest = parser.parse_known_args()
    work: dict[str, Callable[[], int]] = {
        "tests": lambda: windows_python("-m", "pytest", *for_pytest),
        "build": build_for_windows,
        "install": lambda: windows_python("-m", "pytest", "--verbose", "tests/scripts/try_installer.py"),
    }
    with nullcontext() if sys.platform == "win32" else wine.windows():
        for stage in (stage for stage in STAGES if stage not in options.skip):
            start = time.monotonic()
            status = work[stage]()
            print(f"{stage}: {'FAILED' if status else 'passed'} in {time.monotonic() - start:.0f} s", flush=True)
            if status:
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
