"""A strategy chart on one page."""

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPalette, QPdfWriter

from game21_qt.analysis.chart import Chart, kinds_at
from game21_qt.analysis.wording import edge_text
from game21_qt.blackjack.rule_text import in_one_line
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_drawing import ChartDrawing, how_to_read
from game21_qt.table.style import label_font


def chart_pdf(title: str, chart: Chart) -> bytes:
    """Return a landscape PDF of `chart`, on the paper size of the system's locale."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(tr("{table}: basic strategy", table=title))
    writer.setCreator("Game 21")
    writer.setResolution(150)
    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    size = QPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    margins = QMarginsF(40, 36, 40, 36)
    writer.setPageLayout(QPageLayout(size, QPageLayout.Orientation.Landscape, margins))
    page = QRectF(0, 0, writer.width(), writer.height())
    with QPainter(writer) as painter:
        painter.setFont(label_font(36))
        painter.drawText(page, Qt.AlignmentFlag.AlignLeft, writer.title())
        painter.drawText(page, Qt.AlignmentFlag.AlignRight, edge_text(chart.house_edge))
        painter.setFont(label_font(19, bold=False))
        notes = f"{in_one_line(chart.rules)}\n{how_to_read(chart)}"
        if chart.rules.insurance:
            notes = " ".join([notes, tr("Decline insurance.")])
        painter.drawText(page.adjusted(0, 50, 0, 0), Qt.TextFlag.TextWordWrap, notes)
        drawing = ChartDrawing(page.adjusted(0, 130, 0, 0), kinds_at(chart.rules))
        drawing.paint(painter, chart, QPalette(QColor("white")))
    return bytes(buffer.data().data())
