"""Keeps LLVM compressed in the Linux executable, and unpacks it when it is first imported.

It would be half of the folder, and only the simulator uses it. Every start of the executable
imports this module, so the rest is imported where it is used.
"""

import os
from pathlib import Path

LIBRARY = Path("llvmlite", "binding", "libllvmlite.so")
ARCHIVE = LIBRARY.with_suffix(".so.gz")
_CHUNK_BYTES = 1 << 20


def pack(contents: Path) -> None:
    """Replace the library, in the executable's folder of contents, with its archive."""
    import gzip
    import shutil

    with (
        (contents / LIBRARY).open("rb") as library,
        gzip.GzipFile(contents / ARCHIVE, "wb", compresslevel=6, mtime=0) as archive,
    ):
        shutil.copyfileobj(library, archive, _CHUNK_BYTES)
    (contents / LIBRARY).unlink()


def unpack_on_demand(contents: Path) -> None:
    """Have llvmlite load the unpacked library. Call it before `llvmlite.binding` is imported."""
    import llvmlite.utils  # type: ignore[import-untyped]

    def library_path() -> str:
        from game21_qt.cache_folder import user_cache_folder

        return str(load(contents / ARCHIVE, user_cache_folder() / "llvm"))

    # llvmlite joins this name to its own folder, which an absolute path overrides.
    llvmlite.utils.get_library_name = library_path


def load(archive: Path, cache: Path) -> Path:
    """Load the archive's library into this process, and return the path that it goes by."""
    import ctypes

    try:
        path = _cached_copy(archive, cache)
        ctypes.CDLL(str(path))
    except OSError:  # The cache is read-only or full, or its disk is mounted `noexec`.
        # A Python that was built for an old C library has no `os.memfd_create`.
        in_memory = ctypes.CDLL(None).memfd_create(LIBRARY.name.encode(), 0)
        path = Path(f"/proc/self/fd/{in_memory}")
        _unpack(archive, path)
        ctypes.CDLL(str(path))
    return path


def _cached_copy(archive: Path, cache: Path) -> Path:
    import fcntl
    import shutil
    import struct

    with archive.open("rb") as file:
        file.seek(-8, os.SEEK_END)  # gzip ends with the checksum and the size of what it holds.
        checksum, size = struct.unpack("<II", file.read())
    copy = cache / f"{LIBRARY.stem}-{checksum:08x}.so"
    if _checksum(copy) == checksum:  # On every use: a damaged copy would crash the process.
        return copy
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # One worker unpacks, and the others wait for it.
        if _checksum(copy) != checksum:
            for stale in cache.glob(f"{LIBRARY.stem}*"):
                stale.unlink()
            if shutil.disk_usage(cache).free < 2 * size:  # Leave the game room to save.
                raise OSError(f"too little room in {cache}")
            _unpack(archive, copy)
    return copy


def _checksum(path: Path) -> int | None:
    """Return a file's CRC-32, or None if it cannot be read."""
    import zlib

    checksum = 0
    try:
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                checksum = zlib.crc32(chunk, checksum)
    except OSError:
        return None
    return checksum


def _unpack(archive: Path, target: Path) -> None:
    import gzip
    import shutil

    with gzip.open(archive) as library, target.open("wb") as file:
        shutil.copyfileobj(library, file, _CHUNK_BYTES)
