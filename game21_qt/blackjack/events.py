"""What a player can see, and the things that happen to it.

Every event carries a whole snapshot, so whoever shows the game can skip to any event. A face-down
card is `None` here, so nothing built on events can leak it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.players import Score
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.cards.shoe import Counts


class Turn(NamedTuple):
    seat: int
    hand: int
    insuring: bool = False


class Position(NamedTuple):
    """A decision, with all that the player knows about it. Cards are points, an ace being 1."""

    rules: Rules
    cards: tuple[int, ...]
    up: int
    unseen: Counts
    legal: tuple[Move, ...]
    bet: int
    from_split: bool = False
    spare_hands: int = 0  # How many more hands the rules and the bankroll let this seat make.


class SeenHand(NamedTuple):
    cards: tuple[Card | None, ...] = ()
    keys: tuple[int, ...] = ()  # These follow a card from one snapshot to the next.
    total: int = 0
    soft: bool = False
    natural: bool = False
    bet: int = 0
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None
    net: int = 0


class SeenSeat(NamedTuple):
    name: str
    computer: bool
    score: Score
    bankroll: int
    next_bet: int  # 0 for a player who cannot afford the table's minimum.
    hands: tuple[SeenHand, ...] = ()
    insurance: int = 0
    insurance_net: int = 0
    even_money: bool = False

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net


class Snapshot(NamedTuple):
    table: TableRules
    seats: tuple[SeenSeat, ...]
    dealer: SeenHand
    shoe: int
    discards: int
    unseen: Counts
    shuffle_due: bool
    in_play: bool = False
    peeked: bool = False
    turn: Turn | None = None
    position: Position | None = None

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def is_settled(self) -> bool:
        return bool(self.dealer.cards) and not self.in_play


class EventKind(Enum):
    SEATED = auto()  # A different game, table or company: nothing follows from what went before.
    CHANGED = auto()  # A bet, a bankroll or the score, between rounds.
    SWEPT = auto()
    SHUFFLED = auto()
    BETS_PLACED = auto()
    DEALT = auto()
    PEEKED = auto()
    TURN = auto()
    MOVED = auto()
    HOLE_TURNED = auto()
    SETTLED = auto()


@dataclass(frozen=True)
class Event:
    kind: EventKind
    snapshot: Snapshot
    seat: int | None = None  # None is the dealer, or nobody.
    card: Card | None = None
    move: Move | None = None
