"""The parts of the window. Each draws from the state and tells the controller what the user did; none calls another."""

from dataclasses import dataclass

from model.common.language import phrase


@dataclass(frozen=True)
class Panel:
    title: str
    tip: str
    is_tall: bool = False  # in a small window, the what-if card makes room for it


PANELS = {
    "cost": Panel(phrase("Cost"), phrase("The cost at each step")),
    "step": Panel(phrase("This step"), phrase("The update, with its numbers in"), is_tall=True),
    "own": Panel(phrase("Your θ"), phrase("Type a θ and see its cost and gradient"), is_tall=True),
    "sigmoid": Panel(phrase("Sigmoid"), phrase("Every student on the curve")),
    "landscape": Panel(phrase("Landscape"), phrase("The cost as a map, with each run’s path"), is_tall=True),
    "races": Panel(phrase("Races"), phrase("Compare methods and learning rates"), is_tall=True),
    "results": Panel(phrase("Results"), phrase("The threshold, the confusion matrix and the ROC curve")),
    "weights": Panel(phrase("Weights"), phrase("The best fit’s coefficients, and what they mean"), is_tall=True),
    "whatif": Panel(phrase("What if"), phrase("The working, what it would take, and lists of applicants")),
    "data": Panel(phrase("Data"), phrase("The rows, and those that were set aside"), is_tall=True),
}

CONFUSION_CELLS = {  # by the actual class, then the predicted one
    (True, True): phrase("True positives"),
    (True, False): phrase("False negatives"),
    (False, True): phrase("False positives"),
    (False, False): phrase("True negatives"),
}
