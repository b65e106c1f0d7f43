"""The inputs for the person who is asked about: a field for each number, and a list for each category."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QLineEdit

from model.common.language import tr
from model.common.numbers import shorten
from model.data.variable import Variable
from model.session import person
from model.session.state import State

from .basics import LiveText, combo_box, having, mark_invalid, plain_tip, show_quietly
from .view import Kit


class _ScoreField(QLineEdit):
    def __init__(self, nudge: Callable[[int], object]) -> None:
        super().__init__()
        self._nudge = nudge

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._nudge(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class ScoreName(LiveText):
    """Cut short, “Mark in term 1” must still differ from “Mark in term 2”."""

    elides = Qt.TextElideMode.ElideMiddle


class ScoreInputs:
    """For the owner to lay out. They are called score1, score2, …, and Enter moves from each to the next."""

    def __init__(self, kit: Kit, variables: tuple[Variable, ...]) -> None:
        self._kit = kit
        self.controls = [self._control(at, variable) for at, variable in enumerate(variables)]

    def _control(self, at: int, variable: Variable) -> QLineEdit | QComboBox:
        apply, look, name = self._kit.controller.apply, self._kit.look, shorten(variable.title)
        control: QLineEdit | QComboBox
        if variable.is_category:
            levels = [shorten(level) for level in variable.levels]
            control = combo_box(lambda level: apply(person.typing, at, variable.levels[level]), levels)
            control.setToolTip(plain_tip(name))
            for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                QShortcut(key, control, partial(self._move_on, at)).setContext(Qt.ShortcutContext.WidgetShortcut)
            control.setMaximumWidth(look.px(120))
        else:
            control = _ScoreField(lambda direction: apply(person.nudged, at, direction))
            control.textChanged.connect(lambda text: apply(person.typing, at, text))
            control.returnPressed.connect(partial(self._move_on, at))
            control.setToolTip(plain_tip(tr("{name}: type a number; Up and Down nudge it", name=name)))
            control.setMaximumWidth(look.px(76))
        return having(control, objectName=f"score{at + 1}", accessibleName=name, minimumWidth=look.px(54))

    def _move_on(self, at: int) -> None:
        if at + 1 == len(self.controls):
            self.controls[at].clearFocus()  # so that Space plays again
        else:
            self.controls[at + 1].setFocus(Qt.FocusReason.TabFocusReason)

    def show(self, state: State) -> None:
        for control, text, value in zip(self.controls, state.what_if.typed, state.typed_values, strict=True):
            if isinstance(control, QLineEdit):
                show_quietly(control, text)
                mark_invalid(control, isinstance(value, str) and bool(text.strip()))
            else:
                show_quietly(control, -1 if isinstance(value, str) else int(value))
