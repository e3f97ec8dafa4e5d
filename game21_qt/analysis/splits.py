"""The value of splitting a pair, by the method known as CDZ.

Each split hand is played as the same cards would be without a split, and is split again until there
are so many hands. With the play fixed, a hand's value depends on its neighbours only through their
second cards: how many matched the pair, and how many are known not to have.

No resplit is forced, so a split is worth the most that any such limit on hands gives.
"""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.hands import BUST, COUNTS, HARD, NEXT, POINTS, Bools, Floats, Ints, hand_of
from game21_qt.analysis.suits import SuitedHand, suited_hands
from game21_qt.analysis.tree import HandKind, Tree
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.position import Suits

# A hand's place: it keeps the pair's first card, it has the second, or it comes of a resplit.
_FIRST, _SECOND, _LATER = _PLACES = range(3)
# What a hand comes to. The last is no ending: it is where a double is paid for.
_STANDS, _DOUBLED_FREE, _DOUBLED, _PAYS = _ENDINGS = range(4)


class Split:
    """The gain of splitting up to 2 hands, up to 3, and so on to `most_hands`.

    Each is jointly with the round being played. `tree` starts from one card or from none.
    """

    def __init__(
        self, tree: Tree, pair: int, most_hands: int, *, is_first_hand: bool = True
    ) -> None:
        self._showdown = showdown = tree.showdown
        rules = showdown.rules
        if pair == 1 and not rules.resplit_aces:
            most_hands = 2
        doubles_later = rules.double_on_any_cards and rules.double_after_split
        is_free = tree.kind.is_free, *[showdown.variant.is_free(Move.SPLIT, (pair, pair))] * 2
        plays = {
            each: _SplitHand(tree.of_kind(HandKind(each, doubles_later)), pair)
            for each in set(is_free)
        }
        left = tree.shoe - 2 * (pair == POINTS)
        hands = min(most_hands, 2 + int(left[pair - 1]))
        spare = left @ POINTS - hands * max(each.most_drawn for each in plays.values())
        if spare - (hands - 2) * pair < max(17 - sum(showdown.shown), 1):
            raise TooFewCardsError

        times = _terms_by_limit(most_hands)
        shoes = np.maximum(left - np.outer(range(times.shape[2]), pair == POINTS), 0)
        matches = shoes[:-1, pair - 1] / shoes[:-1].sum(axis=1)
        weights = times * np.cumprod([1, *matches])[:, None]
        needed = np.asarray(weights.any(axis=(0, 1)))
        values, self._suited_wins = _values(list(plays.values()), pair, shoes, needed)
        by_place = values[[list(plays).index(each) for each in is_free]]

        # Each hand's own bet, by shoe and second card.
        seconds = shoes / shoes.sum(axis=1, keepdims=True)
        by_row = np.transpose([pair != POINTS, pair == POINTS])
        after = shoes[:, None] - np.eye(10)
        by_place[np.logical_not(is_free)] -= (seconds * showdown.at_risk(after)) @ by_row
        if is_first_hand and not is_free[_FIRST]:
            refunds = showdown.played(after) - showdown.at_risk(after)
            by_place[_FIRST] -= (seconds * refunds) @ by_row
        self._weights = weights
        self._gains: Floats = np.einsum("lpkr,pkr->l", weights, by_place)

    def gains(self, suits: Suits | None = None) -> list[float]:
        """Return the gain for each limit. Without `suits`, a bonus is that for mixed ones."""
        gains = self._gains
        if suits and suits.held and self._suited_wins:
            suited = SuitedHand(self._showdown, suits)
            for hand, wins in self._suited_wins.items():
                extras = [suited.extra(hand, suits.held[place : place + 1]) for place in _PLACES]
                gains = gains + np.einsum("lpkr,kr,p->l", self._weights, wins, extras)
        return list(gains)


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


class _SplitHand:
    """The hands that one split hand can come to, and in how many orders of cards."""

    def __init__(self, tree: Tree, pair: int) -> None:
        self.tree, rules, terms = tree, tree.showdown.rules, tree.showdown.terms
        first = hand_of([pair])
        starts, possible = NEXT[first], tree.draws[first] > 0
        may_draw = pair != 1 or rules.hit_split_aces
        doubles = tree.late_doubles.copy()
        doubles[starts] = (tree.policy.doubles & terms.may_double)[starts]
        doubles &= may_draw and rules.double_after_split
        hits = tree.policy.hits & ~doubles & may_draw

        # By ending and hand, for a second card that differs and one that matches.
        ways = np.zeros((len(_ENDINGS), 2, BUST + 1))
        for row, seconds in enumerate((pair != POINTS, pair == POINTS)):
            reached: Floats = np.zeros(BUST + 1)
            reached[starts[seconds & possible & ~doubles[starts]]] = 1
            reached = tree.spread(reached) if may_draw else reached
            reached[starts[seconds & possible]] = 1
            ways[_STANDS, row] = reached
            doubled = np.flatnonzero(doubles & (reached[:BUST] > 0))
            is_free = terms.doubles_free[doubled]
            endings = np.where(is_free, _DOUBLED_FREE, _DOUBLED)[:, None]
            orders = reached[doubled, None] * (tree.draws[doubled] > 0)
            np.add.at(ways[:, row], (endings, NEXT[doubled]), orders)
            ways[_PAYS, row, doubled] = reached[doubled] * ~is_free
        drawing = np.flatnonzero((hits | doubles) & ways[_STANDS, :, :BUST].any(axis=0))
        self.ways = ways[..., :BUST]
        self.ways[_STANDS, :, drawing] = 0

        busts = (HARD[drawing, None] + POINTS) * (tree.draws[drawing] > 0)
        most = HARD[self.ways.any(axis=(0, 1))].max(initial=0)
        self.most_drawn = max(most, busts.max(initial=0)) - pair


def _values(
    plays: Sequence[_SplitHand], pair: int, shoes: Floats, needed: Bools
) -> tuple[Floats, dict[int, Floats]]:
    """Return one hand's return by play, shoe and row, and its chance of each suited bonus.

    Only those of a shoe and row that are `needed` are right.
    """
    showdown = plays[0].tree.showdown
    hands = np.flatnonzero(np.any([play.ways.any(axis=(0, 1)) for play in plays], axis=0))
    ends = needed @ np.any([play.ways[:_PAYS, :, hands].any(axis=0) for play in plays], axis=0)
    drawn = COUNTS[hands] - (pair == POINTS)
    in_order, left = _chance_in_order(shoes, drawn), np.maximum(shoes[:, None] - drawn, 0)
    wins, keeps = np.zeros((2, *in_order.shape))
    shoe, hand = np.nonzero(in_order * ends)
    wins[shoe, hand], keeps[shoe, hand] = showdown.chances(hands[hand], left[shoe, hand])
    played, values = showdown.played(left), []
    for play in plays:
        tree, paid = play.tree, int(not play.tree.kind.is_free)
        returns = [wins * showdown.terms.pays[hands] + paid * keeps]
        for bets in (paid, paid + 1):
            standing, rescued = tree.doubled_returns(bets, wins, keeps, played)
            returns.append(np.where(tree.policy.rescues[hands], rescued, standing))
        returns.append(-showdown.at_risk(left))
        values.append(np.einsum("ekh,erh->kr", in_order * returns, play.ways[..., hands]))
    suited = {
        each: np.outer((in_order * wins)[:, hands == each], plays[0].ways[_STANDS, :, each])
        for each in suited_hands(showdown.variant.suited_cards)
        if each in hands
    }
    return np.array(values), suited


def _chance_in_order(shoes: Floats, drawn: Ints) -> Floats:
    """Return, by shoe and row of `drawn`, the chance of those cards in one given order."""
    counts = np.column_stack([shoes, shoes.sum(axis=1)])
    falling = np.ones((len(shoes), 11, 22))
    falling[..., 1:] = np.cumprod(np.maximum(counts[..., None] - np.arange(21), 0), axis=2)
    ways = falling[:, np.arange(10)[:, None], drawn.T].prod(axis=1)
    chances: Floats = ways / np.where(ways > 0, falling[:, 10, drawn.sum(axis=1)], 1)
    return chances
