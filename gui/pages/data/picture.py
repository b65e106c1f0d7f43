"""Paints a column's bars, each split by outcome."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from model.session.column_pictures import ColumnPicture

from ...theme import Look

TICKS = 14  # the height of their labels
WIDEST_BAR = 80


def paint_picture(painter: QPainter, room: QRect, picture: ColumnPicture, look: Look, is_used: bool) -> None:
    """A column that is not used is paler."""
    counts, colours = picture.counts, look.colours
    if not len(counts) or not (tallest := float(counts.sum(axis=1).max())):
        return
    painter.save()
    floor, width = room.bottom() - look.px(TICKS), min(room.width(), look.px(WIDEST_BAR) * len(counts))
    step, scale = width / len(counts), (floor - room.top()) / tallest
    gap = (step > 4) if picture.is_histogram else max(1, round(step / 7))
    painter.setOpacity(1 if is_used else 0.4)
    for at, parts in enumerate(counts.tolist()):
        left, right, bottom = room.left() + round(at * step), room.left() + round((at + 1) * step) - gap, floor
        for count, colour in zip(parts, (colours.positive, colours.negative, colours.border), strict=True):
            height = max(round(count * scale), int(count > 0))
            painter.fillRect(left, bottom - height, right - left, height, QColor(colour))
            bottom -= height
    painter.setOpacity(1)
    painter.fillRect(room.left(), floor, width - gap, 1, QColor(colours.border))
    font = painter.font()
    font.setPixelSize(look.px(10))
    font.setWeight(QFont.Weight.Normal)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    metrics, free = painter.fontMetrics(), -1e9
    for place, text in picture.ticks:
        if not picture.is_histogram:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, round(max(step - 5, look.px(26))))
        length = metrics.horizontalAdvance(text)
        start = max(room.left(), min(room.left() + place * width - (gap + length) / 2, room.right() - length))
        if start >= free:  # labels that would touch are left out
            painter.drawText(QRectF(start, floor + 1, length + 2, look.px(TICKS)), Qt.AlignmentFlag.AlignVCenter, text)
            free = start + length + (7 if picture.is_histogram else 4)
    painter.restore()
