"""Counts, for each of the 32 holds, the draws that end on each line of the pay table.

The draws are first counted by their ranks alone. Those of one suit are then moved to the lines of
the flushes. A hold is five bits, one for each card of the hand.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from operator import add, mul
from typing import NamedTuple

from game21_qt.cards.card import DECK_SIZE, FACES, SUITS, Card
from game21_qt.games.video_poker.hands import (
    HAND_SIZE,
    JACK,
    ROYAL,
    STRAIGHTS,
    Line,
    Pays,
    line_of_sets,
    rank_bits,
    rank_of,
)

HOLDS = range(2**HAND_SIZE)
DRAW_COUNTS = [comb(DECK_SIZE - HAND_SIZE, HAND_SIZE - hold.bit_count()) for hold in HOLDS]
POSITIONS = [tuple(n for n in range(HAND_SIZE) if hold >> n & 1) for hold in HOLDS]

Counts = tuple[int, ...]  # By `Line`.
_Rank = tuple[int, int, bool]  # How many of it are held and left to draw, and whether it is high.
_Hands = Counter[tuple[int, tuple[int, ...], bool]]  # By cards drawn, sets, and any high pair.


class PricedHold(NamedTuple):
    """One way to play a hand."""

    hold: int
    cards: tuple[Card, ...]  # In the hand's order.
    counts: Counts
    ev: float  # What comes back for each chip bet, on average.

    def chance(self, line: Line) -> float:
        return self.counts[line] / DRAW_COUNTS[self.hold]


@lru_cache(maxsize=8)
def price_holds(hand: tuple[Card, ...], pays: Pays) -> list[PricedHold]:
    """Return all 32 holds, best first. Of two that are equal, the one with more cards is first."""
    ranks = [rank_of(card) for card in hand]
    dealt = {suit: rank_bits(rank_of(c) for c in hand if c.suit == suit) for suit in SUITS}
    priced = []
    for hold, counts in zip(HOLDS, counts_by_rank(ranks), strict=True):
        cards = tuple(hand[n] for n in POSITIONS[hold])
        for suit in SUITS:
            if all(card.suit == suit for card in cards):
                changes = flush_changes(rank_bits(map(rank_of, cards)), dealt[suit])
                counts = tuple(map(add, counts, changes))
        priced.append(
            PricedHold(hold, cards, counts, sum(map(mul, counts, pays)) / DRAW_COUNTS[hold])
        )
    return sorted(priced, key=lambda each: (-each.ev, -len(each.cards)))


def counts_by_rank(ranks: Sequence[int]) -> list[Counts]:
    """Return each hold's counts for a hand of these ranks, as if there were no flushes."""
    pattern = tuple((ranks.index(rank), rank >= JACK) for rank in ranks)
    straights = [0] * len(HOLDS)
    left = [len(SUITS) - ranks.count(rank) for rank in range(len(FACES))]
    for straight in STRAIGHTS:
        ways = [(0, 1)]  # Each rank of the straight is either drawn, or held in one of its cards.
        for rank in (rank for rank in range(len(FACES)) if straight >> rank & 1):
            choices = [(0, left[rank]), *((1 << n, 1) for n, r in enumerate(ranks) if r == rank)]
            ways = [(hold | bit, count * times) for hold, count in ways for bit, times in choices]
        for hold, count in ways:
            straights[hold] += count
    return [
        (*counts[: Line.STRAIGHT], count, *counts[Line.STRAIGHT + 1 :])
        for counts, count in zip(_set_counts(pattern), straights, strict=True)
    ]


def flush_changes(held: int, dealt: int) -> Counts:
    """Return what one suit's flushes add to a hold's counts, from its ranks held and dealt."""
    flushes = comb(len(FACES) - dealt.bit_count(), HAND_SIZE - held.bit_count())
    straights = [straight for straight in STRAIGHTS if straight & dealt == held]
    changes = [0] * len(Line)
    changes[Line.ROYAL_FLUSH] = int(ROYAL in straights)
    changes[Line.STRAIGHT_FLUSH] = len(straights) - changes[Line.ROYAL_FLUSH]
    changes[Line.FLUSH] = flushes - len(straights)
    changes[Line.STRAIGHT] = -len(straights)
    return tuple(changes)


@cache
def _set_counts(pattern: tuple[tuple[int, bool], ...]) -> list[Counts]:
    """Return each hold's counts of pairs and larger sets.

    For each card, `pattern` has the position of the first of its rank, and whether that is high.
    """
    dealt = Counter(pattern)
    high = sum(is_high for _, is_high in dealt)
    others = [(0, len(SUITS), True)] * (len(FACES) - JACK - high)
    others += [(0, len(SUITS), False)] * (JACK - len(dealt) + high)
    counts = []
    for hold in HOLDS:
        held = Counter(pattern[n] for n in POSITIONS[hold])
        own = sorted((held[rank], len(SUITS) - size, rank[1]) for rank, size in dealt.items())
        lines = [0] * len(Line)
        for (drawn, sets, is_high), ways in _hands((*others, *own)).items():
            line = line_of_sets(sets, is_high=is_high)
            if line is not None and drawn + hold.bit_count() == HAND_SIZE:
                lines[line] += ways
        counts.append(tuple(lines))
    return counts


@cache
def _hands(ranks: tuple[_Rank, ...]) -> _Hands:
    """Count the ways to draw from these ranks, by the sets that they make with what is held."""
    if not ranks:
        return Counter({(0, (), False): 1})
    held, left, is_high = ranks[-1]
    room = HAND_SIZE - sum(rank[0] for rank in ranks)
    hands: _Hands = Counter()
    for (drawn, sets, has_high), ways in _hands(ranks[:-1]).items():
        for more in range(min(left, room - drawn) + 1):
            size = held + more
            after = (tuple(sorted((*sets, size))), has_high or is_high) if size > 1 else None
            hands[drawn + more, *(after or (sets, has_high))] += ways * comb(left, more)
    return hands
