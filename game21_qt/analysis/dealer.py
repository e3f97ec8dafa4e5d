"""The chance of each of the dealer's final totals, from many shoes at once."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.hands import Floats, Ints
from game21_qt.core.hand import best_total
from game21_qt.core.rules import Rules

# The columns of `finishes`: totals of 17 to 21, then 21 in two cards. A bust is what is left over.
TWO_CARD_21 = 5

_IMPOSSIBLE = -150.0  # Stands for the logarithm of 0, which would spoil a sum.
_BLOCK = 40_000  # So many chances at a time stay in the processor's cache.


class _Endings(NamedTuple):
    """The sets of cards that the dealer can draw and then stand."""

    # A set's chance is a product of factors: (cards of one kind - `taken`) for each card in it,
    # over (all cards - `taken`) for each. Kind 10 is "all".
    kind: Ints
    taken: Ints
    powers: Floats  # Factor by set: 1, 0 or -1.
    orders: Floats  # Set by column: the number of orders in which the dealer would draw it.


def finishes(up: int, hit_soft_17: bool, shoes: Floats) -> Floats:
    """A row of chances for each row of `shoes`, which the hole card is still to come from."""
    kind, taken, powers, orders = _endings(up, hit_soft_17)
    factors = np.column_stack([shoes, shoes.sum(axis=1)])[:, kind] - taken
    logs = np.log(np.where(factors > 0, factors, 1))
    logs[(factors <= 0) & (kind < 10)] = _IMPOSSIBLE
    chances = np.empty((len(shoes), orders.shape[1]))
    step = max(1, _BLOCK // len(orders))
    for start in range(0, len(shoes), step):
        block = logs[start : start + step] @ powers
        chances[start : start + step] = np.exp(block, out=block) @ orders
    return chances


@cache
def _endings(up: int, hit_soft_17: bool) -> _Endings:
    rules = Rules(hit_soft_17=hit_soft_17)
    stood: Counter[tuple[tuple[int, ...], int]] = Counter()
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        earlier, drawing = drawing, Counter()
        for drawn, orders in earlier.items():
            for card in range(1, min(10, 21 - up - sum(drawn)) + 1):
                cards = tuple(sorted((*drawn, card)))
                total, soft = best_total((up, *cards))
                if rules.dealer_draws(total, soft):
                    drawing[cards] += orders
                else:
                    is_two_card_21 = total == 21 and not drawn
                    stood[cards, TWO_CARD_21 if is_two_card_21 else total - 17] += orders

    counts = np.zeros((len(stood), 11), dtype=np.int64)
    table = np.zeros((len(stood), TWO_CARD_21 + 1))
    for row, ((cards, column), orders) in enumerate(stood.items()):
        counts[row] = [*(cards.count(card) for card in range(1, 11)), len(cards)]
        table[row, column] = orders
    kind = np.repeat(np.arange(11), counts.max(axis=0))
    taken = np.concatenate([np.arange(most) for most in counts.max(axis=0)])
    powers = (counts[:, kind] > taken) * np.where(kind < 10, 1.0, -1.0)
    return _Endings(kind, taken, np.ascontiguousarray(powers.T), table)
