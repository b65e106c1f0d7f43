"""Gathers the licence notices of everything in the bundle."""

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
QT_NOTICE = """\
Logit Lab uses Qt and PySide6, copyright The Qt Company Ltd and other contributors, under the GNU Lesser
General Public License, version 3. That licence, and the General Public License on which it builds, are in
this folder. The libraries are unmodified and dynamically linked: you may replace the files in the PySide6
folder with your own builds. Their source is at https://download.qt.io/official_releases/, and the notices
of the code that Qt itself includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def gather(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    """`modules` are the bundled modules' names, and `libraries` the paths of the bundled binaries."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "gnu", folder / "Qt")
    (folder / "Qt" / "NOTICE.txt").write_text(QT_NOTICE, encoding="utf-8")
    _copy(ROOT / "LICENSE", folder / "LogitLab")
    _copy(ROOT / "data" / "README.md", folder / "samples")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        _copy(Path(home) / "LICENSE.txt", folder / "Python")
    owners = metadata.packages_distributions()
    for name in {owner for module in modules for owner in owners.get(module.split(".")[0], [])}:
        package = metadata.distribution(name)
        target = folder / f"{name}-{package.version}"
        target.mkdir()
        (target / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
        for file in package.files or []:
            if _NOTICE.search(file.name) and file.suffix not in (".py", ".pyc"):
                _copy(Path(file.locate()), target / "_".join(file.parts[1:-1]))
    if shutil.which("dpkg-query"):
        patterns = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
        found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False)
        for name in {line.split(":")[0] for line in found.stdout.splitlines()}:
            _copy(Path("/usr/share/doc") / name / "copyright", folder / "system" / name)


def _copy(file: Path, folder: Path) -> None:
    if file.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / file.name)
