"""The saved game. Whatever happens to the disk, nothing here raises and the player plays on."""

import random
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.tables import TableRules, title_key
from game21_qt.i18n.message import Message
from game21_qt.storage import codec, database
from game21_qt.storage.lock import FolderLock, InUseError
from game21_qt.storage.recording import Occupant, PlayedRound, add_round, note_players
from game21_qt.storage.schema import DamagedError, NewerError

_T = TypeVar("_T")

MAX_WAITING_ROUNDS = 2000
_FEW_ROUNDS = 20  # Trying to write more than these after every move would slow the game.
_RETRY_SECONDS = 30
_PARTS = ("game", "tables", "drills")
_DISK_ERRORS = (sqlite3.Error, OSError)


class Store:
    """The one writer of a data folder: the game, named tables, drill results and history."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = folder / database.FILE_NAME
        self._clock = clock
        self._lock: FolderLock | None = None
        self._connection: sqlite3.Connection | None = None
        self._may_write = True  # Once false, it stays so: the file is not ours to change.
        self._failed_at = 0.0
        self._notified: set[str] = set()
        self._notices: list[Message] = []
        # All that the file should hold is here too, so it can be written again, or to a new file.
        self._state: str | None = None
        self._drills: str | None = None
        self._players: list[Occupant] = []
        self._tables: dict[str, TableRules] = {}
        self._waiting: deque[PlayedRound] = deque(maxlen=MAX_WAITING_ROUNDS)
        self._unsaved: set[str] = set()  # Of `_PARTS`.
        self._open()

    def load_game(self, rng: random.Random) -> Game21 | None:
        """Return the game as it was last saved, if there is one."""
        if self._state is None:
            return None
        try:
            return codec.game_from_text(self._state, rng)
        except DamagedError:
            self._state = None
            self._replace_damaged()
            return None

    def save(self, game: Game21, events: list[Event]) -> None:
        """Commit `game`, and with it the round that `events` settle, if they do."""
        self._state = codec.game_to_text(game)
        self._unsaved.add("game")
        self._players = _occupants(game.players + game.away)
        settled = any(event.kind is EventKind.SETTLED for event in events)
        if settled and game.round and self._may_write:
            seated = tuple(_occupants(game.players))
            self._waiting.append(PlayedRound(int(self._clock()), game.table, seated, game.round))
        just_failed = abs(self._clock() - self._failed_at) < _RETRY_SECONDS
        if not (just_failed and len(self._waiting) > _FEW_ROUNDS):
            self._flush()

    def tables(self) -> list[TableRules]:
        """Return the player's named tables, by title."""
        return [self._tables[key] for key in sorted(self._tables)]

    def save_table(self, table: TableRules) -> None:
        self._tables[title_key(table.title)] = table
        self._unsaved.add("tables")
        self._flush()

    def delete_table(self, title: str) -> None:
        self._tables.pop(title_key(title), None)
        self._unsaved.add("tables")
        self._flush()

    def load_drills(self, decode: Callable[[str], _T]) -> _T | None:
        """Return the drills' record, if there is one. `decode` may raise `DamagedError`."""
        try:
            return decode(self._drills) if self._drills else None
        except DamagedError:
            self._drills = None
            self._replace_damaged()
            return None

    def save_drills(self, text: str) -> None:
        self._drills = text
        self._unsaved.add("drills")
        self._flush()

    def take_notices(self) -> list[str]:
        """Return the warnings that have not been shown yet. Each kind comes once."""
        notices, self._notices = self._notices, []
        return [str(notice) for notice in notices]

    def examine(self) -> None:
        """Check every page, after a reader has met damage, and set the file aside if it is bad."""
        if not self._may_write:
            return
        self._disconnect()  # Its cache may hold sound copies of the bad pages.
        try:
            database.check_pages(self._writer())
        except _DISK_ERRORS as error:
            if database.is_damage(error):
                self._replace_damaged()

    def close(self) -> None:
        if self._unsaved:
            self._flush()
        self._may_write = False
        self._disconnect()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _open(self) -> None:
        try:
            self._read(self._writer())
            return
        except _DISK_ERRORS as error:
            if database.is_damage(error):
                self._replace_damaged()
                return
            write_error = error
        self._disconnect()
        try:
            if reader := database.open_to_read(self.path):
                with closing(reader):
                    self._read(reader)
        except _DISK_ERRORS as error:
            if not isinstance(write_error, InUseError):
                self._stop_saving(
                    error
                )  # A new game must not later replace one that was never read.
                return
        self._report_unsaved(write_error)

    def _read(self, connection: sqlite3.Connection) -> None:
        for (state,) in connection.execute("SELECT state FROM game").fetchall():
            self._state = state
        for (progress,) in connection.execute("SELECT progress FROM drills").fetchall():
            self._drills = progress
        for (text,) in connection.execute("SELECT definition FROM named_tables").fetchall():
            table = codec.table_from_text(text)
            self._tables[title_key(table.title)] = table

    def _writer(self) -> sqlite3.Connection:
        self._lock = self._lock or FolderLock(self.path.parent)
        self._connection = self._connection or database.open_to_write(self.path)
        return self._connection

    def _flush(self, *, may_replace: bool = True) -> None:
        if not self._may_write:
            return
        try:
            self._write(self._writer())
        except _DISK_ERRORS as error:
            self._disconnect()
            if not database.is_damage(error):
                self._report_unsaved(error)
            elif may_replace:
                self._replace_damaged()
            else:
                self._stop_saving(error)  # A disk that spoils every new file is not to be filled.
        else:
            self._waiting.clear()
            self._unsaved.clear()

    def _write(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for played in self._waiting:
                add_round(connection, played)
            if "game" in self._unsaved and self._state:
                note_players(connection, self._players)
                connection.execute("REPLACE INTO game VALUES (1, ?)", (self._state,))
            if "drills" in self._unsaved and self._drills:
                connection.execute("REPLACE INTO drills VALUES (1, ?)", (self._drills,))
            if "tables" in self._unsaved:
                connection.execute("DELETE FROM named_tables")
                rows = [(codec.table_to_text(table),) for table in self.tables()]
                connection.executemany("INSERT INTO named_tables (definition) VALUES (?)", rows)

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _replace_damaged(self) -> None:
        """Set the file aside, and carry all but the history into a new one."""
        if not self._may_write:
            return
        self._disconnect()
        try:
            self._lock = self._lock or FolderLock(self.path.parent)
            moved_to = database.set_aside(self.path, self._clock())
        except _DISK_ERRORS:
            self._stop_saving(DamagedError(Message("it is damaged, and could not be set aside")))
            return
        self._unsaved.update(_PARTS)
        self._notify(
            moved_to.name,
            Message(
                "The file of saved games was damaged, so it has been set aside as {path}. "
                "The history starts afresh.",
                path=moved_to,
            ),
        )
        self._flush(may_replace=False)

    def _report_unsaved(self, error: Exception) -> None:
        if isinstance(error, InUseError | NewerError):
            self._stop_saving(error)
            return
        self._failed_at = self._clock()
        self._notify(
            "unsaved",
            Message(
                "The game cannot be saved in {folder} ({reason}). "
                "You can play on, and it will be saved as soon as that is possible.",
                folder=self.path.parent,
                reason=_reason(error),
            ),
        )

    def _stop_saving(self, error: Exception) -> None:
        self._may_write = False
        self._waiting.clear()
        if isinstance(error, InUseError):
            notice = Message(
                "Game 21 is already open in another window. "
                "You can play here, but nothing will be saved."
            )
        else:
            notice = Message(
                "{path} has been left untouched: {reason}. "
                "You can play here, but nothing will be saved.",
                path=self.path,
                reason=_reason(error),
            )
        self._notify("stopped", notice)

    def _notify(self, kind: str, notice: Message) -> None:
        if kind not in self._notified:
            self._notified.add(kind)
            self._notices.append(notice)


def _occupants(players: Iterable[Player]) -> list[Occupant]:
    return [Occupant(player.id, player.name, player.computer) for player in players]


def _reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or "").lower() or str(error)
