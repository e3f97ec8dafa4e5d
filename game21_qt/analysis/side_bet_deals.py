"""Every deal that wins a side bet, found by asking its `winning_lines`, and the chance of each."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game21_qt.analysis.side_bet_price import CardCounts
from game21_qt.blackjack.hand import Hand, best_total
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.side_bets.side_bet import DealerCards, SideBet
from game21_qt.cards.card import PACK

# A card is drawn from a pool: that of one card of `PACK`, or after those, that of a value.
_POINTS = (*(card.points for card in PACK), *range(1, 11))
_CARDS = (*PACK, *(next(card for card in PACK if card.points == n) for n in range(1, 11)))
_VALUE_POOLS = range(len(PACK), len(_CARDS))

_Draw = tuple[int, ...]
"""The pool of each card. Particular cards come before those that are known by value."""


class WinningDeals(NamedTuple):
    """The deals that win one side bet. The arrays have a row for each."""

    results: tuple[tuple[int, ...], ...]  # Each set of lines that is paid. The single ones first.
    result: NDArray[np.intp]  # An index into `results`.
    orders: NDArray[np.float64]  # In how many orders the cards can come.
    pools: NDArray[np.intp]  # A column for each card.
    taken: NDArray[np.intp]  # How many of that pool the deal has drawn already.
    is_card: NDArray[np.bool_]  # False where a shorter deal is padded.

    def chances(self, left: CardCounts) -> list[float]:
        """Return the chance of each of the `results` when the cards `left` are dealt."""
        by_value = np.bincount(_POINTS[: len(PACK)], left)[1:]
        matching = np.maximum(np.concatenate((left, by_value))[self.pools] - self.taken, 0)
        in_shoe = np.maximum(sum(left) - np.arange(self.pools.shape[1]), 1)
        chance = self.orders * np.where(self.is_card, matching / in_shoe, 1).prod(axis=1)
        return [float(each) for each in np.bincount(self.result, chance, len(self.results))]


def winning_deals(side_bet: type[SideBet], rules: Rules) -> WinningDeals:
    """Return the deals that win `side_bet` at a table with these rules."""
    is_played_out = side_bet.dealer_cards is DealerCards.WHOLE_HAND
    return _winning_deals(side_bet, is_played_out and rules.hit_soft_17)


@cache
def _winning_deals(side_bet: type[SideBet], hit_soft_17: bool) -> WinningDeals:
    results: dict[tuple[int, ...], int] = {(line,): line for line in range(len(side_bet.lines))}
    wins = sorted(_wins(side_bet, Rules(hit_soft_17=hit_soft_17)))
    result = [results.setdefault(lines, len(results)) for lines, _, _ in wins]
    draws = [draw for _, draw, _ in wins]
    lengths = np.array([len(draw) for draw in draws])
    width = int(lengths.max())
    pools = np.array([draw + (0,) * (width - len(draw)) for draw in draws])
    points = np.array(_POINTS)[pools]
    taken = np.zeros_like(pools)
    for place in range(1, width):
        same_card = pools[:, :place] == pools[:, [place]]
        same_value = points[:, :place] == points[:, [place]]
        taken[:, place] = np.where(pools[:, [place]] < len(PACK), same_card, same_value).sum(axis=1)
    orders = np.array([count for _, _, count in wins], dtype=float)
    is_card = np.arange(width) < lengths[:, None]
    return WinningDeals(tuple(results), np.array(result), orders, pools, taken, is_card)


def _wins(side_bet: type[SideBet], rules: Rules) -> Iterator[tuple[tuple[int, ...], _Draw, int]]:
    """Yield the lines, the cards and the number of orders of each winning deal."""
    pairs = combinations_with_replacement(range(len(PACK)), 2)
    own: list[_Draw] = list(pairs) if side_bet.uses_own_cards else [()]
    for draw, orders in _dealer_draws(side_bet.dealer_cards, rules).items():
        dealer = Hand()
        for key, pool in enumerate(draw):
            dealer.add(_CARDS[pool], key)
        for pair in own:
            first, second = pair or (0, 0)
            if lines := side_bet.winning_lines(PACK[first], PACK[second], dealer):
                yield tuple(sorted(lines)), pair + draw, orders * (1 if first == second else 2)


def _dealer_draws(cards: DealerCards, rules: Rules) -> Counter[_Draw]:
    """Return each way in which the dealer's deciding cards can fall, with its number of orders."""
    if cards is DealerCards.NONE:
        return Counter([()])
    if cards is DealerCards.UP_CARD:
        return Counter((pool,) for pool in range(len(PACK)))
    finished: Counter[_Draw] = Counter()
    drawing: Counter[_Draw] = Counter((pool,) for pool in _VALUE_POOLS)
    while drawing:
        longer: Counter[_Draw] = Counter()
        for (up, *rest), orders in drawing.items():
            for pool in _VALUE_POOLS:
                draw = (up, *sorted((*rest, pool)))
                draws_on = rules.dealer_draws(*best_total(_POINTS[each] for each in draw))
                goes_on = draws_on and cards is DealerCards.WHOLE_HAND
                (longer if goes_on else finished)[draw] += orders
        drawing = longer
    return finished
