"""What the table's rules and its variant make of each hand, as arrays by hand number."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.dealer import FINISHES, TWO_CARD_21, finishes
from game21_qt.analysis.hands import BUST, LENGTH, SOFT, TOTAL, Bools, Floats, Ints, points_of
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import SUITS, Card

_LONGEST = 7  # No rule tells a longer hand from one of this many cards, except by a bonus.


class HandTerms(NamedTuple):
    """What each hand may do, and how it is paid."""

    wins: Floats  # By hand and column of `finishes`: 1 if it wins, unless a peek ends the round.
    keeps: Floats  # The same, if it wins or pushes.
    pays: Floats  # What a win pays when it is not doubled. A bonus is that for mixed suits.
    may_play: Bools  # It does not stand by itself.
    may_double: Bools  # By its total, whatever its length.
    doubles_free: Bools
    may_rescue: Bools  # Once doubled.


@lru_cache(maxsize=16)
def hand_terms(rules: Rules) -> HandTerms:
    """Return the terms of every hand at this table."""
    variant = variant_of(rules)
    wins, keeps = _outcomes(rules)[:, np.minimum(LENGTH, _LONGEST), TOTAL]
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
    return HandTerms(wins, keeps, pays, may_play, may_double, doubles_free, may_rescue)


def _outcomes(rules: Rules) -> Floats:
    """Return whether a hand wins, and whether it keeps its bet, by length, total and finish."""
    variant = variant_of(rules)
    table = np.zeros((2, _LONGEST + 1, 22, len(FINISHES)))
    for cards, total, column in np.ndindex(table.shape[1:]):
        is_natural = column == TWO_CARD_21 and rules.naturals is Naturals.BOTH
        if not (is_natural and rules.hole_card is HoleCard.PEEK):
            outcome = variant.showdown(total, cards, FINISHES[column], is_natural=is_natural)
            table[:, cards, total, column] = outcome is Outcome.WIN, outcome is not Outcome.LOSE
    return table


class Showdown:
    """How hands fare against the dealer's face-up cards."""

    def __init__(self, rules: Rules, shown: Sequence[int]) -> None:
        self.rules, self.shown, self.up = rules, tuple(shown), shown[0]
        self.variant, self.terms = variant_of(rules), hand_terms(rules)
        self.natural_pays, self.win_pays, self.surrender_pays = map(float, self.variant.payouts)

    def finishes(self, shoes: Floats) -> Floats:
        """Return the chance of each of the dealer's `FINISHES`."""
        return finishes(self.shown, self.rules.hit_soft_17, self.rules.push_22, shoes)

    def two_card_21(self, shoes: Floats) -> Floats:
        """Return the chance that a second card which is not yet seen gives the dealer 21."""
        if self.shown not in ((1,), (10,)):
            return np.zeros(shoes.shape[:-1])
        chance: Floats = shoes[..., 10 - self.up] / np.maximum(shoes.sum(axis=-1), 1)
        return chance

    def natural(self, shoes: Floats) -> Floats:
        """Return the chance that the dealer has a blackjack which beats a drawn 21."""
        return self.two_card_21(shoes) * (self.rules.naturals is Naturals.BOTH)

    def played(self, shoes: Floats) -> Floats:
        """Return the chance that no peek ends the round."""
        return 1 - self.two_card_21(shoes) * (self.rules.hole_card is HoleCard.PEEK)

    def at_risk(self, shoes: Floats) -> Floats:
        """Return the chance that a bet for a double or a split is really at stake."""
        return 1 - self.natural(shoes) if self.rules.original_bets_only else self.played(shoes)

    def chances(self, hands: Ints, shoes: Floats) -> tuple[Floats, Floats]:
        """Return the chance that each hand wins with that shoe, and that it wins or pushes."""
        chances = self.finishes(shoes)
        wins = np.einsum("hf,hf->h", chances, self.terms.wins[hands])
        return wins, np.einsum("hf,hf->h", chances, self.terms.keeps[hands])

    def natural_gain(self, shoe: Floats) -> float:
        """Return the mean gain of the player's own natural."""
        ties = 0 if self.variant.natural_wins_tie else float(self.two_card_21(shoe))
        return (1 - ties) * self.natural_pays
