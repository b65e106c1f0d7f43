"""Logistic regression: the numbers, the files and the state of the lesson. Start reading at `lecture`.

>>> dataset = load("ex2data1.txt")
>>> train(dataset, Settings(method="gd")).theta
"""

from .common.errors import DataError
from .data.dataset import Dataset
from .data.reading import load
from .data.variable import Outcome, Variable
from .fitting.best import Fit, best_fit
from .fitting.cross_validation import cross_validate
from .fitting.run import Run
from .fitting.settings import Settings
from .fitting.status import Status
from .fitting.training import train
from .results.inference import Goodness, coefficients, likelihood_ratio

__version__ = "2.0.0"
__all__ = ["DataError", "Dataset", "Fit", "Goodness", "Outcome", "Run", "Settings", "Status", "Variable"]
__all__ += ["best_fit", "coefficients", "cross_validate", "likelihood_ratio", "load", "train"]
