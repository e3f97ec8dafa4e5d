"""The exact return of a pay table: the value of the best hold, averaged over every deal.

Deals that differ only in the names of their suits are priced once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, product
from math import comb, lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game21_qt.cards.card import DECK_SIZE, FACES, SUITS
from game21_qt.games.video_poker.hands import HAND_SIZE, Line, Pays, rank_bits
from game21_qt.games.video_poker.holds import (
    DRAW_COUNTS,
    HOLDS,
    POSITIONS,
    counts_by_rank,
    flush_changes,
)

_SCALE = lcm(*DRAW_COUNTS)  # In these parts of a chip, every hold's value is whole.
_Repeats = tuple[int, ...]  # The positions in a sorted hand whose rank is that of the card before.


class _Hands(NamedTuple):
    """The sorted ranks of all the hands that have the same repeats."""

    ranks: NDArray[np.int64]  # By hand and position.
    counts: NDArray[np.int32]  # By hand, hold and line, without the flushes.
    suitings: Counter[tuple[int, ...]]  # By the positions that each suit has, as four holds.


def exact_returns(pay_tables: Iterable[Pays]) -> list[float]:
    """Return what comes back at each for one chip, with the best play. They share most work."""
    hands, flushes = _all_hands(), _flush_changes()
    return [_exact_return(pays, hands, flushes) for pays in pay_tables]


def _exact_return(pays: Pays, hands: list[_Hands], flushes: NDArray[np.int16]) -> float:
    paid = np.array(pays, dtype=np.int64)
    flush_values, scales = flushes @ paid, _SCALE // np.array(DRAW_COUNTS)
    total = 0
    for ranks, counts, suitings in hands:
        by_rank = counts @ paid
        for suits, deals in suitings.items():
            values = by_rank.copy()
            for suit in suits:
                dealt = (1 << ranks[:, POSITIONS[suit]]).sum(axis=1)
                holds = [hold for hold in HOLDS if hold & suit == hold]
                values[:, holds] += flush_values[dealt, : len(holds)]
            total += deals * int((values * scales).max(axis=1).sum())
    return total / (_SCALE * comb(DECK_SIZE, HAND_SIZE))


def _all_hands() -> list[_Hands]:
    groups: defaultdict[_Repeats, list[tuple[int, ...]]] = defaultdict(list)
    for ranks in combinations_with_replacement(range(len(FACES)), HAND_SIZE):
        groups[tuple(n for n in range(1, HAND_SIZE) if ranks[n] == ranks[n - 1])].append(ranks)
    return [
        _Hands(
            np.array(hands),
            np.stack([np.array(counts_by_rank(ranks), dtype=np.int32) for ranks in hands]),
            suitings,
        )
        for repeats, hands in groups.items()
        if (suitings := Counter(_suitings(repeats)))  # Five of a kind has none.
    ]


def _suitings(repeats: _Repeats) -> Iterator[tuple[int, ...]]:
    for suits in product(SUITS, repeat=HAND_SIZE):
        if all(suits[n - 1] < suits[n] for n in repeats):
            yield tuple(sorted(rank_bits(n for n, s in enumerate(suits) if s == t) for t in SUITS))


def _flush_changes() -> NDArray[np.int16]:
    """Return `flush_changes` by the ranks dealt in a suit, and by a hold of those in order."""
    changes = np.zeros((2 ** len(FACES), len(HOLDS), len(Line)), dtype=np.int16)
    for size in range(HAND_SIZE + 1):
        for ranks in combinations(range(len(FACES)), size):
            dealt = rank_bits(ranks)
            held = (rank_bits(ranks[n] for n in POSITIONS[hold]) for hold in range(2**size))
            changes[dealt, : 2**size] = [flush_changes(each, dealt) for each in held]
    return changes
