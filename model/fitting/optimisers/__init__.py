"""Every optimiser has one shape: `(task, start, record)`. To add one, write it and list it here."""

from dataclasses import dataclass

from ...common.language import phrase
from .descent import adam, gradient_descent, mini_batch, momentum
from .newton import newton
from .scipy_methods import lbfgs, tnc
from .task import Optimiser


@dataclass(frozen=True)
class Method:
    title: str
    optimise: Optimiser
    move: str = r"\Delta\theta"  # what a step adds to θ, in LaTeX
    rule: str = ""  # the same in a few words
    alpha: float | None = None  # the default learning rate; None if it chooses its own steps
    is_noisy: bool = False  # its cost rises now and then by design


METHODS = {
    "gd": Method(phrase("Gradient descent"), gradient_descent, r"-\alpha\nabla J", alpha=1.0),
    "tnc": Method(phrase("TNC"), tnc, rule=phrase("The move is an estimate of Newton’s, then a search along it.")),
    "sgd": Method(
        phrase("Mini-batch"),
        mini_batch,
        r"-\alpha\nabla J_B",
        phrase("The move follows the gradient on a random batch of rows, B."),
        alpha=1.0,
        is_noisy=True,
    ),
    "momentum": Method(
        phrase("Momentum"),
        momentum,
        r"-\alpha v",
        phrase("The velocity v is 0.9 × the last one, plus the gradient."),
        alpha=1.0,
        is_noisy=True,
    ),
    "adam": Method(
        phrase("Adam"),
        adam,
        r"-\alpha\,g/s",
        phrase("g is the gradient’s running mean, and s its root mean square."),
        alpha=0.1,
        is_noisy=True,
    ),
    "newton": Method(phrase("Newton"), newton, r"-H^{-1}\nabla J", phrase("The move is halved until the cost falls.")),
    "lbfgs": Method(
        phrase("L-BFGS-B"), lbfgs, rule=phrase("The move is learned from recent gradients, then searched along.")
    ),
}
