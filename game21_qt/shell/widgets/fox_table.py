"""The picture on an empty page: the fox's medallion on a small table, among cards and chips."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPixmap

from game21_qt.cards.money import CHIP
from game21_qt.cards.notation import card_of
from game21_qt.shell.tiles import Picture, PlacedCard, PlacedChips
from game21_qt.shell.widgets.picture_painting import paint_picture
from game21_qt.table.art.deck import DrawnDeck
from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import DEEP_GOLD, GOLD, RAILS, Look, faded

ASPECT = 2.3  # Its width over its height.

_CARDS = (
    PlacedCard(card_of("A", "spades"), -0.76, 0.03, -17),
    PlacedCard(card_of("K", "hearts"), -0.54, -0.01, -2),
)
_CHIPS = (
    PlacedChips(400 * CHIP, 0.56, -0.08),
    PlacedChips(75 * CHIP, 0.84, 0.06),
    PlacedChips(20 * CHIP, 0.57, 0.24),
)
# As shares of the height.
_RAIL, _TRIM, _MEDALLION = 0.055, 0.014, 0.29


@lru_cache(maxsize=3)
def paint_fox_table(height: int, look: Look, ratio: float) -> QPixmap:
    """Return the picture, which is clear outside the table."""
    size, deck = QSize(round(ASPECT * height), height), DrawnDeck()
    cloth = paint_picture(Picture(look, _CARDS, _CHIPS, 0.36), size, 0, height, deck, ratio)
    pixmap = blank_pixmap(size.width(), height, ratio)
    whole, rail = QRectF(QPointF(), QSizeF(size)), QColor(RAILS[look.rail].body)
    brass = _lit(whole, GOLD, DEEP_GOLD.darker(135))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        _paint_oval(painter, whole, 0, _lit(whole, rail.lighter(125), rail.darker(150)))
        _paint_oval(painter, whole, _RAIL, brass)
        _paint_oval(painter, whole, _RAIL + _TRIM, QBrush(cloth))
        painter.setPen(QPen(faded(GOLD, 110), 1, Qt.PenStyle.DashLine))
        _paint_oval(painter, whole, _RAIL / 2, QBrush())
        painter.setPen(Qt.PenStyle.NoPen)
        centre, radius = whole.center(), _MEDALLION * height
        ring = radius + 1.5 * _TRIM * height
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawEllipse(centre + QPointF(0, _TRIM * height), 1.03 * ring, 1.03 * ring)
        painter.setBrush(brass)
        painter.drawEllipse(centre, ring, ring)
        corner = QPointF(radius, radius)
        deck.paint_mascot(painter, QRectF(centre - corner, centre + corner))
    return pixmap


def _paint_oval(painter: QPainter, whole: QRectF, inset: float, brush: QBrush) -> None:
    inset *= whole.height()
    rect = whole.adjusted(inset, inset, -inset, -inset)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)


def _lit(rect: QRectF, top: QColor, bottom: QColor) -> QBrush:
    light = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    light.setColorAt(0, top)
    light.setColorAt(1, bottom)
    return QBrush(light)
