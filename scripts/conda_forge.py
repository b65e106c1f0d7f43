"""Pythons to bundle, from conda-forge, with the project's dependencies put in by uv.

They are kept in logit-lab/ in the user's cache folder. Only micromamba has to be installed beforehand.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from environment import receipt, requirements

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "logit-lab"
# It needs both a Windows build and a libpython package. Raise ruff's target-version with it.
PYTHON_VERSION = "3.14"


def create(name: str, *arguments: str) -> Path:
    """The folder of a conda environment, made if need be from these arguments of `micromamba create`."""
    folder = CACHE / name
    if not receipt(folder, arguments).exists():
        if not shutil.which("micromamba"):
            sys.exit("This needs micromamba, which fetches Python from conda-forge. Install it, and run this again.")
        print(f"Installing into {folder}.", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--yes", "--quiet", "--prefix", str(folder), "--override-channels", "--channel", "conda-forge"]
        _run(["micromamba", "create", *options, *arguments])
        receipt(folder, arguments).touch()
    return folder


def install(python: str | Path, wanted: Sequence[str], *options: str | Path) -> None:
    """The `wanted` requirements, with these options of `uv pip install`."""
    uv = create("uv", "uv") / "bin" / "uv"
    _run([uv, "pip", "install", "--quiet", "--python", python, *options, "--requirements", "-"], "\n".join(wanted))


def python_with_library() -> Path:
    """For Linux: one that has the shared library which PyInstaller puts in the bundle."""
    python = create("linux", f"python={PYTHON_VERSION}", "libpython") / "bin" / "python"
    install(python, requirements(["bundle"]))
    return python


def _run(command: Sequence[str | Path], given: str = "") -> None:
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{Path(command[0]).name} failed; its reason is above.")
