"""How large a file may be. The limit on rows is `dataset.MAX_ROWS`."""

from pathlib import Path

from ..common.errors import DataError
from ..common.language import tr

MAX_BYTES = 500 << 20
MAX_SHEET_CELLS = 50_000_000


def read_bytes(path: Path) -> bytes:
    """A file's content, or a plain word on why not."""
    try:
        if path.is_dir():
            raise DataError(tr("This is a folder, not a file."))
        if path.stat().st_size > MAX_BYTES:
            raise too_large()
        with path.open("rb") as file:
            raw = file.read(None if path.is_file() else MAX_BYTES + 1)  # a pipe has no size
    except FileNotFoundError:
        raise DataError(tr("There is no such file.")) from None
    except OSError as error:
        raise DataError(tr("The file cannot be read: {reason}.", reason=error.strerror)) from None
    if len(raw) > MAX_BYTES:
        raise too_large()
    return raw


def too_large() -> DataError:
    return DataError(tr("The file is larger than {limit} MB, which is the limit.", limit=MAX_BYTES >> 20))
