"""Reads the history, on a connection of its own: from any thread or process, even during play."""

import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from game21_qt.blackjack.round import RoundRecord
from game21_qt.errors import GameError
from game21_qt.i18n.message import Message
from game21_qt.storage import codec, database, schema
from game21_qt.storage.recording import Occupant
from game21_qt.storage.rows import check_times
from game21_qt.storage.stored import (
    RoundScope,
    Sitting,
    StoredHand,
    StoredRound,
    Totals,
    hand_from,
    round_from,
    sitting_from,
    totals_from,
)
from game21_qt.storage.typed_json import convert, decoding

PAGE = 100

_T = TypeVar("_T")
_RESULTS_AT_ONCE = 20_000
_LAST_ID = 2**63 - 1
_TOTALS = Totals._fields[:-1]
# The joins are outer ones, so that a hand whose links are damaged is counted, and not just missed.
_HANDS = """
    SELECT hands.*, sitting, time, dealer_cards, dealer_total, name, definition
    FROM hands LEFT JOIN rounds ON rounds.id = round
        LEFT JOIN sittings ON sittings.id = sitting LEFT JOIN players ON players.id = player
"""
_ROUND_COLUMNS = "rounds.id, time, definition, seats, record, betting"
_LEAD = """CASE WHEN outcome IN ('blackjack', 'win') THEN 1
    WHEN outcome IN ('lose', 'bust', 'surrender') THEN -1 ELSE 0 END"""


class HistoryError(GameError):
    """The history cannot be read."""


class DamagedHistoryError(HistoryError):
    """More than a row is at fault. `Store.report_damage` deals with that."""


class UnplayableRoundError(HistoryError):
    """One round cannot be played again. The rest of the history can be read."""


@contextmanager
def read_history(path: Path) -> Iterator["History"]:
    """Open a snapshot of the history. A missing file is an empty one.

    A file that cannot be read raises `HistoryError`, here or from the body of the `with`.
    """
    with history_errors(path), closing(_connect(path)) as connection:
        connection.execute("BEGIN")
        yield History(connection)


@contextmanager
def history_errors(path: Path) -> Iterator[None]:
    """Turn a failure to read the database into a `HistoryError`."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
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
    scratch = database.connect("")  # Only the game may change the real file.
    if stored:
        with closing(stored):
            stored.backup(scratch)
    schema.migrate(scratch)
    return scratch


class History:
    """Queries on the history. Wherever `sitting` is None, the answer is for all time.

    A hand or a round that cannot be read is left out, and counted in `skipped`.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.skipped = 0
        self._execute = connection.execute

    def check(self) -> None:
        """Read every page, and raise if there is damage that would cost more than its own row."""
        if self._execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise schema.DamagedError(Message("it has bad pages"))
        for player in self.players():
            deque(self._sittings(player.id), maxlen=0)
        next(self.every_hand(), None)  # This fails if a column has lost its name.
        self.skipped = 0

    def progress_record(self, player: int, topic: str) -> str | None:
        """Return the JSON of a player's record on a topic, if there is one."""
        query = "SELECT record FROM progress WHERE player = ? AND topic = ?"
        return next((str(text) for (text,) in self._execute(query, (player, topic))), None)

    def players(self) -> list[Occupant]:
        """Return all who have played a round, people first."""
        rows = self._execute(
            "SELECT id, name, computer FROM (SELECT DISTINCT player FROM totals)"
            " LEFT JOIN players ON id = player ORDER BY computer, id"
        )
        with decoding():
            return [convert((*row[:2], bool(row[2])), Occupant) for row in rows]

    def sittings(self, player: int, most: int = -1, *, since: int = 0) -> list[Sitting]:
        """Return the player's latest sittings, the newest first. `since` is a time."""
        return list(self._sittings(player, most, since))

    def count_sittings(self, player: int, first: int = 0) -> int:
        """Return how many sittings the player has, from the one with this id on."""
        query = "SELECT count(*) FROM totals WHERE player = ? AND sitting >= ?"
        return int(self._execute(query, (player, first)).fetchone()[0])

    def times_of_play(self, player: int) -> list[int]:
        """Return a time on each local day on which one of the player's sittings began or ended."""
        own = "FROM totals JOIN sittings ON id = sitting WHERE player = ?1"
        rows = self._execute(
            f"SELECT min(time) FROM (SELECT started AS time {own} UNION ALL SELECT ended {own})"
            " GROUP BY date(time, 'unixepoch', 'localtime')",
            (player,),
        )
        with decoding():
            times = convert([time for (time,) in rows], list[int])
            check_times(*times)
        return times

    def totals(self, player: int, sitting: int | None = None) -> Totals:
        row = self._execute(
            f"SELECT {', '.join(f'sum({column})' for column in _TOTALS)}, max(betting)"
            " FROM totals JOIN sittings ON id = sitting"
            " WHERE player = ? AND sitting BETWEEN ? AND ?",
            (player, sitting or 0, sitting or _LAST_ID),
        ).fetchone()
        return totals_from(row) if row[0] else Totals()

    def hands(
        self,
        player: int,
        sitting: int | None = None,
        *,
        before: StoredHand | None = None,
        limit: int | None = PAGE,
    ) -> list[StoredHand]:
        """Return a page of hands, newest first. For the next, pass its last hand as `before`."""
        first, last = self._round_range(sitting)
        rows = self._execute(
            f"{_HANDS} WHERE player = ? AND round BETWEEN ? AND ? AND hands.id < ?"
            " ORDER BY round DESC, hands.id DESC",
            (player, first, *((before.round, before.id) if before else (last, _LAST_ID))),
        )
        return list(islice(self._readable(hand_from, rows), limit))

    def hand_count(self) -> int:
        return int(self._execute("SELECT total(hands) FROM totals").fetchone()[0])

    def every_hand(self) -> Iterator[StoredHand]:
        """Return every player's hands, in the order they were played."""
        return self._readable(hand_from, self._execute(f"{_HANDS} ORDER BY hands.id"))

    def record_of(self, hand: StoredHand) -> RoundRecord | None:
        """Return the record of a hand's round, or None if that or its table is damaged."""
        row = self._execute("SELECT record FROM rounds WHERE id = ?", (hand.round,)).fetchone()
        with suppress(schema.DamagedError):
            if row and hand.table:
                return codec.record_from_text(row[0], hand.table.rules)
        return None

    def round(self, round_id: int) -> StoredRound:
        """Return a round, having checked that it replays to its end."""
        row = self._execute(
            f"SELECT {_ROUND_COLUMNS} FROM rounds LEFT JOIN sittings ON sittings.id = sitting"
            " WHERE rounds.id = ?",
            (round_id,),
        ).fetchone()
        if row is None:
            raise UnplayableRoundError(Message("it is no longer in the history"))
        try:
            stored = round_from(self._names(), row)
            with decoding():
                if not stored.record.replay().finished:
                    raise ValueError("it does not end")
        except schema.DamagedError as error:
            raise UnplayableRoundError(Message("its stored record is damaged")) from error
        return stored

    def round_rows(
        self, player: int, sitting: int | None = None, betting: bool | None = None, after: int = 0
    ) -> Iterator[tuple[Any, ...]]:
        """Return the rows of the rounds in a `RoundScope`, the oldest first, as they are read.

        Each starts with its id, and ends with whether it was for chips.
        """
        first, last = self._round_range(sitting)
        return self._execute(
            f"SELECT {_ROUND_COLUMNS} FROM hands CROSS JOIN rounds ON rounds.id = round"
            " LEFT JOIN sittings ON sittings.id = sitting"
            " WHERE player = ? AND round BETWEEN ? AND ? AND sitting BETWEEN ? AND ?"
            " AND (?6 IS NULL OR betting = ?6) GROUP BY round ORDER BY round",
            (player, max(first, after + 1), last, sitting or 0, sitting or _LAST_ID, betting),
        )

    def count_rounds(self, scope: RoundScope, after: int = 0) -> int:
        """Return how many rounds follow the one with this id. Whole sittings have totals."""
        player, sitting, betting = scope
        row = self._execute(
            """SELECT total(CASE WHEN first_round > ?5 THEN rounds ELSE (
                SELECT count(DISTINCT round) FROM hands
                WHERE player = ?1 AND round > ?5 AND round <= last_round
            ) END)
            FROM totals JOIN sittings ON id = sitting
            WHERE player = ?1 AND (?4 IS NULL OR betting = ?4) AND sitting
                BETWEEN max(?2, coalesce((SELECT sitting FROM rounds WHERE id = ?5), 0)) AND ?3""",
            (player, sitting or 0, sitting or _LAST_ID, betting, after),
        )
        return int(row.fetchone()[0])

    def round_before_latest(self, player: int, rounds: int) -> int:
        """Return the id of the player's round before their latest so many, or 0 if none is."""
        row = self._execute(
            "SELECT DISTINCT round FROM hands WHERE player = ? AND typeof(round) = 'integer'"
            " ORDER BY round DESC LIMIT 1 OFFSET ?",
            (player, rounds),
        ).fetchone()
        return row[0] if row else 0

    def decode_rounds(self, rows: Iterable[tuple[Any, ...]]) -> Iterator[StoredRound]:
        return self._readable(partial(round_from, self._names()), rows)

    def results(
        self, player: int, sitting: int | None, after: int, *, betting: bool
    ) -> Iterator[list[list[int]]]:
        """Yield lists of some hands' rounds, gains and bankrolls, the oldest first.

        Without `betting`, a gain is 1, 0 or -1, and there are no bankrolls.
        """
        gain, bankroll = ("net", "bankroll") if betting else (_LEAD, "NULL")
        is_sound = "typeof(bankroll) = 'integer' AND typeof(net) = 'integer'" if betting else "1"
        first, last = self._round_range(sitting)
        scope = player, max(first, after + 1), last
        own = "WHERE player = ?1 AND round BETWEEN ?2 AND ?3"
        start, end = self._execute(
            f"SELECT (SELECT id FROM hands {own} ORDER BY round, id LIMIT 1),"
            f" (SELECT id FROM hands {own} ORDER BY round DESC, id DESC LIMIT 1)",
            scope,
        ).fetchone()
        while True:
            # Ids follow the order of play, and are quicker to go by than the index. One text is
            # quicker than many rows, each of which would need Python's lock.
            start, *texts = self._execute(
                f"""SELECT max(id) + 1,
                    group_concat(round), group_concat(gain), group_concat(bankroll)
                FROM (
                    SELECT id, round, {gain} AS gain, {bankroll} AS bankroll FROM hands NOT INDEXED
                    {own} AND id BETWEEN ?4 AND ?5 AND {is_sound}
                    ORDER BY id LIMIT {_RESULTS_AT_ONCE}
                )""",
                (*scope, start, end),
            ).fetchone()
            if start is None:
                return
            yield [json.loads(f"[{text or ''}]") for text in texts]

    def _sittings(self, player: int, most: int = -1, since: int = 0) -> Iterator[Sitting]:
        rows = self._execute(
            f"SELECT id, definition, started, ended, {', '.join(_TOTALS)}, betting"
            " FROM totals LEFT JOIN sittings ON id = sitting"
            " WHERE player = ? AND (?2 = 0 OR ended >= ?2) ORDER BY sitting DESC LIMIT ?3",
            (player, since, most),
        )
        return map(sitting_from, rows)

    def _readable(self, decode: Callable[[Any], _T], rows: Iterable[Any]) -> Iterator[_T]:
        for row in rows:
            try:
                decoded = decode(row)
            except schema.DamagedError:
                self.skipped += 1
            else:
                yield decoded

    def _round_range(self, sitting: int | None) -> tuple[int, int]:
        if sitting is None:
            return 0, _LAST_ID
        row = self._execute("SELECT first_round, last_round FROM sittings WHERE id = ?", (sitting,))
        return row.fetchone() or (0, 0)

    def _names(self) -> dict[int, str]:
        return dict(self._execute("SELECT id, name FROM players").fetchall())
