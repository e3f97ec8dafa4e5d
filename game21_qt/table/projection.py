"""Draws solid things as they are seen from above and a little in front."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPolygonF,
    QTransform,
)

Point3 = tuple[float, float, float]  # To the right, to the back, and up.
Fill = QBrush | QColor | QLinearGradient | str

_ELEVATION = math.radians(42)
FORESHORTENING = math.sin(_ELEVATION)  # Of what lies flat.


class Projection:
    """An orthographic view of a thing that is turned clockwise on the table by `angle` degrees."""

    def __init__(self, angle: float, stretch: float = 1) -> None:
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        self._right = QPointF(cos, sin * FORESHORTENING) * stretch
        self._back = QPointF(sin, -cos * FORESHORTENING)
        self._up = QPointF(0, -math.cos(_ELEVATION))

    def __call__(self, x: float, y: float, z: float) -> QPointF:
        return self._right * x + self._back * y + self._up * z

    def polygon(self, *corners: Point3) -> QPolygonF:
        return QPolygonF([self(*corner) for corner in corners])

    def level(self, plan: QRectF, z: float) -> QPolygonF:
        """Return a rectangle of x and y at the height `z`."""
        return self.plane((0, 0, z), (1, 0, 0), (0, 1, 0)).map(QPolygonF(plan))

    def plane(self, origin: Point3, x_axis: Point3, y_axis: Point3) -> QTransform:
        """Return the transform for drawing on a plane."""
        across, down, start = self(*x_axis), self(*y_axis), self(*origin)
        return QTransform(across.x(), across.y(), down.x(), down.y(), start.x(), start.y())


@contextmanager
def on_plane(painter: QPainter, plane: QTransform) -> Iterator[None]:
    """Paint in the coordinates of `plane` for the length of the block."""
    painter.save()
    painter.setTransform(plane, combine=True)
    try:
        yield
    finally:
        painter.restore()


def gradient(start: QPointF, end: QPointF, *stops: tuple[float, str]) -> QLinearGradient:
    """Return a gradient through colours such as "#rrggbb" and "#aarrggbb"."""
    result = QLinearGradient(start, end)
    for position, colour in stops:
        result.setColorAt(position, QColor(colour))
    return result


def fill(painter: QPainter, polygon: QPolygonF, colour: Fill) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_brush(colour))
    painter.drawPolygon(polygon)


def stroke(painter: QPainter, line: Iterable[QPointF], colour: Fill, width: float) -> None:
    pen = QPen(_brush(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(list(line))


def paint_soft_shadow(painter: QPainter, rect: QRectF, blur: float) -> None:
    """Paint a shadow that fades out `blur` beyond `rect`."""
    layers = 12
    painter.setPen(Qt.PenStyle.NoPen)
    for layer in range(1, layers + 1):
        spread = blur * (layer / layers) ** 1.3
        painter.setBrush(QColor(0, 0, 0, 20 - layer))
        painter.drawRoundedRect(rect.adjusted(-spread, -spread, spread, spread), spread, spread)


def _brush(colour: Fill) -> QBrush:
    return QBrush(QColor(colour) if isinstance(colour, str) else colour)
