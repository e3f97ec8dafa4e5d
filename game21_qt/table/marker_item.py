"""Marks a hand or a card with a frame and a pointer, so that colour is not the only sign."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem

from game21_qt.table.style import GOLD, faded


class MarkerItem(QGraphicsPathItem):
    """A gold frame with a pointer above it."""

    def __init__(self) -> None:
        super().__init__()
        self.setBrush(faded(GOLD, 230))
        self.setPen(QPen(faded(GOLD, 70), 5))
        self.setZValue(5)

    def mark(self, rect: QRectF | None, unit: float) -> None:
        """Frame `rect`, or show nothing for None."""
        shape = QPainterPath()
        if rect:
            border, pointer = 0.007 * unit, 0.016 * unit
            frame = rect.adjusted(-border, -border, border, border)
            shape.addRoundedRect(frame, 2.4 * border, 2.4 * border)
            tip = QPointF(frame.center().x(), frame.top() - 0.8 * border)
            corners = [tip + QPointF(side * pointer, -1.1 * pointer) for side in (-1, 1)]
            shape.addPolygon(QPolygonF([tip, *corners, tip]))
        self.setPath(shape)
