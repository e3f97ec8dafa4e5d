"""The database as a file: opening it, and telling damage from other failures."""

import os
import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from urllib.parse import quote

from game21_qt.i18n.message import Message
from game21_qt.storage import schema

FILE_NAME = "game21.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite keeps these beside the database.
# Python fails to decode SQLite's message when that quotes a damaged part of the schema.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)
_DAMAGE_TEXTS = (
    *("no such table", "no such column", "has no column", "values were supplied"),
    *("does not match any PRIMARY KEY", "integer overflow", "unsupported file format"),
)
_NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMMAP)
_SETTINGS = (
    "cache_size = -256",  # KB. Old rounds are not read again by the writer.
    "secure_delete = ON",  # Or a salvage could bring back a deleted table.
)
_WITH_LOG = (f"page_size = {schema.PAGE_SIZE}", "journal_mode = WAL", "synchronous = NORMAL")
# A log needs shared memory, which some network folders lack. With an exclusive lock it needs none,
# and can be moved into the file.
_WITHOUT_LOG = ("locking_mode = EXCLUSIVE", "journal_mode = DELETE", "locking_mode = NORMAL")


def is_damage(error: Exception) -> bool:
    """Return whether the file is at fault, and not the disk."""
    return (
        isinstance(error, schema.DamagedError | UnicodeDecodeError)
        or _result_code(error) in _DAMAGE_CODES
        or any(text in str(error) for text in _DAMAGE_TEXTS)
    )


def has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False


def check_files(path: Path) -> None:
    """Raise for damage that SQLite would pass over. Call this before the file is opened in it."""
    with suppress(OSError):  # Opening it reports that.
        _refuse_lone_log(path)
        with path.open("rb") as file:
            if file.read(19)[18:] > b"\2":
                raise schema.DamagedError(Message("its header says that it cannot be written"))
        if has_content(log := side_file(path, "-wal")):
            from game21_qt.storage.sqlite_log import Log  # There is a log only after a crash.

            # Twice, since a running game could have been writing to it.
            if all(Log(log.read_bytes()).is_damaged for _ in range(2)):
                raise schema.DamagedError(Message("its log is damaged"))


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """Return a connection that cannot change the file, or None if nothing is stored yet."""
    if not has_content(path):
        return None
    has_log = any(has_content(side_file(path, ending)) for ending in ("-wal", "-journal"))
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
    _refuse_lone_log(path)
    # Look first, as merely closing a writer moves the log into the file.
    with suppress(sqlite3.OperationalError):
        if reader := open_to_read(path):
            reader.close()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(Message("the file is read-only"))
    try:
        return _connect_writer(path)
    except sqlite3.OperationalError as error:
        if getattr(error, "sqlite_errorcode", 0) not in _NO_SHARED_MEMORY:
            raise
    return _connect_writer(path, _WITHOUT_LOG)


def connect(address: Path | str, timeout: float = 2) -> sqlite3.Connection:
    """Connect to a path or a URI, or with "" to a new temporary database."""
    is_uri = isinstance(address, str)
    connection = sqlite3.connect(address, timeout=timeout, uri=is_uri, isolation_level=None)
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")  # Costs one row.
    return connection


def file_uri(path: PurePath) -> str:
    """Return SQLite's URI for an absolute path. It refuses the host in a UNC path's `as_uri`."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def _refuse_lone_log(path: Path) -> None:
    if not has_content(path) and has_content(side_file(path, "-wal")):
        raise schema.DamagedError(Message("only its log is left"))  # SQLite would delete it.


def _connect_writer(path: Path, journal: tuple[str, ...] = _WITH_LOG) -> sqlite3.Connection:
    connection = connect(path, timeout=0.25)
    try:
        for pragma in (*journal, *_SETTINGS):
            connection.execute(f"PRAGMA {pragma}")
        schema.migrate(connection)
    except ERRORS as error:
        connection.close()
        if _result_code(error) == sqlite3.SQLITE_ERROR and str(error) != "unsupported file format":
            # A step that fails says nothing against the file, which stays as it is.
            raise sqlite3.OperationalError(Message("it could not be brought up to date")) from error
        raise
    return connection


def _connect_reader(path: Path, mode: str) -> sqlite3.Connection | None:
    connection = connect(f"{file_uri(path.absolute())}?{mode}")
    try:
        if schema.version_of(connection):
            return connection
    except ERRORS:
        connection.close()
        raise
    connection.close()
    return None


def side_file(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _result_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
