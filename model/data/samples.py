"""The data sets that come with the app."""

from dataclasses import dataclass
from pathlib import Path

from ..common.language import phrase
from .dataset import Dataset
from .reading import Choice, interpret, read_tables

FOLDER = Path(__file__).resolve().parents[2] / "data"
_TWO_SCORES = Choice(features=(1, 2), label=3)


@dataclass(frozen=True)
class Sample:
    title: str
    choice: Choice = _TWO_SCORES
    interactions: tuple[tuple[str, str], ...] = ()


SAMPLES = {
    "admissions": Sample(phrase("Admissions (simulated)")),
    "hours": Sample(phrase("Hours: one predictor (simulated)"), Choice(features=(1,), label=2)),
    "tutoring": Sample(
        phrase("Tutoring: categories (simulated)"),
        Choice(features=(1, 2, 3), label=4),
        (("Midterm", "Tutored"),),
    ),
    "extra_help": Sample(phrase("Extra help: a confounder (simulated)")),
    "separable": Sample(phrase("Separable (simulated)")),
    "overlap": Sample(phrase("Heavy overlap (simulated)")),
    "imbalanced": Sample(phrase("Imbalanced (simulated)")),
    "ring": Sample(phrase("Ring (simulated)")),
    "breast_cancer": Sample(phrase("Breast cancer (Wisconsin, CC BY 4.0)")),
    "breast_cancer_ten": Sample(
        phrase("Breast cancer: ten predictors (CC BY)"), Choice(features=tuple(range(1, 11)), label=11)
    ),
}


def sample_path(key: str) -> Path:
    return FOLDER / f"{key}.csv"


def load_sample(key: str) -> Dataset:
    return interpret(read_tables(sample_path(key)), SAMPLES[key].choice).settled()
