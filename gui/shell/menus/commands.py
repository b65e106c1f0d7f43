"""The menu bar, and how a command gets its shortcut, its tooltip and its state.

Shortcuts keep clear of what systems take or keyboards lack: Ctrl+Alt, which is AltGr; Ctrl+Shift with a digit, F or
Space, and Ctrl+., which input methods use; and a digit or Delete as the only way to something.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QMenuBar, QToolButton, QWidget

from model.session.state import State

from ...services.controller import Controller

type Test = Callable[[State], object]


def has_fit(state: State) -> bool:
    return state.fit is not None and not state.document.question


class Commands(QMenuBar):
    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self.by_name: dict[str, QAction] = {}
        self._controller = controller
        self._enabled: dict[QAction, Test] = {}
        self._disabled: set[QAction] = set()
        self._checked: dict[QAction, Test] = {}
        controller.changed.connect(self.follow_state)

    def follow_state(self) -> None:
        state = self._controller.state
        for action, test in self._enabled.items():
            if (is_enabled := bool(test(state))) == (action in self._disabled):  # telling Qt takes longer than this
                action.setEnabled(is_enabled)
                self._disabled ^= {action}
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
        **where: Any,
    ) -> QAction:
        """Makes a command.

        `when` enables it, `on` ticks it, and `where` is what to show first, such as `page="learn"`.
        """

        def trigger() -> None:
            self._controller.show(**where)
            do()

        action = QAction(text, self, checkable=on is not None)
        action.setObjectName(name)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip((tip or text.rstrip("…")) + f"  ({shortcut})" * bool(shortcut))
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(trigger)
        menu.addAction(action)
        self.by_name[name] = action
        if when:
            self._enabled[action] = when
        if on:
            self._checked[action] = on
            action.triggered.connect(self.follow_state)  # the tick shows the state, even if that did not change
        return action

    def add_switch(
        self, menu: QMenu, name: str, text: str, keys: str, field: str, tip: str, when: Test | None = None, **where: Any
    ) -> None:
        """Makes a command that flips a yes-or-no field of the display."""

        def is_on(state: State) -> bool:
            return bool(getattr(state.display, field))

        def flip() -> None:
            self._controller.apply(State.with_display, **{field: not is_on(self._controller.state)})

        self.add(menu, name, text, keys, flip, tip, when, is_on, **where)

    def add_focus(self, menu: QMenu, name: str, text: str, keys: str, tip: str, **where: Any) -> None:
        """A command that takes the keyboard to the control called `name`, but never to a hidden one."""

        def shown() -> QWidget | None:
            return next((each for each in self.window().findChildren(QWidget, name) if each.isVisible()), None)

        def focus() -> None:
            if not shown():
                self._controller.show(enlarged="", spotlight="", **where)
            if control := shown():
                control.setFocus(Qt.FocusReason.ShortcutFocusReason)
                if isinstance(control, QLineEdit):
                    control.selectAll()
                elif isinstance(control, QComboBox):
                    control.showPopup()
                elif isinstance(control, QToolButton) and control.menu():
                    control.menu().popup(control.mapToGlobal(control.rect().bottomLeft()))

        self.add(menu, f"{name}Focus", text, keys, focus, tip)
