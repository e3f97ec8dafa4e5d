"""The value of standing, hitting and doubling on every hand that can grow from a given one.

Values are carried as *returns*: what comes back of a bet of 1, so 2 for a win at even money, 1 for
a push and 0 for a loss. A round that the dealer's peek ends returns 0 and is not counted as played.
So a move is worth its return less the chance `played`, and is divided by that chance only at the
very end: that makes the peek's effect on the player's own draws exact.
"""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.dealer import TWO_CARD_21, can_run_out, finishes
from game21_qt.analysis.hands import (
    BUST,
    COUNTS,
    HARD,
    NEXT,
    POINTS,
    TOTAL,
    Bools,
    Floats,
    Ints,
    hand_of,
)
from game21_qt.blackjack.rule_values import HoleCard, Naturals
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of

ROUNDING = 1e-12  # A move must beat the plainer one by more than this, or a tie would go by chance.


class Showdown(NamedTuple):
    """How hands of given totals fare against one up card."""

    rules: Rules
    up: int
    natural_pays: float  # The variant's payouts.
    win_pays: float
    surrender_pays: float

    def finishes(self, shoes: Floats) -> Floats:
        """Return the dealer's chances. The last column is a blackjack that beats a drawn 21."""
        chances = finishes(self.up, self.rules.hit_soft_17, shoes)
        if self.rules.naturals is not Naturals.BOTH:
            chances[:, TWO_CARD_21 - 1] += chances[:, TWO_CARD_21]
            chances[:, TWO_CARD_21] = 0
        return chances

    def two_card_21(self, shoes: Floats) -> Floats:
        """Return the chance that the dealer's second card makes 21."""
        if self.up not in (1, 10):
            return np.zeros(shoes.shape[:-1])
        chance: Floats = shoes[..., 10 - self.up] / np.maximum(shoes.sum(axis=-1), 1)
        return chance

    def played(self, shoes: Floats) -> Floats:
        """Return the chance that no peek ends the round."""
        return 1 - self.two_card_21(shoes) * (self.rules.hole_card is HoleCard.PEEK)

    def returns(self, totals: Ints, shoes: Floats) -> tuple[Floats, Floats]:
        """Give the return of standing on each total with that shoe, and the chance of a push."""
        chances = self.finishes(shoes)
        lead = totals[:, None] - np.arange(17, 23)
        push = (chances * (lead == 0)).sum(axis=1)
        win = 1 + self.win_pays
        return win - win * (chances * (lead < 0)).sum(axis=1) - self.win_pays * push, push


class Tree:
    """The values of every hand that can grow from `cards`, against one up card.

    Arrays are indexed by hand number, and hold 0 for a hand that cannot arise.
    `shoe` counts the unseen cards together with `cards`, the hand to start from. Its counts may be
    fractions, for a typical shoe.
    """

    def __init__(self, rules: Rules, up: int, shoe: Sequence[float], cards: Sequence[int]) -> None:
        self.showdown = Showdown(rules, up, *map(float, variant_of(rules).payouts))
        self.shoe = np.array(shoe, dtype=float)
        self.root = hand_of(cards)
        # With fractions, a kind can be drawn as long as any of it is left.
        fits = (COUNTS[self.root] <= COUNTS) & (np.ceil(self.shoe) >= COUNTS)
        self.hands = hands = np.flatnonzero(fits.all(axis=1))
        left = np.maximum(self.shoe - COUNTS[hands], 0)
        self._check_cards(left)
        self.levels = np.split(hands, np.flatnonzero(np.diff(HARD[hands])) + 1)

        self.draws = np.zeros((BUST, 10))  # The chance of each next card.
        self.draws[hands] = left / left.sum(axis=1, keepdims=True)
        self.played, self.stand, self.push, self.double = np.zeros((4, BUST + 1))
        self.played[hands] = self.showdown.played(left)
        self.stand[hands], self.push[hands] = self.showdown.returns(TOTAL[hands], left)
        self.double[hands] = self.after_a_card(hands, self.stand)

        self.hit, best = np.zeros((2, BUST + 1))
        for level in reversed(self.levels):
            self.hit[level] = self.after_a_card(level, best)
            best[level] = np.maximum(self.hit[level], self.stand[level])
        self.hits: Bools = (self.hit > self.stand + ROUNDING)[:BUST] & (TOTAL < 21)
        # Whether a hand doubles where it may, after a split.
        self.doubles: Bools = (2 * self.double - self.played > best + ROUNDING)[:BUST]

    def playing(self, hits: Bools, doubles: Bools) -> "Tree":
        """Return these hands' values for play by `hits` and `doubles`, in place of the best."""
        tree = copy(self)
        vars(tree).pop("_hits_taken", None)
        tree.hits, tree.doubles, tree.hit = hits, doubles, np.zeros(BUST + 1)
        tree.hit[self.hands] = self.after_a_card(self.hands, self.follow(hits, self.stand))
        return tree

    def _check_cards(self, left: Floats) -> None:
        """Raise if a hit, or the dealer after it, could find the shoe empty."""
        rules, up = self.showdown.rules, self.showdown.up
        may_hit = (TOTAL[self.hands] < 21) | (not rules.auto_stand_21)
        hole_cards = int(rules.hole_card is not HoleCard.NONE)
        if (left.sum(axis=1) < hole_cards + may_hit).any():
            raise TooFewCardsError
        for few in left[left @ POINTS + up < 17].astype(int):
            if can_run_out(up, rules.hit_soft_17, tuple(POINTS.repeat(few).tolist())):
                raise TooFewCardsError

    def after_a_card(self, hands: Ints, values: Floats) -> Floats:
        """Return the mean of `values` over the card that each of `hands` would draw."""
        mean: Floats = np.einsum("hc,hc->h", self.draws[hands], values[NEXT[hands]])
        return mean

    def follow(self, hits: Bools, on_standing: Floats) -> Floats:
        """Return each hand's mean of `on_standing` where play by `hits` ends, 0 for a bust."""
        values = on_standing.copy()
        for level in reversed(self.levels):
            hitting = level[hits[level]]
            values[hitting] = self.after_a_card(hitting, values)
        return values

    def spread(self, weights: Floats) -> Floats:
        """Pass each hand's weight on to the hands that it is hit to.

        That counts the orders of cards which lead to each hand, and is the same for any shoe.
        """
        weights = weights.copy()
        for before, after in self._hits_taken:
            np.add.at(weights, after, weights[before])
        return weights

    @cached_property
    def _hits_taken(self) -> list[tuple[Ints, Ints]]:
        """For each level, the hand before and the hand after every hit that is taken."""
        steps: list[tuple[Ints, Ints]] = []
        for level in self.levels:
            rows, cards = np.nonzero(self.hits[level, None] & (self.draws[level] > 0))
            if len(rows):
                steps.append((level[rows], NEXT[level[rows], cards]))
        return steps
