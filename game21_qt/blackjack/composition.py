"""The composition of a set of cards: how many there are of each blackjack value."""

from collections.abc import Iterable
from functools import cache

from game21_qt.cards.card import PACK, Card

Counts = tuple[int, ...]
"""How many aces, twos … nines and ten-valued cards there are."""


def count_cards(cards: Iterable[Card]) -> Counts:
    """Return the composition of these cards."""
    counts = [0] * 10
    for card in cards:
        counts[card.points - 1] += 1
    return tuple(counts)


@cache
def full_counts(decks: int) -> Counts:
    """Return the composition of so many standard decks, which counting systems are made for."""
    return count_cards(PACK * decks)


def without(counts: Counts, points: Iterable[int]) -> Counts:
    """Return `counts` less cards of these points, with an ace as 1."""
    left = list(counts)
    for each in points:
        left[each - 1] -= 1
    return tuple(left)
