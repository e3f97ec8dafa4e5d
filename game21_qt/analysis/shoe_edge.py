"""Estimates what a strategy wins from a part-dealt shoe, by the effects of removal.

The chance of each deal, and the value of insurance, are exact for the shoe. The value of each
move on each deal is a straight line in the cards that have gone. The strategy picks the move, by
the count once the deal is seen. `docs/review.md` gives the error.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.chart import INSURANCE, Chart, first_legal, pair_row, total_row
from game21_qt.analysis.chart_policy import policies_of
from game21_qt.analysis.columns import column_for
from game21_qt.analysis.hands import Floats, Ints, hand_of
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.starting_hands import face_up_natural, is_natural, openings, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

_FEWEST_CARDS = 10  # With fewer, the round is mostly dealt from the discards, shuffled in.
_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_FIRST_CARDS = list(combinations_with_replacement(range(1, 11), 2))


class _Deals:
    """Every two cards of the player's, with every start of the dealer's that leaves a round."""

    def __init__(self, rules: Rules) -> None:
        starts = [shown for _, shown in openings(rules, variant_of(rules).shoe_counts)]
        self.all = [(cards, shown) for shown in starts for cards in _FIRST_CARDS]
        self.places = {(hand_of(cards), shown): n for n, (cards, shown) in enumerate(self.all)}
        self.cards = np.array([(*cards, *shown) for cards, shown in self.all]).T - 1  # In rows.
        self.counts = np.eye(10)[self.cards].sum(axis=0)
        self.against_ace = np.flatnonzero([shown == (1,) for _, shown in self.all])
        self._orders = np.array([len(set(cards)) * len(set(shown)) for cards, shown in self.all])
        self._alike_before = np.array(
            [(self.cards[:place] == row).sum(axis=0) for place, row in enumerate(self.cards)]
        )

    def chances(self, shoe: Counts) -> Floats:
        ways = (np.array(shoe, dtype=float)[self.cards] - self._alike_before).prod(axis=0)
        chances: Floats = self._orders * ways / perm(sum(shoe), len(self.cards))
        return chances


_deals_at = lru_cache(maxsize=4)(_Deals)


class RemovalEffects(NamedTuple):
    """By deal and move: the value off a fresh shoe, and what taking out each card adds to it."""

    table: bytes  # Little-endian floats, so that it can be kept. An illegal move's value is NaN.


def removal_effects(chart: Chart) -> RemovalEffects:
    """Return the effects of removal for a player who draws by this chart."""
    rules, fresh = chart.rules, variant_of(chart.rules).shoe_counts
    values = move_values(chart, fresh)
    effects = np.zeros((*values.shape, 9))
    if rules.penetration:
        # Resplits take most of the solver's time, and hardly change the effects.
        rules = replace(rules, split_hands=min(2, rules.split_hands), resplit_aces=False)
        shoes = fresh, *(without(fresh, [points]) for points in range(1, 10))
        solved = np.dstack([move_values(chart._replace(rules=rules), shoe) for shoe in shoes])
        # A deal can take all of a rank from one deck, and then none is left to have an effect.
        effects = np.nan_to_num(solved[..., 1:] - solved[..., :1])
    # Taking out a random card changes nothing on average, which gives the effect of a ten.
    left = fresh - _deals_at(rules).counts
    tens = -np.einsum("dmc,dc->dm", effects, left[:, :9]) / left[:, 9:]
    return RemovalEffects(np.dstack([values, effects, tens]).astype("<f4").tobytes())


def move_values(chart: Chart, shoe: Counts) -> Floats:
    """Return the exact value of each first move on each deal. Splits are played the best way."""
    rules, deals = chart.rules, _deals_at(chart.rules)
    values = np.full((len(deals.all), len(_MOVES)), np.nan)
    for shown in (shown for chance, shown in openings(rules, shoe) if chance):
        tree, up = (
            Tree(rules, shown[0], without(shoe, shown), (), sum(shown[1:])),
            column_for(shown),
        )
        column = {row: cell.moves for (row, each), cell in chart.cells.items() if each == up}
        by_chart = tree.playing(policies_of(rules, column))
        for hand, _, _, gains, _ in starting_hands(tree):
            row, played = values[deals.places[hand, shown]], tree.played[hand]
            if is_natural(tree, hand):
                row[0] = tree.showdown.natural_gain(tree.two_card_21[hand])
                continue
            for move, gain in gains.items():
                shortfall = tree.hit[hand] - by_chart.hit[hand] if move is Move.HIT else 0
                row[_MOVES.index(move)] = gain - shortfall - (1 - played)
    return values


class EdgeEstimator:
    """Gives the mean result of a first bet of 1, for one strategy at one table."""

    def __init__(self, played: TableStrategy, counting: Counting, effects: RemovalEffects) -> None:
        self._played, self._counting = played, counting
        self._rules = rules = played.chart.rules
        self._fresh = variant_of(rules).shoe_counts
        self._deals = deals = _deals_at(rules)
        self._every_deal = np.arange(len(deals.all))
        table = np.frombuffer(effects.table, "<f4").astype(float)
        self._table = table.reshape(len(deals.all), len(_MOVES), -1)
        tags = np.array(counting.system.tags)
        sums, self._tag_sum_of_deal = np.unique(deals.counts @ tags, return_inverse=True)
        self._tag_sums: list[float] = sums.tolist()
        self._legal = [
            [move for move, value in zip(_MOVES, row, strict=True) if not np.isnan(value)]
            for row in self._table[..., 0]
        ]
        self._moves = np.array([self._moves_at(count) for count in played.counts])
        self._insures = np.array(
            [
                rules.insurance and played.moves(INSURANCE, n)[0] is Move.INSURE
                for n in played.counts
            ]
        )
        self.fresh_edge = self.edge(self._fresh)

    def edge(self, shoe: Counts) -> float:
        """Return the estimate for the next round from this shoe. Positive favours the player."""
        cards = sum(shoe)
        if cards < _FEWEST_CARDS:
            return self.fresh_edge
        counts = self._counts(shoe)
        lines = self._table[self._every_deal, self._moves[counts, self._every_deal]]
        dealt = len(self._deals.cards)
        removed = np.subtract(self._fresh, shoe) * (sum(self._fresh) - dealt - 1) / (cards - dealt)
        return self._mean(shoe, counts, lines[:, 0] + lines[:, 1:] @ removed)

    def solved_edge(self, shoe: Counts) -> float:
        """Return what `edge` estimates, by solving the shoe. It is thousands of times slower."""
        counts, values = self._counts(shoe), move_values(self._played.chart, shoe)
        chosen = values[self._every_deal, self._moves[counts, self._every_deal]]
        return self._mean(shoe, counts, np.nan_to_num(chosen))

    def _mean(self, shoe: Counts, counts: Ints, values: Floats) -> float:
        deals, cards = self._deals, sum(shoe)
        chances, aces = deals.chances(shoe), deals.against_ace
        by_tens = [insurance_value((cards - 3 - tens, *[0] * 8, tens)) for tens in _tens_left(shoe)]
        insurance = (
            np.array(by_tens)[deals.counts[aces, 9].astype(int)] * self._insures[counts[aces]]
        )
        if self._rules.asks_surrender_first(1):  # A hand that is given up is not insured.
            insurance *= self._moves[counts[aces], aces] != _MOVES.index(Move.SURRENDER)
        at_once, _ = face_up_natural(self._rules, shoe)
        return float(chances @ values + chances[aces] @ insurance + at_once)

    def _counts(self, shoe: Counts) -> Ints:
        """Return the count once each deal is seen, as a place in the strategy's range of counts."""
        counting, reach = self._counting, self._played.counts
        left = sum(shoe) - len(self._deals.cards)
        running = counting.system.running_count(self._rules.decks, shoe)
        counts = [counting.count_for(running + seen, left) for seen in self._tag_sums]
        places = [min(max(count, reach[0]), reach[-1]) - reach[0] for count in counts]
        return np.array(places)[self._tag_sum_of_deal]

    def _moves_at(self, count: int) -> list[int]:
        moves = []
        for (cards, shown), legal in zip(self._deals.all, self._legal, strict=True):
            row = pair_row(cards[0]) if Move.SPLIT in legal else _total_row(cards)
            wanted = self._played.moves((row, column_for(shown)), count)
            moves.append(_MOVES.index(first_legal(wanted, legal)))
        return moves


def _tens_left(shoe: Counts) -> list[int]:
    return [shoe[9] - dealt for dealt in range(3)]


@lru_cache(maxsize=len(_FIRST_CARDS))
def _total_row(cards: Sequence[int]) -> str:
    return total_row(*best_total(cards))
