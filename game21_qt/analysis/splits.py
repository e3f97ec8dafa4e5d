"""The value of splitting a pair, by the method known as CDZ.

Each split hand is played as the same cards would be without a split, and is split again until there
are so many hands. With the play fixed, a hand's value depends on its neighbours only through their
second cards: how many matched the pair, and how many are known not to have.

No resplit is forced, so a split is worth the most that any such limit on hands gives.
"""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.hands import POINTS, RANKS, Floats, Ints
from game21_qt.analysis.showdown import Showdown
from game21_qt.analysis.split_hands import SplitHand
from game21_qt.analysis.suits import SuitedHand, suited_hands
from game21_qt.analysis.tree import HandKind, Tree
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Suits

# A hand's place: it keeps the pair's first card, it has the second, or it comes of a resplit.
_FIRST, _SECOND, _LATER = _PLACES = range(3)
_MAX_POINTS = 21 + 10  # That one hand can take.


class Split(NamedTuple):
    """The split of one pair."""

    showdown: Showdown
    mixed: list[float]  # `gains`, with each bonus paid as for mixed suits.
    suited_wins: dict[int, Floats]  # How many hands win with each suited bonus, by limit and place.

    def gains(self, suits: Suits | None = None) -> list[float]:
        """Return the gain of splitting up to 2 hands, up to 3, and so on.

        Each is jointly with the round being played.
        """
        if not (suits and suits.held and self.suited_wins):
            return self.mixed
        gains, suited = np.array(self.mixed), SuitedHand(self.showdown, suits)
        for hand, wins in self.suited_wins.items():
            gains += wins @ [suited.extra(hand, suits.held[n : n + 1]) for n in _PLACES]
        return list(gains)


def splits_of(
    tree: Tree, pairs: Sequence[int], most_hands: int, *, is_first: bool = True
) -> list[Split]:
    """Return the split of each pair, up to so many hands. `tree` starts from one card or none.

    `is_first` is whether the pair holds its spot's first bet.
    """
    showdown, rules = tree.showdown, tree.showdown.rules
    ranks = np.subtract(pairs, 1)
    limits = [2 if pair == 1 and not rules.resplit_aces else most_hands for pair in pairs]
    are_free = [showdown.variant.is_free(Move.SPLIT, (pair, pair)) for pair in pairs]
    is_free = np.array([(tree.kind.is_free, each, each) for each in are_free])  # By pair and place.
    doubles_later = rules.double_on_any_cards and rules.double_after_split
    times = _terms_by_limit(max(limits))
    hands = {
        each: SplitHand(tree.of_kind(HandKind(each, doubles_later)), of_kind, times.shape[2])
        for each in (False, True)
        if len(of_kind := ranks[(is_free == each).any(axis=1)])
    }
    for pair, limit in zip(pairs, limits, strict=True):
        # The first test is far quicker, and all but a nearly empty shoe passes it.
        if not _has_cards(tree, pair, limit, _MAX_POINTS):
            most_points = max(hand.most_points(pair - 1) for hand in hands.values())
            if not _has_cards(tree, pair, limit, most_points):
                raise TooFewCardsError

    first, by_kind = hands[tree.kind.is_free], np.zeros((2, len(RANKS), *times.shape[2:]))
    for each, hand in hands.items():
        by_kind[int(each)] = hand.gains()
    values = by_kind[is_free.astype(int), ranks[:, None]]
    if is_first and not tree.kind.is_free and rules.original_bets_only:
        values[:, _FIRST] -= first.refunds()[ranks]  # The first bet gets none.
    gains = np.einsum("lpkr,npkr->nl", times, values).tolist()
    suited = {
        hand: np.einsum("lpkr,nkr->nlp", times, first.wins_with(hand)[ranks])
        for hand in suited_hands(showdown.variant.suited_cards)
    }
    return [
        Split(
            showdown,
            gains[n][: limit - 1],
            {hand: wins[n, : limit - 1] for hand, wins in suited.items() if wins[n].any()},
        )
        for n, limit in enumerate(limits)
    ]


def _has_cards(tree: Tree, pair: int, most_hands: int, most_points: int) -> bool:
    """Return whether the dealer is left enough, if each hand comes to so many points."""
    hands = min(most_hands, int(tree.shoe[pair - 1]))
    return bool(tree.shoe @ POINTS - hands * most_points >= max(17 - sum(tree.showdown.shown), 1))


@cache
def _terms_by_limit(most_hands: int) -> Ints:
    """Return `_terms` for each limit, cut to the shoes that any of them needs."""
    terms = np.array([_terms(limit, 2 * most_hands) for limit in range(2, most_hands + 1)])
    return terms[:, :, : np.flatnonzero(terms.any(axis=(0, 1, 3)))[-1] + 1]


def _terms(most_hands: int, shoes: int) -> Ints:
    """Return the terms of a split's value, by place, and by how many more of the pair are gone.

    They say how many times to count a hand there whose second card differs, and one whose second
    card matches. "This card did not match" is written as "it was any card, less it matched".
    """
    times = np.zeros((len(_PLACES), shoes, 2), dtype=int)

    def add(counts: Ints, matches: int, misses: int) -> None:
        for extra in range(misses + 1):
            counts[matches + extra] += (-1) ** extra * comb(misses, extra)

    def deal(hands: int, misses: int) -> None:
        if misses < hands < most_hands:
            deal(hands + 1, misses)
            deal(hands, misses + 1)
            return
        # A resplit's hand goes in next, so that of the pair's second card is always the last.
        for number, place in enumerate([_FIRST, *[_LATER] * (hands - 2), _SECOND]):
            if number < misses:
                add(times[place, :, 0], hands - 2, misses - 1)
            else:  # At the limit, the other hands take any card.
                add(times[place], hands - 2, misses)

    deal(2, 0)
    return times
