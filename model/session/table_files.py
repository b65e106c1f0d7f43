"""Reading a table's file, or a pair of them, and reading it the same way next time."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..common.errors import DataError
from ..common.language import tr
from ..common.progress import Progress
from ..data.reading import Choice, Table, read_tables
from ..data.reading.classes import MOST_CLASSES
from .document import Document
from .state import State

type Files = tuple[Path, ...]  # the predictors' file, then the outcomes' if they are apart


def tables_in(files: Files, choice: Choice, progress: Progress) -> list[Table]:
    return read_tables(files[0], choice, progress, files[1] if len(files) > 1 else None)


def in_order(files: Files, progress: Progress) -> Files:
    """Of two files, the outcomes are in the one that ends with a few classes, or else in the narrower."""

    def unlike_outcomes(file: Path) -> tuple[bool, int, int]:
        try:
            table = read_tables(file, progress=progress, may_be_one_column=True)[0]
        except DataError as error:
            raise DataError(tr("{file}: {reason}", file=file.name, reason=error)) from None
        distinct = len(set(table.columns[table.width - 1].sample))
        return distinct > min(MOST_CLASSES, len(table) / 2), table.width, distinct

    return tuple(sorted(files, key=unlike_outcomes, reverse=True)) if len(files) > 1 else files


def memory_of(state: State) -> dict[str, Any]:
    """How the open file is read, as plain JSON that holds none of its rows."""
    return {
        "columns": _fingerprint(state.saved or ()),
        "choice": state.document.choice.to_json(),
        "outcomes": [str(file) for file in state.origin.sources[1:]],
    }


def as_remembered(file: Path, memory: dict[str, Any], progress: Progress) -> tuple[Document, Files] | None:
    """None if the file no longer has the same columns, or can no longer be read in that way."""
    with suppress(DataError, ValueError, KeyError, TypeError):
        files, choice = (file, *map(Path, memory["outcomes"])), Choice.from_json(memory["choice"])
        sheets = tables_in(files, choice, progress)
        if memory["columns"] == _fingerprint(sheets):
            document = Document.read(sheets, choice, progress)
            return None if document.problem else (document, files)
    return None


def _fingerprint(sheets: Sequence[Table]) -> str:
    """Changes with the file's sheets and columns, and gives none of its text away."""
    layout = [(table.sheet, table.header_line, table.header) for table in sheets]
    return hashlib.sha256(json.dumps(layout).encode()).hexdigest()
