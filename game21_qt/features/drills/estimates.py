"""What a player who judges the discard tray by eye can fairly be held to."""

import math

from game21_qt.blackjack.counting import Counting
from game21_qt.cards.card import DECK_SIZE


def eye_margin(decks: int) -> int:
    """Return by how many cards a tray may be misjudged: a quarter deck, or an eighth of a small."""
    return math.ceil(DECK_SIZE / (4 if decks > 2 else 8))


def fair_cards(unseen: int, margin: int) -> range:
    """Return each number of cards that `unseen` of them could be taken for."""
    return range(max(1, unseen - margin), unseen + margin + 1)


def fair_counts(counting: Counting, running: float, unseen: int, margin: int) -> set[int]:
    """Return each count to bet and play by that a fair estimate of the cards left gives.

    >>> sorted(fair_counts(Counting(), 6, 156, 13)), sorted(fair_counts(Counting(), 7, 156, 13))
    ([1, 2], [2])
    """
    return {counting.count_for(running, cards) for cards in fair_cards(unseen, margin)}
