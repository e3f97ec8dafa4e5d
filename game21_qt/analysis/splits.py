"""The value of splitting a pair, by the method known as CDZ.

Each split hand is played as the same cards would be without a split, and is split again whenever it
may be. With the play fixed, a hand's value depends on its neighbours only through their second
cards: how many matched the pair, and how many are known not to have.
"""

from collections import Counter
from functools import cache
from math import comb

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.hands import (
    BUST,
    COUNTS,
    HARD,
    NEXT,
    POINTS,
    SIZE,
    SOFT,
    TOTAL,
    Floats,
    Ints,
    hand_of,
)
from game21_qt.analysis.tree import Tree


def split_value(tree: Tree, pair: int, most_hands: int) -> float:
    """The gain jointly with the round being played. `tree` must hold all hands with one `pair`."""
    rules = tree.showdown.rules
    if pair == 1 and not rules.resplit_aces:
        most_hands = 2
    hands = _SplitHands(tree, pair)
    left = tree.shoe - 2 * (pair == POINTS)
    hands.check_cards(left, min(most_hands, 2 + int(left[pair - 1])))
    value, all_match = 0.0, 1.0
    for unmatched_times, matched_times in _terms(most_hands):
        unmatched, matched = hands.values(left, with_match=matched_times != 0)
        value += all_match * (unmatched_times * unmatched + matched_times * matched)
        all_match *= left[pair - 1] / left.sum()
        left[pair - 1] -= 1
        if left[pair - 1] < 0:
            break
    return value


@cache
def _terms(most_hands: int) -> list[tuple[int, int]]:
    """The split's value as a sum. Entry k is for a shoe from which k more of the pair have gone.

    It says how many times to count a hand there whose second card differs, and one whose second
    card matches. "This card did not match" is written as "it was any card, less it matched".
    """
    unmatched: Counter[int] = Counter()
    matched: Counter[int] = Counter()

    def add(times: Counter[int], hands: int, matches: int, misses: int) -> None:
        for extra in range(misses + 1):
            times[matches + extra] += hands * (-1) ** extra * comb(misses, extra)

    def deal(hands: int, misses: int) -> None:
        if misses < hands < most_hands:
            deal(hands + 1, misses)
            deal(hands, misses + 1)
            return
        add(unmatched, misses, hands - 2, misses - 1)
        for times in (unmatched, matched):  # At the limit, the other hands take any card.
            add(times, hands - misses, hands - 2, misses)

    deal(2, 0)
    most = max(k for times in (unmatched, matched) for k in times if times[k])
    return [(unmatched[k], matched[k]) for k in range(most + 1)]


class _SplitHands:
    """The hands on which a split hand can come to stand, and in how many ways."""

    def __init__(self, tree: Tree, pair: int) -> None:
        rules, self._showdown, self._pair = tree.showdown.rules, tree.showdown, pair
        self._first = hand_of([pair])
        starts = NEXT[self._first]
        possible = tree.draws[self._first] > 0
        is_free = pair != 1 or rules.hit_split_aces
        hits = tree.hits & is_free
        may_double = np.array(
            [rules.doubles_on(int(TOTAL[hand]), bool(SOFT[hand])) for hand in starts]
        ) & (is_free and rules.double_after_split)
        may_double &= (TOTAL[starts] < 21) | (not rules.auto_stand_21)
        otherwise = np.maximum(tree.hit, tree.stand)[starts]
        doubles = may_double & (2 * tree.double[starts] - tree.played[starts] > otherwise)
        self._stakes = 1 + doubles

        # Orders of cards times the stake: for a second card that differs, and one that matches.
        ways = np.zeros((2, BUST + 1))
        for row, seconds in enumerate((pair != POINTS, pair == POINTS)):
            ways[row, starts[seconds & possible & ~doubles]] = 1
            ways[row] = tree.spread(hits, ways[row])
        drawing = np.concatenate(
            [np.flatnonzero(hits & ways[:, :BUST].any(axis=0)), starts[doubles]]
        )
        ways[:, :BUST] *= ~hits
        for card in np.flatnonzero(doubles & possible):
            ends = NEXT[starts[card]][tree.draws[starts[card]] > 0]
            ways[int(card == pair - 1), ends] += 2
        self._hands = np.flatnonzero(ways[:, :BUST].any(axis=0))
        self._ways = ways[:, self._hands]

        busts = (HARD[drawing, None] + POINTS) * (tree.draws[drawing] > 0)
        self._most_drawn = max(HARD[self._hands].max(initial=0), busts.max(initial=0)) - pair

    def check_cards(self, left: Floats, hands: int) -> None:
        """Raise unless the dealer can finish, however many points this many hands take."""
        spare = left @ POINTS - hands * self._most_drawn - (hands - 2) * self._pair
        if spare < max(17 - self._showdown.up, 1):
            raise TooFewCardsError

    def values(self, left: Floats, *, with_match: bool) -> tuple[float, float]:
        """One hand's gain, jointly with its second card differing, and with its matching."""
        drawn = COUNTS[self._hands] - COUNTS[self._first]
        chances = _chance_in_order(left, drawn, SIZE[self._hands] - 1)
        wanted = (chances > 0) & ((self._ways[0] > 0) | with_match)
        returns, _ = self._showdown.returns(
            TOTAL[self._hands[wanted]], np.maximum(left - drawn[wanted], 0)
        )
        unmatched, matched = self._ways[:, wanted] @ (chances[wanted] * returns)
        staked = left / left.sum() * self._stakes * self._showdown.played(left - np.eye(10))
        on_match = staked[self._pair - 1]
        return float(unmatched - (staked.sum() - on_match)), float(matched - on_match)


def _chance_in_order(shoe: Floats, drawn: Ints, sizes: Ints) -> Floats:
    """For each row of `drawn`, the chance that the shoe yields those cards in one given order."""
    factors = np.maximum(np.append(shoe, shoe.sum())[:, None] - np.arange(21), 0)
    falling = np.column_stack([np.ones(11), np.cumprod(factors, axis=1)])
    ways = falling[np.arange(10), drawn].prod(axis=1)
    chances: Floats = ways / np.where(ways > 0, falling[10, sizes], 1)
    return chances
