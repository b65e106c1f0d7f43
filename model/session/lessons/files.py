"""Reading and writing a lesson's file, which is TOML whether the app or a person wrote it."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ...common.atomic import replacing, stamp_of
from ...common.errors import DataError
from ...common.language import phrase, tr
from ...common.numbers import shorten
from ...data.reading.sources import read_bytes
from ..lesson import Lesson, Page
from . import rows
from .facts import FACTS, fact_named, fields_in
from .keys import (
    COUNT,
    FLAG,
    MODEL,
    MOST_PAGES,
    PAGE,
    SCREEN,
    SETTINGS,
    TABLE,
    TEXT,
    WORDS,
    blaming,
    check,
    list_of,
    no_such,
    one_of,
    page_name,
)

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "lessons"
SUFFIX = ".lesson"
VERSION = 1
MAX_BYTES = 10 << 20
_ANY_TEXT = replace(TEXT, fits=lambda text: type(text) is str)
_LESSON = {
    "version": one_of(VERSION),
    "title": TEXT,
    "sample": SCREEN["sample"],
    "own_data": FLAG,
    "pages": list_of(TABLE, phrase("from 1 to 200 [[pages]]"), 1, MOST_PAGES),
    "data": TABLE,
}


def is_lesson_file(path: Path) -> bool:
    return path.suffix.lower() in (SUFFIX, ".toml")


@cache
def built_in() -> dict[str, Lesson]:
    """The lessons that come with the app, in the order of their files, each under its name without the number."""
    keys = {path.stem.lstrip("0123456789-") or path.stem: path for path in sorted(FOLDER.glob("*.toml"))}
    return {key: replace(read(path), key=key) for key, path in keys.items()}


def read(path: Path, is_draft: bool = False) -> Lesson:
    """The lesson in a file, checked. In a draft, the words may still have mistakes in them."""
    _require_size((stamp_of(path) or (0, 0))[1])
    try:
        table = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise DataError(tr("A lesson must be saved as UTF-8 text.")) from None
    except DataError:
        raise
    except (ValueError, RecursionError) as error:
        raise DataError(tr("It is not valid TOML: {reason}", reason=shorten(str(error), 200))) from None
    return _from_table(table, is_draft)


def write(lesson: Lesson, path: Path, is_draft: bool = False) -> None:
    """Saves a lesson, unless `read` would refuse it."""
    import tomli_w  # the launch does not need it

    used = {screen.get("data") for page in lesson.pages for screen in (page, page.get("reveal", {}))}
    data = {name: rows.as_table(dataset) for name, dataset in lesson.data.items() if name in used}
    optional = {"sample": lesson.sample, "own_data": lesson.needs_own_data, "pages": list(lesson.pages), "data": data}
    table = {"version": VERSION, "title": lesson.title, **{key: value for key, value in optional.items() if value}}
    content = tomli_w.dumps(table, multiline_strings=True).encode(errors="replace")
    _require_size(len(content))
    _from_table(table, is_draft)
    with replacing(path) as file:
        file.write(content)


def _require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DataError(tr("A lesson can be {limit} MB at most, with its data.", limit=MAX_BYTES >> 20))


def _from_table(table: dict[str, Any], is_draft: bool) -> Lesson:
    if COUNT.fits(table.get("version")) and table["version"] > VERSION:
        raise DataError(tr("This file was saved by a newer Logit Lab. Update the app to open it."))
    check(table, _LESSON, ("title", "pages"))
    data = {}
    with blaming("data"):
        check(table.get("data", {}), dict.fromkeys(table.get("data", {}), TABLE))
    for name, each in table.get("data", {}).items():
        with blaming(f"data.{shorten(name)}"):
            data[name] = rows.from_table(each)
    lesson = Lesson(table["title"], tuple(table["pages"]), table.get("sample", ""), table.get("own_data", False), data)
    for index, page in enumerate(lesson.pages):
        with blaming(page_name(index)):
            check(page, PAGE | dict.fromkeys(WORDS * is_draft, _ANY_TEXT), ("title", "text"))
            _check_parts(page, lesson)
            with blaming("reveal"):
                check(page.get("reveal", {}), SCREEN)
                _check_parts(page.get("reveal", {}), lesson)
            if not is_draft:
                _check_words(page)
    return lesson


def _check_parts(screen: Page, lesson: Lesson) -> None:
    for key, kinds in (("race", SETTINGS), ("kept", MODEL)):
        with blaming(key):
            for table in screen.get(key, []):
                check(table, kinds)
    with blaming("data"):
        if "data" in screen and screen["data"] not in lesson.data:
            raise no_such(tr("The lesson holds no data of that name."), screen["data"], lesson.data)


def mistake_in(page: Page) -> str:
    """What is wrong with its words, if anything."""
    try:
        _check_words(page)
    except DataError as error:
        return str(error)
    return ""


def _check_words(page: Page) -> None:
    check({key: page[key] for key in WORDS if key in page}, PAGE)
    named = [(key, name) for key in WORDS for name in fields_in(page.get(key, ""))]
    for key, name in named + [("guess", page.get("guess", ""))] * ("guess" in page):
        with blaming(key):
            if not fact_named(name):
                raise no_such(tr("No live number is called “{name}”.", name=shorten(name)), name, FACTS)
