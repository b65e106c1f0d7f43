"""Opens Logit Lab: `python main.py [FILE]`."""

import gc
import importlib
import os
import sys
from pathlib import Path


def main() -> int:
    # First on the path, so that a student's own model.py cannot stand in for the app's.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    # Workers share NumPy with the window. On Windows, two threads inside a threaded BLAS can crash the process.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    gc.disable()  # launching makes many objects and no garbage; `run` switches it back on
    # Before PySide, which reads the source of every module that is imported after it.
    for name in ("matplotlib.figure", "matplotlib.backends.backend_agg", "model.session.lessons", "model.cli.options"):
        importlib.import_module(name)
    from gui.shell.app import run

    return run(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
