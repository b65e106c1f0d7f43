"""What each key of a lesson's file may hold."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from ...common.errors import DataError
from ...common.language import phrase, tr
from ...common.numbers import shorten
from ...data.dataset import MAX_SCORE
from ...data.samples import SAMPLES
from ...fitting.optimisers import METHODS
from ...fitting.settings import Settings
from ..display import SPOTLIGHTS, VIEWS
from ..runs import MOST_LANES
from ..storage.schema import DISPLAY_KEYS
from ..study import MOST_KEPT
from ..what_if import MOST_PINNED

MOST_PAGES = 200
MOST_LETTERS = 2000
MOST_ITEMS = 1000
WORDS = ("title", "text", "question", "answer")
CHANGES = ("data", "method", "alpha", "steps", "scale", "start", "degree", "lam", "holdout", "threshold", "theta")


@dataclass(frozen=True)
class Kind:
    wanted: str  # to follow “It must be”
    fits: Callable[[Any], object]


def one_of(*values: object) -> Kind:
    listed = ", ".join(f'"{value}"' if isinstance(value, str) else str(value).lower() for value in values)
    return Kind(listed, lambda value: any(type(value) is type(each) and value == each for each in values))


def list_of(item: Kind, example: str, least: int = 0, most: int = MOST_ITEMS) -> Kind:
    return Kind(
        example, lambda value: type(value) is list and least <= len(value) <= most and all(map(item.fits, value))
    )


FLAG = one_of(True, False)
TEXT = Kind(
    phrase("text in quotes, of up to 2,000 letters"), lambda text: type(text) is str and len(text) <= MOST_LETTERS
)
NUMBER = Kind(phrase("a number"), lambda value: type(value) in (int, float) and abs(value) <= MAX_SCORE)
COUNT = Kind(phrase("a whole number, 0 or more"), lambda value: type(value) is int and value >= 0)
TABLE = Kind("{ … }", lambda value: type(value) is dict)
_VALUE = Kind("", lambda value: NUMBER.fits(value) or TEXT.fits(value) or FLAG.fits(value))
_THETA, _NAMES = list_of(NUMBER, "[-25.2, 0.21, 0.2]", 1), list_of(TEXT, '["Exam 1", "Exam 2"]', 1)
_PERSON = list_of(_VALUE, "[45, 85]", 1)

SETTINGS = {
    "method": one_of(*METHODS),
    "alpha": NUMBER,
    "steps": COUNT,
    "scale": FLAG,
    "degree": COUNT,
    "lam": NUMBER,
    "holdout": NUMBER,
    "interactions": list_of(list_of(TEXT, "", 2, 2), '[["Midterm", "Tutored"]]'),
    "start": _THETA,
}
MODEL = {"features": _NAMES, **{key: SETTINGS[key] for key in ("degree", "lam", "scale", "interactions")}}
# The display's plain keys are those of a .logit file. Two have a longer name as well.
SHOWN = DISPLAY_KEYS | {"shows_more": DISPLAY_KEYS["more"], "is_editing": DISPLAY_KEYS["editing"]}
SCREEN = {
    "sample": one_of("", *SAMPLES),
    "data": TEXT,
    "features": _NAMES,
    "add": list_of(_PERSON, "[[92.0, 92.0, 0]]", most=100),
    **SETTINGS,
    "race": list_of(TABLE, '[{ method = "gd" }, { method = "tnc" }]', 1, MOST_LANES),
    "kept": list_of(TABLE, '[{ degree = 2 }, { features = ["Exam 1"] }]', most=MOST_KEPT),
    "is_racing": FLAG,
    "step": Kind('0, 1, 2, …, "end", "best"', lambda value: COUNT.fits(value) or value in ("end", "best")),
    "theta": _THETA,
    "person": _PERSON,
    "pinned": list_of(_PERSON, "[[45, 85], [60, 60]]", most=MOST_PINNED),
    "threshold": Kind(phrase("a number between 0 and 1"), lambda value: NUMBER.fits(value) and 0 < value < 1),
    "view": one_of(*VIEWS),
    "spotlight": one_of(*SPOTLIGHTS),
    "enlarged": TEXT,
    "axes": list_of(TEXT, _NAMES.wanted, 1, 2),
    "term": COUNT,
    "plane": list_of(COUNT, "[1, 2]", 2, 2),
    **{key: one_of(*allowed) for key, (_, allowed) in SHOWN.items()},
    "play": FLAG,
}
PAGE = {
    **dict.fromkeys(WORDS, TEXT),
    **SCREEN,
    "draw": FLAG,
    "guess": TEXT,
    "reveal": TABLE,
    "free": list_of(one_of(*CHANGES), "[" + one_of(*CHANGES).wanted + "]"),
}


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Says where in the file a mistake is."""
    try:
        yield
    except DataError as error:
        raise DataError(tr("{place}: {reason}", place=place, reason=error)) from None


def page_name(index: int) -> str:
    return tr("Page {number}", number=index + 1)


def check(table: Mapping[str, Any], kinds: Mapping[str, Kind], required: tuple[str, ...] = ()) -> None:
    for key, value in table.items():
        with blaming(shorten(key)):
            if key not in kinds:
                raise no_such(tr("There is no such key."), key, kinds)
            if not kinds[key].fits(value):
                raise DataError(tr("Expected: {wanted}", wanted=tr(kinds[key].wanted)))
            if key in SETTINGS:
                Settings(**{key: value})
    for key in required:
        if key not in table:
            raise DataError(tr("The key “{key}” is missing.", key=key))


def no_such(sentence: str, name: str, known: Mapping[str, object]) -> DataError:
    near = get_close_matches(name[:80], known, 1)
    return DataError(" ".join([sentence, *(tr("Did you mean “{name}”?", name=each) for each in near)]))
