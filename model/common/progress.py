"""How long work reports its progress and learns that it is no longer wanted."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Takes the share of the work that is done. It may raise `Cancelled`."""


class Cancelled(Exception):
    """Raised by a progress callback to end the work."""


def unwatched(_done: float) -> None:
    """The progress callback for work that nobody watches."""
