"""A burst of gold sparkles, for the best results."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import CREAM, GOLD

_COUNT = 30
_STAR_SIZE = 64  # Pixels.


class SparklesItem(QGraphicsObject):
    """Stars that fly out from `centre` as far as `radius`, and shrink to nothing."""

    def __init__(self, centre: QPointF, radius: float, milliseconds: int) -> None:
        super().__init__()
        self._radius = radius
        rng = random.Random(21)
        self._stars = [  # Each has a direction, a distance and a size.
            (math.tau * (n + rng.random()) / _COUNT, rng.uniform(0.5, 0.9), rng.uniform(0.04, 0.1))
            for n in range(_COUNT)
        ]
        self._pictures = _star_picture(CREAM), _star_picture(GOLD)
        self.setPos(centre)
        self.setZValue(61)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(milliseconds)
        self._animation.valueChanged.connect(self._repaint)
        self._animation.start()

    def stop(self) -> None:
        self._animation.stop()

    def boundingRect(self) -> QRectF:
        return QRectF(-self._radius, -0.7 * self._radius, 2 * self._radius, 1.4 * self._radius)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        time = self._animation.currentValue()
        flown, life = self._radius * (1 - (1 - time) ** 3), math.sin(math.pi * time**0.6)
        for number, (angle, distance, size) in enumerate(self._stars):
            centre = QPointF(math.cos(angle), 0.66 * math.sin(angle)) * distance * flown
            half = QPointF(1, 1) * size * life * self._radius
            picture = self._pictures[number % 3 > 0]
            painter.drawPixmap(QRectF(centre - half, centre + half), picture, picture.rect())

    def _repaint(self) -> None:
        self.update()


def _star_picture(colour: QColor) -> QPixmap:
    """Return one star. Scaling a picture is several times quicker than filling a path."""
    star = QPainterPath(QPointF(0, -1))
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        star.quadTo(0, 0, x, y)
    picture = blank_pixmap(_STAR_SIZE, _STAR_SIZE, 1)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_STAR_SIZE / 2, _STAR_SIZE / 2)
        painter.fillPath(star.translated(1, 1), colour)
    return picture
