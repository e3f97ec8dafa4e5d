"""Every hand that a player can hold, whatever its order, numbered by rising hard total.

Throughout the package a card is its points, an ace being 1, and its *rank* is `points - 1`.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np

Floats = np.ndarray[Any, np.dtype[np.floating[Any]]]
Ints = np.ndarray[Any, np.dtype[np.integer[Any]]]
Bools = np.ndarray[Any, np.dtype[np.bool_]]

RANKS, POINTS = np.arange(10), np.arange(1, 11)
# A hand's key has a digit for each card's count, in a base that no count can reach.
_PLACE_VALUES = np.cumprod([1, *(21 // points + 2 for points in range(1, 10))])


def _card_sets(most_points: int) -> Ints:
    """Return the counts of every set of cards worth no more than this, by rank and set."""
    sets, totals = np.zeros((0, 1), dtype=np.int8), np.zeros(1, dtype=int)
    for points in range(10, 0, -1):
        choices = (most_points - totals) // points + 1
        counts = np.arange(choices.sum()) - (choices.cumsum() - choices).repeat(choices)
        sets = np.vstack([counts.astype(np.int8), sets.repeat(choices, axis=1)])
        totals = totals.repeat(choices) + points * counts
    return sets.take(totals.astype(np.int8).argsort(kind="stable"), axis=1)


# Each hand's counts, a byte each, both ways round: NumPy is slow along a short last axis.
BY_RANK = _card_sets(21)
COUNTS = np.ascontiguousarray(BY_RANK.T)
HARD = POINTS @ BY_RANK
SOFT = (COUNTS[:, 0] > 0) & (HARD <= 11)
TOTAL = HARD + 10 * SOFT
LENGTH = BY_RANK.sum(axis=0)
BY_LENGTH = LENGTH.astype(np.int8).argsort(kind="stable")  # Every hand, the shortest first.
EMPTY, BUST = 0, len(COUNTS)  # Arrays of values have one more entry, for every bust hand.
_LEVEL_STARTS = np.searchsorted(HARD, np.arange(23))
_LEVELS = [slice(*each) for each in pairwise(_LEVEL_STARTS.tolist())]

_KEYS = COUNTS @ _PLACE_VALUES
_BY_KEY = np.argsort(_KEYS)


def _hands_by_key(keys: Ints) -> Ints:
    return _BY_KEY[np.searchsorted(_KEYS[_BY_KEY], keys)]


NEXT = np.full((BUST, 10), BUST)  # By hand and rank.
for _rank, _room in enumerate(_LEVEL_STARTS[22 - POINTS]):
    NEXT[:_room, _rank] = _hands_by_key(_KEYS[:_room] + _PLACE_VALUES[_rank])


def hand_of(cards: Iterable[int]) -> int:
    """Return the number of the hand that holds these cards."""
    hand = EMPTY
    for points in cards:
        hand = NEXT.item(hand, points - 1)
    return hand


def hands_with(counts: Ints) -> Ints:
    """Return the numbers of the hands with these counts, which are by rank and hand."""
    return _hands_by_key(_PLACE_VALUES @ counts)


def levels_of(hands: Ints) -> list[tuple[slice, slice]]:
    """Return each *level* of some rising hands: the numbers of one hard total, and its places."""
    places = pairwise(np.searchsorted(hands, _LEVEL_STARTS).tolist())
    return [
        (level, slice(*each))
        for level, each in zip(_LEVELS, places, strict=True)
        if each[0] < each[1]
    ]


def count_orders(orders: Floats | Ints, hits: Bools) -> None:
    """Add each hand's row of `orders` to those of the hands that it is hit to, from the lowest up.

    That counts the orders of cards which lead to each hand.
    """
    hands = np.flatnonzero(hits)
    for _, places in levels_of(hands):
        hitting = hands[places]  # No two of one level come to the same hand.
        after = NEXT[hitting, : 21 - HARD[hitting[0]]]
        orders[after] = orders.take(after, axis=0) + orders.take(hitting, axis=0)[:, None]


def falling_factorials(counts: Floats, most: int, least: float = 0) -> Floats:
    """Return the ways to take 0 to `most` things in order from each of `counts`."""
    ways = np.maximum(counts[:, None] - np.arange(-1.0, most), least)
    ways[:, 0] = 1
    return ways.cumprod(axis=1)


def ways_to_draw(shoe: Floats, hands: Ints) -> Floats:
    """Return the ways to draw each hand's cards in one given order."""
    ways = np.ones(len(hands))
    for by_count, counts in zip(falling_factorials(shoe, 21), BY_RANK, strict=True):
        ways *= by_count.take(counts.take(hands))
    return ways


def points_of(hand: int) -> list[int]:
    """Return a hand's cards, the lowest first."""
    points: list[int] = POINTS.repeat(COUNTS[hand]).tolist()
    return points
