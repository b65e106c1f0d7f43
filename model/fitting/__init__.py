"""Finding θ: the cost, the optimisers and their recorded runs, the best fit, and cross-validation."""
