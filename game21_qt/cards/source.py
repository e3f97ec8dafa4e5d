"""Card sources, which decide the card that leaves a shoe next."""

from collections import deque
from collections.abc import Iterable
from typing import Protocol

from game21_qt.cards.card import Card
from game21_qt.cards.shoe import Shoe


class CardSource(Protocol):
    """Where a game's next card comes from. Every card is taken out of the shoe."""

    def start_round(self) -> None:
        """Prepare for a round that is about to be dealt."""

    def draw(self, shoe: Shoe) -> Card:
        """Take the next card out of `shoe`."""


class TopOfShoe:
    """Deals the shoe in its own order."""

    def start_round(self) -> None:
        """Do nothing: one round follows on from the last."""

    def draw(self, shoe: Shoe) -> Card:
        return shoe.get_top_card()


class CardStack(TopOfShoe):
    """Deals these cards first, even across a shuffle or a round. They must be in the shoe."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = deque(cards)

    def draw(self, shoe: Shoe) -> Card:
        if not self._cards:
            return shoe.get_top_card()
        return shoe.take(shoe.cards.index(self._cards.popleft(), shoe.top))
