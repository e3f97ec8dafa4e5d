"""The lock that lets only one copy of the game save in a data folder."""

import errno
import struct
import sys
from pathlib import Path
from typing import BinaryIO

LOCK_NAME = "game21.lock"


class InUseError(OSError):
    """Another copy of the game holds the lock."""


class FolderLock:
    """The right to write in a folder, until `release` is called or the process ends."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._file = (folder / LOCK_NAME).open("ab")
        try:
            _lock(self._file)
        except OSError as error:
            self._file.close()
            if error.errno in (errno.EACCES, errno.EAGAIN):
                raise InUseError from None
            raise

    def release(self) -> None:
        self._file.close()


def _lock(file: BinaryIO) -> None:
    """Take a lock that belongs to this open file, and conflicts with release 1.0.0's.

    A plain POSIX record lock would be dropped as soon as any part of the process, such as a file
    dialog, opened and closed the same file.
    """
    if sys.platform == "win32":
        import msvcrt

        file.seek(0x4000_0001)  # The byte that SQLite locks, as 1.0.0 has it do.
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        if sys.platform == "linux":  # Where `flock` and record locks ignore each other.
            whole_file = struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, 0, 0, 0)
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, whole_file)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
