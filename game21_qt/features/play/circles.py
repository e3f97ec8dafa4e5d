"""The betting circles that are printed on the felt."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from game21_qt.blackjack.events import Snapshot
from game21_qt.blackjack.side_bets.registry import find_side_bet
from game21_qt.cards.money import chips_text
from game21_qt.features.play.bet_row import SidePlace
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.i18n.message import tr
from game21_qt.table.badge_item import Badge, BadgeGroup, Tone
from game21_qt.table.device_pixels import CachedPicture
from game21_qt.table.geometry import even
from game21_qt.table.style import CREAM, GOLD, PLAYER_COLOURS, faded, print_font

_SMALLEST_LABEL = 8  # Pixels.
_NARROWEST_LABEL = 0.72  # Of its natural width. A name that needs to be narrower is left out.


class BetPlace(NamedTuple):
    """One of a spot's bets."""

    spot: int
    side_bet: str | None = None  # Its key, or None for the main bet.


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


class Circles:
    """All the circles of a blackjack scene, and what the side bets' circles have won."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.items: list[CircleItem] = []
        self.wins = BadgeGroup(scene)
        self._scene = scene

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout, chosen: BetPlace | None) -> None:
        """Show the circles. `chosen` is the bet that can be changed now, if any can."""
        circles = list(_circles(snapshot, layout, chosen)) if snapshot.rules.betting else []
        while len(self.items) > len(circles):
            self._scene.removeItem(self.items.pop())
        while len(self.items) < len(circles):
            self.items.append(CircleItem())
            self._scene.addItem(self.items[-1])
        for item, circle in zip(self.items, circles, strict=True):
            item.set_circle(circle)
        self.wins.set_badges(
            Badge(chips_text(net, signed=True), side.label, Tone.ACTIVE, short=tr("Win"))
            for place, side in side_places(snapshot, layout)
            if (net := _winnings(snapshot, place, chosen))
        )


def side_places(
    snapshot: Snapshot, layout: BlackjackLayout
) -> Iterator[tuple[BetPlace, SidePlace]]:
    """Yield each side bet's circle that is on view."""
    for number, places in enumerate(layout.spots):
        for key, side in (places.sides if snapshot.in_play else places.next_sides).items():
            yield BetPlace(number, key), side


def player_colour(snapshot: Snapshot, player: int) -> str:
    """Return a player's colour, or nothing for one who has the table alone."""
    return PLAYER_COLOURS[snapshot.players[player].colour] if snapshot.players[1:] else ""


def _circles(
    snapshot: Snapshot, layout: BlackjackLayout, chosen: BetPlace | None
) -> Iterator[Circle]:
    colours = [player_colour(snapshot, spot.player) or GOLD.name() for spot in snapshot.spots]
    for number, places in enumerate(layout.spots):
        rects = [hand.circle for hand in places.hands] if snapshot.in_play else [places.circle]
        yield from (Circle(rect, colours[number], BetPlace(number) == chosen) for rect in rects)
    for place, side in side_places(snapshot, layout):
        assert place.side_bet
        label = "" if _winnings(snapshot, place, chosen) else find_side_bet(place.side_bet).label
        yield Circle(side.circle, colours[place.spot], place == chosen, str(label), side.label)
    if chosen is not None:
        yield from map(Circle, layout.free_circles)


def _winnings(snapshot: Snapshot, place: BetPlace, chosen: BetPlace | None) -> int:
    """Return the win that is shown in place of a side bet's name, until that bet is chosen."""
    wagers = () if place == chosen else snapshot.spots[place.spot].wagers
    return sum(max(0, wager.net) for wager in wagers if wager.key == place.side_bet)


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
