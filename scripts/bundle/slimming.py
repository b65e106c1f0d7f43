"""Takes about 70 MB off the Linux bundle."""

import subprocess
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

type Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source path and the kind

# These come with debugging symbols. `strip` is kept away from the rest, because it can corrupt patched wheels.
WITH_SYMBOLS = ("libpython", "python3.", "kiwisolver", "fontTools", "pyreadstat")


def slimmed(binaries: list[Entry], scratch: Path) -> list[Entry]:
    return [_stripped(entry, scratch) for entry in _without_orphans(binaries)]


def _without_orphans(binaries: list[Entry]) -> list[Entry]:
    """Drops the system libraries that only a dropped plug-in needed, such as all of GTK."""
    loose = {name for name, *_ in binaries if name.startswith("lib") and not name.startswith("libpython")}
    needed = {Path(library).name for name, path, _ in binaries if name not in loose for library, _ in get_imports(path)}
    return [entry for entry in binaries if entry[0] not in loose or entry[0] in needed]


def _stripped(entry: Entry, scratch: Path) -> Entry:
    name, path, kind = entry
    if not name.startswith(WITH_SYMBOLS):
        return entry
    (copy := scratch / name).parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-debug", "-o", copy, path], check=True)
    return name, str(copy), kind
