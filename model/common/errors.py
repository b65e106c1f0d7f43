"""The ways in which the model says no."""


class DataError(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show to anyone."""
