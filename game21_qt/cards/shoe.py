"""The dealer's shoe: several decks and a discard tray."""

import random
from collections.abc import Sequence

from game21_qt.cards.card import PACK, Card
from game21_qt.cards.deck import Deck

MAX_SEED = 2**64 - 1


class Shoe(Deck):
    """Several decks, dealt from the top.

    Every card is always in `cards`: first the discards, then those on the table, then the rest.
    So no card can be lost or appear twice, whatever happens to a round.
    """

    def __init__(
        self, decks: int, rng: random.Random | None = None, deck: Sequence[Card] = PACK
    ) -> None:
        super().__init__(rng)
        self.cards = list(deck) * decks
        self.discards = 0

    @property
    def on_table(self) -> list[Card]:
        return self.cards[self.discards : self.top]

    @property
    def remaining(self) -> list[Card]:
        return self.cards[self.top :]

    def take(self, place: int) -> Card:
        """Deal the card at this index of `cards`, by exchanging it with the top one."""
        self.cards[place], self.cards[self.top] = self.cards[self.top], self.cards[place]
        return self.get_top_card()

    def clear_table(self) -> None:
        """Move the cards on the table to the tray."""
        self.discards = self.top

    def shuffle(self) -> None:
        self.discards = 0
        super().shuffle()

    def shuffle_discards_in(self) -> None:
        """Refill the shoe from the tray. The cards on the table stay out."""
        table = self.on_table
        self.cards = table + self.cards[: self.discards] + self.remaining
        self.discards, self.top = 0, len(table)
        self._mix()
