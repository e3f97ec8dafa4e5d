"""What one hand of a split gains, for several pairs at once.

A hand's *row* is 0 if its second card differs from the pair, and 1 if it matches. A *shoe* is how
many more of the pair's cards have come as the second cards of other hands.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.dealer_draws import FINISHES
from game21_qt.analysis.hands import (
    BUST,
    EMPTY,
    HARD,
    LENGTH,
    NEXT,
    POINTS,
    RANKS,
    Bools,
    Floats,
    Ints,
    count_orders,
)
from game21_qt.analysis.split_tally import PaidHands, total_payoffs
from game21_qt.analysis.tree import Tree


class _Hands(NamedTuple):
    """Some hands of a split. Each is listed once for every pair that it can come from."""

    hands: Ints
    ranks: Ints  # Of the pair.
    orders: Floats  # By row: in how many orders its cards can come.

    def where(self, wanted: Bools) -> "_Hands":
        places = np.flatnonzero(wanted)
        return _Hands(self.hands[places], self.ranks[places], self.orders.take(places, axis=1))

    def after_a_card(self, arises: Bools) -> "_Hands":
        """Return the hands that one more card makes without a bust."""
        after = NEXT[self.hands]
        places, cards = np.nonzero(arises[after])
        return _Hands(after[places, cards], self.ranks[places], self.orders[:, places])


class SplitHand:
    """One hand of a split of each of the `ranks`, played as in `tree`.

    Its figures are by rank, shoe and row, and are joint with the chance of that shoe.
    """

    def __init__(self, tree: Tree, ranks: Ints, shoes: int) -> None:
        self._tree, self._shoes = tree, shoes
        rules, terms = tree.showdown.rules, tree.showdown.terms
        doubles = np.where(LENGTH == 2, tree.policy.doubles & terms.may_double, tree.late_doubles)
        doubles &= rules.double_after_split
        hits, may_draw = tree.policy.hits & ~doubles, (RANKS > 0) | rules.hit_split_aces

        orders = np.zeros((BUST + 1, len(ranks), 2), dtype=np.int32)
        rows = (ranks[:, None] == RANKS).astype(int)
        dealt = NEXT[NEXT[EMPTY, ranks]], np.arange(len(ranks))[:, None], rows
        orders[dealt] = may_draw[ranks, None]
        count_orders(orders, hits)
        orders[dealt] = 1
        by_row = orders.reshape(-1, 2).T
        places = np.flatnonzero(by_row[0] + by_row[1] > 0)
        hands, pairs = np.divmod(places, len(ranks))
        held = _Hands(hands, ranks.take(pairs), by_row[:, places].astype(float))

        self._held = held = held.where(tree.arises.take(hands))
        self._draws = (hits | doubles).take(held.hands) & may_draw.take(held.ranks)
        self._dealt, self._stands = held.where(LENGTH[held.hands] == 2), held.where(~self._draws)
        self._doubles = held.where(self._draws & doubles.take(held.hands))

    def most_points(self, rank: int) -> int:
        """Return the most points that the hand can take."""
        hands = self._held.hands
        highest = (POINTS[:, None] * (self._tree.draws(hands) > 0)).max(axis=0)
        return int((HARD[hands] + highest * self._draws)[self._held.ranks == rank].max(initial=0))

    def gains(self) -> Floats:
        """Return the hand's mean gain."""
        return self._total(self._payoffs())

    def refunds(self) -> Floats:
        """Return the chance that a natural of the dealer's leaves the hand its bet."""
        chances = self._tree.showdown.by_finish(self._dealt.hands)
        return self._total([(self._dealt, chances.played - chances.at_risk)])

    def wins_with(self, hand: int) -> Floats:
        """Return the chance of standing on these very cards, and winning."""
        stands = self._stands.where(self._stands.hands == hand)
        return self._total([(stands, self._tree.showdown.by_finish(stands.hands).wins)])

    def _payoffs(self) -> Iterator[tuple[_Hands, Floats]]:
        """Yield the hands on which a bet is made or comes back, with what that gains."""
        tree, showdown, terms = self._tree, self._tree.showdown, self._tree.showdown.terms
        paid, is_free = int(not tree.kind.is_free), terms.doubles_free[self._doubles.hands]
        wins, keeps, _, at_risk = showdown.by_finish(self._stands.hands)
        yield self._stands, wins * terms.pays[self._stands.hands, None] + paid * keeps
        if paid:
            yield self._dealt, -at_risk
        paid_doubles, free_doubles = self._doubles.where(~is_free), self._doubles.where(is_free)
        yield paid_doubles, -at_risk
        for doubles, bets in ((paid_doubles, paid + 1), (free_doubles, paid)):
            if len(doubles.hands):
                ends = doubles.after_a_card(tree.arises)
                standing, rescued = showdown.doubled_returns(bets, showdown.by_finish(ends.hands))
                yield ends, np.where(tree.policy.rescues[ends.hands, None], rescued, standing)

    def _total(self, parts: Iterable[tuple[_Hands, Floats]]) -> Floats:
        """Return the mean of some payoffs, which are by hand and the dealer's finish."""
        shoe, draws = self._tree.shoe, self._tree.showdown.draws
        # The first copy is the pair's other card. The pair itself is known to have come.
        totals = total_payoffs(draws, shoe, _joined(parts), self._shoes)
        dealt = shoe * (shoe - 1) / (shoe.sum() * (shoe.sum() - 1))
        means: Floats = totals / np.where(dealt > 0, dealt, 1)[:, None, None]
        return means


def _joined(parts: Iterable[tuple[_Hands, Floats]]) -> PaidHands:
    every, payoffs = [], []
    for hands, pays in parts:
        every.append(hands)
        payoffs.append(np.broadcast_to(pays, (len(hands.hands), len(FINISHES))))
    numbers, ranks, orders = (np.concatenate(each, axis=-1) for each in zip(*every, strict=True))
    return PaidHands(numbers, ranks, orders, np.concatenate(payoffs))
