"""The bundle's `logit-fit`."""

import os
import sys

# NumPy's BLAS for Windows can crash with two threads in it at once, unless it starts none of its own.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from model.cli import console

sys.exit(console())
