"""Reads the history, on a connection of its own: from any thread or process, even during play."""

import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game21_qt.blackjack.hand import Outcome
from game21_qt.blackjack.round import RoundRecord
from game21_qt.blackjack.tables import TableRules
from game21_qt.cards.card import Card
from game21_qt.cards.notation import from_codes
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage import codec, database, schema
from game21_qt.storage.recording import Occupant
from game21_qt.storage.typed_json import decoding, from_json

PAGE = 100
MAX_POINTS = 1000

_LAST_ID = 2**63 - 1
_TOTALS = ("rounds", "hands", "wins", "losses", "pushes", "naturals", "net", "bought_in")
_HANDS = """
    SELECT hands.id, round, sitting, time, definition, player, name, hands.computer, seat, number,
        cards, total, dealer_cards, dealer_total, outcome, bet, insurance, net, hands.bankroll
    FROM hands CROSS JOIN rounds ON rounds.id = round
        CROSS JOIN sittings ON sittings.id = sitting CROSS JOIN players ON players.id = player
"""
_ROUNDS = """
    SELECT rounds.id, time, definition, seats, record
    FROM rounds CROSS JOIN sittings ON sittings.id = sitting
"""
_LEAD = """sum(CASE WHEN outcome IN ('blackjack', 'win') THEN 1
    WHEN outcome IN ('push', 'void') THEN 0 ELSE -1 END) OVER in_order"""


class HistoryError(GameError):
    """The history cannot be read."""


class DamagedHistoryError(HistoryError):
    """The file is at fault. `Store.examine` deals with that."""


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
    table: TableRules
    started: int  # Times are in seconds since the epoch.
    ended: int
    totals: Totals


class StoredHand(NamedTuple):
    """A hand of the history.

    Money is None at a table without betting. A seat's first hand carries its insurance.
    """

    id: int
    round: int
    sitting: int
    time: int
    table: TableRules
    player_id: int
    player: str
    computer: bool
    seat: int  # Seats and hands are numbered from 1.
    number: int
    cards: list[Card]
    total: int
    dealer_cards: list[Card]
    dealer_total: int
    outcome: Outcome
    bet: int | None
    insurance: int | None
    net: int | None
    bankroll: int | None


class StoredRound(NamedTuple):
    """A round of the history, with all that is needed to replay it."""

    id: int
    time: int
    table: TableRules
    player_ids: tuple[int, ...]  # These three are in the order of the seats.
    names: tuple[str, ...]
    computers: tuple[bool, ...]
    record: RoundRecord


class Series(NamedTuple):
    """Points for a plot: the bankroll after so many `hands`, or without betting the net wins."""

    betting: bool
    hands: list[int]
    values: list[int]


@contextmanager
def read_history(path: Path) -> Iterator["History"]:
    """Open a snapshot of the history. A missing file is an empty one.

    A file that cannot be read raises `HistoryError`, here or from the body of the `with`.
    """
    try:
        with closing(_connect(path)) as connection:
            connection.execute("BEGIN")
            yield History(connection)
    except sqlite3.Error as error:
        if database.is_damage(error):
            raise DamagedHistoryError(
                Message("the history in {path} is damaged", path=path)
            ) from error
        raise HistoryError(
            Message("cannot read {path}: {reason}", path=path, reason=str(error))
        ) from error


def _connect(path: Path) -> sqlite3.Connection:
    try:
        stored = database.open_to_read(path)
    except OSError as error:
        raise sqlite3.OperationalError(error.strerror) from error
    if stored and schema.version_of(stored) == len(schema.MIGRATIONS):
        return stored
    scratch = sqlite3.connect("", isolation_level=None)  # Only the game may change the real file.
    if stored:
        with closing(stored):
            stored.backup(scratch)
    schema.migrate(scratch)
    return scratch


class History:
    """Queries on the history. Wherever `sitting` is None, the answer is for all time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def players(self) -> list[Occupant]:
        """Return all who have played a round, people first."""
        rows = self._execute(
            "SELECT id, name, computer FROM players"
            " WHERE EXISTS (SELECT 1 FROM totals WHERE player = id) ORDER BY computer, id"
        )
        return [Occupant(player, name, bool(computer)) for player, name, computer in rows]

    def sittings(self, player: int) -> list[Sitting]:
        """Return the player's sittings, the newest first."""
        rows = self._execute(
            f"SELECT id, definition, started, ended, {', '.join(_TOTALS)}, betting"
            " FROM totals JOIN sittings ON id = sitting WHERE player = ? ORDER BY sitting DESC",
            (player,),
        )
        return [
            Sitting(row[0], codec.table_from_text(row[1]), row[2], row[3], _totals(row[4:]))
            for row in rows.fetchall()
        ]

    def totals(self, player: int, sitting: int | None = None) -> Totals:
        row = self._execute(
            f"SELECT {', '.join(f'sum({column})' for column in _TOTALS)}, max(betting)"
            " FROM totals JOIN sittings ON id = sitting"
            " WHERE player = ? AND sitting BETWEEN ? AND ?",
            (player, sitting or 0, sitting or _LAST_ID),
        ).fetchone()
        return _totals(row) if row[0] else Totals()

    def hands(
        self,
        player: int,
        sitting: int | None = None,
        *,
        before: StoredHand | None = None,
        limit: int = PAGE,
    ) -> list[StoredHand]:
        """Return a page of hands, newest first. For the next, pass its last hand as `before`."""
        first, last = self._round_range(sitting)
        rows = self._execute(
            f"{_HANDS} WHERE player = ? AND round BETWEEN ? AND ? AND hands.id < ?"
            " ORDER BY round DESC, hands.id DESC LIMIT ?",
            (player, first, *((before.round, before.id) if before else (last, _LAST_ID)), limit),
        )
        return [_hand(row) for row in rows]

    def hand_count(self) -> int:
        return int(self._execute("SELECT total(hands) FROM totals").fetchone()[0])

    def every_hand(self) -> Iterator[StoredHand]:
        """Return every player's hands, in the order they were played."""
        return map(_hand, self._execute(f"{_HANDS} ORDER BY hands.id"))

    def round(self, round_id: int) -> StoredRound:
        """Return a round, having checked that it replays to its end."""
        row = self._execute(f"{_ROUNDS} WHERE rounds.id = ?", (round_id,)).fetchone()
        if row is None:
            raise HistoryError(Message("that round is no longer in the history"))
        stored = _round(row, self._names())
        with decoding():
            if not stored.record.replay().finished:
                raise ValueError("it does not end")
        return stored

    def rounds(self, player: int, sitting: int | None = None) -> Iterator[StoredRound]:
        """Return the rounds that `player` had a seat in, the oldest first."""
        names = self._names()
        rows = self._execute(
            f"{_ROUNDS} WHERE rounds.id IN"
            " (SELECT round FROM hands WHERE player = ? AND round BETWEEN ? AND ?)"
            " ORDER BY rounds.id",
            (player, *self._round_range(sitting)),
        )
        return (_round(row, names) for row in rows)

    def latest_rounds(self, player: int, most: int) -> Iterator[StoredRound]:
        names = self._names()
        rows = self._execute(
            f"{_ROUNDS} WHERE rounds.id IN"
            " (SELECT DISTINCT round FROM hands WHERE player = ? ORDER BY round DESC LIMIT ?)",
            (player, most),
        )
        return (_round(row, names) for row in rows)

    def series(self, player: int, sitting: int | None = None, most: int = MAX_POINTS) -> Series:
        """Return about `most` points or fewer, keeping the ends and every peak and trough."""
        totals = self.totals(player, sitting)
        chosen = "FROM hands WHERE player = ? AND round BETWEEN ? AND ?"
        chosen += " AND bankroll IS NOT NULL" if totals.betting else ""
        scope = (player, *self._round_range(sitting))
        first = self._execute(f"SELECT bankroll - net {chosen} ORDER BY round, id LIMIT 1", scope)
        start = first.fetchone()
        if start is None:
            return Series(totals.betting, [], [])
        step = max(1, math.ceil(2 * totals.hands / most))
        # All in SQL, which runs without Python's lock, and so leaves the window smooth.
        points = self._execute(
            f"""WITH path AS (
                SELECT row_number() OVER in_order AS hand,
                    {"bankroll" if totals.betting else _LEAD} AS value
                {chosen} WINDOW in_order AS (ORDER BY round, id ROWS UNBOUNDED PRECEDING)
            )
            SELECT hand, min(value) FROM path GROUP BY hand / {step}
            UNION SELECT hand, max(value) FROM path GROUP BY hand / {step}
            UNION SELECT max(hand), value FROM path ORDER BY 1""",
            scope,
        ).fetchall()
        hands, values = zip((0, start[0] or 0), *points, strict=True)
        return Series(totals.betting, list(hands), list(values))

    def _round_range(self, sitting: int | None) -> tuple[int, int]:
        if sitting is None:
            return 0, _LAST_ID
        row = self._execute("SELECT first_round, last_round FROM sittings WHERE id = ?", (sitting,))
        return row.fetchone() or (0, 0)

    def _names(self) -> dict[int, str]:
        return dict(self._execute("SELECT id, name FROM players").fetchall())


def _totals(row: Any) -> Totals:
    return Totals._make((*row[:-1], bool(row[-1])))


def _hand(row: Any) -> StoredHand:
    raw: Any = StoredHand._make(row)
    with decoding():
        hand: StoredHand = raw._replace(
            table=codec.table_from_text(raw.table),
            computer=bool(raw.computer),
            cards=from_codes(raw.cards),
            dealer_cards=from_codes(raw.dealer_cards),
            outcome=Outcome(raw.outcome),
        )
    return hand


def _round(row: Any, names: dict[int, str]) -> StoredRound:
    round_id, time, definition, seats, record = row
    table = codec.table_from_text(definition)
    with decoding():
        players, computers = zip(*from_json(seats, list[tuple[int, int]]), strict=True)
        return StoredRound(
            round_id,
            time,
            table,
            players,
            tuple(names[player] for player in players),
            tuple(map(bool, computers)),
            codec.record_from_text(record, table.rules),
        )
