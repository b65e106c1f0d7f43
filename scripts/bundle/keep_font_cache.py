"""Stands in for PyInstaller's matplotlib hook, which has the font cache rebuilt in a new folder at every launch.

matplotlib stores its own fonts' paths relative to itself, so one lasting cache serves wherever the app is moved.
"""

import os

from PySide6.QtCore import QStandardPaths

_cache = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericCacheLocation)
os.environ["MPLCONFIGDIR"] = f"{_cache}/LogitLab/matplotlib"
