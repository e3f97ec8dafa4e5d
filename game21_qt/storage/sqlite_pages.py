"""Reads rows straight from the pages of a damaged SQLite file.

SQLite reaches a row from its table's root, and gives up at the first bad page on the way. This
looks at every page by itself, so a row needs only its own bytes and its page's header. The
layout is described at https://www.sqlite.org/fileformat2.html.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from game21_qt.storage.schema import PAGE_SIZE
from game21_qt.storage.sqlite_log import Log

Values = tuple[object, ...]

_TABLE_LEAF, _TABLE_INTERIOR, _INDEX_PAGES = 13, 5, (2, 10)
_PAGE_HEADER = struct.Struct(">B2xHHx")  # The type, the number of rows, and where they start.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # By serial type.
_CONSTANTS = {0: None, 8: 0, 9: 1}


class PageReader(ExitStack):
    """The pages of a database, with those in its write-ahead log laid over them.

    Never use it on a file that this process has open in SQLite: closing it would drop the locks.
    """

    def __init__(self, path: Path, log: Path) -> None:
        super().__init__()
        self._file: BinaryIO | None = None
        self._logged: dict[int, bytes] = {}
        self._pages_in_file, self._has_partial_page = 0, False
        with suppress(FileNotFoundError):
            self._file = self.enter_context(path.open("rb"))
            whole_pages, rest = divmod(self._file.seek(0, 2), PAGE_SIZE)
            self._pages_in_file, self._has_partial_page = whole_pages + bool(rest), bool(rest)
        with suppress(FileNotFoundError):
            self._read_log(Log(log.read_bytes()))
        self.page_numbers = sorted({*range(1, self._pages_in_file + 1), *self._logged})

    @property
    def application_id(self) -> int:
        return int.from_bytes(self._page(1)[68:72])

    @property
    def is_cut_short(self) -> bool:
        """Whether the file's last page is missing or blank."""
        header = self._page(1)
        stated = int.from_bytes(header[28:32]) if header.startswith(b"SQLite format 3") else 0
        last = stated or max(self.page_numbers, default=0)
        is_partial = last == self._pages_in_file and self._has_partial_page
        return (is_partial and last not in self._logged) or not any(self._page(last))

    def rows(self, number: int) -> Iterator[Values]:
        """Yield the rows on one page, the last first. The first value of each is its rowid."""
        page = self._page(number)
        for start in reversed(_row_offsets(page) or ()):
            with suppress(IndexError, ValueError):
                yield self._row(page, start)

    def count_rows(self, number: int) -> int | None:
        """Return how many rows a page of a table should have, or None if it is no such page."""
        page = self._page(number)
        offsets = () if page[0] == _TABLE_INTERIOR else _row_offsets(page)
        return None if offsets is None else len(offsets)

    def count_table_rows(self, name: str) -> int | None:
        """Return how many rows a table should have, or None if one of its pages is bad.

        A table that the first page does not name has none.
        """
        entry = re.search(b"table%s(.{1,4}?)CREATE" % (2 * name.encode()), self._page(1), re.DOTALL)
        waiting, count = [int.from_bytes(entry[1])] if entry else [], 0
        for _ in self.page_numbers:  # Damaged links could make a loop.
            if not waiting:
                break
            page = self._page(waiting.pop())
            if page[0] == _TABLE_INTERIOR:
                waiting += _children(page)
            elif (offsets := _row_offsets(page)) is None:
                return None
            else:
                count += len(offsets)
        return None if waiting else count

    def _read_log(self, log: Log) -> None:
        """Take the latest sound, committed copy of each page."""
        uncommitted = {}
        for frame in log.frames():
            if frame.is_sound:
                uncommitted[frame.number] = frame.content
                if frame.pages_at_commit:
                    self._logged |= uncommitted
                    uncommitted = {}

    def _page(self, number: int) -> bytes:
        """Return a page. What is missing, or is on a bad sector, is blank."""
        page = self._logged.get(number, b"")
        if self._file and not page and 1 <= number <= self._pages_in_file:
            with suppress(OSError):
                self._file.seek((number - 1) * PAGE_SIZE)
                page = self._file.read(PAGE_SIZE)
        return page.ljust(PAGE_SIZE, b"\0")

    def _row(self, page: bytes, start: int) -> Values:
        size, at = _varint(page, start)
        rowid, at = _varint(page, at)
        if size > len(self.page_numbers) * PAGE_SIZE or rowid >= 2**63:
            raise ValueError("it is not a row")
        on_page = _size_on_page(size)
        payload = bytearray(page[at : at + on_page])
        link = page[at + on_page : at + on_page + 4]
        while len(payload) < size:  # The rest is on a chain of overflow pages.
            overflow = self._page(int.from_bytes(link))
            if not any(overflow):
                raise ValueError("its end is missing")
            link = overflow[:4]
            payload += overflow[4 : 4 + size - len(payload)]
        key, *values = _record(payload)
        if key is not None:
            raise ValueError("its table's first column is not its rowid")
        return rowid, *values


def _row_offsets(page: bytes) -> tuple[int, ...] | None:
    """Return where a table's leaf page has its rows. It is known even if its type is damaged."""
    kind, count, first = _PAGE_HEADER.unpack_from(page)
    if kind in (_TABLE_INTERIOR, *_INDEX_PAGES):
        return None
    offsets = struct.unpack_from(f">{min(count, PAGE_SIZE // 8)}H", page, _PAGE_HEADER.size)
    return offsets if kind == _TABLE_LEAF or (first and first == min(offsets, default=0)) else None


def _children(page: bytes) -> list[int]:
    """Return the pages that a table's interior page leads to."""
    _, count, _ = _PAGE_HEADER.unpack_from(page)
    offsets = struct.unpack_from(f">{min(count, PAGE_SIZE // 8)}H", page, _PAGE_HEADER.size + 4)
    return [int.from_bytes(page[at : at + 4]) for at in (_PAGE_HEADER.size, *offsets)]


def _size_on_page(size: int) -> int:
    """Return how much of a row is on its own page."""
    most, least = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
    if size <= most:
        return size
    filling_whole_pages = least + (size - least) % (PAGE_SIZE - 4)
    return filling_whole_pages if filling_whole_pages <= most else least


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
