"""Times each feature beside its baseline, in one run, and prints Markdown tables.

    python scripts/benchmark.py [PART ...] [--rows 100 1000 100000]

It needs the `test` extra and a display (or QT_QPA_PLATFORM=offscreen). The `benchmark` extra adds glum as a peer.
"""

import argparse
import importlib
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

PARTS = ("window", "python", "processes", "growth")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rows", nargs="+", type=int, default=[100, 1000, 100_000])
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    if not options.parts:
        print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    if options.parts in (["window"], ["growth"]):
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the launcher does
    with tempfile.TemporaryDirectory() as folder:
        for part in options.parts or PARTS:
            if len(options.parts) == 1:
                importlib.import_module(f"benchmarks.{part}").run(options.rows, Path(folder))
            else:  # each in a process of its own, as the window sets NumPy up differently
                subprocess.run([sys.executable, __file__, part, "--rows", *map(str, options.rows)], check=True)


if __name__ == "__main__":
    main()
