"""Windows Python on Linux, by way of Wine. `python scripts/wine.py PROGRAM [ARGUMENTS]` runs any program there."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from conda_forge import CACHE, PYTHON_VERSION, create, install
from environment import ROOT, offer_packages, passed_on, receipt, requirements

PREFIX = CACHE / "wine"
PYTHON = CACHE / "windows" / "python.exe"
ICU = "78"
COLOUR_PROFILES = ("OpenColorProfileW", "WcsCreateIccProfile", "GetColorProfileFromHandle", "CloseColorProfile")
LINKER = "x86_64-w64-mingw32-ld"
# Each program, with its packages on Debian and Ubuntu.
PROGRAMS = {
    "wine": "wine wine64",
    "makensis": "nsis",
    LINKER: "binutils-mingw-w64-x86-64",
    "Xvfb": "xvfb",
    "fc-match": "fontconfig fonts-dejavu-core fonts-noto-cjk",
}
FONTS = ("DejaVu Sans", "DejaVu Sans:bold", "DejaVu Sans Mono", "sans:lang=zh-cn", "sans:lang=th")


@contextmanager
def windows() -> Iterator[None]:
    """Sets up whatever is missing. Inside this, `run` works."""
    if sys.platform != "linux":
        sys.exit("The Windows app is built on Windows, or on Linux by way of Wine.")
    offer_packages("Wine needs programs", {name: each for name, each in PROGRAMS.items() if not shutil.which(name)})
    _install_python()
    with _display():
        if not (made := receipt(PREFIX, [ICU, *COLOUR_PROFILES, *FONTS])).exists():
            _make_prefix()
            made.touch()
        yield


def run(*command: str | Path) -> int:
    """Runs a Windows program in the project's folder, and returns its exit status."""
    # Windows Python cannot start unless all three streams are pipes.
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        ["wine", *command], cwd=ROOT, env=_variables(), stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    )
    assert process.stdin
    process.stdin.close()
    relay = threading.Thread(target=_relay, args=[process.stdout], daemon=True)
    relay.start()
    status = process.wait()
    relay.join(1)  # Wine's services inherit the pipe, so its end may never come
    return status


def _relay(output: IO[bytes]) -> None:
    while chunk := os.read(output.fileno(), 4096):
        os.write(sys.stdout.fileno(), chunk)


def _variables() -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No offer to fetch Mono or Gecko, nothing added to the Linux menus, and no debugger to hang a crash.
        # Without WMI, which aborts in Wine 8, Python's `platform` asks the registry.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,wbemprox=d;ucrtbase=n,b;mscms=n",
        "WINEPATH": f"Z:{PYTHON.parent / 'Library' / 'bin'}".replace("/", "\\"),
        "LC_ALL": "C.UTF-8",
        "PYTHONUNBUFFERED": "1",
    }


@contextmanager
def _display() -> Iterator[None]:
    """The user's display, or else a virtual one."""
    if os.environ.get("DISPLAY"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        try:
            yield
        finally:
            with suppress(subprocess.TimeoutExpired):
                subprocess.run(["wineserver", "--wait"], env=_variables(), timeout=10, check=False)
            server.terminate()
            del os.environ["DISPLAY"]


def _install_python() -> None:
    home = create(PYTHON.parent.name, "--platform", "win-64", f"python={PYTHON_VERSION}")
    for name in ("bin", "lib"):  # laid out for Linux, and Wine would take lib for Lib
        shutil.rmtree(home / name, ignore_errors=True)
    packages, wanted = home / "Lib" / "site-packages", requirements(["test", "bundle"])
    if not receipt(packages, wanted).exists():
        shutil.rmtree(packages, ignore_errors=True)
        target = ("--python-platform", "windows", "--python-version", PYTHON_VERSION, "--target", packages)
        install(sys.executable, wanted, *target)
        (packages / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2\n", "ascii")  # Wine 8 lacks it
        receipt(packages, wanted).touch()


def _make_prefix() -> None:
    print(f"Setting up Wine in {PREFIX}.", flush=True)
    shutil.rmtree(PREFIX, ignore_errors=True)
    if run("wineboot", "--init") or run("winecfg", "-v", "win10"):
        sys.exit("Wine could not be set up.")
    subprocess.run(["wineserver", "--wait"], env=_variables(), check=True)
    # Wine links Documents, Desktop and the like to the real home folder.
    for link in [path for path in PREFIX.glob("drive_c/users/*/*") if path.is_symlink()]:
        link.unlink()
        link.mkdir()
    for pattern in FONTS:
        font = Path(subprocess.check_output(["fc-match", "--format", "%{file}", pattern], text=True))
        shutil.copy(font, PREFIX / "drive_c" / "windows" / "Fonts")
    _add_stand_ins(PREFIX / "drive_c" / "windows" / "system32")


def _add_stand_ins(system: Path) -> None:
    """What Windows 10 has and Wine 8 lacks. scripts/bundle/unused.py keeps all of it out of the bundle."""
    icu = create("icu", "--platform", "win-64", "--no-deps", f"icu={ICU}") / "Library" / "bin"
    for library in (PYTHON.with_name("ucrtbase.dll"), icu / f"icuuc{ICU}.dll", icu / f"icudt{ICU}.dll"):
        (system / library.name).unlink(missing_ok=True)
        shutil.copy(library, system)
    qt = (PYTHON.parent / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    converters = {name.decode() for name in re.findall(rb"ucnv_\w+", qt, re.IGNORECASE)}
    _forward(system / "icuuc.dll", {name: f"icuuc{ICU}.{name}_{ICU}" for name in converters})
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    _forward(system / "mscms.dll", dict.fromkeys(COLOUR_PROFILES, "kernel32.IsDebuggerPresent"))  # 0: there is none


def _forward(library: Path, functions: dict[str, str]) -> None:
    """Writes a DLL whose functions are all another's, in place of any that Wine has."""
    library.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        lines = [f"LIBRARY {library.name}", "EXPORTS", *(f"{name}={real}" for name, real in functions.items()), ""]
        (definition := Path(folder) / "exports.def").write_text("\n".join(lines), encoding="ascii")
        subprocess.run([LINKER, "--shared", "-e", "0", "-o", library, definition], check=True)


if __name__ == "__main__":
    with windows():
        sys.exit(run(*(PYTHON if word == "python" else word for word in passed_on())))
