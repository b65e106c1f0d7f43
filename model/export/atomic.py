"""Writing a file whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..common.errors import DataError
from ..common.language import tr


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete and on the disk."""
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex[:12]}.part")
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(0, tr("it is read-only or is not a file"))
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise DataError(
            tr("“{name}” was not written: {reason}.", name=path.name, reason=error.strerror or error)
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_overwriting(path: Path, *sources: Path | None) -> None:
    if path.exists() and any(source and source.exists() and path.samefile(source) for source in sources):
        raise DataError(tr("“{name}” is a source file, which is never changed. Choose another name.", name=path.name))
