"""A hand of cards and its total."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message


class Outcome(StrEnum):
    """How a finished hand fared. Its value is what is stored."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    VOID = "void"


def best_total(points: Iterable[int]) -> tuple[int, bool]:
    """Return the total of cards whose aces are given as 1, and whether it is soft.

    >>> best_total([1, 6]), best_total([1, 6, 10])
    ((17, True), (17, False))
    """
    points = list(points)
    hard = sum(points)
    # Two aces as 11 would make 22, so at most one is ever raised.
    return (hard + 10, True) if 1 in points and hard <= 11 else (hard, False)


@dataclass
class Hand:
    """The dealer's cards, or one of a player's hands with the bet on it."""

    bet: int = 0  # The player's own chips.
    free: int = 0  # The house's, which win as those do and cost nothing to lose.
    cards: list[Card] = field(default_factory=list)
    keys: list[int] = field(default_factory=list)  # Each card's place in the order of dealing.
    total: int = 0
    soft: bool = False
    from_split: bool = False
    doubled: bool = False
    awaits_card: bool = False  # It has been doubled, and the card for that is yet to come.
    surrendered: bool = False
    outcome: Outcome | None = None
    net: int = 0
    note: Message | None = None  # The rule behind a result that its total does not explain.

    def add(self, card: Card, key: int) -> None:
        """Add a card, with its place in the order of dealing."""
        self.cards.append(card)
        self.keys.append(key)
        self.awaits_card = False
        self._add_up()

    def split(self) -> "Hand":
        """Move the second card to a new hand which has no bet yet."""
        other = Hand(from_split=True)
        other.add(self.cards.pop(), self.keys.pop())
        self.from_split = True
        self._add_up()
        return other

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(card.points for card in self.cards)

    @property
    def may_make_natural(self) -> bool:
        """Whether this is a lone ace or ten."""
        return len(self.cards) == 1 and self.total >= 10

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_two_card_21(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.from_split

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].face == "A"

    def _add_up(self) -> None:
        self.total, self.soft = best_total([card.points for card in self.cards])
