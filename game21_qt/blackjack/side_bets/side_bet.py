"""The base class of the wagers that are placed before the deal, and paid by a table of lines."""

from abc import abstractmethod
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game21_qt.blackjack.hand import Hand
from game21_qt.blackjack.side_bets.base import Wager
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from game21_qt.blackjack.rules import Rules

Pays = tuple[int, ...]
"""What each line pays "to 1", in the order of the lines."""


class PayLine(NamedTuple):
    """One way to win a side bet."""

    name: Message
    pays: int  # By default. Stored tables leave it out, so it must never change.


class DealerCards(Enum):
    """How much of the dealer's hand decides a side bet. Its price is worked out over no more."""

    NONE = auto()
    UP_CARD = auto()  # Its rank and suit.
    FIRST_TWO = auto()  # Their values alone.
    WHOLE_HAND = auto()  # The values alone, and of their order only which is the up card.


class SideBet(Wager):
    """A bet on a spot's first two cards and the dealer's hand."""

    lines: ClassVar[tuple[PayLine, ...]]  # The best first.
    label: ClassVar[Message]  # One short word, printed at its circle.
    summary: ClassVar[Message]  # A sentence on what it is a bet on.
    dealer_cards: ClassVar[DealerCards]
    uses_own_cards: ClassVar[bool] = True  # The spot's first two, whose order must not matter.

    @classmethod
    @abstractmethod
    def winning_lines(cls, first: Card, second: Card, dealer: Hand) -> tuple[int, ...]:
        """Return the index of each line that is paid. With none, the bet loses."""

    @classmethod
    def default_pays(cls) -> Pays:
        return tuple(line.pays for line in cls.lines)

    @classmethod
    def pays_at(cls, rules: "Rules") -> Pays:
        """Return the table's pays, or the usual ones where the table does not offer this bet."""
        return rules.offered_side_bets.get(cls.key) or cls.default_pays()

    @property
    def pays(self) -> Pays:
        return self.pays_at(self.spot.rules)

    def payout(self, dealer: Hand) -> int:
        first, second = self.spot.first_cards
        lines = self.winning_lines(first, second, dealer)
        return self.stake * sum(self.pays[line] for line in lines) if lines else -self.stake

    def settle(self, dealer: Hand) -> None:
        super().settle(dealer)
        first, second = self.spot.first_cards
        self.wins = tuple(
            Message("{line} pays {pays} to 1", line=self.lines[line].name, pays=self.pays[line])
            for line in self.winning_lines(first, second, dealer)
        )

    def is_decided(self, dealer: Hand) -> bool:
        return not self.needs_dealer_card(dealer)


def best_line(*conditions: bool) -> tuple[int, ...]:
    """Return the index of the first condition that holds, as `winning_lines` does."""
    return (conditions.index(True),) if any(conditions) else ()
