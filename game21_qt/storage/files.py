"""Replacing a file whole or not at all. Every file that the player saves is written here."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

import safer

from game21_qt.i18n.message import tr

_OWN_FILES = ("game21*.sqlite3*", "game21.lock")


class OwnFileError(PermissionError):
    """The file is one of those that a game is saved in."""

    def __init__(self) -> None:
        super().__init__(errno.EACCES, tr("it is where a game is saved"))


def refuse_own_file(path: Path) -> None:
    """Raise for a file of a data folder's database. Even reading it would drop SQLite's locks."""
    if any(map(Path(os.path.realpath(path)).match, _OWN_FILES)):
        raise OwnFileError


@contextmanager
def atomic_write(path: Path, encoding: str | None = None) -> Iterator[IO[Any]]:
    """Open a file that replaces `path` only if the block raises nothing.

    It takes bytes, or with an `encoding` text, whose line ends are written as given. A link stays
    a link, and permissions are kept. A pipe or a device is written to directly.
    """
    refuse_own_file(path)
    mode, newline = ("w", "") if encoding else ("wb", None)
    if path.exists() and not path.is_file():
        with path.open(mode, encoding=encoding, newline=newline) as file:
            yield file
        return
    draft: Path | bool = True  # A private file, which is given the old one's permissions.
    if path.exists():
        path.open("a").close()  # Renaming would get round a file's being read-only.
    else:
        folder = Path(os.path.realpath(path)).parent
        folder.stat()  # So that a missing one is reported in the system's words.
        draft = folder / f".{os.urandom(6).hex()}.tmp"  # A named one has the usual permissions.
    opened = safer.open(path, mode, encoding=encoding, newline=newline, temp_file=draft)
    with cast("IO[Any]", opened) as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def error_reason(error: OSError) -> str:
    """Return the system's words for `error`, without its number or path."""
    return error.strerror or str(error)
