"""Builds the app that needs no Python, and an archive of it, into dist/: `python scripts/build_app.py [--yes]`."""

import subprocess
import sys

from environment import ROOT, prepare

if __name__ == "__main__":
    sys.exit(subprocess.call([prepare(["bundle"], with_window=True), "-m", "scripts.bundle.build"], cwd=ROOT))
