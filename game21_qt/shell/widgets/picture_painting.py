"""Paints a `Picture`: a table, with its cards and chips."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from game21_qt.shell.tiles import Picture, PlacedChips
from game21_qt.table.card_images import CardArt, CardImages, shadowed_rect
from game21_qt.table.chips import TILT, chips_for, paint_stack
from game21_qt.table.felt import paint_table
from game21_qt.table.geometry import even
from game21_qt.table.style import GOLD, faded

_CHIP_WIDTH = 0.3
_SMALL_CARD = 120  # Pixels across.


def paint_picture(
    picture: Picture, size: QSize, top: float, rail: float, art: CardArt, ratio: float
) -> QPixmap:
    """Return `picture`, with its cards and chips between `top` and the `rail`."""
    middle = size.width() / 2
    rise = 0.02 * size.width()
    pixmap = paint_table(size, picture.look, ratio, rail, lambda x: rise * (x / middle - 1) ** 2)
    unit = min(rail - top, size.width() / 1.9)
    centre = QPointF(middle, (top + rail) / 2)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        width = even(picture.card_width * unit)
        # Small cards are drawn at twice the size, or they would blur as they are turned.
        images = CardImages(art, ratio * (2 if width * ratio < _SMALL_CARD else 1))
        for card in picture.cards:
            painter.resetTransform()
            painter.translate(centre + QPointF(card.x, card.y) * unit)
            painter.rotate(card.angle)
            painter.drawPixmap(shadowed_rect(width).topLeft(), images.picture(card.card, width))
        for chips in picture.chips:
            painter.resetTransform()
            painter.translate(centre + QPointF(chips.x, chips.y) * unit)
            _paint_chips(painter, chips, _CHIP_WIDTH * unit)
    return pixmap


def _paint_chips(painter: QPainter, chips: PlacedChips, width: float) -> None:
    if chips.is_bet:
        painter.setPen(QPen(faded(GOLD, 190), max(1, 0.03 * width)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 0.76 * width, 0.76 * TILT * width)
    paint_stack(painter, chips_for(chips.amount), width)
