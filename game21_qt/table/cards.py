"""The cards on the table, and their journeys from the shoe and to the tray. No game's rules."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsScene

from game21_qt.cards.card import Card
from game21_qt.table.card_images import CardImages
from game21_qt.table.card_item import CardItem
from game21_qt.table.piece import Pose
from game21_qt.table.pile_item import PileItem

_RESTING, _FLYING = 10, 100  # Heights in the scene.


class Placement(NamedTuple):
    card: Card | None
    pose: Pose
    height: int  # In its hand: a later card lies over an earlier one.


class Cards:
    def __init__(self, scene: QGraphicsScene, images: CardImages) -> None:
        self.images = images
        self.shoe, self.tray = PileItem(), PileItem()
        self.items: dict[int, CardItem] = {}
        self._scene = scene
        self._placements: Mapping[int, Placement] = {}
        self._passing: list[CardItem] = []  # These go once they land.
        scene.addItem(self.shoe)
        scene.addItem(self.tray)

    def arrange(self, placements: Mapping[int, Placement], milliseconds: int) -> None:
        """Move cards to their places. A new key comes from the shoe; a missing one is swept."""
        self._placements = placements
        gone = [key for key in self.items if key not in placements]
        for number, key in enumerate(gone):
            item = self.items.pop(key)
            item.travel([self.tray.top], milliseconds, wait=0.3 * number / len(gone))
            self._passing.append(item)
        for key, (card, pose, _) in placements.items():
            if key not in self.items:
                self.items[key] = self._new_card(self.shoe.top)
            self.items[key].dress(self.images, card, pose.width)
            self.items[key].travel([pose], milliseconds)

    def tip(self, key: int, milliseconds: int) -> None:
        """Lift one edge of a card and put it back."""
        rest = self.items[key].destination
        lifted = rest._replace(y=rest.y - 0.06 * rest.width, turn=0.24, angle=3)
        self.items[key].travel([lifted, rest], milliseconds)

    def return_discards(self, milliseconds: int) -> None:
        for number in range(4):
            card = self._passing_card(self.tray.top)
            card.travel([self.shoe.top], milliseconds, wait=0.12 * number)

    def riffle(self, middle: Pose, milliseconds: int, cards: int = 12) -> None:
        """Carry the discards to `middle`, shuffle them there, and put them in the shoe."""
        for number in range(cards):
            side = 1 if number % 2 else -1
            squared = middle._replace(y=middle.y - 0.008 * middle.width * number)
            cut = squared._replace(x=middle.x + side * 0.72 * middle.width, angle=-12 * side)
            card = self._passing_card(self.tray.top)
            card.dress(self.images, None, middle.width)
            route = [cut, squared, cut, squared, self.shoe.top]
            card.travel(route, milliseconds, wait=0.16 * number / cards)

    def land(self) -> None:
        for item in self._passing:
            item.land()
            self._scene.removeItem(item)
        self._passing.clear()
        for key, item in self.items.items():
            item.land()
            item.setZValue(_RESTING + self._placements[key].height)

    def _new_card(self, pose: Pose) -> CardItem:
        item = CardItem(self.images, pose)
        item.setZValue(_FLYING)
        self._scene.addItem(item)
        return item

    def _passing_card(self, pose: Pose) -> CardItem:
        self._passing.append(self._new_card(pose))
        return self._passing[-1]
