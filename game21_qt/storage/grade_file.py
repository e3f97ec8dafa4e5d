"""The file that keeps grades. All of it can be worked out again, so no failure here matters."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game21_qt.analysis.grades import METHOD_VERSION
from game21_qt.storage import database

GRADES_NAME = "game21-grades.sqlite3"
MAX_GROUPS = 8

_T = TypeVar("_T")


def digest(value: object) -> str:
    """Return a short text that differs whenever the value's `repr` does."""
    return hashlib.blake2b(ascii(value).encode(), digest_size=16).hexdigest()


class GradeFile:
    """Typed values by key, for this method version. Compression gives each a checksum."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / GRADES_NAME
        self._connection: sqlite3.Connection | None = None

    def get(self, key: object, shape: type[_T]) -> _T | None:
        with self._ignoring_failure(), suppress(zlib.error, ValueError, TypeError):
            if not (self._connection or self._path.exists()):
                return None
            query = "SELECT value FROM grades WHERE method = ? AND key = ?"
            for (value,) in self._connect().execute(query, (METHOD_VERSION, repr(key))).fetchall():
                return msgspec.msgpack.decode(zlib.decompress(value), type=shape)
        return None

    def put(self, key: object, value: object) -> None:
        with self._ignoring_failure(), suppress(OverflowError):
            row = METHOD_VERSION, repr(key), zlib.compress(msgspec.msgpack.encode(value))
            self._connect().execute("REPLACE INTO grades VALUES (?, ?, ?)", row)

    def group(self, value: object) -> str:
        """Return the `digest` of a value, to put in keys, and drop those of the stalest groups."""
        name, known = digest(value), self.get("groups", list[str]) or []
        groups = [name, *(each for each in known if each != name)]
        with self._ignoring_failure():
            stale = [(each,) for each in groups[MAX_GROUPS:]]
            self._connect().executemany("DELETE FROM grades WHERE instr(key, ?)", stale)
            self.put("groups", groups[:MAX_GROUPS])
        return name

    def drop_other_methods(self) -> None:
        with self._ignoring_failure():
            self._connect().execute("DELETE FROM grades WHERE method != ?", (METHOD_VERSION,))

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = database.connect(self._path, timeout=0.25)
            self._connection.execute("PRAGMA synchronous = OFF")
            self._connection.execute(
                "CREATE TABLE IF NOT EXISTS grades (method, key, value, PRIMARY KEY (method, key))"
            )
        return self._connection

    @contextmanager
    def _ignoring_failure(self) -> Iterator[None]:
        try:
            yield
        except database.ERRORS as error:
            self.close()
            if database.is_damage(error):
                with suppress(OSError):
                    self._path.unlink()
