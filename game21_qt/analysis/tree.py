"""The value of standing, hitting and doubling on every hand that can grow from a given one.

Values are carried as *returns*: what comes back of a bet of 1, so 2 for a win at even money, 1 for
a push and 0 for a loss. A round that the dealer's peek ends returns 0 and is not counted as played.
So a move is worth its return less the chance `played`, and is divided by that chance only at the
very end: that makes the peek's effect on the player's own draws exact. A double's return has the
second bet already taken off, and a stake of the house's returns only what it wins.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from game21_qt.analysis.advice import TooFewCardsError
from game21_qt.analysis.dealer import dealer_finishes
from game21_qt.analysis.dealer_draws import TWO_CARD_21
from game21_qt.analysis.hands import (
    BUST,
    BY_LENGTH,
    BY_RANK,
    COUNTS,
    HARD,
    LENGTH,
    NEXT,
    POINTS,
    Bools,
    Floats,
    Ints,
    hand_of,
    levels_of,
)
from game21_qt.analysis.showdown import Chances, Showdown
from game21_qt.blackjack.rule_values import HoleCard
from game21_qt.blackjack.rules import Rules

ROUNDING = 1e-12  # A move must beat the plainer one by more than this, or a tie would go by chance.

# Every card that any hand can take without a bust.
_BEFORE, _RANK = np.divmod(np.flatnonzero(NEXT < BUST), 10)
_AFTER, _HELD = NEXT[_BEFORE, _RANK], BY_RANK[_RANK, _BEFORE]


class Policy(NamedTuple):
    """How every hand is played."""

    hits: Bools  # Where it does not double.
    doubles: Bools  # Where it may.
    rescues: Bools  # Once it is doubled.


class HandKind(NamedTuple):
    """What a hand's best play depends on, besides the cards."""

    is_free: bool = False
    doubles_later: bool = False  # It may be doubled after a hit.


class _Steps(NamedTuple):
    """The cards that some hands can take without a bust."""

    before: Ints
    after: Ints
    chances: Floats

    def means(self, values: Floats) -> Floats:
        """Return each hand's mean of `values` after a card, a bust counting as 0."""
        weighted = self.chances * values.take(self.after)
        return np.bincount(self.before, weighted, BUST + 1).astype(float, copy=False)

    def arrivals(self, chances: Floats) -> Floats:
        """Return the chance of coming to each hand, from that of each hand's taking a card."""
        weighted = self.chances * chances.take(self.before)
        return np.bincount(self.after, weighted, BUST).astype(float, copy=False)

    def by_level(self) -> list[tuple[slice, "_Steps"]]:
        """Return the numbers of the hands of each hard total, with their steps."""
        return [
            (level, _Steps(self.before[places], self.after[places], self.chances[places]))
            for level, places in levels_of(self.before)
        ]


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
        # With fractions, a rank can be drawn as long as any of it is left.
        least, most = COUNTS[hand_of(cards)], np.ceil(np.minimum(self.shoe, 21)).astype(np.int8)
        fits = ((least[:, None] <= BY_RANK) & (most[:, None] >= BY_RANK)).all(axis=0)
        self.arises = np.append(fits & ((rules.charlie or 21) >= LENGTH), False)
        hands = BY_LENGTH[self.arises.take(BY_LENGTH)]
        self._check_cards(hands)

        self._finishes = hands, (finishes := dealer_finishes(showdown.draws, self.shoe, hands))
        by_hand, figures = np.zeros((5, BUST + 1)), showdown.chances(hands, finishes)
        for row, figure in zip(by_hand, (*figures, finishes[TWO_CARD_21]), strict=True):
            row[hands] = figure
        self.chances, self.two_card_21 = Chances(*by_hand[:-1]), by_hand[-1]
        self.wins, self.keeps, self.played, self.at_risk = self.chances
        self._steps = self._list_steps()
        self._levels = self._steps.by_level()
        self._given: Mapping[bool, Policy] = {}
        self._solve(kind or HandKind(doubles_later=rules.double_on_any_cards))

    def _list_steps(self) -> _Steps:
        sizes = self.shoe.sum() - LENGTH
        for rank in np.flatnonzero(self.shoe % 1):  # A hand can take more than is left of this.
            sizes += np.maximum(BY_RANK[rank] - self.shoe[rank], 0)
        steps = np.flatnonzero(self.arises.take(_BEFORE) & self.arises.take(_AFTER))
        before, alike = _BEFORE.take(steps), self.shoe.take(_RANK.take(steps)) - _HELD.take(steps)
        return _Steps(before, _AFTER.take(steps), alike / sizes.take(before))

    def finishes(self, hand: int) -> Floats:
        """Return the chance of each of the dealer's `FINISHES`, with a hand out of the shoe."""
        hands, finishes = self._finishes
        return finishes[:, (hands == hand).argmax()]

    def draws(self, hands: Ints) -> Floats:
        """Return the chance of each next card, by rank and hand."""
        left = np.maximum(self.shoe[:, None] - BY_RANK.take(hands, axis=1), 0)
        chances: Floats = left / np.maximum(left.sum(axis=0), ROUNDING)
        return chances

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

        may_double = terms.may_double & (LENGTH > 2) & kind.doubles_later
        best, stand, double = self.stand.copy(), self.stand[:BUST], self.double[:BUST]
        # A hit is made if it returns more than its bar, and a double if the others return less.
        hit_bar = np.where(given.hits, -np.inf, np.inf) if given else stand + ROUNDING
        hit_bar[~terms.may_play] = np.inf
        double_bar = np.where(given.doubles, np.inf, -np.inf) if given else double - ROUNDING
        self.hit = np.zeros(BUST + 1)
        hit, late_bar = self.hit[:BUST], np.where(may_double, double_bar, -np.inf)

        def choose(level: slice) -> None:
            best[level] = np.where(hit[level] > hit_bar[level], hit[level], stand[level])
            if kind.doubles_later:
                np.copyto(best[level], double[level], where=best[level] < late_bar[level])

        choose(slice(BUST))  # For the hands that any card busts.
        for level, steps in reversed(self._levels):
            hit[level] = steps.means(best)[level]
            choose(level)
        hits = self.arises[:BUST] & (hit > hit_bar)
        doubles = self.arises[:BUST] & (np.where(hits, hit, stand) < double_bar)
        self.policy = Policy(hits, doubles, rescues)
        self.late_doubles: Bools = doubles & may_double

    def _solve_doubles(self, paid: int, rescues: Bools | None) -> Bools:
        """Work out `double`, and return which doubled hands are then surrendered."""
        terms = self.showdown.terms
        if rescues is None:
            standing, rescued = self.showdown.doubled_returns(paid + 1, self.chances)
            rescues = (rescued > standing + ROUNDING)[:BUST]
        rescues = rescues & terms.may_rescue

        def after_doubling(bets: int) -> Floats:
            standing, rescued = self.showdown.doubled_returns(bets, self.chances)
            return self.after_a_card(np.where(np.append(rescues, False), rescued, standing))

        self.double = after_doubling(paid + 1) - self.at_risk
        if terms.doubles_free.any():
            is_free = np.append(terms.doubles_free, False)
            self.double[is_free] = after_doubling(paid)[is_free]
        return rescues

    def _check_cards(self, hands: Ints) -> None:
        """Raise if a hit, or the dealer after it, could find the shoe empty."""
        rules, shown = self.showdown.rules, self.showdown.shown
        hole_cards = int(rules.hole_card is not HoleCard.NONE and len(shown) == 1)
        needed = LENGTH.take(hands) + hole_cards + self.showdown.terms.may_play.take(hands)
        if needed.max() > self.shoe.sum():
            raise TooFewCardsError
        for hand in hands[self.shoe @ POINTS - HARD.take(hands) + sum(shown) < 17]:
            left = (self.shoe - COUNTS[hand]).astype(int)
            if self.showdown.draws.can_run_out(POINTS.repeat(left).tolist()):
                raise TooFewCardsError

    def after_a_card(self, values: Floats) -> Floats:
        """Return each hand's mean of `values` over the card that it would draw."""
        return self._steps.means(values)

    @property
    def draws_again(self) -> Bools:
        """Whether each hand is hit, once it is past the first decision."""
        return self.policy.hits & ~self.late_doubles

    def follow(self, on_stopping: Floats) -> Floats:
        """Return each hand's mean of `on_stopping` where its hits end, 0 for a bust."""
        values, hits = on_stopping.copy(), self.draws_again
        for level, steps in reversed(self._levels):
            if hits[level].any():
                np.copyto(values[level], steps.means(values)[level], where=hits[level])
        return values

    def chances_of_reaching(self, chances: Floats, hits: Bools) -> Floats:
        """Return the chance of holding each hand, from those of being dealt it, by these hits."""
        for _, steps in self._levels:
            chances = chances + steps.arrivals(chances * hits)
        return chances

    def chances_after_a_card(self, chances: Floats) -> Floats:
        """Return the chance of coming to each hand by one card, from those of drawing to each."""
        return self._steps.arrivals(chances)
