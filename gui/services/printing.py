"""Saving a page as HTML or as PDF. It may be done on any thread."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter, QTextCursor, QTextDocument, QTextFormat

from model.common.atomic import replacing
from model.common.errors import DataError
from model.common.language import tr
from model.export.pages import WIDTH, Page

PAGE_KINDS = {"html": "HTML", "pdf": "PDF"}
MARGIN_MM = 17
LEAST_UNDER_HEADING = 110  # pixels


def save_page(path: Path, page: Page) -> None:
    """Writes the page as HTML or as PDF, by the path's suffix."""
    kind = path.suffix.lower()
    if kind not in (".html", ".htm", ".pdf"):
        raise DataError(tr("The name must end in .html or .pdf."))
    content = _pdf(page) if kind == ".pdf" else page.html().encode(errors="replace")
    with replacing(path) as file:
        file.write(content)


def _pdf(page: Page) -> bytes:
    """Laid out in a browser's pixels, and then scaled to A4."""
    QEventLoop()  # gives a worker's thread the dispatcher that the layout's timers expect
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(page.title)
    writer.setCreator("Logit Lab")
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    scale = writer.width() / WIDTH
    height = writer.height() / scale
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setHtml(page.html(for_browser=False))
    document.setPageSize(QSizeF(WIDTH, height))
    _keep_headings_with_text(document, height)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.scale(scale, scale)
        for sheet in range(document.pageCount()):
            if sheet:
                writer.newPage()
                painter.translate(0, -height)
            document.drawContents(painter, QRectF(0, sheet * height, WIDTH, height))
    return bytes(buffer.data().data())


def _keep_headings_with_text(document: QTextDocument, height: float) -> None:
    """Qt would leave one at the foot of a sheet."""
    block = document.begin()
    while block.isValid():
        style = block.blockFormat()
        if (
            style.headingLevel()
            and -document.documentLayout().blockBoundingRect(block).bottom() % height < LEAST_UNDER_HEADING
        ):
            style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(block).setBlockFormat(style)
        block = block.next()
