"""A lesson on paper: each page's words, its pictures or tables, and its question."""

from functools import partial

from ..common.language import tr
from ..common.progress import Progress, part_of, unwatched
from ..session import assessing, comparing, lessons
from ..session.lesson import Lesson
from ..session.state import State
from ..words.coefficients import coefficient_table
from .pages import WIDTH, Page
from .report import Painter, confusion_table

ALONE, ABREAST = (5.6, 3.6), (4.6, 3.6)  # inches
ROOM_TO_WRITE = "\n\n".join(["_" * 90] * 2)


def handout(lesson: Lesson, home: State, with_answers: bool, paint: Painter, progress: Progress = unwatched) -> Page:
    """Without the answers, each page is as it stands while its question is asked."""
    paper = Page(lesson.translated(lesson.title))
    for index, page in enumerate(lesson.pages):
        settled = partial(lessons.settled, progress=part_of(progress, index, len(lesson.pages)))
        asked = shown = settled(lessons.at_page(home, lesson, index))
        if with_answers and lessons.asks(page):
            shown = settled(lessons.at_page(home, lesson, index, is_revealed=True))
        assert asked.lesson and shown.lesson
        words = lessons.words_of(asked.lesson, asked)
        paper.heading(f"{index + 1}. {words.title}")
        paper.paragraph(words.text)
        _add_screen(paper, shown, paint)
        if words.question:
            paper.paragraph(tr("Question: {question}", question=words.question))
        if answer := lessons.words_of(shown.lesson, shown).answer:
            paper.paragraph(tr("Answer: {answer}", answer=answer))
        elif words.question or page.get("guess"):
            paper.paragraph(ROOM_TO_WRITE, "note")
    return paper


def _add_screen(paper: Page, state: State, paint: Painter) -> None:
    if names := _plots_of(state):
        size, width = (ABREAST, WIDTH) if len(names) > 1 else (ALONE, WIDTH * 3 // 5)
        paper.pictures(*(paint(name, state, size) for name in names), width=width)
    if state.display.page == "assess" and state.fit:
        card = state.display.enlarged
        if card in ("", "coefficients"):
            paper.table(coefficient_table(state.fit))
        if card == "comparison" or (not card and state.study.kept):
            paper.table(comparing.table(state))
        if card in ("", "matrix") and (judged := assessing.predictions(state)):
            title = tr(assessing.ROW_TITLES[assessing.judged_kind(state)])
            paper.table(confusion_table(title, judged.confusion(state.threshold), state.dataset.outcome))


def _plots_of(state: State) -> list[str]:
    display = state.display
    if display.page == "assess":
        return [display.chart] * (display.enlarged in ("", "charts"))
    if display.page == "decide":
        return ["person"]
    if display.page == "data" or display.spotlight in ("data", "whatIf"):
        return ["data"]
    tabs = {"sigmoid": display.sigmoid_view, "landscape": "landscape", "races": "races"}
    beside = tabs.get(display.tab) if display.spotlight != "cost" else None
    has_run = state.runs.cursor > 0 or display.spotlight == "cost"
    return ["data", beside or "cost"] if beside or has_run else ["data"]
