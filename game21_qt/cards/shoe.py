"""The dealer's shoe: several decks, a discard tray and a way to stack it."""

import random
from collections.abc import Iterable, Sequence

from game21_qt.cards.card import PACK, Card
from game21_qt.cards.deck import Deck

MAX_SEED = 2**64 - 1

Counts = tuple[int, ...]
"""How many aces, twos … nines and ten-valued cards there are."""


def count_cards(cards: Iterable[Card]) -> Counts:
    counts = [0] * 10
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


def full_counts(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def without(counts: Counts, points: Iterable[int]) -> Counts:
    """`counts` less cards of these points, with an ace as 1."""
    left = list(counts)
    for each in points:
        left[each - 1] -= 1
    return tuple(left)


class Shoe(Deck):
    """Every card is always in `cards`: first the discards, then those on the table, then the rest.

    So no card can be lost or appear twice, whatever happens to a round.
    """

    def __init__(self, decks: int, rng: random.Random | None = None) -> None:
        super().__init__(rng)
        self.cards = list(PACK) * decks
        self.discards = 0
        self._stacked: list[Card] = []

    @property
    def on_table(self) -> list[Card]:
        return self.cards[self.discards : self.top]

    @property
    def remaining(self) -> list[Card]:
        return self.cards[self.top :]

    def draw(self) -> Card:
        """Deal the next card: a stacked one while there are any."""
        if self._stacked:
            self._bring_to_top(self._stacked.pop(0))
        return self.get_top_card()

    def stack(self, cards: Sequence[Card]) -> None:
        """Have these cards dealt next, even across a shuffle. They must be in the shoe."""
        self._stacked = list(cards)

    def clear_table(self) -> None:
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

    def _bring_to_top(self, card: Card) -> None:
        place = self.cards.index(card, self.top)
        self.cards[place], self.cards[self.top] = self.cards[self.top], card
