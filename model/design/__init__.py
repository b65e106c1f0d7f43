"""From rows to X: which terms a model has, in which units, and a θ that weighs them."""
