"""A card that says what a bet is and what it pays, pointing at the bet's circle."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.geometry import TableGeometry
from game21_qt.table.style import CREAM, GOLD, faded, label_font, print_font

_FILL = QColor(9, 17, 14)
_TEXT = 0.029  # In text units. The rest are in multiples of this size.
_PADDING, _ROW, _TITLE, _POINTER, _NARROWEST = 1.1, 1.6, 1.45, 0.7, 19
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class PayTable(NamedTuple):
    """What the card says."""

    title: str
    summary: str
    lines: tuple[tuple[str, str], ...]  # Each way to win, and its odds.


class PayTableItem(QGraphicsItem):
    """Draws a `PayTable` over everything else on the felt."""

    def __init__(self) -> None:
        super().__init__()
        self.table: PayTable | None = None
        self._card, self._tip, self._size, self._summary = QRectF(), QPointF(), 0, 0.0
        self._cache = CachedPicture()
        self.setZValue(200)

    def show_table(self, table: PayTable | None, above: QRectF, geometry: TableGeometry) -> None:
        """Show `table` just above a place on the felt, or nothing for None."""
        if table is None and self.table is None:
            return
        self.prepareGeometryChange()
        self.table, self._card = table, QRectF()
        if table:
            self._lay_out(table, above, geometry)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._card.adjusted(-1, -1, 1, self._size) if self.table else QRectF()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.table:
            self._cache.draw(painter, self.boundingRect(), (self.table, self._tip), self._paint)

    @property
    def _fonts(self) -> tuple[QFont, QFont]:
        """For the words, and for the odds."""
        return label_font(self._size, bold=False), label_font(self._size)

    def _lay_out(self, table: PayTable, above: QRectF, geometry: TableGeometry) -> None:
        size = self._size = round(_TEXT * geometry.text_unit)
        words, odds = map(QFontMetricsF, self._fonts)
        rows = (words.horizontalAdvance(a) + odds.horizontalAdvance(b) for a, b in table.lines)
        margins = 2 * _PADDING * size
        inside = min(max(_NARROWEST * size, max(rows) + 1.5 * size), geometry.width - margins - 8)
        bounds = QRectF(0, 0, inside, 0)
        self._summary = words.boundingRect(bounds, _WRAPPED, table.summary).height() + 0.6 * size
        width = round(inside + margins)
        height = round((1.4 * _TITLE + _ROW * len(table.lines) + 1.3) * size + self._summary)
        self._tip = QPointF(round(above.center().x()), round(above.top()))
        left = min(max(4, self._tip.x() - width // 2), geometry.width - width - 4)
        self._card = QRectF(
            left, max(2, self._tip.y() - round(_POINTER * size) - height), width, height
        )

    def _paint(self, painter: QPainter) -> None:
        assert self.table
        size, card = self._size, self._card
        plate, pointer = QPainterPath(), QPainterPath()
        plate.addRoundedRect(card, 0.8 * size, 0.8 * size)
        base = (QPointF(self._tip.x() + side * size, card.bottom() - 2) for side in (-0.8, 0.8))
        pointer.addPolygon(QPolygonF([self._tip, *base, self._tip]))
        painter.setBrush(_FILL)
        painter.setPen(QPen(faded(GOLD, 200), 1.2))
        painter.drawPath(plate.united(pointer))
        row = card.adjusted(_PADDING * size, 0.7 * size, -_PADDING * size, 0)
        painter.setPen(GOLD)
        painter.setFont(print_font(_TITLE * size))
        row.setHeight(1.4 * _TITLE * size)
        painter.drawText(row, Qt.AlignmentFlag.AlignCenter, self.table.title)
        words, odds = self._fonts
        row = QRectF(row.left(), row.bottom(), row.width(), self._summary)
        painter.setPen(faded(CREAM, 215))
        painter.setFont(words)
        painter.drawText(row, _WRAPPED, self.table.summary)
        for line, pays in self.table.lines:
            row = QRectF(row.left(), row.bottom(), row.width(), _ROW * size)
            painter.setPen(QPen(faded(GOLD, 55), 1))
            painter.drawLine(QLineF(row.topLeft(), row.topRight()))
            painter.setPen(GOLD)
            painter.setFont(odds)
            painter.drawText(row, _RIGHT, pays)
            room = row.width() - QFontMetricsF(odds).horizontalAdvance(pays) - size
            painter.setPen(CREAM)
            painter.setFont(words)
            cut = QFontMetricsF(words).elidedText(line, Qt.TextElideMode.ElideRight, room)
            painter.drawText(row, _LEFT, cut)
