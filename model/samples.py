"""The data sets that come with the app."""

from pathlib import Path

import numpy as np

from .common.language import phrase
from .dataset import Dataset, Names

FOLDER = Path(__file__).resolve().parents[1] / "data"
SAMPLES = {
    "admissions": phrase("Admissions (simulated)"),
    "separable": phrase("Separable (simulated)"),
    "overlap": phrase("Heavy overlap (simulated)"),
    "imbalanced": phrase("Imbalanced (simulated)"),
    "ring": phrase("Ring (simulated)"),
    "breast_cancer": phrase("Breast cancer (Wisconsin, CC BY 4.0)"),
}


def load_sample(key: str) -> Dataset:
    """Without the general reader, which the launch need not wait for."""
    _credit, header, *rows = (FOLDER / f"{key}.csv").read_text(encoding="utf-8").splitlines()
    first, second, outcome = header.split(",")
    table = np.loadtxt(rows, delimiter=",")
    return Dataset(table[:, :2], table[:, 2], Names((first, second), outcome))
