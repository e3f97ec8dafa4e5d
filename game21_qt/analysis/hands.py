"""Every hand that a player can hold, whatever its order, numbered by rising hard total.

Throughout the package a card is its points, an ace being 1, and column `points - 1` counts it.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

POINTS = np.arange(1, 11)
# A hand's key has a digit for each card's count, in a base that no count can reach.
_PLACE_VALUES = np.cumprod([1, *(21 // points + 2 for points in range(1, 10))])


def card_sets(most_points: int) -> Ints:
    """Return the counts of every set of cards worth no more than this, the empty one first."""
    sets = np.zeros((1, 10), dtype=np.int64)
    for points in POINTS:
        copies = (most_points - sets @ POINTS) // points + 1
        sets = np.repeat(sets, copies, axis=0)
        sets[:, points - 1] = np.arange(len(sets)) - np.repeat(np.cumsum(copies) - copies, copies)
    return sets[np.argsort(sets @ POINTS, kind="stable")]


COUNTS = card_sets(21)
HARD = COUNTS @ POINTS
SOFT = (COUNTS[:, 0] > 0) & (HARD <= 11)
TOTAL = HARD + 10 * SOFT
LENGTH = COUNTS.sum(axis=1)
EMPTY, BUST = 0, len(COUNTS)  # Arrays of values have one more entry, for every bust hand.

_KEYS = COUNTS @ _PLACE_VALUES
_BY_KEY = np.argsort(_KEYS)
_FOUND = np.searchsorted(_KEYS[_BY_KEY], _KEYS[:, None] + _PLACE_VALUES)
NEXT = np.where(HARD[:, None] + POINTS > 21, BUST, _BY_KEY[_FOUND % BUST])  # By hand and card.


def hand_of(cards: Iterable[int]) -> int:
    """Return the number of the hand that holds these cards."""
    hand = EMPTY
    for points in cards:
        hand = int(NEXT[hand, points - 1])
    return hand


def points_of(hand: int) -> list[int]:
    """Return a hand's cards, the lowest first."""
    points: list[int] = POINTS.repeat(COUNTS[hand]).tolist()
    return points
