"""Estimates what a strategy wins from a part-dealt shoe, by the effects of removal.

The chance of each deal, and the value of insurance, are exact for the shoe. The value of each
move on each deal is a straight line in the cards that have gone. The strategy picks the move, by
the count once the deal is seen. `docs/review.md` gives the error.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.chart import INSURANCE, Chart, first_legal, pair_row, total_row
from game21_qt.analysis.chart_policy import policies_of
from game21_qt.analysis.columns import UP_CARDS
from game21_qt.analysis.hands import COUNTS, Floats, Ints, hand_of
from game21_qt.analysis.indices import TableStrategy
from game21_qt.analysis.pricing import insurance_value
from game21_qt.analysis.starting_hands import is_natural, starting_hands
from game21_qt.analysis.tree import Tree
from game21_qt.blackjack.composition import Counts, without
from game21_qt.blackjack.counting import Counting
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.variants.registry import variant_of

_FEWEST_CARDS = 10  # With fewer, the round is mostly dealt from the discards, shuffled in.
_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_FIRST_CARDS = list(combinations_with_replacement(range(1, 11), 2))
_DEALS = [(*cards, up) for up in UP_CARDS for cards in _FIRST_CARDS]
_PLACES = {(hand_of(cards), up): place for place, (*cards, up) in enumerate(_DEALS)}
_LOW, _HIGH, _UP = np.array(_DEALS).T - 1
_EVERY_DEAL = np.arange(len(_DEALS))
_AGAINST_ACE = np.flatnonzero(_UP == 0)
_TENS_DEALT = ((_LOW == 9) * 1 + (_HIGH == 9))[_AGAINST_ACE]


class RemovalEffects(NamedTuple):
    """By deal and move: the value off a fresh shoe, and what taking out each card adds to it."""

    table: bytes  # Of little-endian floats, so that it can be kept. An illegal move has NaN.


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
        effects = solved[..., 1:] - solved[..., :1]
    # Taking out a random card changes nothing on average, which gives the effect of a ten.
    left = fresh - np.eye(10)[[_LOW, _HIGH, _UP]].sum(axis=0)
    tens = -np.einsum("dmc,dc->dm", effects, left[:, :9]) / left[:, 9:]
    return RemovalEffects(np.dstack([values, effects, tens]).astype("<f4").tobytes())


def move_values(chart: Chart, shoe: Counts) -> Floats:
    """Return the exact value of each first move on each deal. Splits are played the best way."""
    rules = chart.rules
    values = np.full((len(_DEALS), len(_MOVES)), np.nan)
    for up in (up for up in UP_CARDS if shoe[up - 1]):
        tree = Tree(rules, up, without(shoe, [up]), ())
        column = {row: cell.moves for (row, each), cell in chart.cells.items() if each == up}
        by_chart = tree.playing(policies_of(rules, column))
        for hand, _, _, gains, _ in starting_hands(tree):
            row, played = values[_PLACES[hand, up]], tree.played[hand]
            if is_natural(tree, hand):
                row[0] = tree.showdown.natural_gain(tree.shoe - COUNTS[hand])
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
        table = np.frombuffer(effects.table, "<f4").astype(float)
        self._table = table.reshape(len(_DEALS), len(_MOVES), -1)
        tags = np.array(counting.system.tags)
        sums, self._tag_sum_of_deal = np.unique(
            tags[_LOW] + tags[_HIGH] + tags[_UP], return_inverse=True
        )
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
        lines = self._table[_EVERY_DEAL, self._moves[counts, _EVERY_DEAL]]
        removed = np.subtract(self._fresh, shoe) * (sum(self._fresh) - 4) / (cards - 3)
        return self._mean(shoe, counts, lines[:, 0] + lines[:, 1:] @ removed)

    def solved_edge(self, shoe: Counts) -> float:
        """Return what `edge` estimates, by solving the shoe. It is thousands of times slower."""
        counts, values = self._counts(shoe), move_values(self._played.chart, shoe)
        chosen = values[_EVERY_DEAL, self._moves[counts, _EVERY_DEAL]]
        return self._mean(shoe, counts, np.nan_to_num(chosen))

    def _mean(self, shoe: Counts, counts: Ints, values: Floats) -> float:
        held, cards = np.array(shoe, dtype=float), sum(shoe)
        ways = held[_UP] * (held[_LOW] - (_LOW == _UP)) * (1 + (_LOW != _HIGH))
        ways *= held[_HIGH] - (_HIGH == _UP) - (_HIGH == _LOW)
        by_tens = [insurance_value((cards - 3 - tens, *[0] * 8, tens)) for tens in _tens_left(shoe)]
        insurance = np.array(by_tens)[_TENS_DEALT] * self._insures[counts[_AGAINST_ACE]]
        return float((ways @ values + ways[_AGAINST_ACE] @ insurance) / ways.sum())

    def _counts(self, shoe: Counts) -> Ints:
        """Return the count once each deal is seen, as a place in the strategy's range of counts."""
        counting, reach, left = self._counting, self._played.counts, sum(shoe) - 3
        running = counting.system.running_count(self._rules.decks, shoe)
        counts = [counting.count_for(running + seen, left) for seen in self._tag_sums]
        places = [min(max(count, reach[0]), reach[-1]) - reach[0] for count in counts]
        return np.array(places)[self._tag_sum_of_deal]

    def _moves_at(self, count: int) -> list[int]:
        moves = []
        for (low, high, up), legal in zip(_DEALS, self._legal, strict=True):
            row = pair_row(low) if Move.SPLIT in legal else _total_row((low, high))
            moves.append(_MOVES.index(first_legal(self._played.moves((row, up), count), legal)))
        return moves


def _tens_left(shoe: Counts) -> list[int]:
    return [shoe[9] - dealt for dealt in range(3)]


@lru_cache(maxsize=len(_FIRST_CARDS))
def _total_row(cards: Sequence[int]) -> str:
    return total_row(*best_total(cards))
