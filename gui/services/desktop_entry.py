"""Adds Logit Lab to the application menu of Linux or macOS, for this user, and takes it away again."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from model.common.language import tr

from ..theme import APP_ICON, RESOURCES
from .notices import Notices

MIME_TYPE = "application/x-logit-lab"
_MIME_INFO = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}"><comment>Logit Lab work</comment><glob pattern="*.logit"/></mime-type>
  <mime-type type="{MIME_TYPE}-lesson"><comment>Logit Lab lesson</comment><glob pattern="*.lesson"/></mime-type>
</mime-info>
"""
IS_OFFERED = sys.platform != "win32"  # there, the installer does it


def launch_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    return [sys.executable, str(RESOURCES.parent / "main.py")]


def entry_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Applications" / "Logit Lab Launcher.app"
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.ApplicationsLocation))
    return folder / "logit-lab.desktop"


def is_installed() -> bool:
    return entry_path().exists()


def toggle(notices: Notices) -> None:
    try:
        if is_installed():
            _remove(entry_path())
            notices.mention(tr("Logit Lab was taken out of the application menu."))
        else:
            entry_path().parent.mkdir(parents=True, exist_ok=True)
            (_add_on_macos if sys.platform == "darwin" else _add_on_linux)(entry_path())
            notices.mention(tr("Logit Lab is now in the application menu."))
    except OSError as error:
        notices.alarm(tr("The application menu could not be changed: {reason}", reason=error))


def _remove(entry: Path) -> None:
    if entry.is_dir():
        shutil.rmtree(entry)
        return
    entry.unlink()
    if entry.suffix == ".desktop":
        _mime_file(entry).unlink(missing_ok=True)
        _refresh_databases(entry)


def _add_on_linux(entry: Path) -> None:
    def quoted(argument: str) -> str:
        escaped = "".join("\\" + char if char in '"`$\\' else char for char in argument)
        return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'

    lines = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Logit Lab",
        "Comment=Watch logistic regression learn",
        f"Exec={' '.join(map(quoted, launch_command()))} %f",
        f"Icon={APP_ICON}",
        "Categories=Education;Math;",
        f"MimeType={MIME_TYPE};{MIME_TYPE}-lesson;",
        "StartupWMClass=LogitLab",
    ]
    entry.write_text("\n".join(lines) + "\n", encoding="utf-8")
    _mime_file(entry).parent.mkdir(parents=True, exist_ok=True)
    _mime_file(entry).write_text(_MIME_INFO, encoding="utf-8")
    _refresh_databases(entry)


def _mime_file(entry: Path) -> Path:
    return entry.parents[1] / "mime" / "packages" / "logit-lab.xml"


def _refresh_databases(entry: Path) -> None:
    # The bundle's own libraries must not stand in for the system's in the system's programs.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    for program, folder in (
        ("update-mime-database", _mime_file(entry).parents[1]),
        ("update-desktop-database", entry.parent),
    ):
        if shutil.which(program):
            subprocess.run([program, folder], capture_output=True, env=environment, check=False)


def _add_on_macos(entry: Path) -> None:
    import plistlib

    contents = entry / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True)
    launcher = contents / "MacOS" / "launch"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(launch_command())} "$@"\n', encoding="utf-8")
    launcher.chmod(0o755)
    shutil.copyfile(APP_ICON.with_suffix(".icns"), contents / "Resources" / "app.icns")
    about = {
        "CFBundleName": "Logit Lab",
        "CFBundleExecutable": "launch",
        "CFBundleIconFile": "app.icns",
        "CFBundlePackageType": "APPL",
        # A script has no architecture of its own, so macOS would start it under Rosetta.
        "LSArchitecturePriority": [platform.machine()],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
