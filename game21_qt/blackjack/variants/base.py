"""The base class of every kind of blackjack."""

import math
import random
from abc import ABC, abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game21_qt.blackjack.composition import Counts, count_cards
from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.card import Card
from game21_qt.cards.shoe import Shoe
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


class Odds(NamedTuple):
    """A gain for so much staked, as in 3 to 2. Importing `Fraction` would delay the window."""

    gain: int
    stake: int = 1

    def __float__(self) -> float:
        return self.gain / self.stake


class Payouts(NamedTuple):
    """The gain for each chip bet. The round, the solver and the simulator all pay by these."""

    natural: Odds
    win: Odds
    surrender: Odds  # Below 0.


class Variant(ABC):
    """The deck, the legal moves and the payouts of one kind of blackjack, at one table."""

    deck: ClassVar[tuple[Card, ...]]

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def refusal(self, move: Move, spot: "Spot", hand: Hand) -> Message | None:
        """Return why one of the table's moves cannot be made on this hand, or None if it can."""

    @abstractmethod
    def outcome(self, spot: "Spot", hand: Hand, dealer: Hand) -> Outcome:
        """Return how a finished hand fared against the dealer's."""

    @property
    @abstractmethod
    def payouts(self) -> Payouts:
        """What a natural, a win and a surrender are paid."""

    def payout(self, hand: Hand, outcome: Outcome) -> int:
        """Return a finished hand's gain or loss, rounded down to a hundredth."""
        payouts = self.payouts
        odds = {
            Outcome.BLACKJACK: payouts.natural,
            Outcome.WIN: payouts.win,
            Outcome.SURRENDER: payouts.surrender,
            Outcome.PUSH: Odds(0),
        }.get(outcome, Odds(-1))
        return hand.bet * odds.gain // odds.stake

    @cached_property
    def shoe_counts(self) -> Counts:
        """The composition of the full shoe."""
        return tuple(count * self.rules.decks for count in count_cards(self.deck))

    @property
    def cut_card(self) -> int:
        """How many cards are dealt before the shoe is due to be shuffled."""
        rules = self.rules
        return max(1, math.ceil(round(rules.penetration * len(self.deck) * rules.decks, 6)))

    def new_shoe(self, rng: random.Random | None = None) -> Shoe:
        """Return a full shoe, shuffled."""
        shoe = Shoe(self.rules.decks, rng, self.deck)
        shoe.shuffle()
        return shoe
