"""The betting circles, and the rack of chips that raises a bet between rounds."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QGraphicsEllipseItem,
    QGraphicsItem,
    QGraphicsScene,
    QStyleOptionGraphicsItem,
    QWidget,
)

from game21_qt.blackjack.events import Snapshot
from game21_qt.cards.money import CHIP
from game21_qt.features.play.layout import BlackjackLayout
from game21_qt.table.chips import chips_for, paint_stack, rack_for
from game21_qt.table.style import DEEP_GOLD, GOLD, faded


class BetChange(NamedTuple):
    """An amount to add to a spot's next bet."""

    spot: int
    amount: int


class RackItem(QGraphicsItem):
    """One chip of each value, in a row on the rail."""

    def __init__(self) -> None:
        super().__init__()
        self.chips: dict[int, QPointF] = {}
        self.chip_width = 1.0
        self.setZValue(40)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_values(self, values: list[int], chip_width: float) -> None:
        if (values, chip_width) != (list(self.chips), self.chip_width):
            self.prepareGeometryChange()
            self.chip_width = chip_width
            self.chips = {
                value: QPointF(1.14 * chip_width * (place - (len(values) - 1) / 2), 0)
                for place, value in enumerate(values)
            }

    def boundingRect(self) -> QRectF:
        half = self.chip_width * (0.57 * len(self.chips) + 0.12)
        return QRectF(-half, -0.5 * self.chip_width, 2 * half, self.chip_width)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor("#120a07"))
        painter.setPen(QPen(faded(DEEP_GOLD, 200), 1))
        well = self.boundingRect().adjusted(1, 1, -1, -1)
        painter.drawRoundedRect(well, well.height() / 2, well.height() / 2)
        for value, centre in self.chips.items():
            painter.save()
            painter.translate(centre.x(), 0.05 * self.chip_width)
            paint_stack(painter, [value], self.chip_width)
            painter.restore()


class Betting:
    """The rack and the circles of a blackjack scene."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.spot = 0  # Whose bet the rack changes.
        self.rack = RackItem()
        self.circles: list[QGraphicsEllipseItem] = []
        self._scene = scene
        self._snapshot: Snapshot | None = None
        self.rack.hide()
        scene.addItem(self.rack)

    def draw(self, snapshot: Snapshot, layout: BlackjackLayout, *, is_open: bool) -> None:
        """Show the circles, and the rack if `is_open` and bets can be changed."""
        rules, geometry = snapshot.rules, layout.geometry
        self._snapshot = snapshot
        human_spots = self.human_spots
        self.spot = self.spot if self.spot in human_spots else min(human_spots, default=0)
        self.rack.setVisible(is_open and rules.betting and not snapshot.in_play)
        self.rack.set_values(rack_for(rules.min_bet, rules.max_bet), round(0.074 * geometry.unit))
        self.rack.setPos(round(geometry.middle), round(geometry.height - 0.04 * geometry.unit))

        centres = []
        for number, spot in enumerate(layout.spots if rules.betting else ()):
            places = [hand.bet for hand in spot.hands] if snapshot.in_play else [spot.circle]
            centres += [(number, centre) for centre in places]
        while len(self.circles) > len(centres):
            self._scene.removeItem(self.circles.pop())
        while len(self.circles) < len(centres):
            self.circles.append(QGraphicsEllipseItem())
            self._scene.addItem(self.circles[-1])
        for circle, (number, centre) in zip(self.circles, centres, strict=True):
            chosen = self.rack.isVisible() and len(human_spots) > 1 and number == self.spot
            width, height = layout.circle_size * 1.08, layout.circle_size * 0.86
            circle.setRect(centre.x() - width / 2, centre.y() - 0.54 * height, width, height)
            circle.setPen(
                QPen(
                    faded(GOLD, 255 if chosen else 150),
                    (0.007 if chosen else 0.003) * geometry.unit,
                )
            )
            circle.setBrush(faded(GOLD, 70) if chosen else QColor(0, 0, 0, 30))

    @property
    def human_spots(self) -> list[int]:
        """The spots whose bets a person sets."""
        if (snapshot := self._snapshot) is None:
            return []
        return [n for n in range(len(snapshot.spots)) if not snapshot.player_at(n).computer]

    def change_at(self, point: QPointF, *, taking_back: bool) -> BetChange | None:
        """Return what a click here does. A first click on another circle only chooses it."""
        if self._snapshot is None or not self.rack.isVisible():
            return None
        for value, centre in self.rack.chips.items():
            if QLineF(self.rack.mapToScene(centre), point).length() <= 0.56 * self.rack.chip_width:
                return BetChange(self.spot, -value if taking_back else value)
        for spot in self.human_spots:
            if self.circles[spot].rect().contains(point):
                if taking_back:
                    return BetChange(
                        spot, -(chips_for(self._snapshot.spots[spot].next_bet) or [0])[-1]
                    )
                return BetChange(spot, self._snapshot.rules.min_bet * CHIP * (spot == self.spot))
        return None
