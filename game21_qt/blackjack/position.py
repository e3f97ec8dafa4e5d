"""A decision, as the solver and the chart are given it."""

from typing import NamedTuple

from game21_qt.blackjack.composition import Counts
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.card import Card


class Suits(NamedTuple):
    """What is known of suits, where the variant pays a bonus for them."""

    held: tuple[Card, ...] = ()
    unseen: tuple[float, ...] = ()  # How many of each of the variant's `suited_cards`.


class Position(NamedTuple):
    """A decision, with all that the player knows about it. Cards are points, an ace being 1."""

    rules: Rules
    cards: tuple[int, ...]
    up: int
    unseen: Counts
    legal: tuple[Move, ...]
    bet: int  # The spot's first.
    from_split: bool = False
    spare_hands: int = 0  # How many more hands the rules and the bankroll let this spot make.
    hole: int = 0  # The dealer's second card, if it is face up.
    later: tuple[Move, ...] = ()  # While a surrender is on offer, what declining leads to.
    doubles_later: bool = False  # Whether the hand could still be doubled after a hit.
    doubled: bool = False
    is_free: bool = False  # The hand was split off for nothing.
    is_first_hand: bool = True  # Of its spot, and so the one that holds the first bet.
    suits: Suits = Suits()

    @property
    def shown(self) -> tuple[int, ...]:
        """The dealer's face-up cards."""
        return (self.up, self.hole) if self.hole else (self.up,)

    @property
    def is_early_surrender(self) -> bool:
        """Whether the question is to surrender before the peek, or decline."""
        return bool(self.later)

    @property
    def is_insurance(self) -> bool:
        """Whether the question is to insure, or decline."""
        return Move.DECLINE in self.legal and not self.later

    @property
    def can_split(self) -> bool:
        return Move.SPLIT in self.legal or Move.SPLIT in self.later
