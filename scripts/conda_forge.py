"""Windows Python, from conda-forge, with the project's dependencies put in by uv.

It is kept in logit-lab/ in the user's cache folder. Only micromamba has to be installed beforehand.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from environment import receipt

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "logit-lab"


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


def uv_pip(*arguments: str | Path, wanted: Sequence[str]) -> str:
    """What `uv pip` prints, given the `wanted` requirements as its input."""
    return _run([create("uv", "uv") / "bin" / "uv", "pip", *arguments], "\n".join(wanted))


def _run(command: Sequence[str | Path], given: str = "") -> str:
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{Path(command[0]).name} failed; its reason is above.")
    return done.stdout
