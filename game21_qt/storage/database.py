"""The database as a file: opening it, locking it and setting it aside."""

import os
import sqlite3
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game21_qt.storage import schema

FILE_NAME = "game21.sqlite3"
LOCK_NAME = "game21.lock"
COMPANIONS = ("-wal", "-shm", "-journal")  # SQLite keeps these beside the database.

_SIGNS_OF_DAMAGE = ("no such table", "no such column", "has no column", "Could not decode")


class InUseError(sqlite3.DatabaseError):
    """Another copy of the game has this folder."""


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, and not the disk."""
    return (
        isinstance(error, schema.DamagedError)
        or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error) == "unsupported file format"
        or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    )


def has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False


def take_lock(folder: Path) -> sqlite3.Connection:
    """The right to write in `folder`, until the result is closed or the process ends."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK_NAME
    try:
        return _hold(path)
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
    path.write_bytes(b"")  # It holds no data.
    return _hold(path)


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """A connection that cannot change the file, or None if nothing is stored yet."""
    if not has_content(path):
        return None
    has_log = has_content(_beside(path, "-wal"))
    # Sharing needs files beside the database, which a full or read-only disk cannot take.
    if has_log or os.access(path, os.W_OK):
        try:
            return _reader(path, "mode=ro")
        except sqlite3.OperationalError:
            if has_log:
                raise
    return _reader(path, "immutable=1")


def open_to_write(path: Path) -> sqlite3.Connection:
    """The database, made or brought up to date. The caller must hold the lock."""
    if not has_content(path) and has_content(_beside(path, "-wal")):
        raise schema.DamagedError("only its log is left")  # SQLite would delete the log.
    # Look first, as merely closing a writer moves the log into the file.
    with suppress(sqlite3.OperationalError):
        if reader := open_to_read(path):
            reader.close()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError("the file is read-only")
    connection = sqlite3.connect(path, timeout=0.25, isolation_level=None)
    try:
        schema.version_of(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA cache_size = -256")  # KB. Old rounds are not read again here.
        schema.migrate(connection)
    except sqlite3.Error as error:
        connection.close()
        if _code(error) == sqlite3.SQLITE_ERROR and str(error) != "unsupported file format":
            # A step that fails says nothing against the file, which stays as it is.
            raise sqlite3.OperationalError("it could not be brought up to date") from error
        raise
    return connection


def check_pages(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise schema.DamagedError("it has bad pages")


def set_aside(path: Path, now: float) -> Path:
    """Move the database and its log to a name that is free, and give that name."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(now))
    endings = ("", *COMPANIONS)
    for number in count(1):
        tail = f"-{number}" if number > 1 else ""
        target = path.with_name(f"{path.stem}-damaged-{stamp}{tail}{path.suffix}")
        if not any(_beside(target, ending).exists() for ending in endings):
            break
    for ending in endings:
        with suppress(FileNotFoundError):
            _beside(path, ending).rename(_beside(target, ending))
    return target


def is_own_file(candidate: Path, database: Path) -> bool:
    """Whether writing to `candidate` would harm a game's database, under any name or link."""
    if Path(os.path.realpath(candidate)).match("game21*.sqlite3*"):
        return True
    own = [_beside(database, ending) for ending in ("", *COMPANIONS)]
    for path in (*own, database.with_name(LOCK_NAME)):
        with suppress(OSError):
            if os.path.realpath(path) == os.path.realpath(candidate) or path.samefile(candidate):
                return True
    return False


def _hold(path: Path) -> sqlite3.Connection:
    """A write that is never committed. The system ends it when the process dies."""
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN IMMEDIATE")
        lock.execute("PRAGMA user_version = 1")  # On a read-only file, BEGIN alone locks nothing.
    except sqlite3.Error as error:
        lock.close()
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise InUseError("another copy of Game 21 is using it") from error
        raise
    return lock


def _reader(path: Path, mode: str) -> sqlite3.Connection | None:
    address = f"{path.absolute().as_uri()}?{mode}"
    connection = sqlite3.connect(address, uri=True, timeout=2, isolation_level=None)
    try:
        if schema.version_of(connection):
            return connection
    except sqlite3.Error:
        connection.close()
        raise
    connection.close()
    return None


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
