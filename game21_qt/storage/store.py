"""The saved game. Whatever happens to the disk, nothing here raises and the player plays on."""

import random
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game21_qt.blackjack.events import Event, EventKind
from game21_qt.blackjack.game import Game21
from game21_qt.blackjack.players import Player
from game21_qt.blackjack.tables import TableRules, title_key
from game21_qt.i18n.message import Message
from game21_qt.storage import codec, damaged_files, database, recording
from game21_qt.storage.lock import FolderLock, InUseError
from game21_qt.storage.notices import Notices
from game21_qt.storage.recording import Occupant, PlayedRound
from game21_qt.storage.schema import DamagedError, NewerError

if TYPE_CHECKING:
    from game21_qt.storage.salvage import SalvageBatch, SalvageReport
    from game21_qt.storage.survey import Survey

_T = TypeVar("_T")
_Write = Callable[[sqlite3.Connection], object]

MAX_WAITING_ROUNDS = 2000
_FEW_ROUNDS = 20  # Trying to write more than these after every move would slow the game.
_RETRY_SECONDS = 30
_MAX_DAMAGE_REPORTS = 3  # In one run. Each leaves a whole file behind.
_PARTS = ("game", "tables", "drills", "survivors")


class Store:
    """The one writer of a data folder: the game, named tables, progress and history.

    A damaged file is set aside, and play goes on in a new one. Its rounds follow when the owner
    runs `salvage` on `salvage_files`, and gives the batches to `add_salvaged`.
    """

    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self.path = folder / database.FILE_NAME
        self._clock = clock
        self._lock: FolderLock | None = None
        self._connection: sqlite3.Connection | None = None
        self._may_write = True  # Once false, it stays so: the file is not ours to change.
        self._is_damaged = False  # And not yet set aside.
        self._damage_reports = 0
        self._survey: Survey | None = None  # Of the files that are yet to be salvaged.
        self._failed_at = 0.0
        self._notices = Notices()
        # All that the file should hold is here too, so it can be written again, or to a new file.
        self._state: str | None = None
        self._drills: str | None = None
        self._progress: dict[tuple[int, str], str] = {}  # By player and topic.
        self._players: list[Occupant] = []
        self._tables: dict[str, TableRules] = {}
        self._waiting: deque[PlayedRound] = deque(maxlen=MAX_WAITING_ROUNDS)
        self._unsaved: set[str] = set()  # Of `_PARTS`.
        self._unsaved_progress: set[tuple[int, str]] = set()
        self._open()
        self.is_first_use = self._state is None and self._may_write and not self._survey

    def load_game(self, rng: random.Random) -> Game21 | None:
        """Return the game as it was last saved, if there is one."""
        if self._state is None:
            return None
        try:
            return codec.game_from_text(self._state, rng)
        except DamagedError:
            self._state = None
            self._replace_damaged()
            return codec.game_from_text(self._state, rng) if self._state else None

    def save(self, game: Game21, events: list[Event]) -> None:
        """Commit `game`, and with it any round that `events` settle and that has a hand."""
        self._state = codec.game_to_text(game)
        self._unsaved.add("game")
        self._players = _occupants(game.players + game.away)
        settled = any(event.kind is EventKind.SETTLED for event in events)
        if settled and game.round and game.round.dealt_in and self._may_write:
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
            self._notices.lost(drills=True)
            self._replace_damaged()
            return None

    def save_drills(self, text: str) -> None:
        self._drills = text
        self._unsaved.add("drills")
        self._flush()

    def load_progress(self, player: int, topic: str, decode: Callable[[str], _T]) -> _T | None:
        """Return a player's record on a topic, if there is one. `decode` is as for the drills."""
        try:
            return decode(text) if (text := self._progress.get((player, topic))) else None
        except DamagedError:
            del self._progress[player, topic]
            self._notices.lost(progress=True)
            self._replace_damaged()
            return None

    def save_progress(self, player: int, texts: dict[str, str], game: Game21 | None = None) -> None:
        """Commit records, by topic, and with them any `game` whose chips they have moved."""
        for topic, text in texts.items():
            self._progress[player, topic] = text
            self._unsaved_progress.add((player, topic))
        if game:
            self.save(game, [])
        else:
            self._flush()

    def take_notices(self) -> list[str]:
        """Return the warnings that have not been shown yet. Each kind comes once."""
        return self._notices.take()

    def report_damage(self) -> None:
        """Set the file aside, as a reader has met damage. In a salvage, that is old news."""
        if not self._survey and self._damage_reports < _MAX_DAMAGE_REPORTS:
            self._damage_reports += 1
            self._replace_damaged()

    @property
    def salvage_files(self) -> list[Path]:
        """The damaged files whose rounds are not yet back in the history."""
        return list(self._survey.files) if self._survey and self._may_write else []

    def add_salvaged(self, batch: "SalvageBatch") -> bool:
        """Commit some salvaged rounds. Return False if the salvage must start again."""
        from game21_qt.storage.salvage import insert_batch

        return self._flush(partial(insert_batch, batch=batch))

    def finish_salvage(self, report: "SalvageReport") -> None:
        """Note that every batch has been added, and tell the player the outcome."""
        files = self.salvage_files
        with suppress(*database.ERRORS):  # It is then done again at the next start.
            self._connect().execute("PRAGMA wal_checkpoint")  # This syncs, for a power cut.
            for file in files:
                damaged_files.unmark(file)
        self._survey = None
        self._notices.salvaged(files, str(report))

    def close(self) -> None:
        if self._unsaved or self._unsaved_progress:
            self._flush()
        self._may_write = False
        self._disconnect()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _open(self) -> None:
        try:
            self._lock = FolderLock(self.path.parent)
            database.check_files(self.path)
            self._read(self._connect())
        except database.ERRORS as error:
            if database.is_damage(error):
                self._state = None  # So that all the parts are taken from the survey.
                self._replace_damaged()
            else:
                self._open_read_only(error)
        self._adopt_survivors()

    def _open_read_only(self, write_error: Exception) -> None:
        self._disconnect()
        try:
            if reader := database.open_to_read(self.path):
                with closing(reader):
                    self._read(reader)
        except database.ERRORS as error:
            if not isinstance(write_error, InUseError):
                self._stop_saving(error)  # A new game must not replace one that was never read.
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
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'progress'").fetchone():
            rows = connection.execute("SELECT player, topic, record FROM progress").fetchall()
            self._progress = {(player, topic): text for player, topic, text in rows}

    def _connect(self) -> sqlite3.Connection:
        """Return the connection. Making one takes the lock, and sets a damaged file aside."""
        self._lock = self._lock or FolderLock(self.path.parent)
        if self._is_damaged:
            damaged_files.set_aside(self.path, self._clock())
            self._is_damaged, self._survey = False, None
            self._mark_all_unsaved()
        if self._connection is None:
            self._survey = self._survey or _survey_pending(self.path)
            self._connection = database.open_to_write(self.path)
        return self._connection

    def _flush(self, also: _Write | None = None, *, may_replace: bool = True) -> bool:
        """Write all that is unsaved, and anything else, in one transaction, if that is possible."""
        if not self._may_write:
            return False
        try:
            with (connection := self._connect()):
                connection.execute("BEGIN IMMEDIATE")
                self._write(connection)
                if also:
                    also(connection)
        except database.ERRORS as error:
            self._disconnect()
            if not database.is_damage(error):
                self._report_unsaved(error)
            elif may_replace:
                self._replace_damaged()
            else:
                self._stop_saving(error)  # A disk that spoils every new file is not to be filled.
            return False
        self._waiting.clear()
        self._unsaved.clear()
        self._unsaved_progress.clear()
        return True

    def _mark_all_unsaved(self) -> None:
        self._unsaved.update(_PARTS)
        self._unsaved_progress = set(self._progress)

    def _write(self, connection: sqlite3.Connection) -> None:
        reserved = self._survey.reserved if self._survey else recording.NONE_RESERVED
        if "survivors" in self._unsaved and self._survey:
            recording.add_missing_players(connection, self._survey.players)
        for played in self._waiting:
            recording.add_round(connection, played, reserved)
        if "game" in self._unsaved and self._state:
            recording.note_players(connection, self._players)
            connection.execute("REPLACE INTO game VALUES (1, ?)", (self._state,))
        if "drills" in self._unsaved and self._drills:
            connection.execute("REPLACE INTO drills VALUES (1, ?)", (self._drills,))
        if "tables" in self._unsaved:
            connection.execute("DELETE FROM named_tables")
            rows = [(codec.table_to_text(table),) for table in self.tables()]
            connection.executemany("INSERT INTO named_tables (definition) VALUES (?)", rows)
        connection.executemany(
            "REPLACE INTO progress (player, topic, record) VALUES (?, ?, ?)",
            [(*key, text) for key, text in self._progress.items() if key in self._unsaved_progress],
        )

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _replace_damaged(self) -> None:
        """Set the file aside and start another. If that fails in play, each save tries again."""
        if not self._may_write:
            return
        self._disconnect()
        self._is_damaged = True
        try:
            self._connect()
        except InUseError as error:
            self._stop_saving(error)
        except database.ERRORS:
            if self._state is None and not self._survey:  # A new game would replace the old one.
                reason = Message("it is damaged, and could not be set aside")
                self._stop_saving(DamagedError(reason))
        self._adopt_survivors()
        self._flush(may_replace=False)

    def _adopt_survivors(self) -> None:
        """Unless there is a saved game, take it and the other parts from the damaged files."""
        if self._state is None and (survey := self._survey):
            self._state = survey.game or survey.rebuilt_game()
            self._drills = self._drills or survey.drills
            self._tables = {title_key(each.title): each for each in survey.tables} | self._tables
            self._progress = survey.progress | self._progress
            self._mark_all_unsaved()
            has_lost_game = bool(self._state and not survey.game)
            self._notices.lost(
                game=has_lost_game,
                tables=survey.lacks_tables,
                drills=survey.lacks_drills,
                progress=survey.lacks_progress,
            )

    def _report_unsaved(self, error: Exception) -> None:
        if isinstance(error, InUseError | NewerError):
            self._stop_saving(error)
        else:
            self._failed_at = self._clock()
            self._notices.unsaved(self.path.parent, error)

    def _stop_saving(self, error: Exception) -> None:
        self._may_write = False
        self._waiting.clear()
        self._notices.stopped(self.path, error)


def _survey_pending(path: Path) -> "Survey | None":
    if not (files := damaged_files.pending_files(path)):
        return None
    from game21_qt.storage.survey import Survey  # Kept out of start-up.

    return Survey(files)


def _occupants(players: Iterable[Player]) -> list[Occupant]:
    return [Occupant(player.id, player.name, player.computer) for player in players]
