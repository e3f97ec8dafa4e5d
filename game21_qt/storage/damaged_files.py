"""Damaged databases: setting one aside, and marking those whose rounds are yet to be salvaged."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game21_qt.storage.database import SIDE_FILES, side_file

_MARKER = "-pending"  # An empty file beside a damaged one.


def set_aside(path: Path, now: float) -> None:
    """Move the database and its log to a name that is free, and mark that as pending.

    The mark comes first, so that a kill at any step leaves the salvage to be resumed.
    """
    pending = pending_files(path)
    was_interrupted = pending and not path.exists() and not side_file(pending[-1], "-wal").exists()
    target = pending[-1] if was_interrupted else _free_name(path, now)
    side_file(target, _MARKER).touch()
    try:
        for ending in ("", *SIDE_FILES):
            with suppress(FileNotFoundError):
                side_file(path, ending).rename(side_file(target, ending))
    finally:
        if not _exists(target):
            unmark(target)


def pending_files(path: Path) -> list[Path]:
    """Return the files set aside from `path` that are yet to be salvaged, the oldest first."""
    markers = path.parent.glob(f"{path.stem}-damaged-*{_MARKER}")
    files = (marker.with_name(marker.name.removesuffix(_MARKER)) for marker in markers)
    return sorted(filter(_exists, files), key=lambda file: file.stem)


def has_finished_salvage(folder: Path) -> bool:
    """Return whether a folder holds a file that was set aside, and is no longer pending."""
    return any(not side_file(file, _MARKER).exists() for file in folder.glob("*-damaged-*.sqlite3"))


def unmark(damaged: Path) -> None:
    """Note that a file's salvage is over. The file itself is kept."""
    side_file(damaged, _MARKER).unlink(missing_ok=True)


def _exists(path: Path) -> bool:
    return any(side_file(path, ending).exists() for ending in ("", *SIDE_FILES))


def _free_name(path: Path, now: float) -> Path:
    stamp = time.strftime("%Y-%m-%d-%H%M%S", time.localtime(now))
    tails = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (path.with_name(f"{path.stem}-damaged-{stamp}{tail}{path.suffix}") for tail in tails)
    return next(name for name in names if not _exists(name))
