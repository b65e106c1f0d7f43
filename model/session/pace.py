"""The pace of playback. Most happens in a run's first steps, so they get most of the time."""

import math

LONGEST_SECONDS = 9.0
SELF_STEERING_SECONDS = 3.0  # for methods that choose their own steps, and need few
SLOWEST_STEP_SECONDS = 0.5
EVEN_STEPS = 4  # about this many steps pass at an even pace before it quickens


def share_at(step: float, last: int) -> float:
    """How far along the timeline a step lies, from 0 to 1."""
    return math.log1p(step / EVEN_STEPS) / math.log1p(last / EVEN_STEPS) if last else 0.0


def step_at(share: float, last: int) -> float:
    """The inverse of `share_at`."""
    return EVEN_STEPS * math.expm1(share * math.log1p(last / EVEN_STEPS))


def advanced(step: float, last: int, seconds: float, has_rate: bool) -> float:
    """Where playback stands after so many more seconds. `has_rate` says whether a method with an α is playing."""
    duration = min(LONGEST_SECONDS if has_rate else SELF_STEERING_SECONDS, SLOWEST_STEP_SECONDS * max(last, 1))
    share = share_at(step, last) + seconds / duration
    return last if share >= 1 else step_at(share, last)
