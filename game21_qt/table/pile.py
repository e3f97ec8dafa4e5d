"""Piles: how a game tells the table which cards lie where."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from game21_qt.cards.card import Card
from game21_qt.table.card_images import card_rect
from game21_qt.table.motion import Pose


class PileCard(NamedTuple):
    """One card of a pile."""

    key: Hashable  # It follows the card from pile to pile, so that the move can be animated.
    card: Card | None  # None if the player may not know what it is.
    pose: Pose


class Pile(NamedTuple):
    """A hand, a row or a stack of cards, from the bottom up."""

    cards: Sequence[PileCard]
    area: QRectF  # Where a drop counts as being on this pile, or a click if it is empty.

    def outline(self, position: int) -> QRectF:
        """Return where a card rests, taken as upright, or the area if the pile is empty."""
        if not self.cards:
            return self.area
        pose = self.cards[position].pose
        return card_rect(pose.width).translated(pose.x, pose.y)

    def is_buried(self, position: int) -> bool:
        """Return whether a card lies exactly between two others."""
        three = self.cards[max(0, position - 1) : position + 2]
        return len(three) == 3 and three[0].pose == three[1].pose == three[2].pose


class Place(NamedTuple):
    """A position in a pile. An empty pile has the one position 0."""

    pile: Any  # Its key in `Piles`.
    position: int


Piles = Mapping[Any, Pile]  # By keys of the game's choice, in the order that arrow keys visit.
