"""Writes the samples in data/. It is seeded, so they come out the same. It needs scikit-learn."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_breast_cancer

DATA = Path(__file__).resolve().parents[1] / "data"
Floats = NDArray[np.float64]


def simulated(seed: int, rows: int, z: Callable[[Floats, Floats], Floats], gap: float = 0) -> str:
    """Marks between 30 and 100; each student is admitted with probability σ(z), and none has |z| < gap."""
    random = np.random.default_rng(seed)
    scores = random.uniform(30, 100, (4 * rows, 2)).round(1)
    scores = scores[np.abs(z(*scores.T)) >= gap][:rows]
    admitted = z(*scores.T) > random.logistic(size=rows)
    lines = [f"{first},{second},{outcome:d}\n" for (first, second), outcome in zip(scores, admitted, strict=True)]
    return "# Simulated students. None of them is a real person.\nExam 1,Exam 2,Admitted\n" + "".join(lines)


def breast_cancer() -> str:
    source = load_breast_cancer()
    lines = [f"{row[0]},{row[1]},{1 - benign}\n" for row, benign in zip(source.data, source.target, strict=True)]
    credit = "# Breast Cancer Wisconsin (Diagnostic): Wolberg, Mangasarian, Street and Street. CC BY 4.0.\n"
    return credit + "Mean radius,Mean texture,Malignant\n" + "".join(lines)


def samples() -> dict[str, str]:
    return {
        "admissions": simulated(11, 100, lambda a, b: 0.19 * a + 0.18 * b - 22.6),
        "separable": simulated(2, 80, lambda a, b: 2 * a + 3 * b - 320, gap=22),
        "overlap": simulated(3, 200, lambda a, b: 0.035 * a + 0.03 * b - 4.2),
        "imbalanced": simulated(4, 300, lambda a, b: 0.07 * a + 0.06 * b - 11.8),
        "ring": simulated(5, 140, lambda a, b: 3.4 - ((a - 65) ** 2 + (b - 65) ** 2) / 210),
        "breast_cancer": breast_cancer(),
    }


if __name__ == "__main__":
    for name, text in samples().items():
        (DATA / f"{name}.csv").write_text(text, encoding="utf-8", newline="\n")
