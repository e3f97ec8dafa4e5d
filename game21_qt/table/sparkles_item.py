"""A burst of gold sparkles, for the best results."""

import math
import random

from PySide6.QtCore import QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.style import CREAM, GOLD

_COUNT = 30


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
        self._star = QPainterPath(QPointF(0, -1))
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            self._star.quadTo(0, 0, x, y)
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
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (angle, distance, size) in enumerate(self._stars):
            painter.save()
            painter.translate(QPointF(math.cos(angle), 0.66 * math.sin(angle)) * distance * flown)
            painter.scale(size * life * self._radius, size * life * self._radius)
            painter.fillPath(self._star, GOLD if number % 3 else CREAM)
            painter.restore()

    def _repaint(self) -> None:
        self.update()
