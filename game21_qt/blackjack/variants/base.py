"""The base class of every kind of blackjack."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar

from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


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

    @abstractmethod
    def odds(self, outcome: Outcome) -> Fraction:
        """Return an outcome's gain for each chip bet. The solver and the simulator use it too."""

    def payout(self, hand: Hand, outcome: Outcome) -> int:
        """Return a finished hand's gain or loss, rounded down to a hundredth."""
        odds = self.odds(outcome)
        return hand.bet * odds.numerator // odds.denominator
