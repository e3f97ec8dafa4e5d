"""A burst of gold sparkles, for the best results."""

import math
import random

from PySide6.QtCore import QMargins, QPointF, QRectF, QSizeF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.card_images import blank_pixmap
from game21_qt.table.style import CREAM, GOLD

_STAR_SIZE = 96  # Pixels.
_RECT_COST = 10_000  # A separate dirty rectangle takes as long as repainting so many pixels.
_MARGIN = QMargins(2, 2, 2, 2)
_WHOLE_STAR = QRectF(0, 0, _STAR_SIZE, _STAR_SIZE)


class SparklesItem(QGraphicsObject):
    """Stars that fly out from `centre` until they fill `size`, and shrink to nothing."""

    def __init__(self, centre: QPointF, size: QSizeF, count: int, milliseconds: int) -> None:
        super().__init__()
        self._size = size
        rng = random.Random(21)
        self._stars = [  # Each has a direction, a distance and a size.
            (math.tau * (n + rng.random()) / count, rng.uniform(0.45, 1), rng.uniform(0.35, 1))
            for n in range(count)
        ]
        self._places: list[QRectF] = []
        self._pictures = _star_picture(CREAM), _star_picture(GOLD)
        self.setPos(centre)
        self.setZValue(61)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(milliseconds)
        self._animation.valueChanged.connect(self._advance)
        self._animation.start()

    def stop(self) -> None:
        self._animation.stop()

    def boundingRect(self) -> QRectF:
        return QRectF(QPointF(-self._size.width(), -self._size.height()) / 2, self._size)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # The margin is clear.
        for number, place in enumerate(self._places):
            painter.drawPixmap(place, self._pictures[number % 3 > 0], _WHOLE_STAR)

    def _advance(self, time: float) -> None:
        flown, life = 1 - (1 - time) ** 3, math.sin(math.pi * time**0.8) ** 0.6
        largest = 0.026 * self._size.width()
        across = flown * (self._size.width() / 2 - largest)
        down = flown * (self._size.height() / 2 - largest)
        before, self._places = self._places, []
        for angle, distance, size in self._stars:
            x, y = across * distance * math.cos(angle), down * distance * math.sin(angle)
            half = size * life * largest
            self._places.append(QRectF(x - half, y - half, 2 * half, 2 * half))
        if self._size.width() * self._size.height() < _RECT_COST * len(self._stars):
            self.update()
            return
        # An item's own updates would be merged into one rectangle. The scene's would paint before
        # it has noted where other items have moved from, and so leave their trails.
        for view in self.scene().views() if self.scene() else ():
            to_view = self.deviceTransform(view.viewportTransform())
            for old, new in zip(before or self._places, self._places, strict=True):
                view.viewport().update(to_view.mapRect(old | new).toAlignedRect() + _MARGIN)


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
