"""Guided lessons. A lesson is data, and can run nothing; docs/lesson-format.md describes it."""

from .capture import own_copy, with_screen, without_data
from .files import SUFFIX, built_in, is_lesson_file, mistake_in, read, write
from .pages import (
    asks,
    at_page,
    changes,
    current_page,
    finished,
    is_asking,
    left,
    rehearse,
    revealed,
    settled,
    with_guess,
)
from .words import Words, following, words_of

__all__ = [
    "SUFFIX",
    "Words",
    "asks",
    "at_page",
    "built_in",
    "changes",
    "current_page",
    "finished",
    "following",
    "is_asking",
    "is_lesson_file",
    "left",
    "mistake_in",
    "own_copy",
    "read",
    "rehearse",
    "revealed",
    "settled",
    "with_guess",
    "with_screen",
    "without_data",
    "words_of",
    "write",
]
