"""Makes a PDF from functions that paint its pages."""

from collections.abc import Callable

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter


def painted_pdf(
    title: str, orientation: QPageLayout.Orientation, *pages: Callable[[QPainter, QRectF], object]
) -> bytes:
    """Return what `pages` draw, at 150 dots an inch, on the paper of the system's locale."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Game 21")
    writer.setResolution(150)
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    size = QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    writer.setPageLayout(QPageLayout(size, orientation, QMarginsF(40, 36, 40, 36)))
    with QPainter(writer) as painter:
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            painter.save()
            paint(painter, QRectF(0, 0, writer.width(), writer.height()))
            painter.restore()
    return bytes(buffer.data().data())
