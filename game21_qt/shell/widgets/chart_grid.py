"""The strategy chart as a widget. The mouse or the arrow keys point at a cell for its values."""

from collections.abc import Mapping
from math import inf

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QScrollArea, QWidget

from game21_qt.analysis.chart import CellKey, Chart, RowKind, kinds_at, row_name, rows_of
from game21_qt.analysis.columns import UP_CARDS, card_name
from game21_qt.blackjack.labels import MOVE_WORDS
from game21_qt.i18n.message import tr, trn
from game21_qt.i18n.numbers import format_number
from game21_qt.shell.widgets.chart_drawing import (
    MIN_WIDTH,
    ChartDrawing,
    Colouring,
    colouring_by_move,
    min_height,
)
from game21_qt.shell.widgets.colours import Tokens, paint_panel, tokens
from game21_qt.table.style import label_font

_PADDING = QMargins(4, 6, 6, 7)
_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ChartGrid(QWidget):
    """A chart in one, two or three columns, whichever suits its size. Its least height follows."""

    pointed = Signal(str)  # What the cell under the pointer holds, in words. Empty for none.

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.chart: Chart | None = None
        self.note = ""  # Shown while there is no chart.
        self.highlighted: CellKey | None = None
        self.marks: Mapping[CellKey, int] = {}
        self.pointer: CellKey | None = None
        self._kinds = tuple(RowKind)  # The last chart's, so that waiting for one moves nothing.
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the felt.
        self.setAccessibleName(tr("Strategy chart"))
        self.show_chart(None)

    @property
    def drawing(self) -> ChartDrawing:
        """The layout for the widget's present size."""
        return ChartDrawing(QRectF(self.rect().marginsRemoved(_PADDING)), self._kinds)

    def show_chart(self, chart: Chart | None) -> None:
        """Show `chart`, or with None say that it is being worked out."""
        self.chart, self.note = chart, tr("Working out the chart…")
        if chart:
            self._kinds = kinds_at(chart.rules)
            self.updateGeometry()
        self.point_at(None)

    def show_note(self, note: str) -> None:
        """Show a sentence in place of the chart."""
        self.chart, self.note = None, note
        self.point_at(None)

    def highlight(self, place: CellKey | None) -> None:
        """Highlight a cell, and scroll it into view."""
        if place != self.highlighted:
            self.highlighted = place
            self._scroll_to(place)
            self.update()

    def mark(self, counts: Mapping[CellKey, int]) -> None:
        """Put a number of mistakes on each of these cells."""
        self.marks = counts
        self.update()

    def colouring(self, chart: Chart) -> Colouring:
        return colouring_by_move(chart, self.palette())

    def describe(self, place: CellKey | None) -> str:
        """Return a cell's values and mistakes in words, or nothing if there is no such cell."""
        if self.chart is None or place not in self.chart.cells:
            return ""
        row, up = place
        ranked = sorted(self.chart.cells[place].values.items(), key=lambda item: -item[1])
        values = ", ".join(
            tr("{move} {value:+.1%}", move=MOVE_WORDS[move], value=value) for move, value in ranked
        )
        text = tr(
            "{hand} against {card}: {values} of the bet.",
            hand=row_name(row),
            card=card_name(up),
            values=values,
        )
        if mistakes := self.marks.get(place):
            return " ".join([text, trn("{count} mistake.", "{count} mistakes.", mistakes)])
        return text

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        inside = width - _PADDING.left() - _PADDING.right()
        return min_height(inside, self._kinds) + _PADDING.top() + _PADDING.bottom()

    def minimumSizeHint(self) -> QSize:
        return QSize(MIN_WIDTH, min_height(inf, self._kinds)).grownBy(_PADDING)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The scroll area's range is right only once the layout has settled.
        QTimer.singleShot(0, self, lambda: self._scroll_to(self.highlighted))

    def paintEvent(self, event: QPaintEvent) -> None:
        drawing, colours = self.drawing, tokens(self.palette())
        with QPainter(self) as painter:
            paint_panel(self, painter)
            if self.chart is None:
                painter.setPen(colours.muted)
                in_view = self.visibleRegion().boundingRect().adjusted(16, 0, -16, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(in_view, flags, self.note)
                return
            drawing.paint(
                painter, self.chart, self.palette(), self.highlighted, self.colouring(self.chart)
            )
            if self.pointer:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(colours.text, 1.5))
                painter.drawRoundedRect(drawing.cells[self.pointer], 3, 3)
            for place, count in self.marks.items():
                if count and place in drawing.cells:
                    _paint_mark(painter, drawing.cells[place], count, colours)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._move_pointer(0, 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.point_at(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cells = self.drawing.cells
        self.point_at(next((at for at in cells if cells[at].contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._move_pointer(*(_STEPS[Qt.Key(event.key())] if self.pointer else (0, 0)))
        else:
            super().keyPressEvent(event)

    def _move_pointer(self, down: int, along: int) -> None:
        rows = [row for kind in self._kinds for row in rows_of(kind)]
        row, up = self.pointer or (rows[0], UP_CARDS[0])
        row = rows[(rows.index(row) + down) % len(rows)]
        self.point_at((row, UP_CARDS[(UP_CARDS.index(up) + along) % len(UP_CARDS)]))
        self._scroll_to(self.pointer)

    def _scroll_to(self, place: CellKey | None) -> None:
        """Bring a cell into view, if the grid is inside a scroll area."""
        cells, area = self.drawing.cells, self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if place in cells and isinstance(area, QScrollArea) and (content := area.widget()):
            centre = self.mapTo(content, cells[place].center().toPoint())
            area.ensureVisible(centre.x(), centre.y(), 0, round(2 * cells[place].height()))

    def point_at(self, place: CellKey | None) -> None:
        """Outline a cell, and describe it."""
        self.pointer, words = place, self.describe(place)
        self.setToolTip(words)
        self.setAccessibleDescription(words)
        self.pointed.emit(words)
        self.update()


def _paint_mark(painter: QPainter, cell: QRectF, count: int, colours: Tokens) -> None:
    radius = max(6.0, 0.3 * min(cell.width(), cell.height()))
    painter.setPen(QPen(colours.accent, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 3, 3)
    centre = cell.topRight() + QPointF(-0.4 * radius, 0.4 * radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours.accent)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(colours.on_accent)
    painter.setFont(label_font(radius * (1.4 if count < 10 else 1.1)))
    around = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
    text = format_number(count) if count < 10 else tr("{count}+", count=9)
    painter.drawText(around, Qt.AlignmentFlag.AlignCenter, text)
