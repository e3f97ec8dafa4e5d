"""Sums the payoffs of a split's hands, for every number of the pair's cards that other hands take.

The chance of some cards is the same in every order, so let those *copies* come last, after the
dealer's. They then bear on the chance only through two counts: how many cards have come, and how
many of those were of the pair's rank. So the ways to deal a hand and the dealer's cards, times the
payoff, are tallied once by those two counts, and that serves for any number of copies.
"""

from typing import NamedTuple

import numpy as np

from game21_qt.analysis.dealer_draws import FINISHES, Draws, DrawWays, aligned_empty
from game21_qt.analysis.hands import (
    BY_RANK,
    COUNTS,
    LENGTH,
    RANKS,
    Floats,
    Ints,
    falling_factorials,
    ways_to_draw,
)


class PaidHands(NamedTuple):
    """Hands of splits, with what each is paid."""

    hands: Ints
    ranks: Ints  # Of the pair.
    orders: Floats  # By row and hand: in how many orders its cards come. Each row is summed apart.
    payoffs: Floats  # By hand and the dealer's finish.


def total_payoffs(draws: Draws, shoe: Floats, paid: PaidHands, most_copies: int) -> Floats:
    """Return the sum of chance times payoff by rank, number of copies from 1 up, and row."""
    tally = _tally(draws, shoe, paid)
    alike, cards = map(np.arange, tally.shape[-2:])
    copies = np.arange(1, most_copies + 1)
    all_ways = falling_factorials(shoe.sum(keepdims=True), cards[-1] + most_copies, least=1)[0]
    with_none, lost_to_each = tally @ (1 / all_ways[cards[:, None] + copies])
    ways = falling_factorials((shoe[:, None] - alike).ravel(), most_copies)[:, 1:]
    by_alike = (with_none - copies * lost_to_each) * ways.reshape(len(RANKS), len(alike), -1)
    totals: Floats = by_alike.sum(axis=2).transpose(1, 2, 0)
    return totals


def _tally(draws: Draws, shoe: Floats, paid: PaidHands) -> Floats:
    """Return two tallies by row, rank, cards of that rank, and cards in all.

    The count of the rank leaves out the dealer's last card. So the second tally says what the first
    loses for each copy, by there being one fewer of the rank for the dealer to end on.
    """
    hands, ranks, orders, payoffs = paid
    alike, lengths = BY_RANK[ranks, hands], LENGTH.take(hands)
    most_alike = alike.max(initial=0) + draws.counts.max(initial=0)
    most_cards = lengths.max(initial=0) + draws.lengths.max(initial=0) + 1
    tally = np.zeros((2, len(orders), len(RANKS), most_alike + 1, most_cards + 1))
    cells = np.ravel_multi_index((ranks, alike, lengths), tally.shape[2:])
    weights = orders * ways_to_draw(shoe, hands)
    # Every hand is paid as if the dealer came to `otherwise`, and the draws add what differs.
    for row, of_row in zip(tally[0], weights * payoffs[:, draws.otherwise], strict=True):
        np.add.at(row.reshape(-1), cells, of_row)
    if not (len(draws.hands) and len(hands)):
        return tally

    # Hands of one cell form a group, and are added up before they are tallied.
    order = cells.astype(np.int16).argsort(kind="stable")
    hands, ranks, cells, weights = hands[order], ranks[order], cells[order], weights.take(order, 1)
    is_first = np.append(True, cells[1:] != cells[:-1])
    groups, group_cells, group_ranks = is_first.cumsum() - 1, cells[is_first], ranks[is_first]
    # How far on each draw takes a hand of each rank in the tally, and where each row starts there.
    offsets = draws.counts * tally.shape[-1] + draws.lengths + 1
    row_starts = np.arange(0, tally.size, tally[0, 0].size).reshape(2, 1, -1, 1)
    ways = DrawWays(draws, shoe, hands)
    last_cards = _LastCards(draws, shoe, ways.block_size)

    def add(block: slice) -> None:
        by_draw = last_cards.payoffs(hands[block], ranks[block], payoffs.take(order[block], axis=0))
        by_draw *= ways.of(block)
        first, stop = groups[block.start], groups[block.stop - 1] + 1
        by_group = (groups[block] == np.arange(first, stop)[:, None, None]) * weights[:, block]
        sums = by_group.reshape(-1, by_draw.shape[1]) @ by_draw
        places = offsets.take(group_ranks[first:stop], axis=0) + group_cells[first:stop, None]
        np.add.at(tally.reshape(-1), (places[:, None] + row_starts).ravel(), sums.ravel())

    for block in ways.blocks(0, len(hands)):
        add(block)
    return tally


class _LastCards:
    """Sums a hand's payoff over the cards on which the dealer can end each draw."""

    def __init__(self, draws: Draws, shoe: Floats, most_hands: int) -> None:
        columns = draws.columns(shoe).T
        self._columns = aligned_empty(columns.shape)
        self._columns[:] = columns
        self._by_draw = aligned_empty((2, most_hands, len(draws.hands)))  # Each call's result.
        self._classes = draws.orders.shape[1]
        # These take payoffs to what each finish adds, and to what each class and last card adds.
        unit = np.eye(len(FINISHES))
        self._by_finish = unit[draws.finishes] - unit[draws.otherwise]
        self._by_card = draws.makes.reshape(len(draws.makes), -1).T @ self._by_finish

    def payoffs(self, hands: Ints, ranks: Ints, payoffs: Floats) -> Floats:
        """Return that sum by hand and draw, and then the payoff of one last card of its rank."""
        classes, size = self._classes, len(hands)
        by_card = (self._by_card @ payoffs.T).reshape(classes, len(RANKS), size)
        held = np.negative(COUNTS.take(hands, axis=0).T, dtype=float, order="C")
        factors = np.zeros((2, len(self._columns), size))
        np.einsum("crh,rh->ch", by_card, held, out=factors[0, :classes])
        factors[0, classes:] = self._by_finish @ payoffs.T
        factors[1, :classes] = by_card.reshape(classes, -1).take(ranks * size + np.arange(size), 1)
        by_draw: Floats = np.matmul(factors.swapaxes(1, 2), self._columns, self._by_draw[:, :size])
        return by_draw
