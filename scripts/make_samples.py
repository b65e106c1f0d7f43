"""Writes the samples in data/. It is seeded, so they come out the same. It needs scikit-learn."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_breast_cancer

DATA = Path(__file__).resolve().parents[1] / "data"
type Floats = NDArray[np.float64]


def simulated(seed: int, rows: int, z: Callable[[Floats, Floats], Floats], gap: float = 0) -> str:
    """Marks between 30 and 100; each student is admitted with probability σ(z), and none has |z| < gap."""
    random = np.random.default_rng(seed)
    scores = random.uniform(30, 100, (4 * rows, 2)).round(1)
    scores = scores[np.abs(z(*scores.T)) >= gap][:rows]
    admitted = z(*scores.T) > random.logistic(size=rows)
    return _csv("Exam 1,Exam 2,Admitted", *scores.T, admitted.astype(int))


def admissions() -> str:
    """Those who are strong in one exam are weak in the other, so descent's boundary has to swing into place."""
    random = np.random.default_rng(16)
    scores = (
        random.multivariate_normal((0, 0), [[1, -0.72], [-0.72, 1]], 100, method="cholesky") * 14 + (53, 66)
    ).round(1)
    scores = scores.clip(20, 100)
    admitted = (scores - (53, 66)) @ (0.3, 0.19) + 0.3 > random.logistic(size=100)
    return _csv("Exam 1,Exam 2,Admitted", *scores.T, admitted.astype(int))


def hours() -> str:
    random = np.random.default_rng(3)
    studied = random.uniform(0, 12, 60).round(1)
    return _csv(
        "Hours of study,Result", studied, np.where(0.75 * (studied - 5.5) > random.logistic(size=60), "Pass", "Fail")
    )


def tutoring() -> str:
    """Tutoring helps most where the midterm was weak."""
    random = np.random.default_rng(4)
    midterm, is_tutored = random.integers(25, 96, 240), random.random(240) < 0.4
    shift = random.choice(3, 240)
    z = 0.13 * (midterm - 60) + is_tutored * (1.3 - 0.075 * (midterm - 60)) + np.array([0, -0.9, 0.3])[shift]
    columns = midterm, np.where(is_tutored, "Yes", "No"), np.array(["Afternoon", "Evening", "Morning"])[shift]
    return _csv("Midterm,Tutored,Class,Result", *columns, np.where(z > random.logistic(size=240), "Pass", "Fail"))


def extra_help() -> str:
    """Help raises everyone's chance, but the weakest take the most, so by itself it looks harmful."""
    random = np.random.default_rng(1)
    midterm = random.normal(60, 14, 200).round().clip(25, 98).astype(int)
    helped = (10 - 0.26 * (midterm - 60) + random.normal(0, 2.4, 200)).round(1).clip(0, None)
    z = 0.22 * (midterm - 60) + 0.4 * (helped - 10)
    return _csv(
        "Hours of help,Midterm,Result", helped, midterm, np.where(z > random.logistic(size=200), "Pass", "Fail")
    )


def _csv(
    header: str, *columns: NDArray[Any], credit: str = "Simulated students. None of them is a real person."
) -> str:
    return f"# {credit}\n{header}\n" + "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def breast_cancer(measurements: int) -> str:
    source = load_breast_cancer()
    header = ",".join([*(name.capitalize() for name in source.feature_names[:measurements]), "Malignant"])
    credit = "Breast Cancer Wisconsin (Diagnostic): Wolberg, Mangasarian, Street and Street. CC BY 4.0."
    return _csv(header, *source.data.T[:measurements], 1 - source.target, credit=credit)


def samples() -> dict[str, str]:
    return {
        "admissions": admissions(),
        "hours": hours(),
        "tutoring": tutoring(),
        "extra_help": extra_help(),
        "separable": simulated(2, 80, lambda a, b: 2 * a + 3 * b - 320, gap=22),
        "overlap": simulated(3, 200, lambda a, b: 0.035 * a + 0.03 * b - 4.2),
        "imbalanced": simulated(4, 300, lambda a, b: 0.07 * a + 0.06 * b - 11.8),
        "ring": simulated(5, 140, lambda a, b: 3.4 - ((a - 65) ** 2 + (b - 65) ** 2) / 210),
        "breast_cancer": breast_cancer(2),
        "breast_cancer_ten": breast_cancer(10),
    }


if __name__ == "__main__":
    for name, text in samples().items():
        (DATA / f"{name}.csv").write_text(text, encoding="utf-8", newline="\n")
