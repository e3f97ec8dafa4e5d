"""The betting circles that are printed on the felt."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.geometry import even
from game21_qt.table.motion import Pose
from game21_qt.table.style import CREAM, GOLD, faded, print_font

OVAL = 1.2  # A circle's width over its height, as it is seen from a player's seat.
_SMALLEST_LABEL = 8  # Pixels.
_NARROWEST_LABEL = 0.72  # Of its natural width. A name that needs to be narrower is left out.


class Circle(NamedTuple):
    """One betting circle. Without a colour, nobody plays it, and it shows a plus."""

    rect: QRectF
    colour: str = ""
    is_lit: bool = False  # It is the chosen bet.
    label: str = ""  # A side bet's name.
    label_rect: QRectF = QRectF()


class CircleItem(QGraphicsItem):
    """Draws a `Circle`."""

    def __init__(self) -> None:
        super().__init__()
        self.circle = Circle(QRectF())
        self._cache = CachedPicture()

    def set_circle(self, circle: Circle) -> None:
        centre = circle.rect.center().toPoint()
        self.setPos(centre)
        width, height = even(circle.rect.width()), even(circle.rect.height())
        circle = circle._replace(rect=QRectF(-width / 2, -height / 2, width, height))
        if circle.label:
            label = circle.label_rect.translated(-centre.x(), -centre.y())
            circle = circle._replace(label_rect=QRectF(label.toAlignedRect()))
        if circle != self.circle:
            self.prepareGeometryChange()
            self.circle = circle
            self.update()

    def boundingRect(self) -> QRectF:
        rect, *_, label, label_rect = self.circle
        return rect | label_rect if label else rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(painter, self.boundingRect(), self.circle, self._paint)

    def _paint(self, painter: QPainter) -> None:
        rect, owner, is_lit, label, label_rect = self.circle
        colour, size = QColor(owner or GOLD), rect.height()
        line = max(1.2, size * (0.065 if is_lit else 0.028) * (1.4 if label else 1))
        alpha = 255 if is_lit else 200 if owner else 130
        pen = QPen(faded(colour, alpha), line, c=Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.setBrush(faded(colour, 70) if is_lit else QColor(0, 0, 0, 26))
        painter.drawEllipse(rect.adjusted(line / 2, line / 2, -line / 2, -line / 2))
        if not owner:
            x, y, arm = rect.center().x(), rect.center().y(), 0.17 * size
            pen.setWidthF(1.6 * line)
            pen.setColor(colour)
            painter.setPen(pen)
            painter.drawLines([QLineF(x - arm, y, x + arm, y), QLineF(x, y - arm, x, y + arm)])
        if label:
            _paint_label(painter, label, label_rect, CREAM if is_lit else GOLD)


class CircleGroup:
    """Any number of circles in a scene. Their items are reused from one set to the next."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.items: list[CircleItem] = []
        self._scene = scene

    def set_circles(self, circles: Sequence[Circle]) -> None:
        while len(self.items) > len(circles):
            self._scene.removeItem(self.items.pop())
        while len(self.items) < len(circles):
            self.items.append(CircleItem())
            self._scene.addItem(self.items[-1])
        for item, circle in zip(self.items, circles, strict=True):
            item.set_circle(circle)


def oval(centre: QPointF, height: float) -> QRectF:
    """Return a circle as it is seen from a player's seat."""
    return QRectF(centre.x() - OVAL * height / 2, centre.y() - height / 2, OVAL * height, height)


def stack_pose(circle: QRectF, *, is_side_bet: bool = False) -> Pose:
    """Return the pose of the chips in `circle`."""
    # A side bet lies lower, to leave its name clear of a tall stack.
    drop, width = (0.06, 0.78) if is_side_bet else (-0.06, 0.72)
    centre, size = circle.center() + QPointF(0, drop * circle.height()), width * circle.height()
    return Pose(round(centre.x()), round(centre.y()), max(2, round(size)))


def _paint_label(painter: QPainter, text: str, rect: QRectF, colour: QColor) -> None:
    font = print_font(max(_SMALLEST_LABEL, 0.8 * rect.height()))
    metrics = QFontMetricsF(font)
    natural = metrics.horizontalAdvance(text)
    if (squeeze := min(1, 0.94 * rect.width() / natural)) >= _NARROWEST_LABEL:
        painter.setFont(font)
        painter.setPen(colour)
        painter.translate(rect.center())
        painter.scale(squeeze, 1)
        painter.drawText(QPointF(-natural, metrics.capHeight()) / 2, text)
