"""What is predicted from what, in one sentence whose parts can be changed; and what counts as yes."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import exact, parse_typed, shorten
from model.session import roles, sides
from model.session.document import Document
from model.session.roles import Role
from model.session.state import State
from model.words import rows

from ...services.documents import Documents
from ...widgets.basics import STRETCH, column, label, literal, row
from ...widgets.view import Kit, View
from .controls import Chooser, Field, Option


def _swatch(colour: str) -> QIcon:
    picture = QPixmap(64, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(0, 0, 48, 48, 10, 10)
    return QIcon(picture)


def _mark_in(text: str) -> float | None:
    return parse_typed(text) if text.strip() else None


class Summary(View):
    def __init__(self, kit: Kit, documents: Documents) -> None:
        super().__init__(kit, "card")
        self._choose, colours = documents.choose, self.look.colours
        self._outcome = Chooser("outcome", tr("The column to predict"), self._outcomes, "subject")
        self._outcome.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._predictors = Chooser("predictors", tr("The columns to predict it from"), self._features, "subject")
        self._sides: dict[sides.Side, Chooser] = {}
        for side, name, title, colour in (
            (True, "yes", tr("What counts as yes"), colours.positive),
            (False, "no", tr("What counts as no"), colours.negative),
            (None, "neither", tr("What counts as neither, and is set aside"), colours.border),
        ):
            chooser = self._sides[side] = Chooser(name, title, partial(self._classes, side))
            chooser.setIcon(_swatch(colour))
            chooser.setIconSize(QSize(self.look.px(16), self.look.px(12)))
            chooser.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._swap = self.button("swapClasses", f"⇄ {tr('Swap')}", role="link")
        self._mark_title = label(tr("Pass mark"), "caption")
        self._mark = Field("passMark", tr("Pass mark"), tr("This value and any above it count as yes"), self._take_mark)
        self._mark.setFixedWidth(self.look.px(70))
        self._used, self._aside = label(name="rowsUsed"), self.button("setAside", role="link")
        self.commands["setAside"].setIcon(_swatch(colours.border))
        self.commands["setAside"].setIconVisibleInMenu(False)
        self._aside.setIconSize(self._sides[None].iconSize())
        self._aside.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        sentence = row(label(tr("Predict"), "caption"), self._outcome, label(tr("from"), "caption"), self._predictors)
        sentence.addStretch(0)
        if self.look.is_projector:  # which hides the top bar
            sentence.addWidget(self.button("continue", f"{tr('Continue')}  ›", role="next"))
        classes = row(*self._sides.values(), self._swap, self._mark_title, self._mark)
        layout = column(sentence, row(classes, STRETCH, self._used, self._aside), spacing=0)
        layout.setContentsMargins(14, 6, 10, 6)
        self.setLayout(layout)

    @property
    def _document(self) -> Document:
        return self.state.document

    def forget(self) -> None:
        super().forget()
        self._mark.reset("")

    def draw(self, state: State) -> None:
        document = state.document
        if not self.is_new("document", document):
            return
        choice, outcome = roles.numbered(document), sides.outcome_profile(document)
        self._outcome.say(shorten(document.title(int(choice.label) - 1), 24) if choice.label else tr("Choose…"))
        self._predictors.say(", ".join(document.title(int(at) - 1) for at in choice.features or ()) or tr("Choose…"))
        dataset, has_more = state.dataset, bool(outcome and outcome.distinct > 2 and choice.at_least is None)
        for side, chooser in self._sides.items():
            chooser.setVisible(len(dataset) > 0 and (side is not None or has_more))
            if side is None:
                chooser.say(rows.neither_summary(document.set_aside, dataset.outcome.name))
            else:
                chooser.say(rows.class_summary(dataset, choice, side))
        self._swap.setVisible(bool(choice.positive and choice.negative and len(state.dataset)))
        has_marks = choice.at_least is not None or bool(outcome and outcome.is_numeric and outcome.classes > 2)
        self._mark_title.setVisible(has_marks)
        self._mark.setVisible(has_marks)
        self._mark.show_value("" if choice.at_least is None else exact(choice.at_least), self._is_mark)
        self._used.setText(rows.used_summary(dataset, document.rows))
        aside = rows.set_aside_summary(document.set_aside, is_brief=self.look.has_large_text)
        self.commands["setAside"].setIconText(literal(aside))
        self._aside.setVisible(bool(document.set_aside))

    def _is_mark(self, text: str) -> bool:
        try:
            return _mark_in(text) == self._document.choice.at_least
        except DataError:
            return False

    def _take_mark(self, text: str) -> None:
        if not (text.strip() or sides.sides_of(self._document)):
            raise DataError(tr("This outcome has too many values to do without a pass mark."))
        self._choose(sides.with_pass_mark(self._document, _mark_in(text)))

    def _give(self, at: int, role: Role | None) -> None:
        """None: whichever kind of predictor suits it."""
        document = self._document
        self._choose(roles.with_role(document, at, role or roles.natural_role(document, at)))

    def _outcomes(self) -> Iterator[Option]:
        for at, role in enumerate(roles.roles_of(self._document)):
            yield Option(self._document.title(at), partial(self._give, at, Role.OUTCOME), role is Role.OUTCOME)

    def _features(self) -> Iterator[Option]:
        yield Option(tr("Clear them all"), lambda: self._choose(roles.without_predictors(self._document)))
        for at, role in enumerate(roles.roles_of(self._document)):
            if role.is_predictor or role is Role.UNUSED:
                flip = partial(self._give, at, Role.UNUSED if role.is_predictor else None)
                yield Option(self._document.title(at), flip, role.is_predictor)

    def _classes(self, side: sides.Side) -> Iterator[Option]:
        def move(value: str, to: sides.Side) -> None:
            self._choose(sides.with_side(self._document, value, to))

        for value, now in sides.sides_of(self._document).items():
            yield Option(value, partial(move, value, side is False if now is side else side), now is side)
        if self._mark.isVisible():
            yield Option(tr("Type a pass mark"), self._mark.setFocus)
