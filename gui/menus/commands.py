"""The menu bar, and how a command gets its shortcut, its tooltip and its state."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QMenuBar, QWidget

from model.session.state import State

from ..lab import Lab

Test = Callable[[State], object]


def has_fit(state: State) -> bool:
    return state.fit is not None


class Commands(QMenuBar):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.window)
        self.lab = lab
        self._enabled: dict[QAction, Test] = {}
        self._checked: dict[QAction, Test] = {}
        lab.actions = {}
        lab.controller.changed.connect(self.follow_state)

    def follow_state(self) -> None:
        state = self.lab.state
        for action, test in self._enabled.items():
            action.setEnabled(bool(test(state)))
        for action, test in self._checked.items():
            action.setChecked(bool(test(state)))

    def add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        keys: str,
        do: Callable[[], object],
        tip: str = "",
        when: Test | None = None,
        on: Test | None = None,
    ) -> QAction:
        action = QAction(text, self, checkable=on is not None)
        action.setObjectName(name)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((tip or text.rstrip("…")) + f"  ({shortcut})" * bool(shortcut))
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: do())
        menu.addAction(action)
        self.lab.actions[name] = action
        if when:
            self._enabled[action] = when
        if on:
            self._checked[action] = on
            action.triggered.connect(self.follow_state)  # the tick shows the state, even if that did not change
        return action

    def add_switch(self, menu: QMenu, name: str, text: str, keys: str, field: str, tip: str, view: str = "") -> None:
        def flip() -> None:
            state = self.lab.state
            self.lab.controller.update(**{field: not getattr(state, field)}, view=view or state.view)

        self.add(menu, name, text, keys, flip, tip, on=lambda state: getattr(state, field))

    def add_focus(
        self, menu: QMenu, name: str, text: str, keys: str, tip: str, view: str = "", more: bool = False
    ) -> None:
        """A command that takes the keyboard to the control called `name`."""

        def focus() -> None:
            if view or more:
                state = self.lab.state
                self.lab.controller.update(view=view or state.view, shows_more=more or state.shows_more)
            control = self.lab.window.findChildren(QWidget, name)[-1]
            control.setFocus(Qt.FocusReason.ShortcutFocusReason)
            if isinstance(control, QLineEdit):
                control.selectAll()
            elif isinstance(control, QComboBox) and control.isVisible():
                control.showPopup()

        self.add(menu, f"{name}Focus", text, keys, focus, tip)
