"""What a lesson is made of. The lessons themselves are data, in `lessons/`."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.rule_values import DoubleOn
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TABLES, TableRules
from game21_qt.cards.card import PACK, Card
from game21_qt.cards.notation import parse_cards, pick_cards
from game21_qt.i18n.message import Message

BET = 10  # In chips, on every hand.

# Vegas Strip, with each move held back until its lesson.
FULL_TABLE = TABLES["vegas-strip"]
SURRENDER_TABLE = FULL_TABLE._replace(rules=replace(FULL_TABLE.rules, insurance=False))
SPLIT_TABLE = FULL_TABLE._replace(rules=replace(SURRENDER_TABLE.rules, surrender=False))
DOUBLE_TABLE = FULL_TABLE._replace(rules=replace(SPLIT_TABLE.rules, split_hands=1))
CHIPS_TABLE = FULL_TABLE._replace(rules=replace(DOUBLE_TABLE.rules, double=DoubleOn.NONE))
PLAIN_TABLE = FULL_TABLE._replace(rules=Rules(decks=6, penetration=0.75))


class Measure(Enum):
    """What a figure is. The first five are for the step's first decision."""

    DEALER_BUSTS = auto()
    PLAYER_BUSTS = auto()
    DEALER_BLACKJACK = auto()
    GAIN = auto()  # The chips that the move `of` wins on average.
    LOSS = auto()
    HOUSE_EDGE = auto()  # At the table `of`.
    SUPPOSED_EDGE = auto()  # A round one, for a sum.
    TABLE_TAKE = auto()  # What the step's figure "edge" keeps of `amount`.
    WINNINGS = auto()  # From standing on the cards `of`, with a bet of `amount`.
    RUNNING_COUNT = auto()  # Hi-Lo, from `amount`, after the step's cards.


class Figure(NamedTuple):
    """A number that a lesson quotes or asks for. A test holds it to the solver."""

    measure: Measure
    value: float
    of: str = ""
    amount: int = 0


class Step(NamedTuple):
    """A set hand, with what the fox says before and after it."""

    cards: str  # As in "10 6 | 9 K | 5": the player's, the dealer's, and those that come next.
    moves: str  # The right ones, in order.
    before: Message | None = None
    after: Message | None = None
    figures: Mapping[str, Figure] = {}  # By the names that the sentences use.
    question: Message | None = None  # If given, the moves are made, and it asks for "answer".

    @property
    def right_moves(self) -> list[Move]:
        return [Move(word) for word in self.moves.split()]

    def say(self, text: Message | None) -> str:
        """Return one of the step's sentences, with its figures."""
        values = {name: figure.value for name, figure in self.figures.items()}
        return str(text.with_values(**values)) if text else ""


class Lesson(NamedTuple):
    """A few hands that the fox explains, and a check that is played without help."""

    key: str  # It is stored.
    title: Message
    summary: Message
    table: TableRules
    hands: tuple[Step, ...]
    check: tuple[Step, ...]


def dealing_order(cards: str) -> list[Card]:
    """Return a step's cards as they leave the shoe."""
    if not cards:
        return []
    (first, second), (up, hole), *rest = (parse_cards(part) for part in cards.split("|"))
    return pick_cards([first, up, second, hole, *(rest[0] if rest else ())], PACK * 6)
