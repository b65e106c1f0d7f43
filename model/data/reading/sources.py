"""The first step of reading: from a file, pasted text or a DataFrame to tables of cells."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Progress, unwatched
from ..variable import name_key
from .cells import Cells
from .choice import Choice
from .formats import read_format, read_frame
from .limits import MAX_BYTES, require_within_limits
from .table import Table
from .text import read_text

if TYPE_CHECKING:
    from pandas import DataFrame

NO_CHOICE = Choice()


def read_tables(
    source: Path | str | DataFrame,
    choice: Choice = NO_CHOICE,
    progress: Progress = unwatched,
    outcomes: Path | None = None,
    may_be_one_column: bool = False,
) -> list[Table]:
    """A table for each sheet. A `str` is pasted text. The columns of `outcomes` are added after the source's."""
    if outcomes is not None:
        try:
            others = read_tables(outcomes, choice, progress, may_be_one_column=True)
        except DataError as error:
            raise DataError(tr("{file}: {reason}", file=outcomes.name, reason=error)) from None
        if len(others) > 1:
            raise DataError(tr("The file of outcomes has several sheets. Save the right one by itself."))
        tables = read_tables(source, choice, progress, None, choice.decimal != ".")
        return [_joined(table, others[0]) for table in tables]
    if isinstance(source, str):
        require_within_limits(0, 0, len(source))
        return [read_text(source.encode(errors="replace"), "utf-8", progress, may_be_one_column)]
    if not isinstance(source, Path):
        return [read_frame(source)]
    if (raw := read_bytes(source)).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from .workbook import read_workbook

        return read_workbook(raw, progress)
    table = read_format(raw, source.suffix.lower(), choice.encoding)
    return [read_text(raw, choice.encoding, progress, may_be_one_column) if table is None else table]


def read_bytes(path: Path) -> bytes:
    """A file's content, or a plain word on why not."""
    try:
        if path.is_dir():
            raise DataError(tr("This is a folder, not a file."))
        require_within_limits(0, 0, path.stat().st_size)
        with path.open("rb") as file:
            raw = file.read(None if path.is_file() else MAX_BYTES + 1)  # a pipe has no size
    except FileNotFoundError:
        raise DataError(tr("There is no such file.")) from None
    except OSError as error:
        raise DataError(tr("The file cannot be read: {reason}.", reason=error.strerror)) from None
    require_within_limits(0, 0, len(raw))
    return raw


def _joined(table: Table, other: Table) -> Table:
    """Rows are paired by a column that both files name, or else in order."""
    names = [name_key(name) for name in table.header]
    shared = [at for at in range(other.width) if other.header[at] and name_key(other.header[at]) in names]
    added = [at for at in range(other.width) if at not in shared] or [shared.pop()]
    columns = [other.columns[at] for at in added]
    ours, theirs = (
        list(zip(*(map(name_key, each.columns[at].texts()) for at in places), strict=True))
        for each, places in ((table, [names.index(name_key(other.header[at])) for at in shared]), (other, shared))
    )
    if ours != theirs:
        if len(rows := {key: row for row, key in enumerate(theirs)}) < len(theirs):
            raise DataError(tr("The outcomes cannot be paired: “{name}” repeats.", name=other.header[shared[0]]))
        columns = [
            Cells.of(texts[rows[key]] if key in rows else "" for key in ours) for texts in map(Cells.texts, columns)
        ]
    elif len(other) != len(table):
        raise DataError(tr("There are {rows:,} rows, but {outcomes:,} outcomes.", rows=len(table), outcomes=len(other)))
    width, places = table.width, {at: table.width + place for place, at in enumerate(added)}
    return replace(
        table,
        header=(*table.header[:width], *(other.header[at] for at in added), *table.header[width:]),
        columns=(*table.columns[:width], *columns, *table.columns[width:]),
        width=width + len(added),
        outcomes=len(added),
        labels=(*table.labels, *((places[at], word, code) for at, word, code in other.labels if at in places)),
        missing=(*table.missing, *((places[at], text) for at, text in other.missing if at in places)),
    )
