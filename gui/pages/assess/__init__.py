"""How good is the model, and what does it say? Always of the best fit."""
