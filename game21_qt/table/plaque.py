"""Paints the plate behind a notice's words, and the laurels beside a winner's."""

import math
from enum import Enum
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.device_pixels import draw_aligned
from game21_qt.table.style import CREAM, DEEP_GOLD, GOLD, INK, PURPLE, faded

LAUREL_LENGTH = 1.9  # At the most, in heights of the plaque.
_LEAVES = 6  # Pairs.


class Finish(Enum):
    """A plaque's colours: its top, its foot, its title and its small print."""

    PLAIN = (QColor(7, 14, 12, 232), QColor(7, 14, 12, 232), CREAM, faded(CREAM, 225))
    GOLD = (QColor("#fbe9b4"), QColor("#d6ab52"), INK, INK)
    ROYAL = (PURPLE.lighter(170), PURPLE, QColor("#fbe39a"), CREAM)  # As on the cards' backs.


def paint_plaque(painter: QPainter, rect: QRectF, finish: Finish, unit: float) -> None:
    """Paint a plate that fills `rect`. `unit` is the table's text unit."""
    top, foot, title, _ = finish.value
    shine = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shine.setColorAt(0, top)
    shine.setColorAt(1, foot)
    radius, line = 0.024 * unit, 0.0022 * unit
    painter.setBrush(shine)
    if finish is Finish.PLAIN:
        painter.setPen(QPen(faded(GOLD, 120), line))
        painter.drawRoundedRect(rect, radius, radius)
        return
    painter.setPen(QPen(GOLD if finish is Finish.ROYAL else DEEP_GOLD.darker(170), 1.5 * line))
    painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius)
    inset = 4 * line
    painter.setBrush(QColor(0, 0, 0, 0))
    painter.setPen(QPen(faded(title, 130), max(1, 0.6 * line)))
    inner = rect.adjusted(inset, inset, -inset, -inset)
    painter.drawRoundedRect(inner, 0.7 * radius, 0.7 * radius)


def paint_laurels(painter: QPainter, plaque: QRectF, length: float) -> None:
    """Paint a gold branch of that length from each end of `plaque`."""
    for side in (-1, 1):
        foot = plaque.center() + QPointF(side * plaque.width() / 2, 0)
        picture = _branch_picture(side, length, painter.device().devicePixelRatioF())
        draw_aligned(painter, foot + _branch_rect(side, length).topLeft(), picture)


def _branch_rect(side: int, length: float) -> QRectF:
    """Return what a branch that grows from (0, 0) may fill."""
    left = -0.05 if side > 0 else -1.05
    return QRectF(left * length, -0.3 * length, 1.1 * length, 0.6 * length)


@lru_cache(maxsize=2)
def _branch_picture(side: int, length: float, ratio: float) -> QPixmap:
    """Return one branch. Its leaves take longer to paint than all the rest of a plaque."""
    stem = QPainterPath(QPointF(-0.03, 0.06))
    stem.cubicTo(0.3, 0.14, 0.58, 0.09, 0.8, -0.05)
    rect = _branch_rect(side, length)
    picture = blank_pixmap(rect.width(), rect.height(), ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-rect.topLeft())
        painter.scale(side * length, length)
        painter.strokePath(stem, QPen(DEEP_GOLD, 0.016))
        for pair in range(_LEAVES):
            for lean in (-36, 36):
                _paint_leaf(painter, stem, (pair + 0.2) / _LEAVES, lean, 0.23 - 0.012 * pair)
        _paint_leaf(painter, stem, 1, 0, 0.2)
    return picture


def _paint_leaf(
    painter: QPainter, stem: QPainterPath, along: float, lean: float, size: float
) -> None:
    half = QPainterPath(QPointF())
    half.cubicTo(0.25, -0.27, 0.7, -0.22, 1, 0)
    painter.save()
    painter.translate(stem.pointAtPercent(along))
    painter.rotate(lean - stem.angleAtPercent(along))
    painter.scale(size, math.copysign(size, lean))
    for colour in (GOLD.lighter(106), DEEP_GOLD):  # One half is lit.
        painter.fillPath(half, colour)
        painter.scale(1, -1)
    painter.restore()
