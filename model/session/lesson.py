"""A lesson, as its file has it. docs/lesson-format.md describes the keys of a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..common.language import tr
from ..data.dataset import Dataset

type Page = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str
    pages: tuple[Page, ...] = ()
    sample: str = ""  # for the pages that name no data; empty: the user's own
    needs_own_data: bool = False  # otherwise that is used if it is two scores, and a sample if not
    data: Mapping[str, Dataset] = field(default_factory=dict)
    key: str = ""  # of a lesson that comes with the app

    def translated(self, text: str) -> str:
        """A teacher's words stay as they were typed."""
        return tr(text) if self.key and text else text
