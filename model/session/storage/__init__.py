"""The .logit file: a zip of JSON, text and raw numbers, with nothing that can execute. See docs/logit-format.md."""

import io
import json
import zipfile
from pathlib import Path

from ...common.atomic import replacing
from ...common.errors import DataError
from ...common.language import tr
from ...common.progress import Progress, unwatched
from ...data.reading.limits import MAX_BYTES
from ...data.reading.sources import read_bytes
from ..state import State
from . import version1
from .members import Members, require
from .schema import read_state, write_state

SUFFIX = ".logit"
FORMAT = "logit-lab"
VERSION = 2
MOST_PACKING = 20  # the app never compresses, so a file that unpacks to many times its size is not the app's


def is_saved_work(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == SUFFIX


def save(state: State, path: Path, progress: Progress = unwatched) -> None:
    members = Members()
    session = {"format": FORMAT, "version": VERSION, **write_state(state, members)}
    contents = {"session.json": json.dumps(session).encode(), **members.written}
    if sum(map(len, contents.values())) > MAX_BYTES - (1 << 20):
        raise DataError(
            tr(
                "This would be larger than {limit} MB and could not be opened again. Clear some runs first.",
                limit=MAX_BYTES >> 20,
            )
        )
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        for count, (name, content) in enumerate(contents.items()):
            progress(count / len(contents))
            archive.writestr(name, content)


def restore(path: Path) -> State:
    raw = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > (limit := min(MAX_BYTES, (2 << 20) + MOST_PACKING * len(raw))):
                raise _RefusalError(
                    tr("It unpacks to more than {limit} MB, the limit for its size.", limit=limit >> 20)
                )
            session, members = json.loads(archive.read("session.json")), Members(archive.read)
            require(session["format"] == FORMAT and session["version"] >= 1)
            if session["version"] > VERSION:
                raise _RefusalError(tr("This file was saved by a newer Logit Lab. Update the app to open it."))
            return read_state(version1.migrated(session, members) if session["version"] == 1 else session, members)
    except _RefusalError as refusal:
        raise DataError(str(refusal)) from None
    except Exception as error:  # whatever is wrong inside it, the answer is the same
        raise DataError(tr("This .logit file is damaged, or was not saved by Logit Lab.")) from error


class _RefusalError(Exception):
    """A reason other than damage."""
