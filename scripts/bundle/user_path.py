"""`logit-lab-path add` puts its own folder on this Windows user's PATH, and `logit-lab-path remove` takes it off.

The installer cannot do this itself, because NSIS holds no text longer than 1,023 letters, and a PATH can be longer.
"""

import ctypes
import sys
from pathlib import Path, PureWindowsPath

EVERY_WINDOW, SETTING_CHANGED, UNLESS_HUNG = 0xFFFF, 0x1A, 2


def edited(path: str, folder: str, is_wanted: bool) -> str:
    """`path` with `folder` first or absent, and the rest exactly as it was."""
    entries = path.split(";") if path else []
    others = [entry for entry in entries if PureWindowsPath(entry) != PureWindowsPath(folder)]
    return ";".join([folder, *others] if is_wanted else others)


if sys.platform == "win32":
    import winreg

    def main() -> None:
        if sys.argv[1:] not in (["add"], ["remove"]):
            sys.exit("Usage: logit-lab-path add|remove")
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                path, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                path, kind = "", winreg.REG_EXPAND_SZ
            winreg.SetValueEx(key, "Path", 0, kind, edited(path, str(Path(sys.executable).parent), "add" in sys.argv))
        # Explorer then hands the new PATH to each terminal that it opens.
        ctypes.windll.user32.SendMessageTimeoutW(
            EVERY_WINDOW, SETTING_CHANGED, None, "Environment", UNLESS_HUNG, 1000, None
        )

    if __name__ == "__main__":
        main()
