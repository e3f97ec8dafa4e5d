"""What a side bet is worth. `side_bet_pricing.py` works it out; this module needs no NumPy."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.variants.registry import variant_of
from game21_qt.cards.card import PACK, Card
from game21_qt.i18n.message import Message

CardCounts = tuple[int, ...]
"""How many there are of each card of `PACK`."""


class PricedLine(NamedTuple):
    """One way for a side bet to win: a line of its pay table, or several that are paid at once."""

    name: Message
    pays: int
    chance: float


class SideBetPrice(NamedTuple):
    """The ways to win a side bet. No two of them happen together, and anything else loses.

    The pay table's lines come first, in order, each with the chance that it alone is paid.
    """

    key: str
    lines: tuple[PricedLine, ...]
    is_exact: bool = True  # False if the players could empty the shoe before the dealer is done.

    @property
    def win_chance(self) -> float:
        return sum(line.chance for line in self.lines)

    @property
    def house_edge(self) -> float:
        """The share of the stake that is lost on average."""
        return 1 - sum(line.chance * (line.pays + 1) for line in self.lines)

    @property
    def variance(self) -> float:
        """The variance of the result for a stake of 1."""
        wins = sum(line.chance * line.pays**2 for line in self.lines)
        return wins + 1 - self.win_chance - self.house_edge**2


class NextRound(NamedTuple):
    """All that the prices of a table's side bets depend on."""

    rules: Rules
    left: CardCounts
    spots: int  # That will be dealt in.


TablePrices = dict[str, SideBetPrice | None]
"""The price of each of a table's side bets, by its key. None where too few cards are left."""


def count_each_card(cards: Iterable[Card]) -> CardCounts:
    """Return how many of each card are among `cards`."""
    counts = Counter(cards)
    return tuple(counts[card] for card in PACK)


def full_shoe(rules: Rules) -> CardCounts:
    """Return how many of each card a fresh shoe holds at this table."""
    return tuple(count * rules.decks for count in count_each_card(variant_of(rules).deck))
