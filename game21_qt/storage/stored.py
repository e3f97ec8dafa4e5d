"""What the history's queries return, and how each is made from a row.

A row that makes no sense raises `DamagedError`.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.cards.notation import from_codes
from game21_qt.storage import codec
from game21_qt.storage.rows import HandRow, check_amounts, check_times
from game21_qt.storage.schema import DamagedError
from game21_qt.storage.typed_json import convert, decoding

_JOINED_COLUMNS: Any = tuple[int, int, str, int, str]


class Totals(NamedTuple):
    """One player's totals. `net` covers the tables with betting, and leaves out buy-ins."""

    rounds: int = 0
    hands: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    naturals: int = 0
    net: int = 0
    bought_in: int = 0
    betting: bool = False  # Whether any of the rounds was for chips.


class Sitting(NamedTuple):
    """A run of rounds at one table, with one player's totals."""

    id: int
    table: TableRules | None  # None if its record was lost to damage.
    started: int  # Times are in seconds since the epoch.
    ended: int
    totals: Totals


class SettledSideBet(NamedTuple):
    key: str
    stake: int
    net: int


class OtherStakes(NamedTuple):
    """What was staked with a hand besides its bet and insurance. It comes from the record."""

    free: int = 0  # The house's chips.
    side_bets: tuple[SettledSideBet, ...] = ()


class StoredHand(NamedTuple):
    """A hand of the history.

    Money is None at a table without betting. A seat's first hand carries its insurance and side
    bets, and its `net` includes theirs.
    """

    id: int
    round: int
    player_id: int
    computer: bool
    seat: int  # Seats and hands are numbered from 1.
    number: int
    cards: list[Card]
    total: int
    outcome: Outcome
    bet: int | None
    insurance: int | None
    net: int | None
    bankroll: int | None
    sitting: int
    time: int
    dealer_cards: list[Card]
    dealer_total: int
    player: str
    table: TableRules | None
    other_stakes: OtherStakes | None = None  # None until the record is read, or if it is damaged.


class StoredRound(NamedTuple):
    """A round of the history, with all that is needed to replay it."""

    id: int
    time: int
    table: TableRules
    player_ids: tuple[int, ...]  # These three are in the order of the seats.
    names: tuple[str, ...]
    computers: tuple[bool, ...]
    record: RoundRecord


class RoundScope(NamedTuple):
    """Which of a player's rounds are meant. None leaves the sitting, or the betting, open."""

    player: int
    sitting: int | None = None
    betting: bool | None = None


def totals_from(row: Sequence[Any]) -> Totals:
    with decoding():
        return convert((*row[:-1], bool(row[-1])), Totals)


def sitting_from(row: Sequence[Any]) -> Sitting:
    sitting, definition, started, ended, *totals = row
    with decoding():
        check_times(started, ended)
    return Sitting(sitting, _table_if_known(definition), started, ended, totals_from(totals))


def hand_from(row: Sequence[Any]) -> StoredHand:
    """Return a hand from its own row, followed by the rest of `StoredHand`'s fields."""
    columns = len(HandRow._fields)
    with decoding():
        hand = convert(row[:columns], HandRow)
        check_amounts(hand)
        joined: tuple[Any, ...] = convert(row[columns:-1], _JOINED_COLUMNS)
        sitting, time, dealer_cards, dealer_total, name = joined
        check_times(time)
        own = (*hand[:3], bool(hand.computer), hand.seat, hand.number, from_codes(hand.cards))
        dealer = from_codes(dealer_cards), dealer_total
        table = _table_if_known(row[-1])
        return StoredHand._make(
            (*own, *hand[len(own) :], sitting, time, *dealer, name, table, None)
        )


def round_from(names: Mapping[int, str], row: Sequence[Any]) -> StoredRound:
    round_id, time, definition, seats, text, _ = row
    with decoding():
        check_times(time)
        table = codec.table_from_text(definition)
        record = codec.record_from_text(text, table.rules)
        players, computers = zip(*codec.seats_from_text(seats), strict=True)
        if len(players) != len(record.stakes):
            raise ValueError("the seats and the stakes disagree")
        seated = tuple(names[player] for player in players)
        return StoredRound(
            round_id, time, table, players, seated, tuple(map(bool, computers)), record
        )


def _table_if_known(definition: str) -> TableRules | None:
    with suppress(DamagedError):
        return codec.table_from_text(definition)
    return None
