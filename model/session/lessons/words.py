"""What a page says, with its numbers filled in."""

from dataclasses import dataclass

from ...common.language import tr
from ...common.numbers import shorten
from ..lesson import Lesson
from ..runs import Showing
from ..state import LessonPlace, State
from .facts import fields_in, filled
from .files import built_in


@dataclass(frozen=True)
class Words:
    title: str
    text: str
    question: str = ""
    answer: str = ""  # empty until it is revealed


def following(lesson: Lesson) -> Lesson | None:
    """The next of the lessons that come with the app, if there is one."""
    keys = list(built_in())
    return built_in()[keys[keys.index(lesson.key) + 1]] if lesson.key in keys[:-1] else None


def words_of(place: LessonPlace, state: State) -> Words:
    lesson, page = place.lesson, place.lesson.pages[place.page]
    if place.is_finished:
        text = tr("That was the last page of “{title}”.", title=lesson.translated(lesson.title))
        after = following(lesson)
        onward = (
            tr("Next starts “{title}”.", title=tr(after.title)) if after else tr("Next goes back to your own work.")
        )
        return Words(tr("The end"), text, onward)
    title, text, question, answer = (
        filled(lesson.translated(page.get(key, "")), state) for key in ("title", "text", "question", "answer")
    )
    if not place.is_revealed:
        return Words(title, text, question)
    if answer and "reveal" in page:
        text = ""  # it was about the screen before that changed
    return Words(title, text, question, " ".join(filter(None, [_comparison(place, state), answer])))


def _comparison(place: LessonPlace, state: State) -> str:
    """How the line that was drawn, or the number that was guessed, compares with the answer."""
    page = place.lesson.pages[place.page]
    if page.get("draw") and state.runs.showing is Showing.OWN and state.accuracy is not None:
        return filled(
            tr("Yours gets {accuracy} right, at a cost of {cost}; the dashed best fit costs {best_cost}."), state
        )
    if "guess" not in page:
        return ""
    guess = tr("You guessed {guess}.", guess=shorten(place.guess, 20)) if place.guess.strip() else ""
    if page["guess"] in fields_in(page.get("answer", "")):
        return guess
    return f"{guess} {tr('It is {value}.', value=filled('{' + page['guess'] + '}', state))}".strip()
