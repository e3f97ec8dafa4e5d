"""The base class of every kind of blackjack."""

import math
import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game21_qt.blackjack.composition import Counts, count_cards
from game21_qt.blackjack.hand import Hand, Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rules import Rules
from game21_qt.cards.card import Card
from game21_qt.cards.notation import NamedCard
from game21_qt.cards.shoe import Shoe
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.spot import Spot


class Odds(NamedTuple):
    """A gain for so much staked, as in 3 to 2. Importing `Fraction` would delay the window."""

    gain: int
    stake: int = 1

    def __float__(self) -> float:
        return self.gain / self.stake

    def of(self, bet: int) -> int:
        """Return the gain on a bet, rounded down."""
        return bet * self.gain // self.stake


class Payouts(NamedTuple):
    """The gain for each chip bet. The round, the solver and the simulator all pay by these."""

    natural: Odds
    win: Odds
    surrender: Odds  # Below 0.


class Bonus(NamedTuple):
    """What a special 21 wins in place of `Payouts.win`."""

    name: Message
    odds: Odds


class Variant(ABC):
    """The deck, the legal moves and the payouts of one kind of blackjack, at one table.

    The round plays by these members, and the solver and the simulator fill their tables from them.
    """

    deck: ClassVar[tuple[Card, ...]]
    shows_hole_card: ClassVar[bool] = False  # The dealer's second card is dealt face up.
    has_rescue: ClassVar[bool] = False  # A doubled hand under 21 may still be surrendered.
    has_free_bets: ClassVar[bool] = False  # `is_free` can be true.
    natural_wins_tie: ClassVar[bool] = False
    longest_bonus: ClassVar[int] = 0  # More cards than this make no `bonus` larger. 0 for none.
    suited_cards: ClassVar[tuple[Card, ...]] = ()  # Their suits bear on a `bonus` of three cards.

    # Its words.
    headline: ClassVar[Message | None] = None  # For the felt, in place of what a natural pays.
    in_brief: ClassVar[Message | None] = None  # A clause that tells it from classic blackjack.
    ties: ClassVar[Message] = Message("Equal totals push: nobody wins.")
    missing_cards: ClassVar[Message | None] = None  # Why a card that is not in `deck` is refused.
    listed_bonuses: ClassVar[tuple[Bonus, ...]] = ()

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def check_cards(self, cards: Iterable[NamedCard]) -> None:
        """Raise `GameError` if the table's decks lack any of these cards."""
        faces = {card.face for card in self.deck}
        if self.missing_cards and any(card.face not in faces for card in cards):
            raise GameError(self.missing_cards)

    @abstractmethod
    def refusal(self, move: Move, spot: "Spot", hand: Hand) -> Message | None:
        """Return why one of the table's moves cannot be made on this hand, or None if it can."""

    @abstractmethod
    def showdown(self, total: int, cards: int, dealer: int, *, is_natural: bool) -> Outcome:
        """Return how a standing hand of so many `cards` fares against the `dealer`'s total.

        `is_natural` is about the dealer's hand. The player's own natural never comes here.
        """

    @abstractmethod
    def sure_win(self, total: int, cards: int) -> Message | None:
        """Return the rule by which a hand has won whatever the dealer draws, a natural aside."""

    @property
    @abstractmethod
    def payouts(self) -> Payouts:
        """What a natural, a win and a surrender are paid."""

    def bonus(self, cards: Sequence[Card]) -> Bonus | None:
        """Return the bonus for a winning 21 of these cards that was not doubled, if it has one."""
        return None

    def is_free(self, move: Move, points: Sequence[int]) -> bool:
        """Return whether the house stakes this double or split of a hand, an ace being 1."""
        return False

    def small_print(self) -> list[Message]:
        """Return its own rules for the felt, in a few words each."""
        return []

    def explanation(self) -> list[Message]:
        """Return its own rules for Help, a paragraph to each."""
        return []

    @cached_property
    def shoe_counts(self) -> Counts:
        """The composition of the full shoe."""
        return _shoe_counts(type(self), self.rules.decks)

    def count_suited(self, cards: Sequence[Card]) -> tuple[int, ...]:
        """Return how many of each of the `suited_cards` are among `cards`."""
        if not self.suited_cards:
            return ()
        counts = Counter(cards)
        return tuple(counts[card] for card in self.suited_cards)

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


@cache
def _shoe_counts(variant: type[Variant], decks: int) -> Counts:
    return count_cards(variant.deck * decks)
