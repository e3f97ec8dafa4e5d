"""A strategy chart on paper, a sheet to a page."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPainter, QPalette

from game21_qt.analysis.chart import Chart
from game21_qt.analysis.sheets import Sheet, sheet_name, sheets_at
from game21_qt.blackjack.rule_text import in_one_line
from game21_qt.i18n.message import tr
from game21_qt.shell.widgets.chart_drawing import ChartDrawing, how_to_read
from game21_qt.shell.widgets.pdf_page import painted_pdf
from game21_qt.table.style import label_font

_NOTES_TOP, _CHART_TOP = 50, 130


def chart_pdf(table: str, edge: str, chart: Chart) -> bytes:
    """Return a landscape PDF of `chart`, with the text `edge` in its corner."""
    title = tr("{table}: basic strategy", table=table)

    sheets = sheets_at(chart.rules)

    def paint(sheet: Sheet, painter: QPainter, page: QRectF) -> None:
        name = tr("{table}: {sheet}", table=table, sheet=sheet_name(sheet, chart.rules))
        painter.setFont(label_font(36))
        painter.drawText(page, Qt.AlignmentFlag.AlignLeft, name if len(sheets) > 1 else title)
        painter.drawText(page, Qt.AlignmentFlag.AlignRight, edge)
        painter.setFont(label_font(19, bold=False))
        notes = f"{in_one_line(chart.rules)}\n{how_to_read(chart)}"
        if chart.rules.insurance:
            notes = " ".join([notes, tr("Decline insurance.")])
        box = page.adjusted(0, _NOTES_TOP, 0, 0)
        painter.drawText(box, Qt.TextFlag.TextWordWrap, notes)
        bottom = painter.boundingRect(box, Qt.TextFlag.TextWordWrap, notes).bottom()
        area = page.adjusted(0, max(_CHART_TOP, bottom + 10), 0, 0)
        ChartDrawing(area, chart.rules, sheet).paint(painter, chart, QPalette(QColor("white")))

    pages = (partial(paint, sheet) for sheet in sheets)
    return painted_pdf(title, QPageLayout.Orientation.Landscape, *pages)
