"""Every optimiser has one shape: `(task, start, record)`. To add one, write it and list it here."""

from dataclasses import dataclass

from ..common.language import phrase
from .descent import adam, gradient_descent, mini_batch, momentum
from .newton import newton
from .scipy_methods import lbfgs, tnc
from .task import Optimiser


@dataclass(frozen=True)
class Method:
    title: str
    optimise: Optimiser
    alpha: float | None = None  # the default learning rate; None if it chooses its own steps


METHODS = {
    "gd": Method(phrase("Gradient descent"), gradient_descent, alpha=1.0),
    "tnc": Method(phrase("TNC"), tnc),
    "sgd": Method(phrase("Mini-batch"), mini_batch, alpha=1.0),
    "momentum": Method(phrase("Momentum"), momentum, alpha=1.0),
    "adam": Method(phrase("Adam"), adam, alpha=0.1),
    "newton": Method(phrase("Newton"), newton),
    "lbfgs": Method(phrase("L-BFGS-B"), lbfgs),
}
