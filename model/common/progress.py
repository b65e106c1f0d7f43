"""How long work reports its progress and learns that it is no longer wanted."""

from collections.abc import Callable

type Progress = Callable[[float], None]
"""Takes the share of the work that is done. It may raise `Cancelled`."""


class Cancelled(Exception):
    """Raised by a progress callback to end the work."""


def unwatched(_done: float) -> None:
    """The progress callback for work that nobody watches."""


def part_of(progress: Progress, done: float, parts: float, size: float = 1) -> Progress:
    """For the next `size` parts of a longer piece of work."""
    return lambda share: progress((done + size * share) / parts)
