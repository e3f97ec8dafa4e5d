"""The strategy chart as a widget. The mouse or the arrow keys point at a cell for its values."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from game21_qt.analysis.chart import ROWS, UP_CARDS, Chart, Place, card_name
from game21_qt.blackjack.commentary import plural
from game21_qt.shell.widgets.chart_drawing import ChartDrawing
from game21_qt.shell.widgets.colours import is_dark, paint_panel, tokens
from game21_qt.table.style import label_font

_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ChartGrid(QWidget):
    pointed = Signal(str)  # What the cell under the pointer holds, in words. Empty for none.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chart: Chart | None = None
        self.highlighted: Place | None = None
        self.marks: Mapping[Place, int] = {}
        self._pointer: Place | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Strategy chart")

    @property
    def drawing(self) -> ChartDrawing:
        return ChartDrawing(QRectF(self.rect()).adjusted(8, 8, -12, -10))

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self._point_at(None)

    def highlight(self, place: Place | None) -> None:
        if place != self.highlighted:
            self.highlighted = place
            self.update()

    def mark(self, counts: Mapping[Place, int]) -> None:
        """Put a number of mistakes on each of these cells."""
        self.marks = counts
        self.update()

    def describe(self, place: Place | None) -> str:
        if self.chart is None or place not in self.chart.cells:
            return ""
        row, up = place
        ranked = sorted(self.chart.cells[place].values.items(), key=lambda item: -item[1])
        values = ", ".join(f"{move} {value:+.1%}".replace("-", "−") for move, value in ranked)
        mistakes = f" {plural(self.marks[place], 'mistake')}." if self.marks.get(place) else ""
        return f"{row[0].upper()}{row[1:]} against {card_name(up)}: {values} of the bet.{mistakes}"

    def minimumSizeHint(self) -> QSize:
        return QSize(620, 360)

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing, pen = self.drawing, tokens(self.palette()).text
        with QPainter(self) as painter:
            paint_panel(self, painter)
            if self.chart is None:
                painter.setPen(tokens(self.palette()).muted)
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter, "Working out the chart…"
                )
                return
            drawing.paint(painter, self.chart, pen, dark=is_dark(self.palette()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for place, width in ((self._pointer, 1.2), (self.highlighted, 3)):
                if place in drawing.cells:
                    painter.setPen(QPen(pen, width))
                    painter.drawRoundedRect(drawing.cells[place], 3, 3)
            for place, count in self.marks.items():
                if count and place in drawing.cells:
                    _paint_mark(painter, drawing.cells[place], count)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cells = self.drawing.cells
        self._point_at(next((at for at in cells if cells[at].contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        down, along = _STEPS[Qt.Key(event.key())] if self._pointer else (0, 0)
        row, up = self._pointer or (ROWS[0], UP_CARDS[0])
        row = ROWS[(ROWS.index(row) + down) % len(ROWS)]
        self._point_at((row, UP_CARDS[(UP_CARDS.index(up) + along) % len(UP_CARDS)]))

    def _point_at(self, place: Place | None) -> None:
        self._pointer, words = place, self.describe(place)
        self.setToolTip(words)
        self.setAccessibleDescription(words)
        self.pointed.emit(words)
        self.update()


def _paint_mark(painter: QPainter, cell: QRectF, count: int) -> None:
    red, radius = QColor("#c81e2e"), max(6.0, 0.3 * cell.height())
    painter.setPen(QPen(red, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 3, 3)
    centre = cell.topRight() + QPointF(-0.4 * radius, 0.4 * radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(red)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QColor("white"))
    painter.setFont(label_font(radius * (1.4 if count < 10 else 1.1)))
    around = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
    painter.drawText(around, Qt.AlignmentFlag.AlignCenter, str(count) if count < 10 else "9+")
