"""Writes a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO


@contextmanager
def atomic_write(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A text file that takes the place of `path` only if the block ends well.

    Line ends are written as they are given. A link stays a link, and an old file's permissions
    are kept.
    """
    if path.exists() and not path.is_file():  # A pipe or a device is not ours to replace.
        with path.open("w", encoding=encoding, newline="") as file:
            yield file
        return
    target = Path(os.path.realpath(path))
    if target.exists():
        target.open("a").close()  # Renaming would get round a file's being read-only.
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("x", encoding=encoding, newline="") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
