"""Reads rows straight from the pages of a damaged SQLite file.

SQLite reaches a row from its table's root, and gives up at the first bad page on the way. This
looks at every page by itself, so a row is lost only if its own bytes are. The layout is described
at https://www.sqlite.org/fileformat2.html.
"""

import struct
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

Values = tuple[object, ...]

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = [2**power for power in range(9, 16)]
_TABLE_LEAF = b"\x0d"
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # By serial type.
_CONSTANTS = {0: None, 8: 0, 9: 1}
_LOG_HEADER_SIZE = 32
_FRAME_HEADER = struct.Struct(">II8s8x")  # The page, the file's pages at a commit, and the salt.


class PageReader(ExitStack):
    """The pages of a database, with those in its write-ahead log laid over them.

    Never use it on a file that this process has open in SQLite: closing it would drop the locks.
    """

    def __init__(self, path: Path, log: Path) -> None:
        super().__init__()
        self._places: dict[int, tuple[BinaryIO, int]] = {}  # Of each page: its file and offset.
        self._page_size = _USUAL_PAGE_SIZE
        self._stated_pages = 0
        with suppress(FileNotFoundError):
            self._index_database(self.enter_context(path.open("rb")))
        with suppress(FileNotFoundError):
            self._index_log(self.enter_context(log.open("rb")))

    @property
    def page_numbers(self) -> list[int]:
        return sorted(self._places)

    @property
    def is_cut_short(self) -> bool:
        """Whether the file's last page is missing or blank."""
        last = self._page(self._stated_pages or max(self._places, default=0))
        return len(last) < self._page_size or not any(last)

    def rows(self, number: int) -> Iterator[Values]:
        """Yield the rows on one page, the last first. The first value of each is its rowid."""
        page = self._page(number)
        if page[:1] != _TABLE_LEAF or len(page) < 8:
            return
        count = min(int.from_bytes(page[3:5]), (len(page) - 8) // 2)
        for start in reversed(struct.unpack_from(f">{count}H", page, 8)):
            with suppress(IndexError, ValueError):
                yield self._row(page, start)

    def _index_database(self, file: BinaryIO) -> None:
        header = _read(file, 0, 100)
        if header.startswith(b"SQLite format 3\0"):
            self._stated_pages = int.from_bytes(header[28:32])
            if (size := int.from_bytes(header[16:18])) in _PAGE_SIZES:
                self._page_size = size
        offsets = range(0, file.seek(0, 2), self._page_size)
        self._places = {number: (file, offset) for number, offset in enumerate(offsets, 1)}

    def _index_log(self, file: BinaryIO) -> None:
        """Take the latest committed copy of each page. Frames with another salt are stale."""
        salt, uncommitted = _read(file, 16, 8), {}
        frame_size = _FRAME_HEADER.size + self._page_size
        for offset in range(_LOG_HEADER_SIZE, file.seek(0, 2) - frame_size + 1, frame_size):
            header = _read(file, offset, _FRAME_HEADER.size).ljust(_FRAME_HEADER.size)
            number, pages_at_commit, frame_salt = _FRAME_HEADER.unpack(header)
            if number and frame_salt == salt:
                uncommitted[number] = file, offset + _FRAME_HEADER.size
                if pages_at_commit:
                    self._places |= uncommitted
                    self._stated_pages, uncommitted = pages_at_commit, {}

    def _page(self, number: int) -> bytes:
        return _read(*self._places[number], self._page_size) if number in self._places else b""

    def _row(self, page: bytes, start: int) -> Values:
        size, at = _varint(page, start)
        rowid, at = _varint(page, at)
        if size > len(self._places) * self._page_size or rowid >= 2**63:
            raise ValueError("it is not a row")
        on_page = self._size_on_page(size)
        payload = bytearray(page[at : at + on_page])
        link = page[at + on_page : at + on_page + 4]
        while len(payload) < size:  # The rest is on a chain of overflow pages.
            overflow = self._page(int.from_bytes(link))
            if len(overflow) <= 4:
                raise ValueError("its end is missing")
            link = overflow[:4]
            payload += overflow[4 : 4 + size - len(payload)]
        key, *values = _record(payload)
        if key is not None:
            raise ValueError("its table's first column is not its rowid")
        return rowid, *values

    def _size_on_page(self, size: int) -> int:
        most, least = self._page_size - 35, (self._page_size - 12) * 32 // 255 - 23
        if size <= most:
            return size
        filling_whole_pages = least + (size - least) % (self._page_size - 4)
        return filling_whole_pages if filling_whole_pages <= most else least


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    """Return some bytes of a file, or none if they are on a bad sector."""
    try:
        file.seek(offset)
        return file.read(size)
    except OSError:
        return b""


def _varint(data: bytes | bytearray, at: int) -> tuple[int, int]:
    """Return the variable-length integer at this offset, and the offset after it."""
    value = 0
    for offset in range(at, at + 8):
        value = value << 7 | data[offset] & 0x7F
        if data[offset] < 0x80:
            return value, offset + 1
    return value << 8 | data[at + 8], at + 9


def _record(payload: bytearray) -> list[object]:
    """Return a record's values. The game stores only nulls, integers and text."""
    header_end, at = _varint(payload, 0)
    start = header_end
    values: list[object] = []
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        if kind in _INTEGER_SIZES:
            end = start + _INTEGER_SIZES[kind]
            values.append(int.from_bytes(payload[start:end], signed=True))
        elif kind >= 13 and kind % 2:
            end = start + (kind - 13) // 2
            values.append(payload[start:end].decode(errors="replace"))
        else:
            raise ValueError("it holds a type that the game never stores")
        start = end
    if start != len(payload):
        raise ValueError("its values do not fill it")
    return values
