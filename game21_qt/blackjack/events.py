"""Snapshots of what the players can see, and the events that carry them.

Every event carries a whole snapshot, so whoever shows the game can skip to any event. A face-down
card is `None` here, so nothing built on events can leak it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game21_qt.blackjack.composition import Counts
from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.moves import Move
from game21_qt.blackjack.offers import Offer
from game21_qt.blackjack.players import NEW_BANKROLL, Score
from game21_qt.blackjack.position import Position
from game21_qt.blackjack.rules import Rules
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.i18n.message import Message


class Turn(NamedTuple):
    """The hand that is being played, and what it is being offered, if any."""

    spot: int
    hand: int
    offer: Offer | None = None


class SeenHand(NamedTuple):
    """A hand as the players see it."""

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
    stop_reason: Message | None = None  # The rule by which it stands without being asked.
    free: int = 0  # What the house has staked on it, besides `bet`.
    note: Message | None = None  # The rule behind a result that its total does not explain.
    awaits_card: bool = False  # It has been doubled, and the card for that is yet to come.
    pushes: bool = False  # It is the dealer's 22, at a table where that is a push.

    @property
    def is_bust(self) -> bool:
        return self.total > 21 and not self.pushes


class SeenWager(NamedTuple):
    """A wager beside a spot's main bet."""

    key: str
    name: Message
    stake: int
    net: int = 0
    on_felt: bool = True  # False once the dealer has taken it, before the round is settled.
    result_note: Message | None = None  # Adds this wager to the round's `{result}`.
    wins: tuple[Message, ...] = ()  # What it was paid for, and at what odds.
    paid_early: bool = False  # It was paid or taken before the hands were played.
    is_side_bet: bool = False  # It was placed before the deal, in a circle of its own.


class SeenSpot(NamedTuple):
    """A betting spot: what it will bet next, and what it holds in this round."""

    player: int  # An index into `Snapshot.players`.
    next_bet: int  # 0 on an empty spot: it sits out, or the player cannot afford the minimum.
    next_wagers: tuple[SeenWager, ...] = ()
    hands: tuple[SeenHand, ...] = ()
    wagers: tuple[SeenWager, ...] = ()
    bet: int = 0  # This round's, before any double or split.

    def next_amount(self, side_bet: str | None) -> int:
        """Return the next stake on the side bet with this key, or the main bet for None."""
        if side_bet is None:
            return self.next_bet
        return sum(wager.stake for wager in self.next_wagers if wager.key == side_bet)

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + sum(wager.net for wager in self.wagers)


class SeenPlayer(NamedTuple):
    """A player at the table. During a round, `bankroll` leaves out what is at stake."""

    name: str  # As it is shown.
    computer: bool
    score: Score  # At this table.
    bankroll: int
    is_unnamed: bool = False  # The default player, who is addressed in the second person.
    colour: int = 0  # An index into `table.style.PLAYER_COLOURS`.
    is_broke: bool = False  # Unable to afford the table's minimum. What is at stake counts.
    id: int = 0  # It stays the same when the seats change.


class Snapshot(NamedTuple):
    """All that the players can see at one moment."""

    table: TableRules
    players: tuple[SeenPlayer, ...]
    spots: tuple[SeenSpot, ...]  # In playing order.
    dealer: SeenHand
    shoe: int
    discards: int
    unseen: Counts
    shuffle_due: bool
    in_play: bool = False
    peeked: bool = False
    turn: Turn | None = None
    position: Position | None = None
    next_table: TableRules | None = None  # A change of table that waits for the hand to end.
    buy_in: int = NEW_BANKROLL  # What a broke player is given, or 0 if they cannot buy in.

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def is_settled(self) -> bool:
        return bool(self.dealer.cards) and not self.in_play

    @property
    def asks_rescue(self) -> bool:
        """Whether a doubled hand is being asked to stand or surrender."""
        return bool(self.position and self.position.doubled)

    @property
    def side_circles(self) -> list[str]:
        """The keys of the side bets that the table offers, and of any other that is staked."""
        wagers = (each for spot in self.spots for each in (*spot.next_wagers, *spot.wagers))
        staked = (wager.key for wager in wagers if wager.is_side_bet)
        return list(dict.fromkeys([*self.rules.offered_side_bets, *staked]))

    def player_at(self, spot: int) -> SeenPlayer:
        """Return the player of the spot with this index."""
        return self.players[self.spots[spot].player]


class EventKind(Enum):
    """What an event reports."""

    SEATED = auto()  # A different game, table or players: earlier events no longer apply.
    CHANGED = auto()  # A bet, a spot, a bankroll, the score or the table that is waited for.
    SWEPT = auto()
    SHUFFLED = auto()
    BETS_PLACED = auto()
    DEALT = auto()
    SIDE_BETS_PAID = auto()  # Those that are decided before the hands are played.
    PEEKED = auto()
    TURN = auto()
    MOVED = auto()
    HOLE_TURNED = auto()
    SETTLED = auto()


@dataclass(frozen=True)
class Event:
    """One thing that happened, with the snapshot that followed it."""

    kind: EventKind
    snapshot: Snapshot
    spot: int | None = None  # None is the dealer, or nobody.
    card: Card | None = None
    move: Move | None = None
