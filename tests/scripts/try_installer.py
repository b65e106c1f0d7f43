"""Installs, uses, upgrades and uninstalls the Windows app in dist/, in that order.

scripts/check_windows.py runs this file. pytest does not collect it unasked, because it changes the user's Windows.
"""

import ctypes
import json
import os
import shutil
import subprocess
import tempfile
import time
import winreg
import zipfile
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm

from model import __version__

LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\LogitLab"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Logit Lab.lnk")
SYSTEM = Path(os.environ["WINDIR"], "system32")
# Longer than any text that NSIS can hold, and with a variable that must stay unexpanded.
LONG_PATH = ";".join(rf"%USERPROFILE%\工具 {number}" for number in range(80))
TRIAL = "演示 folder"


def registered(key, name=""):
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def set_user_path(path):
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        winreg.SetValueEx(key, "Path", 0, winreg.REG_EXPAND_SZ, path)


def opening_command(extension):
    kind = registered(rf"Software\Classes\{extension}")
    return registered(rf"Software\Classes\{kind}\shell\open\command")


def without_python():
    """The environment of a new terminal on a computer that has only Windows and the app."""
    own = [entry for entry in registered("Environment", "Path").split(";") if TRIAL in entry]
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("QT_", "PYTHON", "OPENBLAS"))}
    return kept | {"PATH": ";".join([str(SYSTEM), *own])}


def wait_until(is_so):
    deadline = time.monotonic() + 180
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def window_titles():
    user32, window, title = ctypes.windll.user32, None, ctypes.create_unicode_buffer(500)
    while window := user32.FindWindowExW(None, window, None, None):
        user32.GetWindowTextW(window, title, len(title))
        yield title.value


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def uninstall():
    subprocess.run(registered(LISTING, "QuietUninstallString"), check=True, timeout=180)
    wait_until(lambda: not registered(LISTING, "DisplayName"))  # a copy of the uninstaller does the work


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if TRIAL not in (registered(LISTING, "InstallLocation") or TRIAL):
        pytest.fail("Logit Lab is installed for this user, and this trial would remove it. Uninstall it first.")
    return tmp_path_factory.mktemp("programs") / TRIAL / "Logit Lab"


@pytest.fixture(scope="module")
def path_before(folder):
    real = registered("Environment", "Path") or ""
    set_user_path(padded := f"{LONG_PATH};{real}")
    yield padded
    set_user_path(real)


@pytest.fixture(scope="module")
def install(root, path_before):
    setup = root / "dist" / f"LogitLab-{__version__}-Windows-Setup.exe"
    # NSIS takes the folder last and unquoted.
    yield lambda folder=None: subprocess.call(f'"{setup}" /S' + (f" /D={folder}" if folder else ""), timeout=600)
    if registered(LISTING, "DisplayName"):
        uninstall()


@pytest.fixture(scope="module")
def app_files(root):
    (archive,) = (root / "dist").glob(f"LogitLab-{__version__}-Windows-*.zip")
    with zipfile.ZipFile(archive) as portable:
        names = {name.removeprefix("LogitLab/") for name in portable.namelist() if not name.endswith("/")}
    return names | {"Uninstall Logit Lab.exe"}


def test_another_programs_folder_is_refused(install, tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "_internal" / "theirs.dll").touch()
    assert install(tmp_path) != 0
    assert files_in(tmp_path) == {"_internal/theirs.dll"}


def test_installing_gives_what_the_portable_archive_holds(install, folder, app_files, path_before):
    assert install(folder) == 0
    assert files_in(folder) == app_files
    assert any(name.startswith("_internal/licences/Python/") for name in app_files)
    assert SHORTCUT.is_file()
    assert registered(LISTING, "DisplayVersion") == __version__
    assert registered("Environment", "Path") == f"{folder};{path_before}"
    assert opening_command(".logit") == opening_command(".lesson") == f'"{folder}\\LogitLab.exe" "%1"'


def test_the_self_test_passes(folder):
    (report := Path(tempfile.gettempdir(), "LogitLab-self-test.txt")).unlink(missing_ok=True)
    done = subprocess.run([folder / "LogitLab.exe", "--self-test"], env=without_python(), cwd=SYSTEM, timeout=900)
    assert done.returncode == 0, report.read_text(encoding="utf-8") if report.exists() else "see its output"


def test_logit_fit_is_found_by_the_command_line(folder, tmp_path):
    random = np.random.default_rng(0)
    scores = random.uniform(30, 100, (200, 2))
    passed = scores @ (0.09, 0.06) - 9.6 > random.logistic(size=200)
    np.savetxt(file := tmp_path / "成绩 单.csv", np.column_stack([scores, passed]), fmt="%.6f,%.6f,%d")
    printed = subprocess.check_output(f'logit-fit "{file}" --json', shell=True, env=without_python(), cwd=tmp_path)
    expected = sm.Logit(passed.astype(float), sm.add_constant(scores)).fit(disp=0)
    assert json.loads(printed)["cost"] == pytest.approx(-expected.llf / 200, rel=1e-4)


def test_saved_work_opens_and_the_open_app_is_not_replaced(install, folder, app_files, root, tmp_path):
    work = shutil.copy(root / "tests" / "fixtures" / "version1.logit", tmp_path / "我的 作业.logit")
    with subprocess.Popen(opening_command(".logit").replace("%1", str(work)), env=without_python()) as app:
        try:
            wait_until(lambda: any(work.stem in title for title in window_titles()))
            assert install() != 0
            assert files_in(folder) == app_files
        finally:
            app.kill()


def test_upgrading_leaves_nothing_stale(install, folder, app_files, path_before):
    (folder / "_internal" / "only-in-the-older-copy.dll").touch()
    (folder / "mine.logit").touch()
    assert install() == 0
    assert files_in(folder) == app_files | {"mine.logit"}
    assert registered("Environment", "Path") == f"{folder};{path_before}"


def test_uninstalling_leaves_only_the_users_files(folder, path_before):
    uninstall()
    assert [path.name for path in folder.iterdir()] == ["mine.logit"]
    assert not SHORTCUT.exists()
    assert registered("Environment", "Path") == path_before
    assert [registered(rf"Software\Classes\{extension}") for extension in (".logit", ".lesson")] == [None, None]
