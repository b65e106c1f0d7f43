"""An unexpected error is logged and shown, and the app lives on."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from model.common.language import tr
from model.common.numbers import shorten

from .notices import Notice, Notices

LOG_BYTES = 1 << 20


class ErrorHook:
    """For `sys.excepthook`."""

    def __init__(self, notices: Notices, folder: Path) -> None:
        self._notices = notices
        self._log = folder / "errors.log"

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            is_full = self._log.exists() and self._log.stat().st_size > LOG_BYTES
            with self._log.open("w" if is_full else "a", encoding="utf-8") as log:
                print(datetime.now().isoformat(timespec="seconds"), file=log)
                traceback.print_exception(kind, error, trace, file=log)
        text = tr(
            "Something went wrong ({error}). You can carry on. The details are in {log}.",
            error=shorten(f"{kind.__name__}: {error}", 120),
            log=self._log,
        )
        shown = self._notices.by_topic.get("unexpected error")
        if shown is None or shown.text != text:  # an error in painting would otherwise repaint for ever
            self._notices.post("unexpected error", Notice(text, is_alarm=True))
