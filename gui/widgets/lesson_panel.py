"""A lesson's words and buttons: a strip above the page, or a column beside the data on the projector."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QSizePolicy, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.session import lessons
from model.session.state import LessonPlace, State

from ..services.guide import Guide
from ..theme import Look
from .basics import STRETCH, LiveText, column, having, holder, label, row, say, scrolling, show_quietly
from .view import Kit, View

TEXT_SIZES = {"data": 19, "whatIf": 16}  # in the column, where no plot shares it


class _Progress(QWidget):
    """A segment for each page, filled up to this one."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._colours, self._done, self._pages = look.colours, 0, 1
        self.setFixedHeight(look.px(4))

    def show_place(self, place: LessonPlace) -> None:
        self._done, self._pages = place.page + 1, len(place.lesson.pages)
        self.setAccessibleName(tr("Page {number} of {pages}", number=self._done, pages=self._pages))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / self._pages
        with QPainter(self) as painter:
            for at in range(self._pages):
                colour = self._colours.accent if at < self._done else self._colours.border
                painter.fillRect(round(at * width), 0, max(round(width) - 3, 1), self.height(), colour)


class LessonPanel(View):
    def __init__(self, kit: Kit, guide: Guide, is_column: bool = False) -> None:
        super().__init__(kit, "banner")
        self._guide, self._is_column, look = guide, is_column, self.look
        self._lesson, self._progress = LiveText("caption", "lessonName"), _Progress(look)
        self._title = having(label(role="title", name="lessonTitle", wrap=True), indent=0)
        self._text, self._question, self._answer, self._changes = (
            label(role=role, name=f"lesson{role.title()}", wrap=True)
            for role in ("text", "question", "answer", "changes")
        )
        self._guess = having(QLineEdit(), objectName="lessonGuess", placeholderText=tr("Your guess"), maxLength=20)
        having(self._guess, accessibleName=tr("Your guess"), toolTip=tr("Type a guess, then press Enter"))
        self._guess.setFixedWidth(look.px(96))
        self._guess.textEdited.connect(lambda text: self.apply(lessons.with_guess, text))
        self._guess.returnPressed.connect(self.commands["reveal"].trigger)
        self._reveal, self._put_back = self.button("reveal"), self.button("putBack")
        words = "" if look.is_projector else None
        buttons = (
            self.button("previous", words, "back", "flat" * is_column),
            self.button("next", words, "forward", "flat" * is_column),
            self.button("leaveLesson", "", "close", "flat"),
        )
        if is_column:
            top = column(
                row(self._lesson, *buttons, spacing=0, grow=self._lesson), self._progress, self._title, spacing=4
            )
            self._asking = holder(column(self._question, row(self._guess, self._reveal, STRETCH)))
            self._astray = holder(column(self._changes, row(self._put_back, STRETCH)))
        else:
            self._title.setWordWrap(False)
            self._title.setMaximumWidth(look.px(420))
            name = column(self._lesson, self._progress, spacing=0)
            self._lesson.setAlignment(Qt.AlignmentFlag.AlignRight)
            self._progress.setFixedWidth(look.px(120))
            name.setAlignment(self._progress, Qt.AlignmentFlag.AlignRight)
            top = row(self._title, name, label(" "), *buttons, grow=name)
            self._asking = holder(row(self._question, self._guess, self._reveal, grow=self._question))
            self._astray = holder(row(self._changes, self._put_back, grow=self._changes))
        self._lines = column(self._astray, self._text, self._asking, self._answer, STRETCH)
        self._body = holder(self._lines)
        self._area = scrolling(self._body)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(top, self._area, spacing=2, grow=self._area)
        layout.setContentsMargins(12, 3 if is_column else 5, 6, 8)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def forget(self) -> None:
        """It holds no data."""

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def draw(self, state: State) -> None:
        place, words, changes = state.lesson, self._guide.words(), lessons.changes(state)
        if place is None or words is None:
            return
        size = TEXT_SIZES.get(state.display.spotlight, 0) * self._is_column
        moment = id(place.lesson), place.page, place.is_revealed, place.is_finished, changes, size
        if not self.is_new("words", moment, words, self.width()):
            return
        lesson, is_asking = place.lesson, lessons.is_asking(place)
        self._lesson.setText(f"{place.page + 1}/{len(lesson.pages)} · {shorten(lesson.translated(lesson.title), 80)}")
        self._progress.show_place(place)
        self._title.setText(shorten(words.title, 60))
        # On the projector an answer takes the place of the text, unless the words have a column to themselves.
        say(self._text, "" if self.look.is_projector and not size and words.answer and words.question else words.text)
        say(self._question, words.question)
        say(self._answer, words.answer)
        self._changes.setText(
            tr("You changed {what}. These words are about the page as it was.", what=", ".join(changes))
        )
        self._astray.setVisible(bool(changes))
        self._asking.setVisible(bool(words.question or is_asking) and not (changes and self._is_column))
        self._reveal.setVisible(is_asking)
        self._guess.setVisible(is_asking and "guess" in lessons.current_page(place))
        show_quietly(self._guess, place.guess)
        if is_turned := self.is_new("moment", moment, self.width()):
            for text in (self._text, self._question, self._answer):
                text.setEnabled(not changes)
                text.setStyleSheet(f"font-size: {self.look.px(size)}px" if size else "")
                text.ensurePolished()
            self._title.setStyleSheet(f"font-size: {self.look.px(size + 2)}px; margin: 8px 0" if size else "")
            self._lines.setSpacing(self.look.px(12 if size else 4))
        if size:
            self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
            having(self._area, minimumHeight=0, maximumHeight=self.window().height())
        else:
            self._hug_words(is_turned)

    def _hug_words(self, may_shrink: bool) -> None:
        """Within a page it may grow but never shrinks, so that live numbers do not shake the plots."""
        for layout in self._body.findChildren(QLayout):  # or they would answer for their old words
            layout.invalidate()
        for part in (self._asking, self._astray):
            part.updateGeometry()
        needed = self._body.heightForWidth(self.width() - 18)
        least = 0 if self._is_column else 2 * self._text.fontMetrics().lineSpacing()
        most = round(self.window().height() * (0.45 if self._is_column else 0.25))
        policy = Qt.ScrollBarPolicy
        self._area.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if needed > most else policy.ScrollBarAlwaysOff)
        self._area.setFixedHeight(min(max(needed, least if may_shrink else self._area.height()), most))
