"""The dealer's chances, against many of the player's hands at once.

The ways to come to a finish are a sum over the dealer's draws: the ways to make the draw, times the
last cards that are left. Those are the shoe's, less the draw's, less the hand's. Such a difference
lets a matrix product do the sum, for a block of hands at a time.
"""

from itertools import pairwise

import numpy as np

from game21_qt.analysis.dealer_draws import FINISHES, Draws, DrawWays, aligned_empty
from game21_qt.analysis.hands import COUNTS, LENGTH, Floats, Ints, falling_factorials


def dealer_finishes(draws: Draws, shoe: Floats, hands: Ints) -> Floats:
    """Return the chances by finish and hand, with that hand's cards out of the shoe.

    The shoe still holds any hole card. This is fastest if the hands are in order of length.
    """
    chances = np.zeros((len(FINISHES), len(hands)))
    if len(draws.hands):
        sums, classes = _sums(draws, shoe, hands), draws.orders.shape[1]
        by_class, by_finish = sums[:classes], sums[classes:]
        held = COUNTS.take(hands, axis=0).T.astype(float)
        for finish, makes, in_all in zip(draws.finishes, draws.makes, by_finish, strict=True):
            chances[finish] = in_all - np.einsum("ch,ch->h", makes @ held, by_class)
    chances[draws.otherwise] = 1 - chances.sum(axis=0)
    return chances


def _sums(draws: Draws, shoe: Floats, hands: Ints) -> Floats:
    """Return the sum of each of `draws.columns` by hand, with a draw weighted by its chance."""
    ways, columns, lengths = DrawWays(draws, shoe, hands), draws.columns(shoe), LENGTH.take(hands)
    sizes, cards_left = draws.lengths + 1, shoe.sum() - np.arange(lengths.max() + 1)
    shares = 1 / falling_factorials(cards_left, sizes.max(), least=1)[:, sizes, None]
    sums, weighted = np.empty((columns.shape[1], len(hands))), aligned_empty(columns.shape)
    changes = np.flatnonzero(lengths[1:] != lengths[:-1]) + 1
    for start, stop in pairwise([0, *changes.tolist(), len(hands)]):
        np.multiply(columns, shares[lengths[start]], out=weighted)
        for block in ways.blocks(start, stop):
            sums[:, block] = (ways.of(block) @ weighted).T
    return sums
