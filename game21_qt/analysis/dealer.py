"""The chance of each of the dealer's final totals, from many shoes at once.

The chance of drawing some cards is the same in every order. So the dealer's hands are listed once
as sets, each with the number of orders in which the dealer would draw it.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.hands import Floats, Ints
from game21_qt.blackjack.hand import best_total
from game21_qt.blackjack.rules import Rules

# The total for each column of `finishes`. The last stands for every bust that is not told apart.
FINISHES = (17, 18, 19, 20, 21, 21, 22, 23)
TWO_CARD_21, TWENTY_TWO, OTHER_BUST = 5, 6, 7

_BLOCK = 128  # So many shoes at a time stay in the processor's cache.

_Cards = tuple[int, ...]  # In rising order.


class _Draw(NamedTuple):
    """The sets of one size that the dealer can draw: first those to stand on, then the others."""

    drawing: list[_Cards]  # The others.
    parents: Ints  # Each set is one of the draw before, and one more card.
    cards: Ints  # That card's column, plus 10 for each like it that the parent holds.
    orders: Floats  # By column of `finishes` and set that stands.


def finishes(shown: _Cards, hit_soft_17: bool, counts_22: bool, shoes: Floats) -> Floats:
    """Return the dealer's chances for each row of `shoes`, which still holds any hole card."""
    chances = np.zeros((len(shoes), len(FINISHES)))
    if not (draws := _draws(shown, hit_soft_17, counts_22)):
        chances[:, FINISHES.index(best_total(shown)[0])] = 1
        return chances
    for start in range(0, len(shoes), _BLOCK):
        block = slice(start, start + _BLOCK)
        chances[block, :OTHER_BUST] = _finishes(draws, shoes[block].T).T
    chances[:, OTHER_BUST] = np.maximum(0, 1 - chances.sum(axis=1))
    return chances


def can_run_out(shown: _Cards, hit_soft_17: bool, cards: _Cards) -> bool:
    """Return whether in some order the dealer would draw all of `cards`, and want another."""
    draws = _draws(shown, hit_soft_17, False)
    return any(cards in draw.drawing for draw in draws) if cards else bool(draws)


def _finishes(draws: list[_Draw], shoes: Floats) -> Floats:
    """Return the chances for one block. A shoe is a column, so that rows are contiguous."""
    taken = np.arange(len(draws))[:, None]
    shoes = np.ascontiguousarray(shoes)
    left = np.maximum(shoes - taken[:, None], 0).reshape(10 * len(draws), -1)
    all_ways = np.cumprod(np.maximum(shoes.sum(axis=0) - taken, 1), axis=0)
    chances = np.zeros((OTHER_BUST, shoes.shape[1]))
    ways = np.ones((1, shoes.shape[1]))
    for (_, parents, cards, orders), out_of in zip(draws, all_ways, strict=True):
        ways = ways.take(parents, axis=0)
        ways *= left.take(cards, axis=0)
        chances += orders @ ways[: orders.shape[1]] / out_of
    return chances


@cache
def _draws(shown: _Cards, hit_soft_17: bool, counts_22: bool) -> list[_Draw]:
    rules = Rules(hit_soft_17=hit_soft_17)
    draws: list[_Draw] = []
    earlier: list[tuple[int, _Cards, int]] = [(0, (), 1)]  # Place, cards and orders.
    while earlier and rules.dealer_draws(*best_total(shown)):
        orders: Counter[_Cards] = Counter()
        made_from = {}
        for place, drawn, ways in earlier:
            for card in range(1, min(10, 21 + counts_22 - sum(shown) - sum(drawn)) + 1):
                cards = tuple(sorted((*drawn, card)))
                orders[cards] += ways
                made_from[cards] = place, card - 1 + 10 * drawn.count(card)
        totals = {cards: best_total((*shown, *cards)) for cards in orders}
        drawing = [cards for cards in orders if rules.dealer_draws(*totals[cards])]
        standing = [cards for cards in orders if not rules.dealer_draws(*totals[cards])]

        table = np.zeros((OTHER_BUST, len(standing)))
        for place, cards in enumerate(standing):
            total, _ = totals[cards]
            is_two_card_21 = total == 21 and len(shown) + len(cards) == 2
            table[TWO_CARD_21 if is_two_card_21 else FINISHES.index(total), place] = orders[cards]
        parents, last_cards = zip(*(made_from[cards] for cards in standing + drawing), strict=True)
        draws.append(_Draw(drawing, np.array(parents), np.array(last_cards), table))
        earlier = [(n, cards, orders[cards]) for n, cards in enumerate(drawing, len(standing))]
    return draws
