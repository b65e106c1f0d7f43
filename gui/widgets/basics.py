"""Small building blocks. Each shows users' text as text, never as markup."""

from collections.abc import Callable, Iterable, Mapping
from html import escape

from PySide6.QtCore import QObject, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ..theme import Look, icon

HANDLE = 18  # a slider's, in pixels
STRETCH = None
type Item = QWidget | QLayout | None


def having[Q: QObject](thing: Q, **properties: object) -> Q:
    """Sets Qt properties. Constructors take them too, but PySide's type stubs leave the inherited ones out."""
    for name, value in properties.items():
        thing.setProperty(name, value)
    return thing


def literal(text: str) -> str:
    """For buttons and menus, where & would mark a mnemonic."""
    return text.replace("&", "&&")


def plain_tip(text: str) -> str:
    return f"<p style='white-space:pre'>{escape(text)}</p>"


def _filled(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int, grow: Item) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, item is grow)
        else:
            layout.addWidget(item, item is grow)
    return layout


def row(*items: Item, spacing: int = 6, margin: int = 0, grow: Item = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin, grow)


def column(*items: Item, spacing: int = 6, margin: int = 0, grow: Item = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin, grow)


def label(text: str = "", role: str = "", name: str = "", wrap: bool = False) -> QLabel:
    widget = having(QLabel(text), textFormat=Qt.TextFormat.PlainText, wordWrap=wrap, objectName=name)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(1)  # or one long word would widen the window
    return widget


def say(line: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    line.setText(text)
    if line.isHidden() == bool(text):
        line.setVisible(bool(text))


class LiveText(QLabel):
    """Text that changes at every step, in a space that does not: nothing around it jitters.

    A number shrinks to fit, and large words do until two lines of them fit, and then wrap. What is still too long
    is cut short, and the tooltip has the whole.
    """

    elides = Qt.TextElideMode.ElideRight

    def __init__(self, role: str = "", name: str = "", lines: int = 1, widest: str = "") -> None:
        super().__init__()
        having(self, textFormat=Qt.TextFormat.PlainText, objectName=name)
        self.setProperty("role", role)
        self._lines, self._widest = lines, widest
        self._least_size = 0 if widest else 0.49 if role == "number" else 1
        self._text = self.colour = self.tip = ""
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Fixed if widest else policy.Ignored, policy.Fixed)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(
            metrics.horizontalAdvance(self._widest) + 8,
            (metrics.lineSpacing() + (self._lines > 1)) * self._lines + 2,
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        """Not QLabel's own, which has the whole window laid out again."""
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.setToolTip(self.tip or (text and f"<p>{escape(text)}</p>"))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        text, flags = self.text(), self.alignment().value
        with QPainter(self) as painter:
            if self._least_size < 1 and (width := self.fontMetrics().horizontalAdvance(text) + 6) > self.width():
                font = self.font()
                font.setPixelSize(max(1, int(font.pixelSize() * max(self.width() / width, self._least_size))))
                painter.setFont(font)
            if self._lines > 1 or 0 < self._least_size < 1:
                flags |= Qt.TextFlag.TextWordWrap.value
                text = self._within_lines(text, flags, painter.fontMetrics())
            elif not self._widest:
                text = painter.fontMetrics().elidedText(text, self.elides, self.width())
            if self.colour:
                painter.setPen(self.colour)
            painter.drawText(self.rect(), flags, text)

    def _within_lines(self, text: str, flags: int, metrics: QFontMetrics) -> str:
        while len(text) > 2:
            needed = metrics.boundingRect(self.rect(), flags, text)
            if needed.height() <= self.height() and needed.width() <= self.width():
                break
            text = text[: len(text) * 15 // 16 - 1] + "…"
        return text


def button(
    action: QAction, look: Look, text: str | None = None, symbol: str = "", role: str = "", colour: str = ""
) -> QToolButton:
    """For a command. Empty `text` shows the symbol alone."""
    widget = having(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus)
    widget.setProperty("role", role)
    if symbol:
        action.setIcon(icon(symbol, colour or look.colours.ink))
        action.setIconVisibleInMenu(False)
    if text != "":
        action.setIconText(text or action.text())
    widget.setDefaultAction(action)
    widget.setAccessibleName(action.text())
    widget.setIconSize(QSize(look.px(17), look.px(17)))
    style = Qt.ToolButtonStyle
    widget.setToolButtonStyle(
        style.ToolButtonIconOnly
        if text == ""
        else style.ToolButtonTextBesideIcon
        if symbol
        else style.ToolButtonTextOnly
    )
    return widget


def check_box(action: QAction, text: str = "") -> QCheckBox:
    box = having(
        QCheckBox(text or action.text()),
        checked=action.isChecked(),
        toolTip=action.toolTip(),
        focusPolicy=Qt.FocusPolicy.TabFocus,
    )
    box.setAccessibleName(action.text())
    box.clicked.connect(action.trigger)
    action.toggled.connect(box.setChecked)
    return box


def describe(control: QWidget, actions: Mapping[str, QAction], name: str) -> None:
    """Gives a field or slider the name and tooltip of the command that focuses it."""
    action = actions[f"{name}Focus"]
    control.setObjectName(name)
    control.setToolTip(action.toolTip())
    control.setAccessibleName(action.text())


class _ComboBox(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        """A choice that is too long keeps both its ends. Merely cut off, “100 rows” could read as 10."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        control, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(control, option, field, self).width()
        where = self.property("elides") or Qt.TextElideMode.ElideMiddle
        option.currentText = self.fontMetrics().elidedText(self.currentText(), where, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


def combo_box(chosen: Callable[[int], object], items: list[str] | None = None, characters: int = 0) -> QComboBox:
    box = having(_ComboBox(), focusPolicy=Qt.FocusPolicy.TabFocus, maxVisibleItems=20)
    box.addItems(items or [])
    if characters:
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(characters)
    box.currentIndexChanged.connect(chosen)
    return box


class _Slider(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the groove jumps there, and the drag goes on from it."""
        span = self.width() - HANDLE
        place = round(event.position().x() - HANDLE / 2)
        if abs(place - QStyle.sliderPositionFromValue(self.minimum(), self.maximum(), self.value(), span)) > HANDLE / 2:
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, span))
        super().mousePressEvent(event)


def slider(low: int, high: int, moved: Callable[[int], object]) -> QSlider:
    widget = having(_Slider(Qt.Orientation.Horizontal), minimum=low, maximum=high, focusPolicy=Qt.FocusPolicy.TabFocus)
    widget.valueChanged.connect(moved)
    return widget


def show_quietly(control: QSlider | QComboBox | QLineEdit, value: int | str, items: list[str] | None = None) -> None:
    """Shows a value without its being taken for the user's."""
    with QSignalBlocker(control):
        if isinstance(control, QLineEdit):
            if control.text() != value:
                control.setText(str(value))
                control.setCursorPosition(0)
        elif isinstance(control, QSlider):
            if not control.isSliderDown():
                control.setValue(int(value))
        else:
            if items is not None and items != [control.itemText(at) for at in range(control.count())]:
                control.clear()
                control.addItems(items)
            control.setCurrentIndex(int(value))


def mark_invalid(field: QLineEdit, invalid: bool) -> None:
    if bool(field.property("invalid")) != invalid:
        field.setProperty("invalid", invalid)
        field.style().polish(field)
        field.update()


def tool_button(text: str, clicked: Callable[[], object], role: str = "", tip: str = "") -> QToolButton:
    """For what is no command of its own. With an icon, the text is only its name."""
    widget = having(QToolButton(), text=literal(text), focusPolicy=Qt.FocusPolicy.TabFocus, role=role)
    widget.clicked.connect(lambda: clicked())
    return having(widget, accessibleName=text, toolTip=plain_tip(tip or text))


def menu_button(text: str, actions: Iterable[QAction], role: str = "") -> QToolButton:
    widget = tool_button(text, lambda: None, role)
    menu = QMenu(widget)
    menu.addActions(list(actions))
    widget.setMenu(menu)
    return having(widget, text=f"{literal(text)} ▾", popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)


def scrolling(content: QWidget) -> QScrollArea:
    """What does not fit scrolls instead of being clipped."""
    area = having(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def in_corner(canvas: QWidget, *buttons: QWidget) -> None:
    """Lays buttons over the top right of a plot, where they take no room."""
    canvas.setLayout(column(row(STRETCH, *buttons, spacing=0), STRETCH))
