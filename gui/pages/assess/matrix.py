"""The confusion matrix, the measures that follow from it, and the threshold."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from model.common.language import tr
from model.common.numbers import exact, parse_typed, short_percent, significant
from model.session import assessing
from model.session.display import ROW_KINDS
from model.session.state import State
from model.words.assessment import CELLS, against_baseline, class_name, measures
from model.words.coefficients import NOTHING

from ...services.notices import Notices
from ...theme import Look
from ...widgets.basics import LiveText, column, combo_box, describe, having, label, row, show_quietly, slider
from ...widgets.fields import SettingField
from ...widgets.view import Kit, View

CENTRE = Qt.AlignmentFlag.AlignCenter


class Cell(QToolButton):
    """A count over its name, on the colour of right or of wrong."""

    def __init__(self, action: QAction, look: Look, is_right: bool) -> None:
        super().__init__()
        self.setDefaultAction(action)
        having(self, accessibleName=action.text(), focusPolicy=Qt.FocusPolicy.TabFocus, role="cell")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._look, self._colour = look, QColor(look.colours.positive if is_right else look.colours.negative)
        self.count = NOTHING

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 26)

    def show_count(self, count: str) -> None:
        if count != self.count:
            self.count = count
            self.setAccessibleDescription(count)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box, fill, font = self._look, self.rect().adjusted(1, 1, -1, -1), QColor(self._colour), self.font()
        fill.setAlphaF(0.24 if self.underMouse() and self.isEnabled() else 0.15)
        ring = look.colours.accent if self.hasFocus() else look.colours.star if self.isChecked() else "transparent"
        size, small = min(max(round(box.height() * 0.4), look.px(15)), look.px(36)), look.px(11 + (box.height() > 80))
        spare = box.height() - round(1.2 * size) - round(1.3 * small)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(ring), 2))
            painter.setBrush(fill)
            painter.drawRoundedRect(box, 7, 7)
            if spare >= 0:
                font.setPixelSize(small)
                painter.setFont(font)
                painter.setPen(look.colours.muted)
                painter.drawText(
                    box.adjusted(0, spare // 2 + round(1.2 * size), 0, -spare // 2), CENTRE, self.accessibleName()
                )
                box.setBottom(box.bottom() - round(1.3 * small))
            font.setPixelSize(size)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(look.colours.ink)
            painter.drawText(box, CENTRE, self.count)


class MatrixCard(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit, "card")
        self._judged = combo_box(
            lambda at: self.apply(assessing.judging, ROW_KINDS[at]),
            [tr(assessing.ROW_TITLES[kind]) for kind in ROW_KINDS],
        )
        self._threshold = slider(1, 99, lambda percent: self.controller.ask(threshold=percent / 100))
        describe(self._judged, self.commands, "judged")
        describe(self._threshold, self.commands, "threshold")
        self._threshold_shown = LiveText("heading", "thresholdShown", widest="00.0%")
        self._accuracy, self._measures = LiveText("heading", "accuracies"), LiveText("caption", "measures")
        self._other, self._price = LiveText("caption", "testAccuracy"), LiveText("caption", "price")
        self._prices = [
            SettingField(kit, notices, name, partial(self._take_price, at), 46)
            for at, name in enumerate(("alarmPrice", "missPrice"))
        ]
        top = row(
            label(tr("Right and wrong"), "heading"),
            self._other,
            self._judged,
            self.enlarger("matrix"),
            grow=self._other,
        )
        self._other.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words = (tr("Wrong yes"), tr("no")) if self.look.has_large_text else (tr("A wrong yes costs"), tr("a wrong no"))
        pricing = [item for text, field in zip(words, self._prices, strict=True) for item in (label(text), field)]
        grid = self._grid()
        layout = column(
            top,
            grid,
            self._accuracy,
            self._measures,
            row(label(tr("Threshold")), self._threshold, self._threshold_shown),
            row(*pricing, self._price, grow=self._price),
            spacing=2,
            grow=grid,
        )
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)

    def _grid(self) -> QGridLayout:
        grid = having(QGridLayout(), horizontalSpacing=2, verticalSpacing=2)
        self._said = {side: having(LiveText("caption"), alignment=CENTRE) for side in (True, False)}
        self._was = {side: LiveText("caption", lines=2) for side in (True, False)}
        for at, side in enumerate((True, False), 1):
            self._was[side].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.addWidget(self._said[side], 0, at)
            grid.addWidget(self._was[side], at, 0)
            grid.setRowStretch(at, 1)
        self.cells = {}
        for (was, said), (name, _) in CELLS.items():
            self.cells[was, said] = Cell(self.commands[f"light:{name}"], self.look, was == said)
            self.cells[was, said].setObjectName(name)
            grid.addWidget(self.cells[was, said], 2 - was, 2 - said)
        for at, share in enumerate((3, 4, 4)):
            grid.setColumnStretch(at, share)
        return grid

    def _take_price(self, at: int, text: str) -> None:
        prices = list(self.state.study.prices)
        prices[at] = parse_typed(text)
        self.apply(assessing.with_prices, *prices)

    def draw(self, state: State) -> None:
        said, kind, outcome = assessing.predictions(state), assessing.judged_kind(state), state.dataset.outcome
        failure = state.study.failure(assessing.folds_task(state)) if kind == "folds" else ""
        if not self.is_new(
            "all", said, kind, failure, state.threshold, state.study.prices, outcome, state.display.judged
        ):
            return
        show_quietly(self._judged, ROW_KINDS.index(kind))
        show_quietly(self._threshold, round(100 * state.threshold))
        self._threshold_shown.setText(short_percent(state.threshold))
        for field, price in zip(self._prices, state.study.prices, strict=True):
            field.show_value(exact(price))
        for side in (True, False):
            self._said[side].setText(tr("Said {group}", group=class_name(outcome, side)))
            self._was[side].setText(tr("Was {group}", group=class_name(outcome, side)))
        is_brief = self.look.has_large_text
        confusion = said.confusion(state.threshold) if said else None
        for key, cell in self.cells.items():
            cell.show_count(f"{confusion.count(*key):,}" if confusion else NOTHING)
        self._accuracy.setText(against_baseline(confusion, outcome, is_brief) if confusion else failure)
        self._measures.setText(measures(confusion, is_brief) if confusion else "")
        total = significant(confusion.price(*state.study.prices), 6) if confusion else NOTHING
        self._price.setText(tr("Total {cost}", cost=total))
        self._other.setText("")
        if state.fit and state.fit.problem.test and kind != "test":
            tested = assessing.predictions_for(state.fit, "test").confusion(state.threshold)
            self._other.setText(tr("Test: {accuracy}", accuracy=short_percent(tested.accuracy)))
