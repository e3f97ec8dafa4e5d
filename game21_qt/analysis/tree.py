"""The value of standing, hitting and doubling on every hand that can grow from a given one.

Values are carried as *returns*: what comes back of a bet of 1, so 2 for a win at even money, 1 for
a push and 0 for a loss. A round that the dealer's peek ends returns 0 and is not counted as played.
So a move is worth its return less the chance `played`, and is divided by that chance only at the
very end: that makes the peek's effect on the player's own draws exact. A double's return has the
second bet already taken off, and a stake of the house's returns only what it wins.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.dealer import can_run_out
from game21_qt.analysis.hands import (
    BUST,
    COUNTS,
    HARD,
    LENGTH,
    NEXT,
    POINTS,
    Bools,
    Floats,
    Ints,
    hand_of,
)
from game21_qt.analysis.showdown import Showdown
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules

ROUNDING = 1e-12  # A move must beat the plainer one by more than this, or a tie would go by chance.


class Policy(NamedTuple):
    """How every hand is played."""

    hits: Bools  # Where it does not double.
    doubles: Bools  # Where it may.
    rescues: Bools  # Once it is doubled.


class HandKind(NamedTuple):
    """What a hand's best play depends on, besides the cards."""

    is_free: bool = False
    doubles_later: bool = False  # It may be doubled after a hit.


class Tree:
    """The values of every hand that can grow from `cards`, against the dealer's face-up cards.

    Arrays are indexed by hand number, and hold 0 for a hand that cannot arise.
    `shoe` counts the unseen cards together with `cards`, the hand to start from. Its counts may be
    fractions, for a typical shoe. `hole` is the dealer's second card, if it is face up.
    """

    def __init__(
        self,
        rules: Rules,
        up: int,
        shoe: Sequence[float],
        cards: Sequence[int],
        hole: int = 0,
        kind: HandKind | None = None,
    ) -> None:
        self.showdown = showdown = Showdown(rules, (up, hole) if hole else (up,))
        self.shoe = np.array(shoe, dtype=float)
        self.root = hand_of(cards)
        # With fractions, a kind can be drawn as long as any of it is left.
        fits = ((COUNTS[self.root] <= COUNTS) & (np.ceil(self.shoe) >= COUNTS)).all(axis=1)
        self.hands = hands = np.flatnonzero(fits & ((rules.charlie or 21) >= LENGTH))
        left = np.maximum(self.shoe - COUNTS[hands], 0)
        self._check_cards(left)
        self.levels = np.split(hands, np.flatnonzero(np.diff(HARD[hands])) + 1)

        self.draws = np.zeros((BUST, 10))  # The chance of each next card.
        self.draws[hands] = left / np.maximum(left.sum(axis=1, keepdims=True), ROUNDING)
        self.played, self.at_risk, self.wins, self.keeps = np.zeros((4, BUST + 1))
        self.played[hands], self.at_risk[hands] = showdown.played(left), showdown.at_risk(left)
        self.wins[hands], self.keeps[hands] = showdown.chances(hands, left)
        self._given: Mapping[bool, Policy] = {}
        self._solve(kind or HandKind(doubles_later=rules.double_on_any_cards))

    def of_kind(self, kind: HandKind) -> "Tree":
        """Return the values of the same hands for another kind of hand."""
        if kind != self.kind and kind not in self._kinds:
            self._kinds[kind] = self._solved_again(kind, self._given)
        return self._kinds.get(kind, self)

    def playing(self, policies: Mapping[bool, Policy]) -> "Tree":
        """Return the values for given play, which is by whether a hand is free."""
        return self._solved_again(self.kind, policies)

    def _solved_again(self, kind: HandKind, given: Mapping[bool, Policy]) -> "Tree":
        tree = copy(self)
        vars(tree).pop("_hits_taken", None)
        tree._given = given
        tree._solve(kind)
        return tree

    def _solve(self, kind: HandKind) -> None:
        """Work out the returns of each move, and the `policy`, which is the best unless given."""
        self.kind, self._kinds = kind, dict[HandKind, Tree]()
        terms, given = self.showdown.terms, self._given.get(kind.is_free)
        paid = int(not kind.is_free)
        self.stand = self.wins * np.append(terms.pays, 0) + paid * self.keeps
        rescues = self._solve_doubles(paid, given.rescues if given else None)

        self.hit, best = np.zeros((2, BUST + 1))
        hits, doubles = np.zeros((2, BUST), dtype=bool)
        may_double = terms.may_double & (LENGTH > 2) & kind.doubles_later
        for level in reversed(self.levels):
            self.hit[level] = hit = self.after_a_card(level, best)
            stand, double = self.stand[level], self.double[level]
            wants = given.hits[level] if given else hit > stand + ROUNDING
            hits[level] = wants = wants & terms.may_play[level]
            value = np.where(wants, hit, stand)
            doubles[level] = wants = given.doubles[level] if given else double > value + ROUNDING
            best[level] = np.where(wants & may_double[level], double, value)
        self.policy = Policy(hits, doubles, rescues)
        self.late_doubles: Bools = doubles & may_double

    def _solve_doubles(self, paid: int, rescues: Bools | None) -> Bools:
        """Work out `double`, and return which doubled hands are then surrendered."""
        terms, hands = self.showdown.terms, self.hands
        chances = self.wins, self.keeps, self.played
        if rescues is None:
            standing, rescued = self.doubled_returns(paid + 1, *chances)
            rescues = (rescued > standing + ROUNDING)[:BUST]
        rescues = rescues & terms.may_rescue

        def after_doubling(bets: int) -> Floats:
            standing, rescued = self.doubled_returns(bets, *chances)
            return self.after_a_card(hands, np.where(np.append(rescues, False), rescued, standing))

        self.double = np.zeros(BUST + 1)
        self.double[hands] = after_doubling(paid + 1) - self.at_risk[hands]
        if (is_free := terms.doubles_free[hands]).any():
            self.double[hands[is_free]] = after_doubling(paid)[is_free]
        return rescues

    def doubled_returns(
        self, bets: int, wins: Floats, keeps: Floats, played: Floats
    ) -> tuple[Floats, Floats]:
        """Return what comes back of a double with so many paid `bets`: standing, and rescued."""
        showdown = self.showdown
        standing = 2 * showdown.win_pays * wins + bets * keeps
        return standing, bets * (1 + showdown.surrender_pays) * played

    def _check_cards(self, left: Floats) -> None:
        """Raise if a hit, or the dealer after it, could find the shoe empty."""
        rules, shown = self.showdown.rules, self.showdown.shown
        hole_cards = int(rules.hole_card is not HoleCard.NONE and len(shown) == 1)
        if (left.sum(axis=1) < hole_cards + self.showdown.terms.may_play[self.hands]).any():
            raise TooFewCardsError
        for few in left[left @ POINTS + sum(shown) < 17].astype(int):
            if can_run_out(shown, rules.hit_soft_17, tuple(POINTS.repeat(few).tolist())):
                raise TooFewCardsError

    def after_a_card(self, hands: Ints, values: Floats) -> Floats:
        """Return the mean of `values` over the card that each of `hands` would draw."""
        mean: Floats = np.einsum("hc,hc->h", self.draws[hands], values[NEXT[hands]])
        return mean

    @property
    def draws_again(self) -> Bools:
        """Whether each hand is hit, once it is past the first decision."""
        return self.policy.hits & ~self.late_doubles

    def follow(self, on_stopping: Floats) -> Floats:
        """Return each hand's mean of `on_stopping` where its hits end, 0 for a bust."""
        values, hits = on_stopping.copy(), self.draws_again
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

    def chances_of_reaching(self, chances: Floats, hits: Bools) -> Floats:
        """Return the chance of holding each hand, from those of being dealt it, by these hits."""
        chances = np.append(chances, 0)
        for level in self.levels:
            hitting = level[hits[level]]
            np.add.at(chances, NEXT[hitting], chances[hitting, None] * self.draws[hitting])
        return chances[:BUST]

    @cached_property
    def _hits_taken(self) -> list[tuple[Ints, Ints]]:
        """For each level, the hand before and the hand after every hit that is taken."""
        steps: list[tuple[Ints, Ints]] = []
        hits = self.draws_again
        for level in self.levels:
            rows, cards = np.nonzero(hits[level, None] & (self.draws[level] > 0))
            if len(rows):
                steps.append((level[rows], NEXT[level[rows], cards]))
        return steps
