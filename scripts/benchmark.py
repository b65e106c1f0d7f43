"""Times each feature beside its baseline, in one run, and prints Markdown tables.

    python scripts/benchmark.py [PART ...] [--rows 100 10000 1000000]

It needs the `test` extra, and a display (or QT_QPA_PLATFORM=offscreen).
"""

import argparse
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

PARTS = ("window", "window_files", "python", "optimisers", "files", "pictures", "processes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rows", nargs="+", type=int, default=[100, 10_000, 1_000_000])
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as folder:
        for part in options.parts or PARTS:
            importlib.import_module(f"benchmarks.{part}").run(options.rows, Path(folder))


if __name__ == "__main__":
    main()
