"""Writing a file whole or not at all, and never over the wrong one."""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import DataError
from .language import tr

type Stamp = tuple[int, int]
DRAFTS = f".{'[0-9a-f]' * 12}.part"
STALE_SECONDS = 3600  # far longer than any write pauses


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on the disk."""
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}.part")
    remove_stale_drafts(target.parent)
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(0, tr("it is read-only or is not a file"))
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(target)
        except PermissionError:  # the file and its folder are writable, so this is how Windows says “in use”
            raise DataError(
                tr(
                    "“{name}” was not written. If it is open in Excel or another program, close it there first.",
                    name=path.name,
                )
            ) from None
    except OSError as error:
        raise DataError(
            tr("“{name}” was not written: {reason}.", name=path.name, reason=error.strerror or error)
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_stale_drafts(folder: Path, seconds: float = STALE_SECONDS) -> None:
    """Deletes what killed writes have left: the drafts that nothing has written to for so long."""
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime >= seconds:
                    draft.unlink()


def stamp_of(path: Path | None) -> Stamp | None:
    """A file's time and size, which change when it is written. None if there is no such file."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None


def is_same_file(one: Path, other: Path) -> bool:
    """Under any name or link, and whether or not it exists yet."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def refuse_overwriting(path: Path, *sources: Path | None) -> None:
    if stamp_of(path) and any(source and is_same_file(path, source) for source in sources):
        raise DataError(tr("“{name}” is a source file, which is never changed. Choose another name.", name=path.name))
