"""Reads a SQLite write-ahead log past any damage. SQLite drops all that follows a bad frame."""

import struct
import sys
from collections.abc import Iterator
from typing import NamedTuple

from game21_qt.storage.schema import PAGE_SIZE

_HEADER = struct.Struct(">I12x8s2I")  # The magic number, the salt and the checksum.
_FRAME = struct.Struct(">II8s2I")  # The page, the file's pages at a commit, and the same two.
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_NATIVE_ORDER = "<" if sys.byteorder == "little" else ">"


class Frame(NamedTuple):
    """One copy of a page."""

    number: int
    content: bytes
    pages_at_commit: int  # 0 unless this frame ends a transaction.
    is_sound: bool


class Log:
    """The frames of a log. Those left over from before it was last restarted have another salt."""

    def __init__(self, content: bytes) -> None:
        self._content = content.ljust(_HEADER.size + _FRAME.size, b"\0")
        magic, self._salt, *self._first_sums = _HEADER.unpack_from(self._content)
        self._order = _BYTE_ORDERS.get(magic, _NATIVE_ORDER)
        self._has_sound_header = self._checksum(self._content[:24], [0, 0]) == self._first_sums
        if not self._has_sound_header:
            self._salt = _FRAME.unpack_from(self._content, _HEADER.size)[2]

    @property
    def is_damaged(self) -> bool:
        """Whether whole transactions follow a bad frame. A crash can tear only the last one."""
        is_past_damage, commits = not self._has_sound_header, 0
        for frame in self.frames():
            is_past_damage |= not frame.is_sound
            commits += is_past_damage and frame.is_sound and bool(frame.pages_at_commit)
        return commits > 1

    def frames(self) -> Iterator[Frame]:
        """Yield every frame. Each is checked by itself, from the checksum of the one before."""
        content, previous, size = self._content, self._first_sums, _FRAME.size + PAGE_SIZE
        for at in range(_HEADER.size, len(content) - size + 1, size):
            number, pages_at_commit, salt, *sums = _FRAME.unpack_from(content, at)
            page = content[at + _FRAME.size : at + size]
            is_sound = salt == self._salt and number > 0
            is_sound = is_sound and self._checksum(content[at : at + 8] + page, previous) == sums
            yield Frame(number, page, pages_at_commit, is_sound)
            previous = sums

    def _checksum(self, data: bytes, sums: list[int]) -> list[int]:
        first, second = sums
        for one, other in struct.iter_unpack(f"{self._order}2I", data):
            first = (first + one + second) & 0xFFFFFFFF
            second = (second + other + first) & 0xFFFFFFFF
        return [first, second]
