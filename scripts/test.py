"""Installs what the tests need, and runs them with no display: `python scripts/test.py [--yes] [pytest's options]`."""

import subprocess
import sys

from environment import ROOT, passed_on, prepare

if __name__ == "__main__":
    sys.exit(subprocess.call([prepare(["test"], with_window=False), "-m", "pytest", *passed_on()], cwd=ROOT))
