"""Marks a hand or a card with a frame and a pointer, so that colour is not the only sign."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.style import GOLD, faded

# How far a marker reaches beyond what it frames, in the units that it is given.
MARGIN, POINTER_MARGIN = 0.012, 0.028


class MarkerItem(QGraphicsItem):
    """A glowing gold frame, with or without a pointer above it."""

    def __init__(self, *, has_pointer: bool = True) -> None:
        super().__init__()
        self.rect = QRectF()
        self._has_pointer, self._unit = has_pointer, 0.0
        self.setZValue(5)
        self._cache = CachedPicture()

    def mark(self, rect: QRectF | None, unit: float) -> None:
        """Frame `rect`, or show nothing for None."""
        if (rect or QRectF(), unit) != (self.rect, self._unit):
            self.prepareGeometryChange()
            self.rect, self._unit = rect or QRectF(), unit
            self.update()

    def boundingRect(self) -> QRectF:
        side = MARGIN * self._unit
        above = POINTER_MARGIN * self._unit if self._has_pointer else side
        return self.rect.adjusted(-side, -above, side, side) if self.rect else QRectF()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(painter, self.boundingRect(), self._unit, self._paint)

    def _paint(self, painter: QPainter) -> None:
        margin = MARGIN * self._unit
        frame = self.rect.adjusted(-margin / 2, -margin / 2, margin / 2, margin / 2)
        for width, alpha in ((1, 60), (0.7, 90), (0.4, 255)):
            painter.setPen(QPen(faded(GOLD, alpha), width * margin))
            painter.drawRoundedRect(frame, 1.5 * margin, 1.5 * margin)
        if self._has_pointer:
            tip = QPointF(frame.center().x(), frame.top() - 0.3 * margin)
            corners = [tip + QPointF(1.4 * side, -1.5) * margin for side in (-1, 1)]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD)
            painter.drawPolygon(QPolygonF([tip, *corners]))
