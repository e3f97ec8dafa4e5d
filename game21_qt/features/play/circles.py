"""The betting circles that are printed on the felt."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.blackjack.events import Snapshot
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.geometry import even
from game21_qt.table.style import GOLD, PLAYER_COLOURS, faded


class Circle(NamedTuple):
    """One betting circle. Without a colour, nobody plays it, and it shows a plus."""

    rect: QRectF
    colour: str = ""
    is_lit: bool = False  # It is the chosen bet.


class CircleItem(QGraphicsItem):
    """Draws a `Circle`."""

    def __init__(self) -> None:
        super().__init__()
        self.circle = Circle(QRectF())
        self._cache = CachedPicture()

    def set_circle(self, circle: Circle) -> None:
        self.setPos(circle.rect.center().toPoint())
        width, height = even(circle.rect.width()), even(circle.rect.height())
        circle = circle._replace(rect=QRectF(-width / 2, -height / 2, width, height))
        if circle != self.circle:
            self.prepareGeometryChange()
            self.circle = circle
            self.update()

    def boundingRect(self) -> QRectF:
        return self.circle.rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._cache.draw(painter, self.boundingRect(), self.circle, self._paint)

    def _paint(self, painter: QPainter) -> None:
        rect, owner, is_lit = self.circle
        colour, size = QColor(owner or GOLD), rect.height()
        line = max(1.2, size * (0.065 if is_lit else 0.028))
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


class Circles:
    """All the circles of a blackjack scene."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.items: list[CircleItem] = []
        self._scene = scene

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout, chosen: int | None) -> None:
        """Show the circles. `chosen` is the spot whose bet can be changed now, if any can."""
        circles = list(_circles(snapshot, layout, chosen)) if snapshot.rules.betting else []
        while len(self.items) > len(circles):
            self._scene.removeItem(self.items.pop())
        while len(self.items) < len(circles):
            self.items.append(CircleItem())
            self._scene.addItem(self.items[-1])
        for item, circle in zip(self.items, circles, strict=True):
            item.set_circle(circle)


def player_colour(snapshot: Snapshot, player: int) -> str:
    """Return a player's colour, or nothing for one who has the table alone."""
    return PLAYER_COLOURS[snapshot.players[player].colour] if snapshot.players[1:] else ""


def _circles(snapshot: Snapshot, layout: BlackjackLayout, chosen: int | None) -> Iterator[Circle]:
    for number, (spot, places) in enumerate(zip(snapshot.spots, layout.spots, strict=True)):
        colour = player_colour(snapshot, spot.player) or GOLD.name()
        rects = [hand.circle for hand in places.hands] if snapshot.in_play else [places.circle]
        yield from (Circle(rect, colour, number == chosen) for rect in rects)
    if chosen is not None:
        yield from map(Circle, layout.free_circles)
