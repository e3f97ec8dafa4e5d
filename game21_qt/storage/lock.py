"""The lock that lets only one copy of the game save in a data folder."""

import threading
from pathlib import Path
from typing import ClassVar

from fasteners import InterProcessLock  # type: ignore[import-untyped]

LOCK_NAME = "game21.lock"


class InUseError(OSError):
    """Another copy of the game holds the lock."""


class FolderLock:
    """The right to write in a folder, until `release` is called or the process ends.

    On POSIX this is a record lock on the whole file, so it also conflicts with the locks that
    release 1.0.0 takes there through SQLite.
    """

    # A record lock belongs to the process, so the system would grant it to us twice.
    _held: ClassVar[set[Path]] = set()

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder.resolve() / LOCK_NAME
        if self._path in self._held:
            raise InUseError
        self._lock = InterProcessLock(self._path)
        try:
            acquired = self._lock.acquire(blocking=False)
        except threading.ThreadError as error:  # The file system has no locks.
            self._lock.lockfile.close()
            raise error.__context__ or error from None
        if not acquired:
            self._lock.lockfile.close()
            raise InUseError
        self._held.add(self._path)

    def release(self) -> None:
        self._held.remove(self._path)
        self._lock.release()
