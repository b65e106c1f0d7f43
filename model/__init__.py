"""Logistic regression on two scores: the numbers, the files and the state of the lesson.

>>> dataset = load("ex2data1.txt")
>>> train(dataset, Settings(method="gd")).theta
"""

from .common.errors import DataError
from .dataset import Dataset
from .optimum import Fit, best_fit
from .reading import load
from .settings import Settings
from .status import Status
from .training import Run, train

__version__ = "1.1.0"
__all__ = ["DataError", "Dataset", "Fit", "Run", "Settings", "Status", "best_fit", "load", "train"]
