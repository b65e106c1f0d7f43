"""The lecture's formulas, with this step's numbers in them."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from model.common.arrays import Floats
from model.common.language import tr
from model.common.numbers import fixed
from model.common.pasted import parse_typed_list
from model.design.hypothesis import Hypothesis
from model.session import timeline
from model.session.arithmetic import Arithmetic, numbers_text
from model.session.state import State
from model.words.formulas import as_plain

from ...plots.typeset import Typeset, typeset
from ...services.notices import Notices
from ...theme import SCROLL_BAR, Look
from ...widgets.basics import (
    STRETCH,
    column,
    combo_box,
    describe,
    holder,
    label,
    menu_button,
    row,
    scrolling,
    show_quietly,
)
from ...widgets.fields import SettingField
from ...widgets.view import Kit, View
from .formula_details import Details

MOST_NUMBERS = 16  # of a vector; the table has them all
LARGEST_HESSIAN = 4
TITLE_WIDTH = 70
ROOMY_HEIGHT = 370  # from which the table of every term shows too


class Sheet(QWidget):
    """A line for each formula. Its numbers follow it, or go beneath where the width does not hold them."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._room = 480
        self.formulas: dict[str, tuple[str, str]] = {}
        self.numbers: dict[str, list[str]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_formulas(self, formulas: dict[str, tuple[str, str]], numbers: dict[str, list[str]]) -> None:
        is_reshaped = formulas != self.formulas
        self.formulas, self.numbers = formulas, numbers
        if is_reshaped:
            self.setAccessibleName("; ".join(as_plain(latex) for _, latex in formulas.values()))
            self.updateGeometry()
        self.update()

    def fit_within(self, width: int) -> None:
        """Its own width will not do: that comes and goes with the scroll bar, which follows from its height."""
        self._room = width - SCROLL_BAR
        self.updateGeometry()

    @property
    def _is_stacked(self) -> bool:
        """In the projector's narrow column each formula goes beneath its title and numbers, to stay large."""
        return self._look.is_projector and self._room < 290 * self._look.scale

    @property
    def _zoom(self) -> float:
        if self._is_stacked:
            return self._room / 260
        return max(self._look.scale * 0.8, min(max(self._room / 480, 1), 1.3 * self._look.scale))

    def _picture(self, latex: str) -> Typeset:
        return typeset(latex, round(15 * self._zoom), self._look.colours.ink, self.devicePixelRatioF())

    def _lines(self, key: str) -> int:
        """It depends on the formula and the width alone, so that nothing jumps from step to step."""
        if key == "hessian":
            return 1 + len(self.numbers.get(key, ()))
        if self._is_stacked:
            return 2
        picture, needed = self._picture(self.formulas[key][1]), {"chance": 0, "cost": 68}.get(key, 200)
        return 1 + ((TITLE_WIDTH + needed) * self._zoom + picture.image.deviceIndependentSize().width() > self._room)

    def sizeHint(self) -> QSize:
        return QSize(0, round(sum(10 + 18 * self._lines(key) for key in self.formulas) * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom, colours, font = self._zoom, self._look.colours, self.font()
        spare = (self.height() - self.sizeHint().height()) / max(len(self.formulas), 1)
        baseline = 19 * zoom + spare / 2
        with QPainter(self) as painter:
            font.setPixelSize(round(12 * zoom))
            painter.setFont(font)
            for key, (title, latex) in self.formulas.items():
                picture, lines, left = self._picture(latex), self._lines(key), round(TITLE_WIDTH * zoom)
                size = picture.image.deviceIndependentSize()
                painter.setPen(colours.muted)
                painter.drawText(QPointF(4, baseline), title)
                is_stacked = self._is_stacked and key != "hessian"
                corner = QPointF(left, round(baseline - size.height() + picture.depth))
                painter.drawImage(corner + QPointF(4 - left, round(20 * zoom)) * is_stacked, picture.image)
                painter.setPen(colours.accent)
                start = left + (size.width() + 4 * zoom if lines == 1 else 16 * zoom)
                if is_stacked:
                    start = 10 + painter.fontMetrics().horizontalAdvance(title)
                for line, text in enumerate(self.numbers.get(key, ()), lines > 1 and not is_stacked):
                    shown = _within(text, self.width() - start, painter.fontMetrics())
                    painter.drawText(QPointF(start, baseline + 18 * zoom * line), shown)
                baseline += (10 + 18 * lines) * zoom + spare


class FormulasTab(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit)
        self.sheet, self._name = Sheet(self.look), label()
        self._theta = SettingField(kit, notices, "theta", self._take_theta)
        self._units = combo_box(
            lambda at: self.controller.show(in_file_units=bool(at)), [tr("Scaled"), tr("File’s units")]
        )
        describe(self._units, self.commands, "units")
        copy = menu_button(tr("Copy"), [self.commands[name] for name in ("copyText", "copyLatex")], "link")
        self._details: Details | None = None
        self._page = column(self.sheet, STRETCH)
        area = scrolling(holder(self._page))
        self._extras = holder(row(self._units, self.button("notation", "w, b", role="link"), copy, spacing=4))
        controls = row(self._name, self._theta, self._extras, spacing=4, grow=self._theta)
        controls.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(area, controls, spacing=2, grow=area))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.fit_within(self.width())
        self.refresh()

    def _take_theta(self, text: str) -> None:
        if shown := self._arithmetic(self.state):
            typed = Hypothesis.given(shown.terms, parse_typed_list(text))
            self.apply(timeline.with_own_theta, Hypothesis(shown.terms, typed.weights))

    def _arithmetic(self, state: State) -> Arithmetic | None:
        return Arithmetic.of(state, state.display.in_file_units)

    def draw(self, state: State) -> None:
        shown, display = self._arithmetic(state), state.display
        is_roomy = (self.height() > self.look.px(ROOMY_HEIGHT) and not self.is_on_stage) or display.enlarged == "tabs"
        if is_roomy and self._details is None:  # not before, as Qt's tables are slow to load
            self._page.insertWidget(1, details := Details(self.kit))
            self._details = details
        if self._details:
            self._details.setVisible(is_roomy and shown is not None)
        self._extras.setVisible(not self.is_on_stage)
        if shown is None:
            self.sheet.show_formulas({}, {})
            return
        formulas = shown.formulas()
        self.sheet.show_formulas(formulas, {key: _numbers(shown, key) for key in formulas})
        digits = 6 if is_roomy or len(shown.theta) < 3 else 4
        self._theta.show_value(", ".join(f"{weight + 0.0:.{digits}g}" for weight in shown.theta.tolist()))
        if self.is_new("words", state.fit, state.runs.spec, display, is_roomy):
            self._page.setStretchFactor(self.sheet, 0 if is_roomy else 1000)
            self._name.setText("b, w =" if display.uses_w_and_b else "θ =")
            self._units.setEnabled(state.runs.spec.scale)
            show_quietly(self._units, display.in_file_units or not state.runs.spec.scale)
            self.sheet.setToolTip(tr("Enlarge this to see every term, the move, and how the units convert."))


def _within(numbers: str, room: float, metrics: QFontMetrics) -> str:
    """A vector loses whole entries: a number that was cut short would read as another."""
    entries = numbers.split(", ")
    while len(entries) > 1 and metrics.horizontalAdvance(numbers) > room:
        entries.pop()
        numbers = ", ".join([*entries, "…)"])
    return numbers


def _numbers(shown: Arithmetic, key: str) -> list[str]:
    if key == "hessian":
        rows = list(shown.hessian) if len(shown.theta) <= LARGEST_HESSIAN else []
        return [("= " if at == 0 else "    ") + _vector(each) for at, each in enumerate(rows)]
    value = shown.value(key)
    return [] if value is None else ["= " + (fixed(value) if isinstance(value, float) else _vector(value))]


def _vector(values: Floats) -> str:
    text = numbers_text(values[:MOST_NUMBERS], 3)
    return text if len(values) <= MOST_NUMBERS else text.removesuffix(")") + ", …)"
