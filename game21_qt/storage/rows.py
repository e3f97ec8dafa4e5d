"""The rows of the database's tables, with their columns in order."""

from typing import NamedTuple, TypeVar

from game21_qt.blackjack.hand import Outcome
from game21_qt.cards.notation import from_codes
from game21_qt.storage.typed_json import convert, decoding

_MAX_TIME = 2**34  # The year 2514. Far later ones are beyond some systems' calendars.


class PlayerRow(NamedTuple):
    id: int
    name: str
    computer: int
    bankroll: int  # After the last stored round.


class SittingRow(NamedTuple):
    id: int
    definition: str  # The table as JSON. Empty if that was lost to damage.
    betting: int
    started: int
    ended: int
    first_round: int
    last_round: int


class TotalsRow(NamedTuple):
    player: int
    sitting: int
    rounds: int
    hands: int
    wins: int
    losses: int
    pushes: int
    naturals: int
    net: int
    bought_in: int


class RoundRow(NamedTuple):
    id: int
    sitting: int
    time: int
    seats: str
    record: str
    dealer_cards: str
    dealer_total: int


class HandRow(NamedTuple):
    id: int
    round: int
    player: int
    computer: int
    seat: int
    number: int
    cards: str
    total: int
    outcome: Outcome
    bet: int | None  # Money is None at a table without betting.
    insurance: int | None
    net: int | None
    bankroll: int | None


class ProgressRow(NamedTuple):
    id: int
    player: int
    topic: str
    record: str


_Row = TypeVar("_Row", PlayerRow, SittingRow, RoundRow, HandRow, ProgressRow)


def checked(values: tuple[object, ...], shape: type[_Row]) -> _Row:
    """Return stored values as a row of this shape, or raise `DamagedError`."""
    with decoding():
        row = convert(values, shape)
        if isinstance(row, SittingRow):
            check_times(row.started, row.ended)
        elif isinstance(row, RoundRow):
            check_times(row.time)
            from_codes(row.dealer_cards)
        elif isinstance(row, HandRow):
            from_codes(row.cards)
            check_amounts(row)
        return row


def check_amounts(hand: HandRow) -> None:
    """Raise `ValueError` unless a hand has all of its amounts, or none."""
    if hand[-4:].count(None) not in (0, 4):
        raise ValueError("some of its amounts are missing")


def check_times(*times: int) -> None:
    """Raise `ValueError` unless each is a Unix time that can be shown."""
    if not all(0 <= time < _MAX_TIME for time in times):
        raise ValueError("its time is out of range")
