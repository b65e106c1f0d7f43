"""Installs Logit Lab into a private environment, and opens it: `python scripts/run.py [FILE] [--yes]`."""

import subprocess
import sys

from environment import ROOT, passed_on, prepare

if __name__ == "__main__":
    sys.exit(subprocess.call([prepare([], with_window=True), ROOT / "main.py", *passed_on()]))
