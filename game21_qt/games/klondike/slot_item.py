"""The outlines that are printed on the felt for Klondike's piles."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from game21_qt.cards.card import SUITS
from game21_qt.games.klondike.position import COLUMNS, FOUNDATIONS, STOCK
from game21_qt.table.art.deck import CORNER_RADIUS
from game21_qt.table.art.suits import pip_path
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.style import GOLD, faded, print_font

_INK = faded(GOLD, 105)


class SlotItem(QGraphicsItem):
    """A pile's outline, with a sign of what goes there: a suit, a king, or the waste again."""

    def __init__(self, pile: int) -> None:
        super().__init__()
        self._pile, self._rect, self._cache = pile, QRectF(), CachedPicture()

    def place(self, rect: QRectF) -> None:
        if rect != self._rect:
            self.prepareGeometryChange()
            self._rect = rect

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(painter, self._rect, None, self._paint)

    def _paint(self, painter: QPainter) -> None:
        width, centre = self._rect.width(), self._rect.center()
        line = max(1.2, 0.016 * width)
        painter.setPen(QPen(_INK, line))
        painter.setBrush(QColor(0, 0, 0, 38))
        inside = self._rect.adjusted(line, line, -line, -line)
        painter.drawRoundedRect(inside, CORNER_RADIUS * width, CORNER_RADIUS * width)
        if self._pile in FOUNDATIONS:
            suit = SUITS[FOUNDATIONS.index(self._pile)]
            painter.fillPath(pip_path(suit, centre.x(), centre.y(), 0.46 * width), _INK)
        elif self._pile in COLUMNS:
            painter.setFont(print_font(0.5 * width))
            painter.drawText(self._rect, Qt.AlignmentFlag.AlignCenter, "K")  # As on the cards.
        elif self._pile == STOCK:
            painter.translate(centre)
            painter.scale(0.0024 * width, 0.0024 * width)
            painter.fillPath(_redeal_arrow(), _INK)


def _redeal_arrow() -> QPainterPath:
    """Return an arrow that goes round a circle of radius 100. Qt would flatten a small one."""
    outer, inner = QRectF(-114, -114, 228, 228), QRectF(-86, -86, 172, 172)
    ring, head = QPainterPath(), QPainterPath()
    ring.arcMoveTo(outer, 90)
    ring.arcTo(outer, 90, 300)
    ring.arcTo(inner, 30, -300)
    head.addPolygon(QPolygonF([QPointF(-2, -145), QPointF(60, -100), QPointF(-2, -55)]))
    return ring.united(head)
