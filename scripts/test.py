"""Installs what the tests need, and runs them with no display: `python scripts/test.py [--yes] [pytest's options]`.

On Linux, `--oldest` takes the oldest Python and dependencies that are allowed, and `--newest` the newest.
"""

import subprocess
import sys

from conda_forge import PYTHONS, python_for_tests
from environment import ROOT, passed_on, prepare

if __name__ == "__main__":
    ages = {f"--{age}": age for age in PYTHONS}
    pythons = [python_for_tests(age) for option, age in ages.items() if option in sys.argv]
    pythons = pythons or [prepare(["test"], with_window=False)]
    statuses = [subprocess.call([python, "-m", "pytest", *passed_on(*ages)], cwd=ROOT) for python in pythons]
    sys.exit(max(statuses, key=abs))
