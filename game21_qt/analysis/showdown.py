"""What the table's rules and its variant make of each hand, as arrays by hand number."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.dealer_draws import FINISHES, TWO_CARD_21, draws_from
from game21_qt.analysis.hands import BUST, LENGTH, SOFT, TOTAL, Bools, Floats, Ints, points_of
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import SUITS, Card

_LONGEST = 7  # No rule tells a longer hand from one of this many cards, except by a bonus.
_KINDS = np.minimum(LENGTH, _LONGEST) * 22 + TOTAL  # Hands of one kind fare alike.
_IS_TWO_CARD_21 = np.eye(len(FINISHES))[TWO_CARD_21]


class HandTerms(NamedTuple):
    """What each hand may do, and how it is paid."""

    outcomes: Floats  # 1 if it wins, and 1 if it wins or pushes, by `_KINDS` and finish.
    pays: Floats  # What a win pays when it is not doubled. A bonus is that for mixed suits.
    may_play: Bools  # It does not stand by itself.
    may_double: Bools  # By its total, whatever its length.
    doubles_free: Bools
    may_rescue: Bools  # Once doubled.


@lru_cache(maxsize=16)
def hand_terms(rules: Rules) -> HandTerms:
    """Return the terms of every hand at this table."""
    variant = variant_of(rules)
    pays, doubles_free = np.full(BUST, float(variant.payouts.win)), np.zeros(BUST, dtype=bool)
    deck = {(card.points, card.suit): card for card in variant.deck}
    for hand in np.flatnonzero(TOTAL == 21).tolist() if variant.longest_bonus else ():
        mixed: list[Card] = [deck[n, SUITS[i % 2]] for i, n in enumerate(points_of(hand))]
        if bonus := variant.bonus(mixed):
            pays[hand] = float(bonus.odds)
    for hand in range(BUST) if variant.has_free_bets else ():
        doubles_free[hand] = variant.is_free(Move.DOUBLE, points_of(hand))
    is_charlie = np.array([rules.is_charlie(cards) for cards in range(22)])[LENGTH]
    stops = [[rules.stands_on_21(soft, cards) for cards in range(22)] for soft in (False, True)]
    may_play = ~is_charlie & ((TOTAL < 21) | ~np.array(stops)[SOFT.astype(int), LENGTH])
    by_total = [[rules.doubles_on(total, soft) for total in range(22)] for soft in (False, True)]
    may_double = may_play & np.array(by_total)[SOFT.astype(int), TOTAL]
    may_rescue = ~is_charlie & (TOTAL < 21) & variant.has_rescue
    return HandTerms(_outcomes(rules), pays, may_play, may_double, doubles_free, may_rescue)


def _outcomes(rules: Rules) -> Floats:
    variant, kinds = variant_of(rules), np.flatnonzero(np.bincount(_KINDS))
    hands = [divmod(kind, 22) for kind in kinds.tolist()]
    table = np.zeros((2, kinds[-1] + 1, len(FINISHES)))
    wins, keeps = table
    for finish, dealer in enumerate(FINISHES):
        is_natural = finish == TWO_CARD_21 and rules.naturals is Naturals.BOTH
        if not (is_natural and rules.hole_card is HoleCard.PEEK):
            ends = [variant.showdown(total, n, dealer, is_natural=is_natural) for n, total in hands]
            wins[kinds, finish] = [outcome is Outcome.WIN for outcome in ends]
            keeps[kinds, finish] = [outcome is not Outcome.LOSE for outcome in ends]
    return table


class Chances(NamedTuple):
    """How some hands fare if they stand."""

    wins: Floats
    keeps: Floats  # It wins or pushes.
    played: Floats  # No peek ends the round.
    at_risk: Floats  # A bet for a double or a split is really at stake.


class Showdown:
    """How hands fare against the dealer's face-up cards."""

    def __init__(self, rules: Rules, shown: Sequence[int]) -> None:
        self.rules, self.shown, self.up = rules, tuple(shown), shown[0]
        self.variant, self.terms = variant_of(rules), hand_terms(rules)
        self.draws = draws_from(self.shown, rules.hit_soft_17, rules.push_22)
        self.natural_pays, self.win_pays, self.surrender_pays = map(float, self.variant.payouts)

    def chances(self, hands: Ints, finishes: Floats) -> Chances:
        """Return how each hand fares, from the chances of the dealer's finishes beside it."""
        kinds = _KINDS.take(hands)
        wins, keeps = (
            np.einsum("hf,fh->h", each.take(kinds, 0), finishes) for each in self.terms.outcomes
        )
        return self._chances(wins, keeps, finishes[TWO_CARD_21])

    def by_finish(self, hands: Ints) -> Chances:
        """Return how hands fare if the dealer's finish is known, by hand and finish."""
        wins, keeps = self.terms.outcomes.take(_KINDS.take(hands), axis=1)
        return self._chances(wins, keeps, _IS_TWO_CARD_21)

    def _chances(self, wins: Floats, keeps: Floats, two_card_21: Floats) -> Chances:
        played = self.played(two_card_21)
        at_risk = 1 - self.natural(two_card_21) if self.rules.original_bets_only else played
        return Chances(wins, keeps, played, at_risk)

    def two_card_21(self, shoes: Floats) -> Floats:
        """Return the chance that a second card which is not yet seen gives the dealer 21."""
        if self.shown not in ((1,), (10,)):
            return np.zeros(shoes.shape[:-1])
        chance: Floats = shoes[..., 10 - self.up] / np.maximum(shoes.sum(axis=-1), 1)
        return chance

    def natural(self, two_card_21: Floats) -> Floats:
        """Return the chance that the dealer has a blackjack which beats a drawn 21."""
        return two_card_21 * (self.rules.naturals is Naturals.BOTH)

    def played(self, two_card_21: Floats) -> Floats:
        """Return the chance that no peek ends the round."""
        return 1 - two_card_21 * (self.rules.hole_card is HoleCard.PEEK)

    def doubled_returns(self, bets: int, chances: Chances) -> tuple[Floats, Floats]:
        """Return what comes back of a double with so many paid `bets`: standing, and rescued."""
        standing = 2 * self.win_pays * chances.wins + bets * chances.keeps
        return standing, bets * (1 + self.surrender_pays) * chances.played

    def natural_gain(self, two_card_21: float) -> float:
        """Return the mean gain of the player's own natural."""
        ties = 0 if self.variant.natural_wins_tie else float(two_card_21)
        return (1 - ties) * self.natural_pays
