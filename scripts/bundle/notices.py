"""Gathers the licence notices of everything in the bundle."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice|authors")
COVERED_BY_QT_NOTICE = ("pyside6", "shiboken6")  # their wheels hold no licence
QT_NOTICE = """\
Logit Lab uses Qt and PySide6, copyright The Qt Company Ltd and other contributors, under the GNU Lesser
General Public License, version 3. That licence, and the General Public License on which it builds, are in
this folder. The libraries are unmodified and dynamically linked: you may replace the files in the PySide6
folder with your own builds. Their source is at https://download.qt.io/official_releases/, and the notices
of the code that Qt itself includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""

type Notices = dict[str, list[Path]]  # the files of each thing, by the name of its folder


def gather(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    """`modules` are the bundled modules' names, and `libraries` the paths of the bundled binaries.

    Ends the build if anything has no notice.
    """
    paths = {Path(library) for library in libraries}
    notices = {
        "LogitLab": [ROOT / "LICENSE"],
        "samples": [ROOT / "data" / "README.md"],
        "Qt": list((HERE / "gnu").iterdir()),
        "Python": of_python(Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)),
        **of_packages(modules),
        **of_conda_packages(Path(sys.base_prefix), paths),
        **of_debian_packages(paths),
    }
    shutil.rmtree(folder, ignore_errors=True)
    write(folder, notices)
    (folder / "Qt" / "NOTICE.txt").write_text(QT_NOTICE, encoding="utf-8")


def write(folder: Path, notices: Notices) -> None:
    if missing := [name for name, files in notices.items() if not files or not all(map(Path.is_file, files))]:
        sys.exit(f"No licence was found for {', '.join(sorted(missing))}, so the bundle may not be handed out.")
    for name, files in notices.items():
        common = os.path.commonpath([file.parent for file in files])
        for file in files:
            # One folder deep, because Windows limits the length of a path.
            target = folder / name / "_".join(file.relative_to(common).parts[-3:])
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("ab") as notice:
                notice.write(file.read_bytes())


def of_python(*homes: Path) -> list[Path]:
    files = (home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    return [file for file in files if file.is_file()]


def of_packages(modules: Iterable[str]) -> Notices:
    owners = metadata.packages_distributions()
    names = {owner for module in modules for owner in owners.get(module.split(".")[0], [])}
    return {
        f"{package.name}-{package.version}": [
            Path(file.locate())
            for file in package.files or []
            if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        for package in map(metadata.distribution, names)
        if not package.name.lower().startswith(COVERED_BY_QT_NOTICE)
    }


def of_conda_packages(home: Path, libraries: set[Path]) -> Notices:
    """A Python from conda takes zlib, libffi and the like from packages of their own."""
    packages = (json.loads(record.read_bytes()) for record in home.glob("conda-meta/*.json"))
    return {
        f"system/{package['name']}": [
            file for file in Path(package["extracted_package_dir"], "info", "licenses").rglob("*") if file.is_file()
        ]
        or [home / file for file in package["files"] if file.startswith("share/licenses/")]
        for package in packages
        if any(home / file in libraries for file in package["files"])
    }


def of_debian_packages(libraries: set[Path]) -> Notices:
    patterns = [f"*/{path.name}" for path in libraries if str(path).startswith(("/lib", "/usr/lib"))]
    if not (patterns and shutil.which("dpkg-query")):
        return {}
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False)
    names = {line.split(":")[0] for line in found.stdout.splitlines() if not line.startswith("diversion ")}
    return {f"system/{name}": [Path("/usr/share/doc", name, "copyright")] for name in names}
