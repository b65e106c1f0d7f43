"""A lesson on paper: each page's words, its pictures and its question."""

from model.common.language import tr
from model.common.progress import Progress
from model.export.pages import WIDTH, Page
from model.session import lessons
from model.session.lesson import Lesson
from model.session.state import State

from ..plots import PLOTS
from ..plots.pictures import Picture
from ..theme import Look

ROOM_TO_WRITE = "\n".join(["_" * 84] * 2)


def handout(lesson: Lesson, home: State, with_answers: bool, progress: Progress) -> Page:
    """Without the answers, each page is as it stands while the question is asked."""
    paper = Page(lesson.translated(lesson.title))
    for index, page in enumerate(lesson.pages):

        def report(share: float, index: int = index) -> None:
            progress((index + share) / len(lesson.pages))

        asked = shown = lessons.settled(lessons.at_page(home, lesson, index), report)
        if with_answers and lessons.asks(page):
            shown = lessons.settled(lessons.at_page(home, lesson, index, is_revealed=True), report)
        assert asked.lesson and shown.lesson
        words = lessons.words_of(asked.lesson, asked)
        paper.heading(f"{index + 1}. {words.title}")
        paper.paragraph(words.text)
        names = _plots_of(shown)
        pictures = [(Picture(name, shown, Look()).encoded("png"), tr(PLOTS[name])) for name in names]
        paper.pictures(*pictures, width=WIDTH if len(names) > 1 else WIDTH * 3 // 5)
        if words.question:
            paper.paragraph(tr("Question: {question}", question=words.question))
        if with_answers and (answer := lessons.words_of(shown.lesson, shown).answer):
            paper.paragraph(tr("Answer: {answer}", answer=answer))
        elif words.question or page.get("guess"):
            paper.paragraph(ROOM_TO_WRITE, "note")
    return paper


def _plots_of(state: State) -> list[str]:
    display = state.display
    if display.page != "learn" or display.spotlight in ("data", "whatIf"):
        return ["data"]
    tabs = {"sigmoid": display.sigmoid_view, "landscape": "landscape", "races": "races"}
    return ["data", "cost" if display.spotlight == "cost" else tabs.get(display.tab, "cost")]
