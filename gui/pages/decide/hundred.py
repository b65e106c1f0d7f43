"""A chance as a hundred people."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from model.common.language import tr

from ...theme import Look

ABREAST, ROWS = 20, 5


class Hundred(QWidget):
    """Dots and crosses, as on the data plot."""

    def __init__(self, look: Look, width: int) -> None:
        super().__init__()
        self._look, self._count = look, 0
        step = width / ABREAST
        self._spots = [QPointF(at // ROWS + 0.5, at % ROWS + 0.5) * step for at in range(ABREAST * ROWS)]
        arms = QPointF(step, step) * 0.2, QPointF(step, -step) * 0.2
        self._strokes = [QLineF(spot - arm, spot + arm) for spot in self._spots for arm in arms]
        self.setFixedSize(width, width * ROWS // ABREAST + look.px(10))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("A hundred people like this one"))
        self.setToolTip(self.accessibleName())

    def show_count(self, positives: int) -> None:
        if positives != self._count:
            self._count = positives
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step, colours = self.width() / ABREAST, self._look.colours
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.card)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.positive), step * 0.68, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(self._spots[: self._count])
            painter.setPen(QPen(QColor(colours.negative), step * 0.17))
            painter.drawLines(self._strokes[2 * self._count :])
