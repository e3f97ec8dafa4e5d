"""The sets of cards on which the dealer would draw again, here called *draws*.

The chance of some cards is the same in every order, so a draw is listed once, with its number of
orders. The dealer's last card is not part of it, which makes the list four times shorter. Draws
that the same last cards take to the same finishes form a *class*.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.hands import (
    BUST,
    BY_RANK,
    EMPTY,
    HARD,
    LENGTH,
    POINTS,
    RANKS,
    Bools,
    Floats,
    Ints,
    count_orders,
    falling_factorials,
    hand_of,
    hands_with,
)
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.rules import Rules

# The total for each of the dealer's finishes. The last is for every bust that is not told apart.
FINISHES = (17, 18, 19, 20, 21, 21, 22, 23)
TWO_CARD_21, TWENTY_TWO, OTHER_BUST = 5, 6, 7

_ALWAYS_STANDS = 17  # From this hard total up.
_LINE = 8  # The numbers in a line of the processor's cache.
_BLOCK = 26_000  # How many numbers are worked on at a time.
_BESIDES = 80  # About how many numbers a hand adds to a block, besides one for each draw.

# glibc gives freed memory back to the system, and takes it again page by page, unless it has seen
# a larger block freed. That would cost a chart a tenth of its time. This block is never touched.
np.empty(2_500_000, dtype=np.uint8)


class Draws(NamedTuple):
    """The draws from the dealer's face-up cards. There are none if the dealer stands on those."""

    hands: Ints  # Their cards, numbered as a player's are.
    lengths: Ints
    counts: Ints  # By rank and draw.
    orders: Floats  # By draw and class, with 0 in any class but its own.
    finishes: Ints  # Those that are worked out.
    otherwise: int  # The finish that has whatever chance is left.
    makes: Floats  # By place in `finishes`, class and rank: 1 if that last card makes it.
    own_last_cards: Floats  # By draw and finish: its orders, times its cards of the last rank.

    def can_run_out(self, cards: list[int]) -> bool:
        """Return whether in some order the dealer would draw all of `cards`, and want another."""
        return hand_of(cards) in self.hands

    def columns(self, shoe: Floats) -> Floats:
        """Return `orders`, and beside it by finish: the orders times the last cards that are left.

        That is with only the draw out of the shoe. A hand's last cards are to be taken off, which
        is what the columns by class are for.
        """
        return np.hstack([self.orders, self.orders @ (self.makes @ shoe).T - self.own_last_cards])


@cache
def draws_from(shown: tuple[int, ...], hit_soft_17: bool, counts_22: bool) -> Draws:
    """Return the draws from these cards."""
    is_drawing, ends = _drawing_rule(hit_soft_17, counts_22)
    states = 2 * np.minimum(HARD + sum(shown), _ALWAYS_STANDS) + ((BY_RANK[0] > 0) | (1 in shown))
    hits, reached = is_drawing[states], np.zeros(BUST + 1)
    reached[EMPTY] = 1
    count_orders(reached, hits)
    hands = np.flatnonzero(reached[:BUST] * hits)
    # Pad the list with draws of no weight, so that a row of them fills whole cache lines.
    weights = np.append(reached[hands], np.zeros(-len(hands) % _LINE))
    hands = hands.take(np.arange(len(weights)), mode="clip")
    counts, ends = BY_RANK.take(hands, axis=1).astype(int), ends[states[hands]]
    if len(shown) == 1:
        ends[0, ends[0] == FINISHES.index(21)] = TWO_CARD_21

    finishes = np.flatnonzero(np.bincount(ends.ravel())[:OTHER_BUST])
    keys = ends @ len(FINISHES) ** RANKS
    _, firsts, classes = np.unique(keys, return_index=True, return_inverse=True)
    kept = np.flatnonzero((ends[firsts] < OTHER_BUST).any(axis=1))  # The others need no class.
    orders = weights[:, None] * (classes[:, None] == kept)
    makes = (ends[firsts[kept]] == finishes[:, None, None]).astype(float)
    own = np.einsum("fcd,cd->df", makes @ counts.astype(float), orders.T.copy())
    otherwise = OTHER_BUST if len(hands) else FINISHES.index(best_total(shown)[0])
    return Draws(hands, LENGTH[hands], counts, orders, finishes, otherwise, makes, own)


@cache
def _drawing_rule(hit_soft_17: bool, counts_22: bool) -> tuple[Bools, Ints]:
    """Return whether the dealer draws in each state, and the finish that each card then makes.

    A state is twice the hard total, plus 1 with an ace. `OTHER_BUST` also stands for no finish.
    """
    rules, is_drawing, ends = Rules(hit_soft_17=hit_soft_17), [], []
    for hard, has_ace in product(range(_ALWAYS_STANDS + 11), (False, True)):
        total, soft = (hard + 10, True) if has_ace and hard <= 11 else (hard, False)
        is_drawing.append(rules.dealer_draws(total, soft))
        is_counted = not is_drawing[-1] and total <= 21 + counts_22
        ends.append(FINISHES.index(total) if is_counted else OTHER_BUST)
    states = np.arange(2 * _ALWAYS_STANDS + 2)[:, None]
    after = (states + 2 * POINTS) | (POINTS == 1)
    return np.array(is_drawing), np.take(ends, after)


def aligned_empty(shape: tuple[int, ...]) -> Floats:
    """Return an empty array that starts on a cache line, which a matrix product uses faster."""
    size = prod(shape)
    numbers = np.empty(size + _LINE)
    start = -(numbers.ctypes.data // numbers.itemsize) % _LINE
    return numbers[start : start + size].reshape(shape)


# A table has a row for each rank, and each count of it that a hand can hold.
_SIZES = BY_RANK.max(axis=1) + 1
_FIRST_ROWS, _RANK_OF_ROW = np.cumsum(_SIZES) - _SIZES, RANKS.repeat(_SIZES)
_COUNT_OF_ROW = np.arange(len(_RANK_OF_ROW)) - _FIRST_ROWS[_RANK_OF_ROW]


def _parts_of(ranks: range) -> tuple[Ints, Ints]:
    """Return the ways to hold these ranks, as table rows by rank and part, and each hand's part."""
    wholes = hands_with(BY_RANK * np.array([[rank in ranks] for rank in RANKS.tolist()]))
    parts = np.flatnonzero(wholes == np.arange(BUST))
    return (_FIRST_ROWS[:, None] + BY_RANK[:, parts])[ranks], np.searchsorted(parts, wholes)


_PARTS = [_parts_of(ranks) for ranks in (range(2), range(2, 5), range(5, 10))]


class DrawWays:
    """The ways to make each draw in one order, with each of some hands out of the shoe.

    That is a product over the ranks. It is tabled for a few ranks at a time, because hands have far
    fewer different *parts* in those than there are hands.
    """

    def __init__(self, draws: Draws, shoe: Floats, hands: Ints) -> None:
        ways = falling_factorials(shoe[_RANK_OF_ROW] - _COUNT_OF_ROW, draws.counts.max())
        starts = ways.shape[1] * np.arange(len(ways))[:, None]
        by_row = ways.take(starts + draws.counts[_RANK_OF_ROW])
        self.block_size = _BLOCK // (len(draws.hands) + _BESIDES)
        self._factors: list[tuple[Floats, Ints]] = []
        for rows, of_hand in _PARTS:
            parts = of_hand.take(hands)
            first, *others = rows[:, : parts.max() + 1]
            table = by_row.take(first, axis=0)
            for each in others:
                table *= by_row.take(each, axis=0)
            self._factors.append((table, parts))

    def blocks(self, start: int, stop: int) -> Iterator[slice]:
        """Cut these of the hands into blocks whose ways stay in the processor's cache."""
        for first in range(start, stop, self.block_size):
            yield slice(first, min(first + self.block_size, stop))

    def of(self, block: slice) -> Floats:
        """Return the ways for a block of the hands, by hand and draw."""
        (table, parts), *others = self._factors
        ways = table.take(parts[block], axis=0)
        for table, parts in others:
            ways *= table.take(parts[block], axis=0)
        return ways
