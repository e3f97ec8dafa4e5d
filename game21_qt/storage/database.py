"""The database as a file: opening it, checking it and setting it aside."""

import os
import sqlite3
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game21_qt.i18n.message import Message
from game21_qt.storage import schema
from game21_qt.storage.lock import LOCK_NAME

FILE_NAME = "game21.sqlite3"
_SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite keeps these beside the database.

_DAMAGE_TEXTS = ("no such table", "no such column", "has no column", "Could not decode")


def is_damage(error: Exception) -> bool:
    """Return whether the file is at fault, and not the disk."""
    return (
        isinstance(error, schema.DamagedError)
        or _result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error) == "unsupported file format"
        or any(text in str(error) for text in _DAMAGE_TEXTS)
    )


def has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """Return a connection that cannot change the file, or None if nothing is stored yet."""
    if not has_content(path):
        return None
    has_log = has_content(_side_file(path, "-wal"))
    # Sharing needs files beside the database, which a full or read-only disk cannot take.
    if has_log or os.access(path, os.W_OK):
        try:
            return _connect_reader(path, "mode=ro")
        except sqlite3.OperationalError:
            if has_log:
                raise
    return _connect_reader(path, "immutable=1")


def open_to_write(path: Path) -> sqlite3.Connection:
    """Open the database, creating or migrating it. The caller must hold the lock."""
    if not has_content(path) and has_content(_side_file(path, "-wal")):
        raise schema.DamagedError(Message("only its log is left"))  # SQLite would delete it.
    # Look first, as merely closing a writer moves the log into the file.
    with suppress(sqlite3.OperationalError):
        if reader := open_to_read(path):
            reader.close()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(Message("the file is read-only"))
    connection = sqlite3.connect(path, timeout=0.25, isolation_level=None)
    try:
        schema.version_of(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA cache_size = -256")  # KB. Old rounds are not read again here.
        schema.migrate(connection)
    except sqlite3.Error as error:
        connection.close()
        if _result_code(error) == sqlite3.SQLITE_ERROR and str(error) != "unsupported file format":
            # A step that fails says nothing against the file, which stays as it is.
            raise sqlite3.OperationalError(Message("it could not be brought up to date")) from error
        raise
    return connection


def check_pages(connection: sqlite3.Connection) -> None:
    """Read every page, and raise `DamagedError` if one is bad."""
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise schema.DamagedError(Message("it has bad pages"))


def set_aside(path: Path, now: float) -> Path:
    """Move the database and its log to a name that is free, and return that name."""
    stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(now))
    endings = ("", *_SIDE_FILES)
    for number in count(1):
        tail = f"-{number}" if number > 1 else ""
        target = path.with_name(f"{path.stem}-damaged-{stamp}{tail}{path.suffix}")
        if not any(_side_file(target, ending).exists() for ending in endings):
            break
    for ending in endings:
        with suppress(FileNotFoundError):
            _side_file(path, ending).rename(_side_file(target, ending))
    return target


def is_own_file(candidate: Path, database: Path) -> bool:
    """Return whether writing to `candidate` would harm a database, under any name or link."""
    if Path(os.path.realpath(candidate)).match("game21*.sqlite3*"):
        return True
    own = [_side_file(database, ending) for ending in ("", *_SIDE_FILES)]
    for path in (*own, database.with_name(LOCK_NAME)):
        with suppress(OSError):
            if os.path.realpath(path) == os.path.realpath(candidate) or path.samefile(candidate):
                return True
    return False


def _connect_reader(path: Path, mode: str) -> sqlite3.Connection | None:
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


def _side_file(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _result_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
