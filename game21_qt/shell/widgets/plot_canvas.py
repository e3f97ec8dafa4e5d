"""Paints a plot's shapes between its two axes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from game21_qt.shell.widgets.colours import mix, tokens

_GAP = 6  # Between a label and the plot.
_DOT_WIDTH = 7
_LABEL_FLAGS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_MAX_THICK_POINTS = 300  # Qt is slow to draw a long jagged line that is both wide and smooth.


class Stroke(Enum):
    THIN = auto()
    THICK = auto()
    DASHED = auto()
    DOTS = auto()
    FILLED = auto()


class Shape(NamedTuple):
    """Points in the plot's own units, and how they are joined."""

    xs: Sequence[float]
    ys: Sequence[float]
    colour: QColor
    stroke: Stroke


class Axis(NamedTuple):
    low: float = 0
    high: float = 1
    marks: Sequence[tuple[float, str]] = ()  # Each value, with its label.

    def share(self, value: float) -> float:
        """Return how far along the axis `value` lies, from 0 to 1."""
        return (value - self.low) / ((self.high - self.low) or 1)


class PlotCanvas(QWidget):
    """Call `update` after changing `shapes` or an axis."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shapes: list[Shape] = []
        self.x_axis = self.y_axis = Axis()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def points(self, xs: Sequence[float], ys: Sequence[float]) -> list[QPointF]:
        """Return where these values lie in the widget."""
        area, across, up = self._area(), self.x_axis.share, self.y_axis.share
        left, bottom, width, height = area.left(), area.bottom(), area.width(), area.height()
        return [
            QPointF(left + width * across(x), bottom - height * up(y))
            for x, y in zip(xs, ys, strict=True)
        ]

    def labels(self) -> list[tuple[QRectF, str]]:
        """Return the labels of both axes with their places, less any that would overlap."""
        area, metrics = self._area(), self.fontMetrics()
        placed: list[tuple[QRectF, str]] = []
        height = metrics.height()
        for y, text in self._levels():
            width = metrics.horizontalAdvance(text)
            rect = QRectF(area.left() - _GAP - width, y - height // 2, width, height)
            if not (placed and rect.adjusted(0, 0, 0, -2).intersects(placed[-1][0])):
                placed.append((rect, text))
        last_end = -_GAP
        for value, text in self.x_axis.marks:
            width = metrics.horizontalAdvance(text)
            middle = area.left() + area.width() * self.x_axis.share(value)
            left = round(min(max(0, middle - width / 2), self.width() - width))
            if left >= last_end + _GAP:
                placed.append((QRectF(left, self.height() - height, width, height), text))
                last_end = left + width
        return placed

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = tokens(self.palette()), self._area()
        with QPainter(self) as painter:
            painter.setPen(colours.muted)
            for rect, text in self.labels():
                painter.drawText(rect, _LABEL_FLAGS, text)
            painter.setPen(mix(colours.surface, colours.text, 0.1))
            for y, _ in self._levels():
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.setPen(colours.border)
            painter.drawLine(area.bottomLeft(), area.bottomRight())
            for shape in self.shapes:
                self._paint_shape(painter, shape)

    def _area(self) -> QRectF:
        """Return the part of the widget that is inside the axes."""
        metrics = self.fontMetrics()
        widths = (metrics.horizontalAdvance(text) for _, text in self.y_axis.marks)
        left, half_line = max(widths, default=0) + _GAP, metrics.height() // 2
        return QRectF(self.rect()).adjusted(left, half_line, -1, -metrics.height() - _GAP)

    def _levels(self) -> list[tuple[int, str]]:
        """Return the height in the widget of each mark on the left, with its label."""
        area, axis = self._area(), self.y_axis
        return [
            (round(area.bottom() - area.height() * axis.share(value)), text)
            for value, text in axis.marks
        ]

    def _paint_shape(self, painter: QPainter, shape: Shape) -> None:
        points = QPolygonF(self.points(shape.xs, shape.ys))
        pen = QPen(shape.colour, 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        # A long jagged edge is slow to smooth, and has a line over it.
        is_long_fill = shape.stroke is Stroke.FILLED and len(shape.xs) >= _MAX_THICK_POINTS
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_long_fill)
        if shape.stroke is Stroke.FILLED:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shape.colour)
            painter.drawPolygon(points)
        elif shape.stroke is Stroke.DOTS:
            pen.setWidth(_DOT_WIDTH)
            painter.setPen(pen)
            painter.drawPoints(points)
        else:
            if len(shape.xs) >= _MAX_THICK_POINTS:
                pen.setCosmetic(True)
            elif shape.stroke is Stroke.THICK:
                pen.setWidth(2)
            if shape.stroke is Stroke.DASHED:
                pen.setDashPattern([4, 4])
            painter.setPen(pen)
            painter.drawPolyline(points)
