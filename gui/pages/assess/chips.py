"""The model’s predictors and interactions, and the menus that change them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton, QWidget

from model.common.language import tr
from model.common.numbers import shorten
from model.data.variable import MAX_LEVELS
from model.session import assessing, roles
from model.session.roles import Role
from model.session.state import State

from ...services.documents import Documents
from ...theme import icon
from ...widgets.basics import (
    STRETCH,
    describe,
    having,
    label,
    literal,
    row,
    tool_button,
)
from ...widgets.view import Kit, View

MOST_CHIPS = 24  # more would never fit
type Filler = Callable[[QMenu], object]


def _opener(text: str, fill: Filler, role: str = "", tip: str = "") -> QToolButton:
    """A button whose menu is made when it opens."""
    button = tool_button(text, lambda: None, role, tip)
    button.setMenu(_filled_late(QMenu(button), fill))
    return having(button, popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)


def _filled_late(menu: QMenu, fill: Filler) -> QMenu:
    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def _offer(menu: QMenu, text: str, do: Callable[[], object], is_on: bool | None = None) -> None:
    action = having(menu.addAction(literal(text)), checkable=is_on is not None, checked=bool(is_on))
    action.triggered.connect(lambda: do())


class Chips(View):
    """A chip for each predictor and interaction. Those that do not fit go into a menu."""

    def __init__(self, kit: Kit, documents: Documents) -> None:
        super().__init__(kit)
        self._documents = documents
        self._entries: list[tuple[str, Filler]] = []
        self._chips: list[QWidget] = []
        self._outcome, self._row = label(name="outcome"), row(spacing=4)
        self._more = _opener(tr("{count} more", count=99), self._fill_more, "flat")
        self._add = _opener("+ " + tr("Add"), self._fill_add)
        describe(self._add, self.commands, "addTerm")
        self.setLayout(row(self._outcome, self._row, self._more, self._add, STRETCH, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def whole_width(self) -> int:
        return sum(each.sizeHint().width() + 4 for each in (self._outcome, self._add, *self._chips))

    def draw(self, state: State) -> None:
        dataset, pairs = state.dataset, state.model.interactions
        if not self.is_new("terms", dataset.variables, dataset.outcome, pairs, bool(len(dataset))):
            return
        self._outcome.setText(tr("Model: {outcome} from", outcome=shorten(dataset.outcome.group(True), 24)) + " ")
        self._add.setEnabled(len(dataset) > 0)
        entries: list[tuple[str, Filler, Callable[[], object] | None]] = []
        for at, each in enumerate(dataset.variables if len(dataset) else ()):
            name, remove = shorten(each.title, 20), partial(self._give_role, at, Role.UNUSED)
            if each.is_category:
                name = tr("{name} (against {level})", name=name, level=shorten(each.levels[each.reference], 12))
            entries.append((name, partial(self._fill_predictor, at), remove if len(dataset.variables) > 1 else None))
        for pair in pairs if len(dataset) else ():
            first, second = map(dataset.place_of, pair)
            remove = partial(self.apply, assessing.toggling_interaction, first, second)
            entries.append((self._pair_name(first, second), partial(_offer, text=tr("Remove"), do=remove), remove))
        for chip in self._chips:
            chip.hide()
            chip.deleteLater()
        self._entries = [entry[:2] for entry in entries]
        self._chips = [self._chip(*entry) for entry in entries[:MOST_CHIPS]]
        self._hide_overflow()

    def _chip(self, text: str, fill: Filler, remove: Callable[[], object] | None) -> QWidget:
        buttons = [_opener(text, fill, "flat", tr("Change how {name} is used", name=text))]
        if remove:
            buttons.append(tool_button(tr("Remove {name}", name=text), remove, "corner"))
            buttons[1].setIcon(icon("close", self.look.colours.muted))
        chip = having(QFrame(self), role="chip")
        chip.setLayout(row(*buttons, spacing=0, margin=1))
        self._row.addWidget(chip)
        return chip

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hide_overflow()

    def _hide_overflow(self) -> None:
        is_whole = self.whole_width <= self.width() and len(self._chips) == len(self._entries)
        room = self.width() - sum(each.sizeHint().width() + 4 for each in (self._outcome, self._add, self._more))
        for chip in self._chips:
            room -= chip.sizeHint().width() + 4
            chip.setVisible(is_whole or room >= 0)
        text = tr("{count} more", count=len(self._entries) - sum(not chip.isHidden() for chip in self._chips))
        having(self._more, text=f"{text} ▾", accessibleName=text, toolTip=text, visible=not is_whole)

    def _fill_more(self, menu: QMenu) -> None:
        for text, fill in self._entries[sum(not chip.isHidden() for chip in self._chips) :]:
            _filled_late(menu.addMenu(literal(text)), fill)

    def _fill_add(self, menu: QMenu) -> None:
        document, count = self.state.document, len(self.state.dataset.variables)
        for column, role in (addable := roles.addable_columns(document)):
            add = partial(self._documents.choose, roles.with_role(document, column, role))
            _offer(menu, shorten(document.table.title(column)), add)
        if not addable:
            menu.addAction(tr("No other column can be a predictor")).setEnabled(False)
        menu.addSeparator()
        for first, each in enumerate(
            self.state.dataset.variables[: count - 1] if count <= 4 else self.state.dataset.variables
        ):
            if count <= 4:
                self._fill_pairs(first, menu, first + 1)
            else:
                _filled_late(menu.addMenu(literal(f"{shorten(each.title, 20)} × …")), partial(self._fill_pairs, first))

    def _fill_predictor(self, at: int, menu: QMenu) -> None:
        document, variables = self.state.document, self.state.dataset.variables
        own, profile = variables[at], roles.profile_of(document, document.columns[at])
        if not own.is_category and profile.distinct <= MAX_LEVELS:
            _offer(menu, tr("Treat as a category"), partial(self._give_role, at, Role.CATEGORY))
        if own.is_category and profile.is_numeric:
            _offer(menu, tr("Treat as a number"), partial(self._give_role, at, Role.NUMBER))
        if own.is_category:
            levels = menu.addMenu(tr("Measure against"))
            for place, level in enumerate(own.levels):
                _offer(levels, shorten(level), partial(self._measure_against, at, level), place == own.reference)
        if len(variables) > 1:
            self._fill_pairs(at, menu.addMenu(tr("Interaction")))
            _offer(menu, tr("Remove"), partial(self._give_role, at, Role.UNUSED))
        _offer(menu, tr("See the column"), partial(self.controller.show, "data"))

    def _fill_pairs(self, first: int, menu: QMenu, start: int = 0) -> None:
        pairs = [set(pair) for pair in self._pairs()]
        for second in range(start, len(self.state.dataset.variables)):
            if second != first:
                toggle = partial(self.apply, assessing.toggling_interaction, first, second)
                _offer(menu, self._pair_name(first, second), toggle, {first, second} in pairs)

    def _pairs(self) -> list[tuple[int, int]]:
        place = self.state.dataset.place_of
        return [(place(first), place(second)) for first, second in self.state.model.interactions]

    def _pair_name(self, *pair: int) -> str:
        return " × ".join(shorten(self.state.dataset.variables[at].title, 20) for at in pair)

    def _give_role(self, at: int, role: Role) -> None:
        document = self.state.document
        self._documents.choose(roles.with_role(document, document.columns[at], role))

    def _measure_against(self, at: int, level: str) -> None:
        document = self.state.document
        self._documents.choose(roles.with_reference(document, document.columns[at], level))
