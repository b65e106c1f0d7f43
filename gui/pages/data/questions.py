"""What the reader asks, with its answers as buttons; or why there can be no fit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.data.reading import ChoiceNeededError
from model.session.state import State

from ...services.documents import Documents
from ...widgets.basics import column, having, label, literal, plain_tip, row
from ...widgets.view import Kit, View

type Offers = dict[str, Callable[[], object]]  # a button's text, and what it does
MOST_QUESTIONS = 3
ROOM_FOR_ANSWERS = 70  # characters, in one row


class Questions(View):
    def __init__(self, kit: Kit, documents: Documents) -> None:
        super().__init__(kit)
        self._documents = documents
        self._banners: list[QWidget] = []
        self._layout = column(spacing=4)
        self.setLayout(self._layout)

    def forget(self) -> None:
        super().forget()
        self._clear()

    def draw(self, state: State) -> None:
        document, question = state.document, state.document.question
        if not self.is_new("problem", document.problem, state.obstacle, bool(state.undo)):
            return
        self._clear()
        for each in [question, *question.further][:MOST_QUESTIONS] if question else []:
            self._ask(each, state)
        if trouble := state.obstacle if question else str(document.problem or state.obstacle):
            offers: Offers = {tr("Undo"): self.commands["undo"].trigger} if state.undo else {}
            if not (state.undo or len(state.dataset) or document.choice.label or document.choice.features):
                offers = self._second_file(state)
            if document.choice.features == ():
                self._add("banner", tr("Choose one or more predictors: make each a Number or a Category."), {})
            elif not (question and trouble == str(question)):
                self._add("alarm", trouble, offers)

    def _ask(self, question: ChoiceNeededError, state: State) -> None:
        offers: Offers = {}
        for text, choice in question.answers:
            if len(offers) < 2 or len("".join(offers) + text) < ROOM_FOR_ANSWERS / self.look.scale:
                offers[text] = partial(self._documents.choose, choice)
        if question.topic == "at_least" and question is state.document.question:
            offers |= self._second_file(state)
        self._add("banner", question.brief, offers, has_guess=bool(question.answers))

    def _second_file(self, state: State) -> Offers:
        command, is_alone = self.commands["secondFile"], state.origin.is_table_file and len(state.origin.sources) == 1
        return {command.text(): command.trigger} if is_alone else {}

    def _add(self, role: str, text: str, offers: Offers, has_guess: bool = False) -> None:
        words = label(shorten(text, 400), name="question" if role == "banner" else "obstacle", wrap=True)
        buttons = list[QPushButton]()
        for title, offer in offers.items():
            is_guess = has_guess and not buttons
            tip = tr("{answer}: the best guess, which is shown below", answer=title) if is_guess else title
            button = having(QPushButton(literal(shorten(title, 30))), accessibleName=title, toolTip=plain_tip(tip))
            having(button, role="guess" * is_guess, autoDefault=True, focusPolicy=Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, offer=offer: offer())
            buttons.append(button)
        layout = row(words, *buttons, grow=words)
        layout.setContentsMargins(14, 6, 8, 6)
        banner = having(QFrame(self), role=role, minimumHeight=self.look.px(40))
        banner.setLayout(layout)
        self._layout.addWidget(banner)
        self._banners.append(banner)

    def _clear(self) -> None:
        while self._banners:
            banner = self._banners.pop()
            if banner.isAncestorOf(self.window().focusWidget()):
                self.setFocus()  # or it would pass to another answer, and Enter would give that
            banner.hide()
            banner.deleteLater()
